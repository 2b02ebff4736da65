// How the library reads items, grids and words that are given as text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../dist/queenstep.js";

const firstSolution = (setup) => [...new Search(setup)].find((step) => step.solution)?.solution;
const sorted = (items) => firstSolution({ problem: "permutations", items });

test("decimals are read in every spelling", () => {
  assert.deepEqual(sorted("1e3, -2.5, .5, +7, 2.5E-3"), [-2.5, 0.0025, 0.5, 7, 1000]);
});

test("what only looks like a number stays text", () => {
  for (const item of ["1e", "1.2.3", "0x10", "+-1"]) {
    assert.deepEqual(sorted(`${item}, 0`), ["0", item].sort());
  }
});

test("case is ignored in any script, unless a capital is two letters", () => {
  const finds = (grid, word) => Boolean(firstSolution({ problem: "word-search", grid, word }));
  assert.ok(finds("ÉЖ/ΩS", "éжsω"));
  assert.ok(!finds("ÉЖ/ΩS", "éжß"));
});

test("a second argument must agree with the setup, and a named string is its letters", () => {
  const setup = { problem: "combination-sum", items: "candidates = [4,9], target = 13" };
  assert.throws(() => new Search(setup), /^Error: items: .*target = 13.*target is 8/);
  assert.deepEqual(firstSolution({ ...setup, target: 13 }), [4, 9]);
  assert.deepEqual(sorted('s = "XYZ"'), ["X", "Y", "Z"]);
  assert.throws(() => sorted("1,2,3]"), /stray mark/);
});

test("a word may hold a bracket", () => {
  const setup = { problem: "word-search", grid: [["A", "["]], word: "A[" };
  assert.equal(firstSolution(setup).length, 2);
});
