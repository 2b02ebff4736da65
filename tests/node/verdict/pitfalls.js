// Small programs that each stand for a way to a false verdict. They are model-labelled.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { languageOf, readSource } from "../../../cli/check/files.ts";
import * as cpp from "../cpp.js";
import * as java from "../java.js";
import { changed, judged } from "../judge.js";

const FOLDER = "tests/own/pitfalls";

async function programOf(file) {
  const bytes = readFileSync(`${FOLDER}/${file}`);
  const source = await readSource(file, bytes.length, async () => bytes);
  return { language: languageOf(file), source };
}

/** Each has its verdict, its problem, and what is said. */
const EXPECTED = {
  "copied-with-fences.py": ["right", "subsets", /^Right for Subsets/],
  "half-board.py": ["right", "queens", /prints the number of solutions for n = 4 to 8/],
  "helper-named-permute-wrong.py": ["wrong", "queens", /it gives 79 wrong boards/],
  "helper-named-permute.py": ["right", "queens", /prints every board for n = 6/],
  "kept-between-calls.py": ["wrong", "subsets", /kept from one call to the next/],
  "knights-tour.py": ["unjudged", null, /not a problem that Queenstep knows/],
  "leetcode-lodash.js": ["right", "combination-sum", /^Right for Combination Sum:/],
  "leetcode-pair.java": ["right", "parentheses", /^Right for Generate Parentheses/],
  "leetcode-star-imports.py": ["right", "subsets", /^Right for Subsets/],
  "notebook-display.ipynb": ["right", "queens", /the number of solutions/],
  "notebook-indented-magic.ipynb": ["right", "queens", /the number of solutions/],
  "permute-a-string.py": ["unjudged", "permutations", /another kind of argument/],
  "prints-not-returns.py": ["wrong", "queens", /it returns no list/],
  "prints-wrong-squares.js": ["wrong", "queens", /it gives 4 wrong boards/],
  "python-two-division.py": ["unjudged", "sudoku", /Python 2/],
  "reads-input-file.py": ["unjudged", null, /input\.txt/],
  "room-for-eight.java": ["wrong", "queens", /at n = 9: it stops with an error/],
  "stop-flag.js": ["wrong", "queens", /the board that it gives is no solution/],
  "sudoku-singles-only.py": ["wrong", "sudoku", /leaves the grid unsolved/],
  "total-zero.py": ["wrong", "queens", /it counts 0, and there are 2 solutions/],
  "uninitialised.cpp": ["wrong", "queens", /`ways`/],
  "word-marked-with-letter.js": ["wrong", "word-search", /"aBx"/],
  "word-never-unmarked.py": ["wrong", "word-search", /it returns `False`/],
  "zero-width-space.js": ["right", "subsets", /^Right for Subsets/],
};

test("every program in the folder is tried", () => {
  assert.deepEqual(Object.keys(EXPECTED), readdirSync(FOLDER).sort());
});

for (const [file, [verdict, problem, words]] of Object.entries(EXPECTED)) {
  const compiled = { java, cpp }[languageOf(file)];
  (compiled?.test ?? test)(`${file} is ${verdict}`, async () => {
    const report = await judged(await programOf(file), { using: compiled?.runner });
    assert.deepEqual([report.verdict, report.problem], [verdict, problem], report.summary);
    assert.match(`${report.summary} ${report.fault?.message}`, words);
    if (problem !== "queens") assert.equal(report.onBoard, false);
  });
}

test("a script that keeps its queens is right or wrong by the board that Node prints", async () => {
  const goesOn = await programOf("stop-flag.js");
  const stops = changed(goesOn, "if (safe(r, c))", "if (!found && safe(r, c))");
  const queens = ({ source }) =>
    spawnSync(process.execPath, ["-e", source], { encoding: "utf8" }).stdout.match(/1/g).length;
  assert.deepEqual([queens(goesOn), queens(stops)], [15, 6]);
  assert.match((await judged(stops)).summary, /^Right for N-Queens: it prints one solution/);
});
