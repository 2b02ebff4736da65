// A program that is being debugged has prints in it, and a call at its end. Neither hides a fault.
import assert from "node:assert/strict";
import { test } from "node:test";
import { full } from "../full.js";
import { changed, judged, python } from "../judge.js";

const FUNCTION = [
  "def solveNQueens(n):",
  "    found, cols = [], []",
  "    def place(row):",
  "        if row == n:",
  "            return found.append(STORED)",
  "        for col in range(n):",
  "            if all(abs(c - col) not in (0, row - r) for r, c in enumerate(cols)):",
  "                cols.append(col)",
  "                place(row + 1)",
  "                cols.pop()",
  "    place(0)",
  "    return found",
];
const METHOD = [
  "class Solution:",
  ...FUNCTION.map((line) => `    ${line.replace("Queens(n)", "Queens(self, n)")}`),
];

/** The program that stores `stored`: plain, with a print, with a call, and with both. */
function whileDebugged(lines, stored) {
  const call = `print(${lines === METHOD ? "Solution()." : ""}solveNQueens(4))`;
  return [lines, [...lines, call]]
    .map((each) => changed(python(...each), "STORED", stored))
    .flatMap((each) => [each, changed(each, "place(row + 1)", "print(cols); place(row + 1)")]);
}

for (const [name, lines] of Object.entries({ function: FUNCTION, method: METHOD })) {
  test(`a ${name} that stores its list without copying it is wrong`, async () => {
    for (const program of whileDebugged(lines, "cols")) {
      const { verdict, fault } = await judged(program);
      assert.equal(verdict, "wrong", program.source);
      assert.match(fault.message, /stores `\[1, 3, 0, 2\]` in `found`.* still shares a list/);
    }
  });

  test(`a ${name} that stores right boards is right`, full, async () => {
    const boards = '["." * c + "Q" + "." * (n - c - 1) for c in cols]';
    for (const program of whileDebugged(lines, boards)) {
      assert.match((await judged(program)).summary, /^Right for N-Queens: `solveNQueens` gives /);
    }
  });
}

test("LeetCode's method is wrong if it returns lists that are no boards", async () => {
  for (const program of whileDebugged(METHOD, "cols[1:]")) {
    const { verdict, fault } = await judged(program);
    assert.deepEqual([verdict, fault?.kind], ["wrong", "answer"], program.source);
  }
});

const OWN_CELLS = {
  "records that begin alike": `{"label": "${"the same on every square, ".repeat(4)}", "on": c == q}`,
  tuples: "(c, c == q)",
  "an enum's members": "Cell.QUEEN if c == q else Cell.EMPTY",
  "objects among blanks": "Queen(c) if c == q else None",
  "objects all alike": "Square(c == q)",
};
const CLASSES = python(
  "from enum import Enum",
  'Cell = Enum("Cell", "EMPTY QUEEN")',
  "class Queen:",
  "    def __init__(self, col): self.col = col",
  "class Square:",
  "    def __init__(self, on): self.on = on",
).source;

for (const [name, cell] of Object.entries(OWN_CELLS)) {
  test(
    `a script whose squares are ${name} is not accused of giving empty boards`,
    full,
    async () => {
      const grid = `[[${cell} for c in range(n)] for q in cols]`;
      for (const program of whileDebugged(FUNCTION, grid).slice(2)) {
        const source = `${CLASSES}\n${program.source}`;
        const { verdict, summary } = await judged({ ...program, source });
        assert.notEqual(verdict, "wrong", summary);
      }
    },
  );
}
