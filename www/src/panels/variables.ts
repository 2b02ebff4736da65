// The method's own state, and the call stack.
import type { App } from "../state/app";
import { currentListing } from "../state/listing";
import type { Cell, Frame, Variable } from "../engine/wasm";
import { h, reveal, watch, type Panel } from "../ui/dom";

/** A deeper stack shows only its newest frames. */
const MAX_FRAMES = 40;
/** In fast play the values change too often to read, so they are shown less often. */
const CALM_REFRESH_MS = 400;

const CHANGES = {
  place: "just added",
  conflict: "the conflict",
  backtrack: "just removed",
  solution: "recorded",
};

/** A frame with more letters than this is set tight, to stay on one line. */
const ROOMY_FRAME = 17;

function frameRow(frame: Frame): HTMLElement {
  const parts = [frame.arguments, frame.local].filter(Boolean);
  const tight = parts.join("").length > ROOMY_FRAME || frame.arguments.includes(",");
  const part = (text: string): HTMLElement =>
    h("span", {}, tight ? text.replaceAll(" = ", "=").replaceAll(", ", " ") : text);
  const shown = parts.length > 0 ? parts : ["backtrack()"];
  return h("li", { class: tight ? "tight" : undefined }, ...shown.map(part));
}

export function variablesPanel(app: App): Panel {
  const { player } = app;
  const values = h("div", { class: "values" });
  const stack = h("ol", { class: "stack", reversed: true });
  const body = h(
    "div",
    {
      class: "scroll",
      tabindex: 0,
      role: "group",
      "aria-label": "Variables. Up and Down light each value on the board.",
    },
    values,
  );
  const element = h(
    "section",
    { class: "panel variables" },
    h("div", { class: "heading" }, h("h2", {}, "Variables")),
    body,
    h("div", { class: "heading" }, h("h2", {}, "Call stack")),
    h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Call stack" }, stack),
  );
  let cells: { cell: Cell; box: HTMLElement }[] = [];
  let cursor = -1;
  let sigil = "";

  const light = (index: number): void => {
    cursor = index;
    const light = cells[index]?.cell.light;
    cells.forEach(({ box }, each) => box.classList.toggle("pointed", each === index));
    app.attend({ lights: light ? [light] : [] });
  };
  body.addEventListener("pointerover", ({ target }) =>
    light(cells.findIndex(({ box }) => box.contains(target as Node))),
  );
  body.addEventListener("pointerleave", () => light(-1));
  body.addEventListener("blur", () => light(-1));
  body.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || cells.length === 0) return;
    event.stopPropagation();
    light(Math.min(Math.max(cursor + by, 0), cells.length - 1));
  });

  const cellBox = (cell: Cell): HTMLElement => {
    const mark = player.calm ? null : cell.mark;
    const box = h(
      "span",
      {
        class: `cell ${cell.faint ? "faint" : ""} ${cell.pointed ? "pointed" : ""}`,
        "data-kind": mark ?? undefined,
      },
      h("b", {}, cell.text),
      cell.index !== null && h("small", {}, String(cell.index)),
      mark !== null && h("span", { class: "unseen" }, ` (${CHANGES[mark]})`),
    );
    cells.push({ cell, box });
    return box;
  };
  const variableRow = ({ name, note, layout, cells }: Variable): HTMLElement => {
    const boxes = h("div", { class: `cells ${layout}` }, ...cells.map(cellBox));
    boxes.style.setProperty("--count", String(cells.length));
    const title = h("p", {}, h("code", {}, sigil + name), h("small", {}, note));
    return h("div", { class: note ? "variable" : "variable plain" }, title, boxes);
  };

  const name = watch(
    () => [app.setup, app.settings.code, app.settings.count],
    () => (sigil = currentListing(app).sigil),
  );
  const show = watch(
    () => [player.beat(CALM_REFRESH_MS), app.attention.square, sigil],
    () => {
      cells = [];
      values.replaceChildren(
        ...player.source.variables({ pointer: app.attention.square }).map(variableRow),
      );
      const changed = values.querySelector<HTMLElement>("[data-kind]");
      if (changed) reveal(body, changed);
      const frames = player.source.frames();
      stack.replaceChildren(...frames.slice(-MAX_FRAMES).reverse().map(frameRow));
      if (frames.length > MAX_FRAMES)
        stack.append(h("li", {}, `${frames.length - MAX_FRAMES} more`));
    },
  );
  return {
    element,
    render() {
      name();
      show();
    },
  };
}
