// The board: its canvas, and the same position as text for a screen reader.
import type { App } from "../state/app";
import { h, watch, type Panel } from "../ui/dom";
import { makePointable } from "../ui/pointing";
import { Surface } from "../ui/surface";
import { themeAt } from "../ui/theme";

export function boardPanel(app: App): Panel {
  const { player } = app;
  const surface = new Surface((view) => app.draw(view), {
    role: "application",
    "aria-label": "Board. Arrow keys move over its squares, and Enter chooses one.",
    "aria-describedby": "position",
    tabindex: 0,
  });
  const position = h("ul", { id: "position", class: "unseen", "aria-label": "Position" });
  const preview = h("span", { class: "preview" }, "Preview");
  const element = h("section", { class: "board" }, surface.canvas, preview, position);
  const describe = (): string[] => app.mode.describe?.() ?? player.source.describe(false);

  makePointable(surface, {
    home: () => ({ square: { row: 0, col: 0 } }),
    point(spot, byKeyboard) {
      const square = spot && "square" in spot ? spot.square : undefined;
      app.attend({ square });
      if (!square || !byKeyboard) return;
      const row = describe()[square.row] ?? "";
      app.notify(`Square (${square.row},${square.col}). ${row}`, false);
    },
    choose: (spot) => "square" in spot && app.mode.pick?.(spot.square),
  });

  const paint = watch(
    () => [
      player.snapshot,
      player.progress,
      player.calm,
      app.attention,
      app.settings.overlay,
      app.revision,
      themeAt(element),
    ],
    () => surface.paint(player.calm),
  );
  // During play nobody could read it, and rewriting it would cost every frame.
  const list = watch(
    () => [player.direction || player.snapshot, app.revision],
    () => position.replaceChildren(...describe().map((line) => h("li", {}, line))),
  );
  return {
    element,
    render() {
      element.classList.toggle("pickable", Boolean(app.mode.pick));
      preview.hidden = !app.attention.node;
      paint();
      list();
    },
    dispose: () => surface.dispose(),
  };
}
