// The plain JavaScript that Queenstep is timed against.
import type { Counts } from "../www/src/engine/types";

/** The usual bitmask recursion. */
export function countByBitmask(n: number): number {
  const all = (1 << n) - 1;
  function count(cols: number, diagonals: number, antidiagonals: number): number {
    if (cols === all) return 1;
    let solutions = 0;
    for (let free = all & ~(cols | diagonals | antidiagonals); free; free &= free - 1) {
      const bit = free & -free;
      solutions += count(cols | bit, (diagonals | bit) << 1, (antidiagonals | bit) >> 1);
    }
    return solutions;
  }
  return count(0, 0, 0);
}

/** The usual way to step a recursion. It yields only each step's kind, so it allocates little. */
export function* generateSteps(
  n: number,
  row = 0,
  cols = 0,
  diagonals = 0,
  antidiagonals = 0,
): Generator<keyof Counts, void> {
  if (row === n) return yield "solutions";
  for (let bit = 1; bit < 1 << n; bit <<= 1) {
    if ((cols | diagonals | antidiagonals) & bit) {
      yield "conflicts";
      continue;
    }
    yield "places";
    yield* generateSteps(
      n,
      row + 1,
      cols | bit,
      (diagonals | bit) << 1,
      (antidiagonals | bit) >> 1,
    );
    yield "backtracks";
  }
}
