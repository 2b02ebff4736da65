// The plain JavaScript that Queenstep is timed against.
import type { Counts, Step } from "../www/src/engine/types";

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

const rowsOf = (n: number): string[] =>
  Array.from({ length: n }, (_, col) => "Q".padStart(col + 1, ".").padEnd(n, "."));

/** The bitmask recursion again, with boards that share their rows' strings. */
export function solveByBitmask(n: number): string[][] {
  const [all, rows] = [(1 << n) - 1, rowsOf(n)];
  const boards: string[][] = [];
  const board: string[] = [];
  function solve(row: number, cols: number, diagonals: number, antidiagonals: number): void {
    if (row === n) return void boards.push(board.slice());
    for (let free = all & ~(cols | diagonals | antidiagonals); free; free &= free - 1) {
      const bit = free & -free;
      board[row] = rows[31 - Math.clz32(bit)]!;
      solve(row + 1, cols | bit, (diagonals | bit) << 1, (antidiagonals | bit) >> 1);
    }
  }
  solve(0, 0, 0, 0);
  return boards;
}

/** A recursive generator of the objects that a `Search` gives. */
export function generateObjects(n: number): Generator<Step, void> {
  const rows = rowsOf(n);
  const queens: number[] = [];
  let step = 0;
  function attackersOf(row: number, col: number): NonNullable<Step["attackers"]> {
    const attackers: Step["attackers"] = [];
    for (let above = 0; above < row; above++) {
      const other = queens[above]!;
      const gap = row - above;
      if (other === col) attackers.push({ row: above, col: other, line: "column" });
      else if (other === col - gap) attackers.push({ row: above, col: other, line: "diagonal" });
      else if (other === col + gap)
        attackers.push({ row: above, col: other, line: "antidiagonal" });
    }
    return attackers;
  }
  function* fill(row: number): Generator<Step, void> {
    if (row === n) {
      return yield { step: ++step, kind: "solution", solution: queens.map((col) => rows[col]!) };
    }
    for (let col = 0; col < n; col++) {
      const attackers = attackersOf(row, col);
      if (attackers.length > 0) {
        yield { step: ++step, kind: "conflict", row, col, attackers };
        continue;
      }
      queens.push(col);
      yield { step: ++step, kind: "place", row, col };
      yield* fill(row + 1);
      queens.pop();
      yield { step: ++step, kind: "backtrack", row, col };
    }
  }
  return fill(0);
}
