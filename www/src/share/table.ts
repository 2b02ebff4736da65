// A dry run: one row for each step.
import type { Choice, Engine } from "../engine/wasm";
import { walk, type Recorder } from "./range";

const COLUMNS = ["Step", "Kind", "Choice", "Reason", "Path", "Narration"];

/** As the narration writes it. */
function written(choice: Choice): string {
  if ("item" in choice) return String(choice.item);
  if ("bracket" in choice) return choice.bracket;
  const square = `(${choice.row},${choice.col})`;
  return "digit" in choice ? `${choice.digit} at ${square}` : square;
}

function cellsOf(engine: Engine): string[] {
  const { step, last, path } = engine.snapshot();
  const { kind = "start", row, col, attackers, reason, choice } = last ?? {};
  const tried = row === undefined || col === undefined ? choice : { row, col };
  return [
    String(step),
    kind,
    tried ? written(tried) : "",
    attackers?.map((queen) => `${queen.line} of ${written(queen)}`).join(", ") ?? reason ?? "",
    path.map(written).join(", "),
    engine.narrate(),
  ];
}

/** A spreadsheet runs a cell that starts like a formula, even in quotes. An apostrophe stops it. */
function csvCell(text: string): string {
  if (/^(-?\d+(\.\d+)?)?$/.test(text)) return text;
  const inert = /^(\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

/** Not every Markdown lets a backslash escape `<` or `&`, but all of them read entities. */
function markdownCell(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/[\\`*_[\]|~$]/g, "\\$&")
    .replace(/\r\n?|\n/g, "<br>");
}

export function csvRow(cells: string[]): string {
  return `${cells.map(csvCell).join()}\r\n`;
}

export function markdownRow(cells: string[]): string {
  return `| ${cells.map(markdownCell).join(" | ")} |\n`;
}

function table(type: string, head: string, row: (cells: string[]) => string): Recorder {
  return {
    noun: "table",
    limit: 20_000,
    type,
    *record(engine, to, file) {
      let text = head;
      for (const progress of walk(engine, to)) {
        text += row(cellsOf(engine));
        yield progress;
        // Encoded as it comes: megabytes at once would hold up the page.
        if (text.length < 200_000) continue;
        file.push(new Blob([text]));
        text = "";
      }
      file.push(text);
    },
  };
}

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export const CSV = table("text/csv", `\ufeff${csvRow(COLUMNS)}`, csvRow);
export const MARKDOWN = table(
  "text/markdown",
  markdownRow(COLUMNS) + markdownRow(COLUMNS.map(() => "---")),
  markdownRow,
);
