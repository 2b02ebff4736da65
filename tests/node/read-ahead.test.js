// Steps are read ahead in batches. No program may be able to tell.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Search } from "../../dist/queenstep.js";
import { seeded } from "./seeded.js";

const SETUPS = [
  { n: 7 },
  { n: 7, method: "bitmask" },
  { n: 7, given: [[3, 3]] },
  { n: 7, method: "forward" },
  { n: 6, goal: "first" },
  { n: 7, method: "fewest" },
  { problem: "permutations", items: [1, 2, 2, 3, 4] },
];

/** `advance` reads nothing ahead, so a loop is held to these. */
function snapshotsOf(setup) {
  const search = new Search(setup);
  const snapshots = [search.snapshot()];
  while (search.advance(1)) snapshots.push(search.snapshot());
  return snapshots;
}

for (const setup of SETUPS) {
  const name = JSON.stringify(setup);
  const snapshots = snapshotsOf(setup);

  test(`a loop over ${name} gives each step as a snapshot does, key for key`, () => {
    const expected = snapshots.slice(1).map(({ last }) => last);
    assert.deepEqual([...new Search(setup)], expected);
    assert.equal(JSON.stringify([...new Search(setup)]), JSON.stringify(expected));
  });

  test(`inside a loop over ${name} and after it, the search is at the step last given`, () => {
    const random = seeded(3);
    const search = new Search(setup);
    let at = 0;
    while (at < snapshots.length - 1) {
      for (const step of search) {
        assert.deepEqual(step, snapshots[++at].last);
        const action = random(120);
        if (action === 0) break;
        if (action === 1) assert.deepEqual(search.snapshot(), snapshots[at]);
        if (action === 2) assert.deepEqual(search.back(), snapshots[at--].last);
        if (action === 3) at += search.advance(random(9) - 4);
        if (action === 4 && snapshots[at + 1])
          assert.deepEqual(search.next(), snapshots[++at].last);
      }
      assert.deepEqual(search.snapshot(), snapshots[at]);
    }
    assert.equal(search.next(), null);
  });
}

test("a seek or a count after a loop starts from the step last given", async () => {
  const search = new Search({ n: 8 });
  for (const { step } of search) if (step === 700) break;
  assert.equal(await search.totalSteps(), 17_868);
  assert.equal(search.next().step, 701);
  search.next();
  await search.seek(982);
  assert.equal(search.next().step, 983);
  search.next();
  await assert.rejects(search.seek(1e9), RangeError);
  assert.equal(search.next().step, 985);
});

test("a search that is disposed in a loop gives no step that it had read ahead", () => {
  const search = new Search({ n: 8 });
  let last = 0;
  assert.throws(() => {
    for (const { step } of search) if ((last = step) === 100) search.dispose();
  }, /disposed/);
  assert.equal(last, 100);
});
