// Verdicts on our Java listings and mistakes, and on Java programs of every shape.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { mistakeListing } from "../../www/src/engine/listings.ts";
import { java, javaAt, runner, test } from "./java.js";
import { changed, checked, judged, litLineOf } from "./judge.js";
import { testSlips } from "./slips.js";
import {
  ALL,
  FIRST,
  assertFaultOnceBroken,
  assertListingIsRight,
  assertNoLineIsGuessed,
  assertRightOnBoard,
} from "./verdict/assertions.js";

const IN_JAVA = { using: runner };
const judgedJava = (program) => judged(program, IN_JAVA);

const LISTINGS = "www/listings/java";
const PROGRAMS = "tests/own/java";

for (const file of readdirSync(LISTINGS)) {
  test(`our ${file} is judged right`, () =>
    assertListingIsRight(file, javaAt(`${LISTINGS}/${file}`), IN_JAVA));
}

/** Each has its fault, the line that it opens on, and what is said. */
const DIAGNOSES = {
  "no-undo": ["not-undone", /== 'Q'/, /`this.board\[\d\]\[\d\]` still holds "Q"/],
  "partial-undo": ["not-undone", /antidiagonals.contains/, /`this.antidiagonals` still holds 3 /],
  "early-return": ["missed", /return true/, /returns with \(0,2\) untried, which is safe\.$/],
  "abs-diagonal": ["missed", /abs\(row - col\)/, /which is safe: no queen attacks it\./],
  "one-diagonal": ["attacked", /= 'Q'/, /same antidiagonal.* No test refused it\.$/],
  "shared-rows": ["attacked", /^backtrack\(row \+ 1/, /`this.board` gains one in every row/],
  "no-copy": ["answer", /solutions.add\(board\)/, /later changes it there.* still shares/],
  "negative-index": [
    "exception",
    /diagonals\[row - col\]/,
    /Index -1 out of bounds.* `col` is `2`/,
  ],
};

for (const [id, [kind, line, words]] of Object.entries(DIAGNOSES)) {
  test(`the Java mistake ${id} is diagnosed as ${kind}`, async () => {
    const program = java(mistakeListing(id, "java").text);
    const check = await checked(program, IN_JAVA);
    const { verdict, fault } = check.report();
    assert.deepEqual([verdict, fault.kind], ["wrong", kind], fault.message);
    assert.match(fault.message, words);
    assertNoLineIsGuessed(fault);
    assert.match(litLineOf(program, check), line);
  });
}

test("the Java mistake scan-all gives right answers, and is not accused", async () => {
  assert.equal((await judgedJava(java(mistakeListing("scan-all", "java").text))).verdict, "right");
});

/** Each has its reading, its counts, and a change that breaks it: see verdict/assertions.js. */
const SHAPES = {
  "bare-methods": ["stack-bit", ALL, ["int total = 0;", "int total;", "syntax", /^total \+=/]],
  "builders-in-constructor": [
    "grid-this.rows",
    ALL,
    ["for (int line : lines) taken.clear(line);", "taken.clear(c);", "not-undone", /^if \(taken/],
  ],
  "contest-in-thread": [
    "stack-c",
    ALL,
    ["boolean[n + 1]", "boolean[n]", "exception", /^if \(down/],
  ],
  "fixed-first-by-columns": ["grid-grid", FIRST, ["col + 1))", "0))", "endless", null]],
  "leetcode-no-imports": [
    "columns-path",
    ALL,
    ["Math.abs(path.get(row) - col)", "path.get(row) - col", "attacked", /^path.add/],
  ],
  "loop-and-exit": [
    "columns-queen",
    FIRST,
    ["++row == n", "row++ == n", "exception", /^queen\[row\]\+\+/],
  ],
  "nested-objects-args": ["pairs-this.placed", ALL, ["col < n;", "col < n - 1;", "missed", null]],
  "scanner-in-package": ["grid-board", ALL, ["board[row][col] = false;", "", "not-undone", /^if/]],
  "static-size-and-row": [
    "stack-col",
    ALL,
    ["Math.abs(columns[above] - col)", "columns[above] - col", "attacked", /^solveNQueens|= col;/],
  ],
  streams: ["columns-cols", ALL, ["cols.get(row) != col && ", "", "attacked", / boards\(int n/]],
};

test("every Java program in the folder is tried", () => {
  const files = Object.keys(SHAPES).map((name) => `${name}.java`);
  assert.deepEqual(files, readdirSync(PROGRAMS).sort());
});

for (const [name, [reading, counts, change]] of Object.entries(SHAPES)) {
  const program = javaAt(`${PROGRAMS}/${name}.java`);

  test(`${name}.java is right, and is followed on the board`, async () => {
    assert.equal(await assertRightOnBoard(program, counts, IN_JAVA), reading);
  });

  test(`${name}.java, once broken, has the fault ${change[2]}`, () =>
    assertFaultOnceBroken(program, change, IN_JAVA));
}

const SCANNER = javaAt(`${PROGRAMS}/scanner-in-package.java`);

test("a script that tries one size after another is not accused", async () => {
  const loop = "for (size = 4; size <= 8; size++) { board = new boolean[size][size]; PRINT }";
  const print = 'System.out.printf("%d ways%n", fill(0));';
  const unasked = changed(SCANNER, "size = in.nextInt();", loop);
  const { verdict, summary } = await judgedJava(
    changed(changed(unasked, print, ""), "PRINT", print),
  );
  assert.notEqual(verdict, "wrong", summary);
});

test("a script that wants other input than n is not accused", async () => {
  for (const line of [
    "size = Integer.parseInt(in.nextLine().substring(2));",
    "var words = new StringTokenizer(in.nextLine()); words.nextToken(); words.nextToken();",
    'if (args.length < 2)\nthrow new IllegalArgumentException("Give a size and a file.");',
  ]) {
    const { verdict, summary } = await judgedJava(changed(SCANNER, "size = in.nextInt();", line));
    assert.equal(verdict, "unjudged", summary);
  }
});

test("a script is blamed even if a method with LeetCode's name cannot take n", async () => {
  const method = "static int solveNQueens(boolean[][] unused) { return fill(0); }";
  const calling = changed(SCANNER, ", fill(0));\n    }", `, solveNQueens(board)); }\n${method}`);
  const { fault } = await judgedJava(changed(calling, "board[row][col] = false;", ""));
  assert.equal(fault.kind, "not-undone");
});

test("a broken answer to another problem is wrong on its smallest input", async () => {
  const broken = changed(javaAt(`${LISTINGS}/word-search.java`), "return true", "return false");
  assert.match(
    (await judgedJava(broken)).summary,
    /^Wrong for Word Search with `\[\["A"\]\]` and `"A"`/,
  );
});

test("a loop that does not end is stopped", async () => {
  const broken = changed(javaAt(`${LISTINGS}/queens-bitmask.java`), "available ^= bit;", "");
  const { fault } = await judgedJava(changed(broken, "solutions.add(rows(board));", ""));
  assert.deepEqual([fault.kind, fault.line], ["endless", null]);
});

test("a crash after the first queen shows that queen, and not a new grid's blank cells", async () => {
  const check = await checked(javaAt("www/listings/mistakes/java/negative-index.java"), IN_JAVA);
  assert.deepEqual(check.faultSource().snapshot().queens, [0, null, null, null]);
});

testSlips([".java"], test, runner);
