// Queens programs of every shape, right and then broken. The counts are a plain recursion's.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { full } from "../full.js";
import { changed, judged, programAt } from "../judge.js";
import { ALL, FIRST, assertFaultOnceBroken, assertRightOnBoard } from "./assertions.js";

const FOLDER = "tests/own/programs";

/** Each has its reading, its counts, and a change that breaks it: see assertions.js. */
const SHAPES = {
  "any-cell.py": [
    "grid-board",
    FIRST,
    ['board[i][j] = "_"', 'board[i][n] = "_"', "exception", /\[n\]/],
  ],
  "boolean-grid-stdin.py": [
    "grid-board",
    ALL,
    ["board[row][col] = False", "pass", "not-undone", /^if/],
  ],
  "breadth-first.py": [
    "columns-cols",
    { solutions: 10 },
    ["queue.popleft()", "queue[0]", "endless", null],
  ],
  "char-grid.ts": ["grid-board", ALL, ["cols.delete(col);", "", "not-undone", /cols.has/]],
  "contest.py": ["columns-cols", ALL, ["c != col and ", "", "attacked", /^def queens/]],
  "copy-then-check.py": [
    "columns-before",
    { places: 113, solutions: 1 },
    ["[None] * SIZE", "[]", "exception", /= col$/],
  ],
  "digit-string.js": ["columns-digits", ALL, ["col <= size", "col < size", "missed", null]],
  "every-permutation.py": [
    "columns-queens",
    { solutions: 10 },
    ["range(n)):", "range(n))", "syntax", /^for/],
  ],
  "flags-stdin.js": [
    "stack-col",
    ALL,
    [
      "column[col] = rising[row + col] = falling[row - col + n - 1] = false",
      "column[col] = rising[row + col] = false",
      "not-undone",
      /^if/,
    ],
  ],
  "fresh-list-generator.py": [
    "columns-so_far",
    ALL,
    ["abs(c - col)", "(c - col)", "attacked", /^def queens/],
  ],
  "from-one-check-after.py": ["stack-j", ALL, ["[0] * (n + 1)", "[0] * n", "exception", /= j$/]],
  "global-size.py": ["stack-col", ALL, ["print(solveNQueens(N))", "", "exception", /= col$/]],
  "int-grid-first.py": [
    "grid-grid",
    FIRST,
    ["grid[row - step][col - step] == 1", "False", "attacked", /= 1$/],
  ],
  "loop-and-stack.py": ["columns-cols", ALL, ["c != col and ", "", "attacked", /pop\(\)/]],
  "loop-in-place.py": ["columns-queen", ALL, ["k -= 1", "queen[k] = -1", "endless", null]],
  "objects-by-columns.ts": ["pairs-queens", ALL, ["row < n", "row < n - 1", "missed", null]],
  "only-bitmasks.js": [
    "stack-bit",
    ALL,
    ["(right | bit) >> 1", "right >> 1", "attacked", /^total \+=/],
  ],
  "only-sets.py": ["stack-c", ALL, ["rising.remove(r + c)", "pass", "not-undone", /^if c in/]],
  "own-first-loop.py": ["cut-above", ALL, ["range(n):", "range(1, n):", "missed", null]],
  "pairs-bottom-up.py": ["pairs-placed", ALL, ["list(placed)", "placed", "answer", /append/]],
  "push-pop.py": ["columns-path", ALL, ["taken[key] = False", "pass", "not-undone", /^if any/]],
  "row-strings.js": [
    "grid-rows",
    ALL,
    ["result.push(rows)", "result.push(rows.slice(1))", "answer", null],
  ],
  "sentinel-class.py": [
    "columns-self.at",
    ALL,
    ["self.at[row] = -1", "pass", "not-undone", /^if self.clear/],
  ],
  "shared-results.js": [
    "grid-grid",
    ALL,
    ["if (row === n) return", "if (row === n)", "exception", /"Q"/],
  ],
  "stale-list-argv.py": ["stack-col", ALL, ["== row - above", "<= row - above", "missed", /^if/]],
  "swaps.py": ["cut-order", ALL, ["arrange(k + 1)", "arrange(k)", "endless", null]],
};

/** These are right too, and only what they print shows it. */
const PRINTERS = ["any-later-cell.py", "half-the-board.py", "sift-afterwards.py"];
/** Nothing says how to call it. */
const UNCALLED = "more-than-n.py";
/** Once broken, these show too little of the rules to be known for queens, unless the user says so. */
const CHOSEN = ["breadth-first.py", "int-grid-first.py", "swaps.py"];
const QUEENS = { problem: "queens" };
/** Python's runs take longer, so most of them wait for the full run. */
const USUAL = /\.[jt]s$|^(contest|int-grid-first|pairs-bottom-up|half-the-board)/;
const optionsOf = (file) => (USUAL.test(file) ? {} : full);

test("every program in the folder is tried", () => {
  assert.deepEqual(
    [...Object.keys(SHAPES), ...PRINTERS, UNCALLED].sort(),
    readdirSync(FOLDER).sort(),
  );
});

for (const [file, [reading, counts, change]] of Object.entries(SHAPES)) {
  const program = programAt(`${FOLDER}/${file}`);

  test(`${file} is right, and is followed on the board`, optionsOf(file), async () => {
    assert.equal(await assertRightOnBoard(program, counts), reading);
  });

  test(`${file}, once broken, has the fault ${change[2]}`, optionsOf(file), () =>
    assertFaultOnceBroken(program, change, CHOSEN.includes(file) ? QUEENS : {}),
  );
}

test("a script with a board of 3×3 is not taken for a larger search that misses a column", async () => {
  const small = changed(programAt(`${FOLDER}/int-grid-first.py`), "SIZE = 5", "SIZE = 3");
  for (const program of [small, changed(small, "if free(grid, row, col)", "if True")]) {
    const { verdict, summary } = await judged(program, QUEENS);
    assert.equal(verdict, "unjudged", summary);
    assert.match(summary, /3×3.* n = 4 or more/);
  }
});

for (const file of PRINTERS) {
  test(`${file} is right by its output, and is shown on the board`, optionsOf(file), async () => {
    const { verdict, onBoard } = await judged(programAt(`${FOLDER}/${file}`));
    assert.deepEqual({ verdict, onBoard }, { verdict: "right", onBoard: true });
  });
}

test("a function that takes more than n is not guessed at, and a call draws its board", async () => {
  const program = programAt(`${FOLDER}/${UNCALLED}`);
  assert.equal((await judged(program)).verdict, "unjudged");
  const { counts, onBoard } = await judged(program, { call: "queens(5, 0, [])" });
  assert.deepEqual([onBoard, counts], [true, { ...counts, ...ALL }]);
});
