// Small pictures, a page at a time, over a list that may be too long to show.
import type { ComponentChildren, VNode } from "preact";
import { drawPlacement, type Picture, type View } from "../../../common/wasm";
import { grouped } from "../../../common/words";
import { Canvas } from "./canvas";
import { IconButton, classes } from "./controls";

interface TileProps {
  label: string;
  caption?: string;
  tone?: "current" | "wrong" | "ahead" | false;
  onChoose?(): void;
  children: ComponentChildren;
}

/** An item of a `ul.gallery`. */
export function Tile({ label, caption, tone, onChoose, children }: TileProps): VNode {
  const attributes = { class: classes("tile", tone), "aria-label": label, title: label };
  const face = [children, caption && <small>{caption}</small>];
  return (
    <li>
      {onChoose ? (
        <button {...attributes} onClick={onChoose}>
          {face}
        </button>
      ) : (
        <div {...attributes} role="img">
          {face}
        </div>
      )}
    </li>
  );
}

export function Thumbnail({ of }: { of: { draw(view: View): Picture } }): VNode {
  return <Canvas draw={(view) => of.draw({ ...view, thumbnail: true })} inputs={[of]} />;
}

/** A board given as rows of `Q` and `.`, or as each row's column. */
export function SmallBoard({ rows }: { rows: string[] | number[] }): VNode {
  const queens = rows.flatMap((cells, row) =>
    typeof cells === "number"
      ? [{ row, col: cells }]
      : [...cells].flatMap((cell, col) => (cell === "Q" ? [{ row, col }] : [])),
  );
  const draw = (view: View): Picture =>
    drawPlacement({ n: rows.length, queens }, { ...view, thumbnail: true });
  return <Canvas draw={draw} inputs={[rows.join()]} />;
}

/** The indices on the page that holds `item`. */
export function pageOf(item: number, size: number, total: number): number[] {
  const index = Math.max(0, Math.min(item, total - 1));
  const first = index - (index % size);
  return Array.from({ length: Math.min(size, total - first) }, (_, offset) => first + offset);
}

interface PagerProps {
  noun: string;
  page: number[];
  total: number;
  /** Given an item of the page to turn to. */
  onTurn(item: number): void;
}

export function Pager({ noun, page, total, onTurn }: PagerProps): VNode | null {
  if (page.length === total) return null;
  const first = page[0] ?? 0;
  const end = first + page.length;
  return (
    <div class="pager">
      <IconButton
        icon="back"
        label={`Earlier ${noun}`}
        disabled={first === 0}
        onClick={() => onTurn(first - 1)}
      />
      <span>
        {grouped(first + 1)}–{grouped(end)}
      </span>
      <IconButton
        icon="forward"
        label={`Later ${noun}`}
        disabled={end === total}
        onClick={() => onTurn(end)}
      />
    </div>
  );
}
