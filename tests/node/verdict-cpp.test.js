// Verdicts on C++: our own listings, and programs of the usual shapes, right and then broken.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { cpp, cppAt, runner, test } from "./cpp.js";
import { changed, judged } from "./judge.js";
import { testSlips } from "./slips.js";
import {
  ALL,
  FIRST,
  assertFaultOnceBroken,
  assertListingIsRight,
  assertRightOnBoard,
} from "./verdict/assertions.js";

const IN_CPP = { using: runner };
const judgedCpp = (program) => judged(program, IN_CPP);

const LISTINGS = "www/listings/cpp";
const FOLDER = "tests/own/cpp";

for (const file of readdirSync(LISTINGS)) {
  test(`our ${file} is judged right`, () =>
    assertListingIsRight(file, cppAt(`${LISTINGS}/${file}`), IN_CPP));
}

/** Each has its counts, and a change that breaks it: see verdict/assertions.js. */
const SHAPES = {
  "bare-function.cpp": [ALL, ["total = 0;", "total = 0", "syntax", /^(for|int total)/]],
  "class-of-structs.cpp": [ALL, ["other.col == next.col || ", "", "attacked", /push_back/]],
  "contest-macros.cpp": [ALL, [" = falling[row - col + n] = 0", " = 0", "not-undone", /^if/]],
  "fixed-grid-first.cpp": [FIRST, ["i >= 0 && j < N", "j < N", "exception", /grid\[i\]\[j\]/]],
  "heap-rows-stdin.cpp": [ALL, ["col = 0; col < n", "col = 1; col < n", "missed", null]],
  "lambda-leetcode.cpp": [ALL, ["return boards;", "return {board};", "answer", null]],
  "loop-malloc.cpp": [ALL, ["k--;", "queen[k] = -1;", "endless", null]],
  "vla-argv.cpp": [ALL, ["at[n + 1]", "at[n]", "exception", /^at\[row\] = col/]],
};

test("every program in the folder is tried", () => {
  assert.deepEqual(Object.keys(SHAPES), readdirSync(FOLDER).sort());
});

for (const [file, [counts, change]] of Object.entries(SHAPES)) {
  const program = cppAt(`${FOLDER}/${file}`);

  test(`${file} is right, and is followed on the board`, () =>
    assertRightOnBoard(program, counts, IN_CPP));

  test(`${file}, once broken, has the fault ${change[2]}`, () =>
    assertFaultOnceBroken(program, change, IN_CPP));
}

/** The probes cannot take an array whose length is hidden in its type's name. */
const UNPROBED = "void odd(int n) { typedef int Row[n]; Row row; row[0] = 0; }";
const withoutProbes = (path) => cpp(cppAt(path).source, UNPROBED);

test("a class that takes no probes is still judged by what it returns", async () => {
  const program = withoutProbes(`${LISTINGS}/queens-bitmask-count.cpp`);
  const { verdict, onBoard } = await judgedCpp(program);
  assert.deepEqual([verdict, onBoard], ["right", false]);
  const { summary } = await judgedCpp(changed(program, "return 1;", "return 2;"));
  assert.match(summary, /^Wrong for N-Queens II at n = 4: it returns `4`/);
});

test("a script that takes no probes is still judged by what it prints", async () => {
  const { verdict, summary } = await judgedCpp(withoutProbes(`${FOLDER}/vla-argv.cpp`));
  assert.equal(verdict, "right", summary);
});

test("a program for Borland's compiler is right", async () => {
  const program = cppAt(`${FOLDER}/heap-rows-stdin.cpp`);
  const old = changed(changed(program, "<iostream>", "<iostream.h>"), "int main", "void main");
  assert.equal((await judgedCpp(changed(old, "std::cin", "cin"))).verdict, "right");
});

test("a program whose names clash with a newer standard's is right", async () => {
  const program = cppAt(`${FOLDER}/heap-rows-stdin.cpp`);
  const clashing = changed(program, "static bool", "using namespace std;\nint size;\nstatic bool");
  const { verdict, onBoard } = await judgedCpp(
    changed(changed(clashing, "++*found", "++size"), "<< found", "<< size"),
  );
  assert.deepEqual([verdict, onBoard], ["right", true]);
});

testSlips([".cpp"], test, runner);
