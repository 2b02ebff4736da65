// The search tree's canvas.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { runJob, slice } from "../engine/jobs";
import { Tree, using, type Spot } from "../engine/wasm";
import { counted } from "../engine/words";
import { useApp } from "../state/context";
import { Canvas } from "../ui/canvas";
import { useOwned, useResult } from "../ui/hooks";

export function TreePanel(): VNode {
  const app = useApp();
  const { player } = app;
  const tree = useOwned(() => new Tree(player.source), [player.lifetime]);
  const [caption, setCaption] = useState("");
  const isMeasured = useMemo(() => {
    tree.follow(player.shown.source);
    return slice(tree, 1);
  }, [tree, player.shown]);
  const measured = useResult(
    async (signal) => isMeasured || runJob(tree, { signal }).then(() => "at last"),
    [tree, isMeasured || player.shown],
  );

  const describe = (node: number[]): string => {
    const path = Uint32Array.from(node);
    const tally = tree.tallyOf(path);
    if (!tally) return using(player.source.visit(path), (preview) => preview.narrate());
    const steps = tally.places + tally.conflicts + tally.backtracks + tally.solutions;
    return `A finished subtree: ${counted(steps, "step")}, ${counted(tally.solutions, "solution")}.`;
  };
  const point = (spot: Spot | undefined, byKeyboard: boolean): void => {
    const node = spot && "node" in spot ? spot.node : undefined;
    const text = node ? describe(node) : "";
    setCaption(text);
    if (byKeyboard) app.notify(text, false);
    app.attend({ node });
  };
  const choose = (spot: Spot): void => {
    app.attend({});
    player.pause();
    if ("node" in spot) app.attempt(() => player.goTo(spot));
  };
  const { node } = app.attention;
  return (
    <section class="panel tree">
      <div class="fill">
        <Canvas
          aria-label="Search tree. Arrow keys move between nodes, and Enter goes to one."
          draw={(view) => tree.draw(view, node && { node })}
          inputs={[tree, player.shown, node, measured]}
          pointing={{ home: () => tree.current(), point, choose }}
        />
      </div>
      {node && <span class="caption">{caption}</span>}
    </section>
  );
}
