// Verdicts on our own listings and mistakes, on the other problems, and on runs that fail.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { mistakeListing } from "../../../www/src/engine/listings.ts";
import { full } from "../full.js";
import { changed, checked, judged, lineOf, programAt, python } from "../judge.js";
import { assertListingIsRight } from "./assertions.js";

const listing = (name) => programAt(`www/listings/${name}`);
const mistake = (id) => python(mistakeListing(id, "python").text);

for (const language of ["python", "javascript", "typescript"]) {
  for (const file of readdirSync(`www/listings/${language}`)) {
    const isUsual = language === "javascript" || file.startsWith("queens-sets.");
    test(`our ${file} is judged right`, isUsual ? {} : full, () =>
      assertListingIsRight(file, listing(`${language}/${file}`)),
    );
  }
}

const DIAGNOSES = {
  "no-undo": [
    "not-undone",
    /^It skips \(\d,\d\), which is safe: `board\[\d\]\[\d\]` still holds "Q"/,
  ],
  "partial-undo": [
    "not-undone",
    /^It skips \(2,1\), which is safe: `antidiagonals` still holds 3 /,
  ],
  "early-return": ["missed", /^It returns with \(0,2\) untried, which is safe\.$/],
  "abs-diagonal": ["missed", /^It skips \(\d,\d\), which is safe: no queen attacks it\./],
  "one-diagonal": ["attacked", /and the search goes on, but .* No test refused it\.$/],
  "shared-rows": ["attacked", /`board` gains one in every row: its rows are all the same list/],
  "no-copy": ["answer", /^It stores `.*` in `solutions`, and later changes it there\./],
};

for (const [id, [kind, words]] of Object.entries(DIAGNOSES)) {
  test(`the mistake ${id} is diagnosed as ${kind}`, async () => {
    const check = await checked(mistake(id));
    const { verdict, fault } = check.report();
    assert.deepEqual([verdict, fault.kind, fault.line], ["wrong", kind, null], fault.message);
    assert.match(fault.message, words);
    assert.equal(check.faultSource().snapshot().step, fault.step);
  });
}

for (const id of ["negative-index", "scan-all"]) {
  test(`the mistake ${id} gives right answers in Python, and is not accused`, async () => {
    assert.equal((await judged(mistake(id))).verdict, "right");
  });
}

const SETS = listing("python/queens-sets.py");

test("missing, extra and repeated answers are given as boards", async () => {
  const [first, second] = [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ];
  const spoiled = 'return [solutions[0], solutions[0], ["Q..."] * 4]';
  const { missing, extra, repeated } = await judged(changed(SETS, "return solutions", spoiled));
  assert.deepEqual(missing.boards, [second]);
  assert.deepEqual(repeated.boards, [first]);
  assert.deepEqual(extra.boards, [Array(4).fill("Q...")]);
});

test("the smallest size that goes wrong is shown, and one under 4 only if it must be", async () => {
  const failing = (sizes) =>
    changed(SETS, "return solutions", `return [] if n in ${sizes} else solutions`);
  assert.equal((await judged(failing("[1, 6, 7]"))).n, 6);
  assert.equal((await judged(failing("[1]"))).n, 1);
});

/** A listing, a change that breaks it, and what is then said. */
const OTHERS = [
  ["permutations", "path[:]", "path", /^Wrong for Permutations with `\[1\]`.* still shares a list/],
  ["subsets", "path.pop()", "pass", /^Wrong for Subsets with `\[1, 2\]`: /],
  ["combination-sum", "path.pop()", "pass", /^Wrong for Combination Sum with `\[2, 3\]` and `5`: /],
  [
    "combination-sum-once-duplicates",
    "backtrack(i + 1,",
    "backtrack(i,",
    /^Wrong for Combination Sum II with `\[2\]` and `4`: /,
  ],
  [
    "combination-sum-once-duplicates",
    "i > start and",
    "False and",
    /^Wrong for Combination Sum II with `\[2, 2\]` and `2`: .* repeated/,
  ],
  [
    "parentheses",
    "return solutions",
    "return solutions[:4]",
    /^Wrong for Generate Parentheses at n = 3: 1 of the 5 answers is missing/,
  ],
  [
    "word-search",
    "return True",
    "return False",
    /^Wrong for Word Search with `\[\["A"\]\]` and `"A"`: it returns `False`/,
  ],
  [
    "sudoku-first-empty",
    "return True",
    "return False",
    /^Wrong for Sudoku Solver with a grid of 9×9: /,
  ],
];

for (const [name, from, to, words] of OTHERS) {
  test(`${name} with ${to} is wrong on its smallest input`, async () => {
    const { summary, fault } = await judged(changed(listing(`python/${name}.py`), from, to));
    assert.equal(fault.kind, "answer");
    assert.match(`${summary} ${fault.message}`, words);
  });
}

test("any other recursion gets its calls and results, and no verdict", async () => {
  const fib = python("def fib(k):", "    return k if k < 2 else fib(k - 1) + fib(k - 2)");
  const check = await checked(fib, { call: "fib(4)" });
  const { verdict, summary, counts, onBoard } = check.report();
  assert.deepEqual([verdict, summary, onBoard], ["unjudged", "`fib(4)` returns `3`.", false]);
  assert.deepEqual(counts, { places: 9, conflicts: 0, backtracks: 9, solutions: 0 });
  const source = check.source();
  source.advance(5);
  assert.equal(source.narrate(), "`fib(1)` returns `1`.");
  assert.match((await judged(fib)).summary, /write a call such as/);
});

test("spaces copied from a web page do not change the diagnosis", async () => {
  const plain = mistake("partial-undo");
  const pasted = { ...plain, source: plain.source.replace(/ /g, "\u00a0") };
  assert.deepEqual((await judged(pasted)).fault, (await judged(plain)).fault);
});

test("a function that needs what its script sets up is judged as the script calls it", async () => {
  const program = programAt("tests/own/programs/global-size.py");
  assert.match((await judged(program)).summary, /^Right.* it prints every board for n = 5/);
  const alone = changed(program, "print(solveNQueens(N))", "");
  assert.equal((await judged(alone)).fault.kind, "exception");
});

test("a solution stands on the line that stores it, though that line runs callbacks", async () => {
  for (const path of ["javascript/queens-sets.js", "typescript/queens-sets.ts"]) {
    const program = listing(path);
    const source = (await checked(program)).source();
    while (source.solutions() === 0) assert.equal(source.advance(1), 1);
    assert.match(lineOf(program, { line: source.line() }), /solutions\.push/);
  }
});

test("a sum of another name may answer either LeetCode 39 or 40", async () => {
  const once = python(
    "def sums(items, target):",
    "    picks = (c for k in range(9) for c in combinations(sorted(items), k))",
    "    return [list(c) for c in set(picks) if sum(c) == target]",
  );
  const problem = "combination-sum";
  assert.match((await judged(once, { problem })).summary, /^Right for Combination Sum II/);
  assert.equal((await judged(changed(once, "==", ">="), { problem })).verdict, "wrong");
});

test("an exception is told with its line and the values on it", async () => {
  const broken = changed(SETS, "range(n):", "range(n + 1):");
  const { fault } = await judged(broken);
  assert.equal(fault.kind, "exception");
  assert.match(lineOf(broken, fault), /^board\[row\]\[col\] = "Q"/);
  assert.match(fault.message, /IndexError.* `col` is `4`/);
});

test("a program that needs what cannot be given is not accused", async () => {
  for (const [line, words] of [
    ["import numpy; range = numpy.arange", /numpy/],
    ['print "queens"', /Python 2/],
  ]) {
    const { verdict, summary } = await judged(python(line, SETS.source));
    assert.equal(verdict, "unjudged");
    assert.match(summary, words);
  }
});
