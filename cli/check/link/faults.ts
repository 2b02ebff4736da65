// Carries what is found in a linked text back to the files.
import { applyFix, changesOf } from "../../../common/fix/apply";
import { partAt } from "../../../common/places";
import type { PlacedFault } from "../../../common/replay";
import { locateLine, type Edit, type Fault, type Fix, type LineChange } from "../../../common/wasm";
import { link, type Linked } from ".";

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];
const squeezed = (text: string): string => text.replace(/\s*\n/g, "\n").trim();

/** An edit must be to the student's own lines, and bring in no global that only another file has. */
export function editFilter({ pieces, parts, files }: Linked): (edit: Edit) => boolean {
  const globals = new Set(pieces.flatMap(({ spellings }) => [...(spellings?.keys() ?? [])]));
  const allows = ({ line, text }: LineChange): boolean => {
    const part = partAt(parts, line);
    const file = files.find(({ name }) => name === part?.file);
    if (!file || file.isGiven || part?.isCopy) return false;
    const spellings = pieces.find((piece) => piece.file === file)?.spellings;
    const isKnown = (word: string): boolean =>
      !globals.has(word) || spellings?.has(word) || wordsOf(file.source).includes(word);
    return wordsOf(text).every(isKnown);
  };
  return ({ changes }) => changes.every(allows);
}

/** The fix as its file would write it. There is none unless linking that file gives the proved text. */
function fixInFile(linked: Linked, fix: Fix): Fix | undefined {
  const { entry, files, parts, pieces } = linked;
  const names = new Set(changesOf(fix).map(({ line }) => locateLine(parts, line)?.file));
  const file = names.size === 1 ? files.find(({ name }) => names.has(name)) : undefined;
  if (!file) return undefined;
  const spellings = pieces.find((piece) => piece.file === file)?.spellings;
  const [lines, shown] = [linked.source.split("\n"), linked.shown.split("\n")];
  const moved = ({ line, text }: LineChange): LineChange => {
    const respelt = (row: string): string =>
      row === lines[line - 1]
        ? shown[line - 1]!
        : row.replace(/(?<![.\w])\w+/g, (word) => spellings?.get(word) ?? word);
    return { line: locateLine(parts, line)!.line, text: text.split("\n").map(respelt).join("\n") };
  };
  const own = { ...moved(fix), ...(fix.more && { more: fix.more.map(moved) }) };
  const mended = { ...file, source: applyFix(file.source, own) };
  const swapped = (each: typeof file): typeof file => (each === file ? mended : each);
  try {
    const { source } = link(swapped(entry), files.map(swapped));
    return squeezed(source) === squeezed(applyFix(linked.source, fix)) ? own : undefined;
  } catch {
    return undefined;
  }
}

export function faultInFile(linked: Linked, { fix, ...fault }: Fault): PlacedFault {
  const own = fix && fixInFile(linked, fix);
  return {
    ...fault,
    ...(fault.line && locateLine(linked.parts, fault.line)),
    ...(own && { fix: own }),
  };
}
