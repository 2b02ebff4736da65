// The search tree's canvas.
import type { App } from "../state/app";
import { runJob, slice } from "../engine/jobs";
import { Tree, using, type Picture, type Spot, type View } from "../engine/wasm";
import { h, setText, watch, type Panel } from "../ui/dom";
import { counted } from "../engine/words";
import { makePointable } from "../ui/pointing";
import { Surface } from "../ui/surface";
import { themeAt } from "../ui/theme";

/** In fast play the tree costs more to draw than the board, so it is drawn less often. */
const CALM_REFRESH_MS = 60;

export function treePanel(app: App): Panel {
  const { player } = app;
  let tree = new Tree(player.source);
  let measuring: Tree | undefined;
  let pointed: Spot | undefined;
  const draw = (view: View): Picture => tree.draw(view, pointed);
  const surface = new Surface(draw, {
    role: "application",
    "aria-label": "Search tree. Arrow keys move between nodes, and Enter goes to one.",
    tabindex: 0,
  });
  const caption = h("span", { class: "caption" });
  const element = h(
    "section",
    { class: "panel tree wide" },
    h("div", { class: "heading" }, h("h2", {}, "Search tree"), caption),
    h("div", { class: "fill" }, surface.canvas),
  );

  const describe = (node: number[]): string => {
    const path = Uint32Array.from(node);
    const tally = tree.tallyOf(path);
    if (!tally) return using(player.source.visit(path), (preview) => preview.narrate());
    const steps = tally.places + tally.conflicts + tally.backtracks + tally.solutions;
    return `A finished subtree: ${counted(steps, "step")}, ${counted(tally.solutions, "solution")}.`;
  };
  const point = (spot: Spot | undefined, byKeyboard = false): void => {
    pointed = spot;
    const node = spot && "node" in spot ? spot.node : undefined;
    setText(caption, node ? describe(node) : "");
    if (byKeyboard) app.notify(caption.textContent ?? "", false);
    app.attend({ node });
  };
  makePointable(surface, {
    home: () => tree.current(),
    point,
    choose(spot) {
      app.attend({});
      player.pause();
      if ("node" in spot) app.attempt(() => player.goTo(spot));
    },
  });

  const renew = watch(
    () => [player.lifetime],
    () => {
      tree.free();
      [tree, pointed] = [new Tree(player.source), undefined];
      setText(caption, "");
    },
  );
  const follow = watch(
    () => [tree, player.beat(CALM_REFRESH_MS)],
    () => {
      tree.follow(player.source);
      // A preview would hide the step that the user has just moved to.
      if (app.attention.node && !player.direction) app.attend({});
      if (slice(tree, 1) || measuring === tree) return;
      measuring = tree;
      const finish = (): void => {
        measuring = undefined;
        surface.paint(player.calm);
      };
      runJob(tree, { signal: player.lifetime.signal }).then(finish, () => {});
    },
  );
  const paint = watch(
    () => [tree, player.beat(CALM_REFRESH_MS), pointed, themeAt(element)],
    () => surface.paint(player.calm),
  );
  return {
    element,
    render() {
      renew();
      follow();
      paint();
    },
    dispose() {
      surface.dispose();
      tree.free();
    },
  };
}
