// A long line wraps, and hangs under its own start, so that the indentation can still be read.
import { Decoration, EditorView } from "@codemirror/view";
import type { Range, Text } from "@codemirror/state";

const HANG = 2;
/** Any deeper, and a phone would have no room left for the words. */
const MAX_HANG = 18;

function hangs(doc: Text): Range<Decoration>[] {
  const ranges = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    // Browsers misplace a tab in a line that starts outside its box.
    if (text.includes("\t")) continue;
    const hang = Math.min(text.length - text.trimStart().length + HANG, MAX_HANG);
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from));
  }
  return ranges;
}

export const wrapping = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(["doc"], ({ doc }) => Decoration.set(hangs(doc))),
];
