// A verdict and its explanation say only what the runs show.
import assert from "node:assert/strict";
import { test } from "node:test";
import { full } from "../full.js";
import { changed, checked, javascript, judged, litLineOf, programAt, python } from "../judge.js";

const SUBSETS = javascript(
  "var subsets = function (nums) {",
  "  const found = [], path = [];",
  "  const extend = (start) => {",
  "    found.push([...path]);",
  "    for (let i = start; i < nums.length; i++) {",
  "      path.push(nums[i]);",
  "      extend(i + 1);",
  "      path.pop();",
  "    }",
  "  };",
  "  extend(0);",
  "  return found;",
  "};",
);

/** A script that keeps each column's row, and prints its boards as grids. */
const BY_COLUMNS = javascript(
  "const n = Number(process.argv[2]), rows = [];",
  "function fill(col) {",
  "  if (col === n) return show();",
  "  for (let row = 0; row < n; row++) {",
  "    if (rows.some((r, c) => r === row || Math.abs(r - row) === col - c)) continue;",
  "    rows.push(row);",
  "    fill(col + 1);",
  "    rows.pop();",
  "  }",
  "}",
  "function show() {",
  "  for (let r = 0; r < n; r++) console.log(rows.map((at) => (at === r ? 'Q' : '.')).join(' '));",
  "}",
  "fill(0);",
);

const followedBy = (program, ...lines) => ({
  ...program,
  source: [program.source, ...lines].join("\n"),
});

test("no line is named when nothing points at one", async () => {
  const { fault, missing } = await judged(changed(SUBSETS, "i < nums.length", "i < 1"));
  assert.deepEqual([fault.line, fault.message], [null, "`[1, 2]` is missing."]);
  assert.deepEqual(missing.texts, ["[1, 2]", "[2]"]);
});

test("sharing is blamed only where a stored answer is seen to change", async () => {
  const shared = changed(SUBSETS, "[...path]", "path");
  const check = await checked(shared);
  const { fault } = check.report();
  assert.deepEqual([fault.line, litLineOf(shared, check)], [null, "found.push(path);"]);
  assert.match(fault.message, /stores `\[1\]` in `found`, and later changes it.* still shares/);
  const copied = await judged(changed(SUBSETS, "path.push(nums[i]);", ""));
  assert.equal(copied.verdict, "wrong");
  assert.doesNotMatch(copied.fault.message, /shares/);
});

test("a board that is missed is not excused as a mirror image", async () => {
  const half = changed(BY_COLUMNS, "row < n;", "row < (col ? n : n / 2);");
  const { verdict, fault, n, missing } = await judged(half);
  assert.deepEqual([verdict, fault.kind, n, missing.total], ["wrong", "missed", 4, 1]);
});

test("the square that is said to be missed is on a board that is missing", async () => {
  const { fault, missing } = await judged(changed(BY_COLUMNS, "row < n;", "row < n - 1;"));
  const [, row, col] = /\((\d),(\d)\)/.exec(fault.message);
  assert.ok(
    missing.boards.some((board) => board[row][col] === "Q"),
    fault.message,
  );
});

test("a faulty search by columns is drawn by columns", async () => {
  for (const [from, to] of [
    ["Math.abs(r - row)", "row - r"],
    ["row < n;", "row < n - 1;"],
  ]) {
    const source = (await checked(changed(BY_COLUMNS, from, to))).source();
    source.advance(2);
    const { row, col } = source.snapshot().last;
    assert.deepEqual([row, col], [0, 1], to);
  }
});

test("a comment changes nothing", async () => {
  const broken = changed(BY_COLUMNS, "r === row || ", "");
  const fib = javascript(
    "const fib = (k) => (k < 2 ? k : fib(k - 1) + fib(k - 2));",
    "print(fib(3))",
  );
  for (const program of [broken, fib]) {
    const source = program.source.replace(/$/gm, " // if queen for rows");
    assert.deepEqual(await judged({ ...program, source }), await judged(program));
  }
});

test("a search for something else is not taken for queens", async () => {
  const orders = changed(BY_COLUMNS, " || Math.abs(r - row) === col - c", "");
  const rising = changed(orders, "r === row", "r >= row");
  for (const program of [orders, rising]) {
    const listing = changed(program, "return show()", "return console.log(rows)");
    const { verdict, problem, onBoard } = await judged(listing);
    assert.deepEqual([verdict, problem, onBoard], ["unjudged", null, false]);
  }
  const chosen = await judged(changed(orders, "return show()", "return console.log(rows)"), {
    problem: "queens",
  });
  assert.equal(chosen.verdict, "wrong");
});

test("a helper with a known name does not choose the problem", async () => {
  const uses = [
    "var subsetXORSum = (nums) => subsets(nums).length;",
    "console.log(subsets([3, 4, 5, 9]).filter((s) => s.reduce((a, b) => a + b, 0) === 9));",
  ];
  for (const use of uses) {
    const { verdict, problem } = await judged(followedBy(SUBSETS, use));
    assert.deepEqual([verdict, problem], ["unjudged", null], use);
  }
});

test("a learner's own tests do not hide the verdict", async () => {
  const broken = changed(SUBSETS, "i + 1", "start + 1");
  const { fault } = await judged(broken);
  assert.equal(fault.kind, "answer");
  for (const ownTest of [
    "console.log(subsets([1, 2, 3]));",
    "console.log(subsets([1, 2, 3]).length);",
    "require('assert').equal(subsets([1, 2]).length, 4);",
    "for (const k of [1, 2]) console.log(`Test ${k}:`, subsets([k]).length === 2 ? 'pass' : 'fail');",
  ]) {
    assert.equal((await judged(followedBy(SUBSETS, ownTest))).verdict, "right", ownTest);
    assert.deepEqual((await judged(followedBy(broken, ownTest))).fault, fault, ownTest);
  }
});

test("a learner's own large test is not run", full, async () => {
  const right = programAt("www/listings/python/queens-bitmask.py");
  const program = followedBy(right, "print(len(Solution().solveNQueens(30)))");
  assert.equal((await judged(program)).verdict, "right");
});

test("a script is wrong if it prints its function's right boards wrongly", full, async () => {
  const program = programAt("www/listings/javascript/queens-sets.js");
  const printing = (rows) => `for (const b of solveNQueens(6)) console.log(${rows}.join("\\n"));`;
  assert.equal((await judged(followedBy(program, printing("b")))).verdict, "right");
  const shifted = printing("b.map((row) => '.' + row.slice(0, -1))");
  assert.equal((await judged(followedBy(program, shifted))).verdict, "wrong");
});

test("right boards that are printed do not excuse a wrong count that is returned", async () => {
  const body = changed(BY_COLUMNS, "n = Number(process.argv[2]), ", "").source;
  const { summary } = await judged(javascript("function totalNQueens(n) {", body, "return 0; }"));
  assert.equal(summary, "Wrong for N-Queens II at n = 4: it returns `0`.");
});

test("a script that fails after it has printed every board is shown its failure", async () => {
  const fixed = changed(BY_COLUMNS, "Number(process.argv[2])", "5");
  for (const program of [BY_COLUMNS, fixed]) {
    const { verdict, fault } = await judged(followedBy(program, "rows[-1].length;"));
    assert.deepEqual([verdict, fault.kind, fault.line], ["unjudged", "exception", 15]);
  }
});

test("subsets that are told apart only by their digits are found wrong", async () => {
  const keyed =
    "return [...new Map(found.map((s) => [s.toSorted((a, b) => a - b).join(''), s])).values()];";
  assert.equal((await judged(changed(SUBSETS, "return found;", keyed))).verdict, "wrong");
});

test("a table of counts is read, and a line of it that is false is not passed", async () => {
  const table = followedBy(
    programAt("tests/own/programs/only-bitmasks.js"),
    "for (let n = 1; n <= 8; n++) console.log(`${n} queens: ${count(n)} ways`);",
  );
  const named = changed(table, "totalNQueens", "count");
  assert.match((await judged(named)).summary, /the number of solutions for n = 4 to 8/);
  assert.equal(
    (await judged(changed(named, "${count(n)}", "${count(n) % 50}"))).verdict,
    "unjudged",
  );
});

test("a Sudoku of numbers is judged as one, unless it marks its empty cells otherwise", async () => {
  const { source } = programAt("www/listings/javascript/sudoku-fewest.js");
  const numbers = javascript(
    source.replace("solveSudoku", "ofCharacters"),
    "function solveSudoku(grid) {",
    "  const board = grid.map((row) => row.map((cell) => (cell === EMPTY ? '.' : String(cell))));",
    "  ofCharacters(board);",
    "  board.forEach((row, r) => row.forEach((cell, c) => (grid[r][c] = Number(cell))));",
    "}",
  );
  assert.equal((await judged(changed(numbers, "EMPTY", "0"))).verdict, "right");
  const call = "solveSudoku([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, -1]]);";
  assert.equal(
    (await judged(followedBy(changed(numbers, "EMPTY", "-1"), call))).verdict,
    "unjudged",
  );
});

test("an endless loop that prints is stopped as the program's own fault", full, async () => {
  for (const program of [
    python("def subsets(nums):", "    while True: print(nums, 'again and again')"),
    javascript("function subsets(nums) { for (;;) console.log(nums, 'again and again'); }"),
  ]) {
    const { verdict, fault } = await judged(program);
    assert.deepEqual([verdict, fault?.kind], ["wrong", "endless"]);
  }
});

test(
  "a long input that is easy only with pruning does not make a search endless",
  full,
  async () => {
    // It does the work of trying every order, in turns that are too quick to come near the clock.
    const program = python(
      "def subsetsWithDup(nums):",
      "    for _ in range(5 * factorial(len(nums))): pass",
      "    return list({c for k in range(len(nums) + 1) for c in combinations(sorted(nums), k)})",
    );
    assert.match((await judged(program)).summary, /^Right.* too slow to check with /);
  },
);

test("a small count is right if the function that gave it is right at other sizes", async () => {
  const count = changed(programAt("tests/own/programs/only-bitmasks.js"), "totalNQueens", "ways");
  assert.equal((await judged(followedBy(count, "console.log(ways(4));"))).verdict, "right");
  const halves = javascript("const half = (n) => n / 2;", "console.log(half(4));");
  assert.equal((await judged(halves)).verdict, "unjudged");
});

// In JavaScript, which uses up its work in a second. Python would come near the clock on a busy machine.
test("a right program that is slow is judged on the inputs that it finishes", full, async () => {
  const program = javascript(
    "class Solution { totalNQueens(n, cols = []) {",
    "  let count = 0;",
    "  if (cols.length < n) {",
    "    for (let col = 0; col < n; col++) count += this.totalNQueens(n, [...cols, col]);",
    "    return count;",
    "  }",
    "  for (let i = 0; i < n; i++)",
    "    for (let j = 0; j < i; j++)",
    "      if (cols[i] === cols[j] || Math.abs(cols[i] - cols[j]) === i - j) count++;",
    "  return count === 0 ? 1 : 0;",
    "} }",
  );
  assert.match((await judged(program)).summary, /^Right.* too slow to check at n = 8\.$/);
});
