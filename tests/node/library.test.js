// The library, as a program that imports it sees it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as library from "../../dist/queenstep.js";
import { seeded } from "./seeded.js";

const { Search, countSolutions, solveNQueens } = library;

test("the library exports three names", () => {
  assert.deepEqual(Object.keys(library).sort(), ["Search", "countSolutions", "solveNQueens"]);
});

test("steps and snapshots are plain data", async () => {
  const search = new Search({ n: 8 });
  assert.equal(search.back(), null);
  assert.deepEqual(search.snapshot(), {
    problem: "queens",
    step: 0,
    done: false,
    last: null,
    path: [],
    counts: { places: 0, conflicts: 0, backtracks: 0, solutions: 0 },
    queens: Array(8).fill(null),
  });
  assert.deepEqual(search.next(), { step: 1, kind: "place", row: 0, col: 0 });
  const attackers = [{ row: 0, col: 0, line: "column" }];
  assert.deepEqual(search.next(), { step: 2, kind: "conflict", row: 1, col: 0, attackers });
  assert.deepEqual(search.back(), { step: 2, kind: "conflict", row: 1, col: 0, attackers });

  await search.seek(982);
  const { last, counts, queens, path } = search.snapshot();
  assert.deepEqual(last, { step: 982, kind: "solution", solution: solveNQueens(8)[0] });
  assert.deepEqual(counts, { places: 113, conflicts: 763, backtracks: 105, solutions: 1 });
  assert.deepEqual(queens, [0, 4, 7, 5, 2, 6, 1, 3]);
  assert.deepEqual(
    path,
    queens.map((col, row) => ({ row, col })),
  );
  assert.equal([...search].length, 17868 - 982);
  assert.equal(search.next(), null);
  assert.equal(search.advance(-1e12), -17868);
  assert.equal(search.advance(1e12), 17868);
});

test("bad input throws an error that names the field", async () => {
  const loop = [];
  loop.push(loop);
  for (const n of [0, 33, 4.5, "eight", NaN, 2 ** 32 + 4, null, true, [8], loop, Symbol("n")]) {
    assert.throws(() => new Search({ n }), /^Error: n: expected/);
    assert.throws(() => solveNQueens(n), /^Error: n: expected/);
    await assert.rejects(countSolutions(n), /^Error: n: expected/);
  }
  assert.throws(() => new Search({ size: 8 }), /size: unknown field; queens takes problem, n/);
  assert.throws(() => new Search({ problem: "subsets", n: 3 }), /n: unknown field/);
  assert.throws(
    () =>
      new Search({
        given: [
          [0, 0],
          [1, 1],
        ],
      }),
    /given: .* attack each other/,
  );
  assert.throws(() => new Search({ given: [[0, 0.5]] }), /given: expected/);
  assert.throws(() => new Search(8), /setup: expected an object/);
  assert.throws(() => new Search().advance(1.5), /steps: expected a whole number/);
  assert.throws(() => solveNQueens(14), /Search or countSolutions/);
  await assert.rejects(countSolutions(), /n: expected/);
  await assert.rejects(countSolutions(19), /n: expected a whole number from 1 to 18/);
  await assert.rejects(new Search({ n: 17 }).totalSteps(), /n: expected 1 to 16/);
});

test("a count of solutions reports its progress, and can be cancelled", async () => {
  const controller = new AbortController();
  const fractions = [];
  const onProgress = (fraction) => {
    fractions.push(fraction);
    if (fraction > fractions[0]) controller.abort();
  };
  const counting = countSolutions(18, { signal: controller.signal, onProgress });
  await assert.rejects(counting, { name: "AbortError" });
  assert.ok(fractions.at(-1) < 0.5, String(fractions));
});

test("a search with more steps than a number can hold is sought, but not counted", async () => {
  const items = Array.from({ length: 20 }, (_, index) => index + 1);
  const search = new Search({ problem: "combination-sum", items, target: 500 });
  await assert.rejects(search.totalSteps(), /goes on past step 9,000,000,000,000,000/);
  await assert.rejects(search.seek(Number.MAX_SAFE_INTEGER), /goes on past step/);
  await search.seek(8e15);
  assert.equal(search.next().step, 8e15 + 1);
});

test("a seek past the end rejects, and leaves the search where it was", async () => {
  const search = new Search();
  search.advance(5);
  for (const step of [79, -1, 1.5, "7"]) {
    await assert.rejects(search.seek(step), { name: "RangeError", message: /^step: / });
  }
  assert.equal(search.snapshot().step, 5);
});

test("cancelling a seek, or any later move, aborts it", async () => {
  const search = new Search({ n: 32 });
  const controller = new AbortController();
  const onProgress = () => controller.abort("any reason");
  await assert.rejects(search.seek(1e15, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
  await assert.rejects(search.seek(1, { signal: controller.signal }), { name: "AbortError" });
  assert.equal(search.snapshot().step, 0);

  for (const move of [
    () => search.next(),
    () => search.back(),
    () => search.advance(3),
    () => search.seek(7),
  ]) {
    const overtaken = assert.rejects(search.seek(100), { name: "AbortError" });
    await Promise.all([move(), overtaken]);
  }
  assert.equal(search.snapshot().step, 7);

  const orphaned = search.seek(100);
  search.dispose();
  await assert.rejects(orphaned, { name: "AbortError" });
  assert.throws(() => search.next(), /disposed/);
});

test("a count runs on while the search moves, with rising progress and room for timers", async () => {
  const search = new Search({ n: 15, method: "arrays" });
  const progress = [];
  let ticks = 0;
  const timer = setInterval(() => (ticks += search.advance(1)), 0);
  const total = await search.totalSteps({ onProgress: (fraction) => progress.push(fraction) });
  clearInterval(timer);
  assert.equal(total, 2_706_156_575);
  assert.ok(ticks > 0 && progress.length > 1);
  assert.deepEqual(
    progress,
    progress.toSorted((one, other) => one - other),
  );
  assert.equal(progress.at(-1), 1);
});

test("a finished program exits by itself", () => {
  const url = new URL("../../dist/queenstep.js", import.meta.url);
  const program = `import { countSolutions } from "${url}"; console.log(String(await countSolutions(10)));`;
  const options = { encoding: "utf8", timeout: 60_000 };
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], options),
    "724\n",
  );
});

const attacks = ([row, col], [otherRow, otherCol]) =>
  col === otherCol || Math.abs(row - otherRow) === Math.abs(col - otherCol);

function tally(n, queens, row, counts) {
  if (row === n) return void (counts.solutions += 1);
  if (queens.some((queen) => queen[0] === row)) return tally(n, queens, row + 1, counts);
  for (let col = 0; col < n; col++) {
    if (queens.some((queen) => attacks(queen, [row, col]))) {
      counts.conflicts += 1;
      continue;
    }
    counts.places += 1;
    tally(n, [...queens, [row, col]], row + 1, counts);
    counts.backtracks += 1;
  }
}

test("the kernel, as built for wasm, counts random positions as a plain recursion does", async () => {
  const below = seeded(11);
  for (let round = 0; round < 150; round++) {
    const n = 5 + below(28);
    const given = [];
    for (let tries = 0; tries < 2000 && given.length < n - 9 - Math.floor(n / 8); tries++) {
      const square = [below(n), below(n)];
      if (!given.some((queen) => queen[0] === square[0] || attacks(queen, square)))
        given.push(square);
    }
    const expected = { places: 0, conflicts: 0, backtracks: 0, solutions: 0 };
    tally(n, given, 0, expected);
    const search = new Search({ n, given });
    search.advance(1e12);
    assert.deepEqual(search.snapshot().counts, expected, JSON.stringify({ n, given }));
  }
});

test("looking ahead and each item once are setups like any other", async () => {
  const forward = new Search({ method: "forward" });
  await forward.seek(4);
  assert.deepEqual(forward.back(), {
    step: 4,
    kind: "conflict",
    row: 2,
    col: 1,
    attackers: [],
    reason: "wipeout",
    emptied: 3,
  });
  const sum = { problem: "combination-sum", items: [2, 5, 2, 1, 2], target: 5, reuse: "off" };
  const answers = [...new Search(sum)].flatMap(({ solution }) => (solution ? [solution] : []));
  assert.deepEqual(answers, [[1, 2, 2], [5]]);
  assert.throws(() => new Search({ ...sum, reuse: false }), /reuse: expected one of on, off/);
  assert.throws(() => new Search({ ...sum, items: [0] }), /0 is not above zero/);
});
