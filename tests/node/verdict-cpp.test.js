// Verdicts on C++: our own listings, and programs of the usual shapes, right and then broken.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { checked, cpp, cppAt, judged, runner, test } from "./cpp.js";
import { assertNoLineIsGuessed, changed, litLineOf, moves, movesOfListing } from "./judge.js";
import { testSlips } from "./slips.js";

const LISTINGS = "www/listings/cpp";
const FOLDER = "tests/own/cpp";

for (const file of readdirSync(LISTINGS)) {
  test(`our ${file} is judged right`, async () => {
    const check = await checked(cppAt(`${LISTINGS}/${file}`));
    const { verdict, summary, problem, counts } = check.report();
    assert.equal(verdict, "right", summary);
    assert.ok(file.startsWith(problem), problem);
    assert.ok(counts.places > 0);
    if (problem === "queens") assert.deepEqual(moves(check.source()), movesOfListing(file));
  });
}

/** What any search by rows does at n=5: in all, and up to its first solution. */
const ALL = { places: 53, solutions: 10 };
const FIRST = { places: 5, solutions: 1 };

/** Each has its counts, and a change that breaks it: from, to, fault, and the line that it opens on. */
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

for (const [file, [counts, [from, to, kind, line]]] of Object.entries(SHAPES)) {
  const program = cppAt(`${FOLDER}/${file}`);

  test(`${file} is right, and is followed on the board`, async () => {
    const report = await judged(program);
    assert.equal(report.verdict, "right", report.summary);
    assert.deepEqual(report.counts, { ...report.counts, ...counts });
  });

  test(`${file}, once broken, has the fault ${kind}`, async () => {
    const broken = changed(program, from, to);
    const check = await checked(broken);
    const { verdict, summary, fault } = check.report();
    assert.equal(verdict, "wrong", summary);
    assert.equal(fault.kind, kind, fault.message);
    assertNoLineIsGuessed(fault);
    if (line) assert.match(litLineOf(broken, check), line, fault.message);
  });
}

/** The probes cannot take an array whose length is hidden in its type's name. */
const UNPROBED = "void odd(int n) { typedef int Row[n]; Row row; row[0] = 0; }";
const withoutProbes = (path) => cpp(cppAt(path).source, UNPROBED);

test("a class that takes no probes is still judged by what it returns", async () => {
  const program = withoutProbes(`${LISTINGS}/queens-bitmask-count.cpp`);
  const { verdict, onBoard } = await judged(program);
  assert.deepEqual([verdict, onBoard], ["right", false]);
  const { summary } = await judged(changed(program, "return 1;", "return 2;"));
  assert.match(summary, /^Wrong for N-Queens II at n = 4: it returns `4`/);
});

test("a script that takes no probes is still judged by what it prints", async () => {
  const { verdict, summary } = await judged(withoutProbes(`${FOLDER}/vla-argv.cpp`));
  assert.equal(verdict, "right", summary);
});

test("a program for Borland's compiler is right", async () => {
  const program = cppAt(`${FOLDER}/heap-rows-stdin.cpp`);
  const old = changed(changed(program, "<iostream>", "<iostream.h>"), "int main", "void main");
  assert.equal((await judged(changed(old, "std::cin", "cin"))).verdict, "right");
});

test("a program whose names clash with a newer standard's is right", async () => {
  const program = cppAt(`${FOLDER}/heap-rows-stdin.cpp`);
  const clashing = changed(program, "static bool", "using namespace std;\nint size;\nstatic bool");
  const { verdict, onBoard } = await judged(
    changed(changed(clashing, "++*found", "++size"), "<< found", "<< size"),
  );
  assert.deepEqual([verdict, onBoard], ["right", true]);
});

testSlips([".cpp"], (name, _, body) => test(name, body), runner);
