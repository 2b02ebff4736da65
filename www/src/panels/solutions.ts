// The solutions found so far, a window at a time. Each is fetched by seeking it.
import type { App } from "../app";
import { COMMANDS, commandButton } from "../commands";
import { travel } from "../engine/travel";
import type { Engine } from "../engine/wasm";
import { h, setText, watch, type Panel } from "../ui/dom";
import { grouped } from "../ui/format";
import { Gallery, Pager, type Tile } from "../ui/gallery";

const WINDOW = 8;
const CALM_REFRESH_MS = 500;
/** The tiles cost more than the rest of a frame, so in a drag they wait for the hand to rest. */
const DRAG_REST_MS = 120;

export function solutionsPanel(app: App): Panel {
  const { player } = app;
  const gallery = new Gallery();
  /** The engines that stand on the shown solutions, by index from 0. */
  let shown = new Map<number, Engine>();
  let fetching = new AbortController();
  let indices: number[] = [];
  const pager = new Pager("solutions", WINDOW, () => {
    indices = pager.window(player.snapshot.counts.solutions);
    app.changed();
  });
  const empty = h("p", { class: "muted" });
  const tools = [
    commandButton(app, COMMANDS.count, undefined, "quiet"),
    commandButton(app, COMMANDS.copyAnswer, "copy", "quiet"),
  ];
  const element = h(
    "section",
    { class: "panel solutions" },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, "Solutions"),
      h("span", { class: "tools" }, ...tools),
    ),
    h("div", { class: "scroll" }, empty, gallery.element),
    pager.element,
  );

  const tile = (index: number, engine: Engine): Tile => {
    const { step, last, queens } = engine.snapshot();
    const pictured = queens || app.setup["grid"] !== undefined;
    const text =
      typeof last?.solution === "string" ? last.solution : JSON.stringify(last?.solution);
    return {
      label: `Solution ${grouped(index + 1)}, step ${grouped(step)}: ${queens ? `columns ${queens.join(" ")}` : text}`,
      content: pictured ? (view) => engine.draw(view) : text,
      choose() {
        player.pause();
        app.attempt(() => player.seek(step));
      },
    };
  };
  const replace = (engines: Map<number, Engine>): void => {
    gallery.show([...engines].map(([index, engine]) => tile(index, engine)));
    shown.forEach((engine, index) => engines.get(index) === engine || engine.free());
    shown = engines;
  };
  /** Newest first, since the search stands nearest to that one. */
  const fetch = async (wanted: number[], signal: AbortSignal): Promise<void> => {
    if (player.dragged) {
      await new Promise((rested) => setTimeout(rested, DRAG_REST_MS));
      signal.throwIfAborted();
    }
    const found: [number, Engine][] = [];
    const fresh: Engine[] = [];
    try {
      for (const index of wanted.toReversed()) {
        const from = found[0]?.[1] ?? player.engine;
        const engine =
          shown.get(index) ?? (await travel(from, { nth: ["solution", index + 1] }, { signal }));
        if (engine !== shown.get(index)) fresh.push(engine);
        signal.throwIfAborted();
        found.unshift([index, engine]);
      }
      fresh.length = 0;
      replace(new Map(found));
    } finally {
      fresh.forEach((engine) => engine.free());
    }
  };

  const renew = watch(
    () => [player.lifetime],
    () => {
      replace(new Map());
      player.lifetime.signal.addEventListener("abort", () => fetching.abort());
    },
  );
  const follow = watch(
    () => [
      player.lifetime,
      player.calm
        ? -Math.floor(performance.now() / CALM_REFRESH_MS) - 1
        : player.snapshot.counts.solutions,
    ],
    () => (indices = pager.window(player.snapshot.counts.solutions, Infinity)),
  );
  const load = watch(
    () => [player.lifetime, indices.join()],
    () => {
      fetching.abort();
      fetching = new AbortController();
      app.attempt(() => fetch(indices, fetching.signal));
    },
  );
  return {
    element,
    render() {
      renew();
      follow();
      load();
      gallery.followTheme();
      empty.hidden = indices.length > 0;
      setText(empty, player.snapshot.done ? "There are none." : "None yet.");
    },
    dispose: () => replace(new Map()),
  };
}
