// The solutions found so far, a window at a time. Each is fetched by seeking it.
import type { App } from "../state/app";
import { commandButton } from "./button";
import { COMMANDS } from "../state/commands";
import { reach } from "../engine/seeks";
import type { Source } from "../engine/wasm";
import { h, setText, watch, type Panel } from "../ui/dom";
import { grouped } from "../engine/words";
import { Gallery, Pager, type Tile } from "../ui/gallery";

const WINDOW = 8;
const CALM_REFRESH_MS = 500;
/** The tiles cost more than the rest of a frame, so in a drag they wait for the hand to rest. */
const DRAG_REST_MS = 120;

export function solutionsPanel(app: App): Panel {
  const { player } = app;
  const gallery = new Gallery();
  /** The sources that stand on the shown solutions, by index from 0. */
  let shown = new Map<number, Source>();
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

  const tile = (index: number, source: Source): Tile => {
    const { step, last, queens } = source.snapshot();
    const pictured = queens || app.setup.text("grid") !== undefined;
    const text =
      typeof last?.solution === "string" ? last.solution : JSON.stringify(last?.solution);
    return {
      label: `Solution ${grouped(index + 1)}, step ${grouped(step)}: ${queens ? `columns ${queens.join(" ")}` : text}`,
      content: pictured ? (view) => source.draw(view) : text,
      choose() {
        player.pause();
        app.attempt(() => player.seek(step));
      },
    };
  };
  const replace = (sources: Map<number, Source>): void => {
    gallery.show([...sources].map(([index, source]) => tile(index, source)));
    shown.forEach((source, index) => sources.get(index) === source || source.free());
    shown = sources;
  };
  /** Newest first, since the search stands nearest to that one. */
  const fetch = async (wanted: number[], signal: AbortSignal): Promise<void> => {
    if (player.dragged) {
      await new Promise((rested) => setTimeout(rested, DRAG_REST_MS));
      signal.throwIfAborted();
    }
    const found: [number, Source][] = [];
    const fresh: Source[] = [];
    try {
      for (const index of wanted.toReversed()) {
        const from = found[0]?.[1] ?? player.source;
        const source =
          shown.get(index) ?? (await reach(from, { nth: ["solution", index + 1] }, { signal }));
        if (source !== shown.get(index)) fresh.push(source);
        signal.throwIfAborted();
        found.unshift([index, source]);
      }
      fresh.length = 0;
      replace(new Map(found));
    } finally {
      fresh.forEach((source) => source.free());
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
