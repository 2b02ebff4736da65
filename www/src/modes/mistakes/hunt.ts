// Judging a guess at where the bug is.
import type { Line } from "../../engine/listings";

/** Whether the line is sound in itself, and its fix only adds lines. */
function lacksLines({ text, fix }: Line): boolean {
  return fix?.split("\n").some((fixed) => fixed.trim() === text.trim()) ?? false;
}

/** A missing line has no place of its own, so the lines on either side of the gap count too. */
function isBesideGap(lines: Line[], guess: Line): boolean {
  const anchor = lines.find(lacksLines);
  if (!anchor) return false;
  const after = lines.find(({ number, marks }) => number > anchor.number && !marks.includes("bug"));
  // Nothing can be taken back before the recursive call.
  const mayGoBefore = !anchor.marks.includes("explore");
  return guess.number === after?.number || (mayGoBefore && guess.number === anchor.number - 1);
}

export function judgeGuess(lines: Line[], guess: Line): { found: boolean; text: string } {
  if (isBesideGap(lines, guess)) return { found: true, text: "Found it: something is missing." };
  if (guess.marks.includes("bug")) return { found: true, text: "Found it." };
  return { found: false, text: `Line ${guess.number} is sound.` };
}
