// Judging a guess at where the bug is.
import type { Line } from "../../engine/listings";

/** Whether the line is sound in itself, and its fix only adds lines. */
function lacksLines({ text, fix }: Line): boolean {
  return fix?.split("\n").some((fixed) => fixed.trim() === text.trim()) ?? false;
}

/** A missing line has no place of its own, so the lines on either side of the gap count too. */
function isBesideGap(lines: Line[], anchor: Line, guess: Line): boolean {
  const after = lines.find(({ number, marks }) => number > anchor.number && !marks.includes("bug"));
  // Nothing can be taken back before the recursive call.
  const mayGoBefore = !anchor.marks.includes("explore");
  return guess.number === after?.number || (mayGoBefore && guess.number === anchor.number - 1);
}

/** The answer, and the line that it should stand beside. */
export function judgeGuess(
  lines: Line[],
  guess: Line,
): { found: boolean; line: number; text: string } {
  const anchor = lines.find(lacksLines);
  if (anchor && isBesideGap(lines, anchor, guess)) {
    // The line that was clicked may be a blank one, which is about to be folded away.
    return { found: true, line: anchor.number, text: "Found it: something is missing." };
  }
  const found = guess.marks.includes("bug");
  return {
    found,
    line: guess.number,
    text: found ? "Found it." : `Line ${guess.number} is sound.`,
  };
}
