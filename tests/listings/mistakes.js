// Runs the faulty programs, as they are or with their fixes applied.
import { codeOf, mistakeListing } from "./lookup.js";
import { SIZES } from "./programs.js";
import { runJobs } from "./run.js";

export const MISTAKES = [
  "no-undo",
  "partial-undo",
  "early-return",
  "negative-index",
  "abs-diagonal",
  "one-diagonal",
  "no-copy",
  "shared-rows",
  "scan-all",
];

/** Maps each mistake to its program's answers, one for each of `SIZES`. */
export function runMistakes(language, runner, { fixed = false } = {}) {
  const jobs = MISTAKES.map((name) => {
    const { lines, text } = mistakeListing(name, language);
    const source = fixed ? lines.map((line) => line.fix ?? codeOf(line)).join("\n") : text;
    return { name, text: source, entry: "solveNQueens", calls: SIZES.map((n) => [n]) };
  });
  const answers = runJobs(runner, jobs);
  return Object.fromEntries(MISTAKES.map((id, index) => [id, answers[index]]));
}
