import assert from "node:assert/strict";
import { test } from "node:test";
import { Search, countSolutions } from "../../dist/queenstep.js";
import { reference, referenceText, skip } from "./reference.js";

const solutionsOf = (setup) =>
  [...new Search(setup)].flatMap((step) => (step.kind === "solution" ? [step.solution] : []));

/** A test that loops over nothing would pass. */
function some(rows) {
  assert.ok(rows.length > 0, "The reference data has no such rows.");
  return rows;
}

const sizes = (isWanted) => some(reference("queens.json").filter(isWanted));

test("totals up to n = 16 are the published ones, by every method", { skip }, async () => {
  for (const { n, solutions, places, conflicts, steps } of sizes(({ n }) => n <= 16)) {
    for (const method of ["scan", "sets", "arrays", "bitmask"]) {
      const refused = method === "bitmask" ? 0 : conflicts;
      const search = new Search({ n, method });
      assert.equal(await search.totalSteps(), steps - conflicts + refused);
      await search.seek(steps - conflicts + refused);
      assert.deepEqual(search.snapshot().counts, {
        places,
        conflicts: refused,
        backtracks: places,
        solutions,
      });
    }
  }
});

test("counts of solutions up to n = 18 are the published ones", { skip }, async () => {
  for (const { n, solutions } of sizes(({ n }) => n <= 18)) {
    assert.equal(await countSolutions(n), solutions);
  }
});

test("first solutions up to n = 32 are the published ones", { skip }, async () => {
  for (const { n, first } of sizes((row) => row.first)) {
    assert.equal(await new Search({ n, goal: "first" }).totalSteps(), first.step);
    const search = new Search({ n });
    await search.seek(first.step);
    const { last, queens, counts } = search.snapshot();
    assert.deepEqual(
      [last.kind, queens, counts.solutions, counts.places, counts.places + counts.conflicts],
      ["solution", first.queens, 1, first.places, first.squaresTried],
    );
  }
});

test("published examples give their answers", { skip }, () => {
  const sorted = (answers) => answers.map((answer) => JSON.stringify(answer)).sort();
  for (const { setup, answers, found } of some(reference("examples.json"))) {
    if (answers) assert.deepEqual(sorted(solutionsOf(setup)), sorted(answers));
    else assert.equal(solutionsOf(setup).length > 0, found);
  }
});

test("Sudoku files load to the right grids", { skip }, async () => {
  const { Imported, load } = await import("../../common/wasm.ts");
  load();
  for (const [file, expected] of some(Object.entries(reference("sudoku-expected.json")))) {
    const grid = referenceText(`sudoku/${file}`);
    const puzzles = Imported.text(grid, "sudoku", 0);
    const grids = Array.from({ length: puzzles.puzzles() }, (_, index) =>
      puzzles.grid(index).replaceAll("0", "."),
    );
    assert.deepEqual(
      grids,
      expected.map(({ puzzle }) => puzzle),
    );
    assert.deepEqual(solutionsOf({ problem: "sudoku", method: "fewest", grid }), [
      expected[0].solution,
    ]);
  }
});
