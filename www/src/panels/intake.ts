// Text from the clipboard, a drag or a file.
import { MAX_INPUT_BYTES } from "../engine/catalogue";
import type { App } from "../state/app";

/** More than this in a field would make the browser's own layout stall. */
export const MAX_SHOWN = 20_000;
/** A table in more markup than this is no grid, and would be slow to parse. */
const MAX_MARKUP = 1_000_000;
const TEXT_FIELD = "textarea, input:not([type=range], [type=checkbox], [type=file])";

/** A cell's rows: its one text, or those of a table inside it, as a Sudoku's box may be. */
function rowsOfCell(cell: HTMLTableCellElement): string[][] {
  const inner = cell.querySelector("table");
  if (inner) return rowsOf(inner);
  const text = cell.querySelector("input")?.value ?? cell.textContent;
  return [[text.trim().replace(/\s+/g, " "), ...Array<string>(cell.colSpan - 1).fill("")]];
}

function rowsOf(table: HTMLTableElement): string[][] {
  return [...table.rows].flatMap((row) => {
    const cells = [...row.cells].map(rowsOfCell);
    const height = Math.max(0, ...cells.map((rows) => rows.length));
    return Array.from({ length: height }, (_, line) => cells.flatMap((rows) => rows[line] ?? []));
  });
}

/** The text of some markup, with its tables as a spreadsheet copies them. */
function tabulated(markup: string): string | undefined {
  if (markup.length > MAX_MARKUP || !/<table/i.test(markup)) return undefined;
  // Such a document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  // Code viewers lay out their lines as a table.
  if (body.querySelector("table pre")) return undefined;
  body.querySelectorAll("style, script").forEach((unseen) => unseen.remove());
  body.querySelectorAll("p, div, br, li, h1, h2, h3, h4").forEach((block) => block.after("\n"));
  for (const table of body.querySelectorAll<HTMLTableElement>("table:not(table table)")) {
    const lines = rowsOf(table).map((row) => row.join("\t"));
    table.replaceWith(["", table.caption?.textContent ?? "", ...lines, ""].join("\n"));
  }
  return body.textContent.replace(/^[\n ]+|[\n ]+$/g, "");
}

/** What was pasted or dropped. A web table's plain text loses its empty cells, so its markup wins. */
export function transferredText(transfer: DataTransfer | null): string {
  const plain = transfer?.getData("text/plain") ?? "";
  try {
    return tabulated(transfer?.getData("text/html") ?? "") ?? plain;
  } catch {
    // A host page's security policy may forbid parsing markup.
    return plain;
  }
}

/** Unlike `file.text()`, a reader honours a byte order mark. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function openFile(app: App, file: File): void {
  app.attempt(async () => {
    app.intake.bringFile(await textOf(file.slice(0, MAX_INPUT_BYTES)), file.size);
  });
}

/** Reads a paste or a drop, unless it is text for a field or a dialog is open. */
export function receive(app: App, event: ClipboardEvent | DragEvent): void {
  const transfer = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
  const [target] = event.composedPath();
  const isInField = target instanceof Element && target.matches(TEXT_FIELD);
  if (event.defaultPrevented) return;
  // A spreadsheet copies a picture of its cells too, and a dropped file may come with its path.
  const text = event.type === "drop" && transfer?.files.length ? "" : transferredText(transfer);
  const file = text ? undefined : transfer?.files[0];
  if (!file && (isInField || app.dialog || !text.trim())) return;
  event.preventDefault();
  event.stopPropagation();
  const { program } = app.mode;
  if (file ? program?.takeFile(file) : program?.takeText(text)) return;
  if (file) openFile(app, file);
  else app.intake.bring(text);
}

export function listenForInput(app: App, root: HTMLElement): void {
  root.addEventListener("paste", (event) => receive(app, event));
  root.addEventListener("drop", (event) => receive(app, event));
  root.addEventListener("dragover", (event) => event.preventDefault());
}
