// Whatever a program passes in is read or refused, and the library goes on working.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Search, countSolutions, solveNQueens } from "../../dist/queenstep.js";
import * as engine from "../../common/wasm.ts";
import { full } from "./full.js";

const answers = (setup) => [...new Search(setup)].flatMap((step) => [step.solution ?? []].flat());

test("a Set or a typed array is a list, and a Map or URLSearchParams is a setup", () => {
  const expected = answers({ problem: "permutations", items: [1, 2, 3] });
  assert.equal(expected.length, 18);
  for (const items of [new Set([1, 2, 3]), Uint8Array.of(1, 2, 3), [1n, 2n, 3n]]) {
    assert.deepEqual(answers({ problem: "permutations", items }), expected);
  }
  for (const setup of [new Map([["n", 6]]), new URLSearchParams("n=6")]) {
    assert.equal(new Search(setup).snapshot().queens.length, 6);
  }
});

test("what cannot be read is refused under its own name", async () => {
  for (const [setup, message] of [
    [{ problem: "word-search", word: null }, /^Error: word: expected .* "null"/],
    [{ problem: "word-search", word() {} }, /^Error: word: expected .* "Function"/],
    [{ problem: "subsets", items: [1, NaN] }, /^Error: items: .*"NaN"/],
    [{ problem: "subsets", items: [1, Infinity] }, /^Error: items: .*"Infinity"/],
    [{ problem: "subsets", items: new Map([[1, 2]]) }, /^Error: items: expected .* "Map"/],
    [{ problem: "subsets", items: [1, 2].values() }, /^Error: items: expected/],
    [new Set([8]), /^Error: setup: expected .* "Set"/],
    [Promise.resolve({ n: 8 }), /^Error: setup: expected .* "Promise"/],
    [null, /^Error: setup: expected/],
  ]) {
    assert.throws(() => new Search(setup), message);
  }
  await assert.rejects(new Search().seek(5, { onProgress: 1 }), /^Error: onProgress: expected/);
  await assert.rejects(new Search().totalSteps({ signal: true }), /^Error: signal: expected/);
  await assert.rejects(new Search().seek(Object.create(null)), /^RangeError: step: expected/);
});

test("null options are no options", async () => {
  const search = new Search();
  await search.seek(5, null);
  assert.equal(search.snapshot().step, 5);
  assert.deepEqual([await search.totalSteps(null), await countSolutions(6, null)], [78, 4]);
});

test("thousands of getters that throw leave the library working", () => {
  const setup = {
    get n() {
      throw new SyntaxError("mine");
    },
  };
  for (let round = 0; round < 3000; round++) assert.throws(() => new Search(setup), SyntaxError);
  assert.equal(solveNQueens(6).length, 4);
});

test("thousands of exceptions under the wasm leave other searches working", full, () => {
  const bystander = new Search({ n: 8 });
  bystander.advance(982);
  // The engine sets this key while it builds a snapshot.
  Object.defineProperty(Object.prototype, "backtracks", { configurable: true, set: assert.fail });
  try {
    for (let round = 0; round < 20_000; round++) {
      assert.throws(() => new Search().snapshot(), /engine failed/);
    }
  } finally {
    delete Object.prototype.backtracks;
  }
  assert.deepEqual(bystander.snapshot().queens, [0, 4, 7, 5, 2, 6, 1, 3]);
});

test("a panic says what happened, and the engine goes on working", () => {
  engine.load();
  // Only the page calls this, and never with a board of no rows.
  for (let round = 0; round < 3; round++) {
    assert.throws(() => new engine.Families(0), /engine failed: panicked at .*\nchunk size/);
  }
  assert.equal(engine.listSolutions("6").length, 4 * 6);
});
