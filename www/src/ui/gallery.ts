// A window of small pictures over a list that may be too long to show.
import { drawHand, type Picture, type View } from "../engine/wasm";
import { button, h, hasFocus, setAvailable, setText } from "./dom";
import { grouped } from "../engine/words";
import { icon } from "./icons";
import { Surface } from "./surface";

export interface Tile {
  label: string;
  /** A picture, or a line of text. */
  content: ((view: View) => Picture) | string;
  caption?: string;
  tone?: "current" | "wrong";
  choose?(): void;
}

/** Draws a board given as rows of `Q` and `.`, or as each row's column. */
export function drawBoard(rows: string[] | number[]): (view: View) => Picture {
  const queens = rows.flatMap((cells, row) =>
    typeof cells === "number"
      ? [{ row, col: cells }]
      : [...cells].flatMap((cell, col) => (cell === "Q" ? [{ row, col }] : [])),
  );
  return (view) => drawHand({ n: rows.length, queens }, view);
}

export class Gallery {
  readonly element = h("ul", { class: "gallery" });
  #surfaces: Surface[] = [];

  show(tiles: Tile[]): void {
    const focused = [...this.element.children].findIndex(hasFocus);
    this.dispose();
    this.element.replaceChildren(...tiles.map((tile) => h("li", {}, this.#build(tile))));
    this.element.children[Math.min(focused, tiles.length - 1)]?.querySelector("button")?.focus();
  }

  followTheme(): void {
    this.#surfaces.forEach((surface) => surface.followTheme());
  }

  dispose(): void {
    this.#surfaces.splice(0).forEach((surface) => surface.dispose());
  }

  #build({ label, content, caption, tone, choose }: Tile): HTMLElement {
    let face: HTMLElement;
    if (typeof content === "string") {
      face = h("code", {}, content);
    } else {
      const surface = new Surface((view) => content({ ...view, thumbnail: true }));
      this.#surfaces.push(surface);
      face = surface.canvas;
    }
    const attributes = { class: `tile ${tone ?? ""}`, "aria-label": label, title: label };
    const tile = choose
      ? button(face, choose, attributes)
      : h("div", { ...attributes, role: "img" }, face);
    if (caption) tile.append(h("small", {}, caption));
    return tile;
  }
}

/** Buttons that move a window of `size` items. */
export class Pager {
  readonly element: HTMLElement;
  /** The window's first item, from 0. */
  first = 0;
  #total = 0;

  readonly #range = h("span");
  readonly #buttons: HTMLButtonElement[];

  constructor(
    noun: string,
    readonly size: number,
    turned: () => void,
  ) {
    const turn = (pages: number) => (): void => {
      const first = this.first + pages * size;
      if (first < 0 || first >= this.#total) return;
      this.first = first;
      turned();
    };
    this.#buttons = [
      button(icon("back"), turn(-1), { class: "quiet", "aria-label": `Earlier ${noun}` }),
      button(icon("forward"), turn(1), { class: "quiet", "aria-label": `Later ${noun}` }),
    ];
    this.element = h("div", { class: "pager" }, this.#buttons[0], this.#range, this.#buttons[1]);
  }

  /** The indices in the window, which first moves to hold `shown` if that is given. */
  window(total: number, shown?: number): number[] {
    const held = Math.max(0, Math.min(shown ?? this.first, total - 1));
    [this.#total, this.first] = [total, held - (held % this.size)];
    const end = Math.min(total, this.first + this.size);
    this.element.hidden = total <= this.size;
    setText(this.#range, `${grouped(this.first + 1)}–${grouped(end)}`);
    this.#buttons.forEach((each, later) =>
      setAvailable(each, later ? end < total : this.first > 0),
    );
    return Array.from({ length: end - this.first }, (_, offset) => this.first + offset);
  }
}
