// Long work is done in slices, and the jobs take turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { countSolutions } from "../../dist/queenstep.js";
import { runJob } from "../../www/src/engine/jobs.ts";

test("a cancelled job ends, however many new ones keep going before it", async () => {
  const controller = new AbortController();
  let ending;
  runJob({ work: assert.fail }, controller).catch((error) => (ending = error.name));
  controller.abort();
  for (let jobs = 0; jobs < 3; jobs++) await runJob({ work: () => true });
  assert.equal(ending, "AbortError");
});

test("many jobs share one budget, so a timer gets its turn between any two slices", async () => {
  let slices = 0;
  let most = 0;
  const onProgress = () => (most = Math.max(most, ++slices));
  let looking = setImmediate(function look() {
    slices = 0;
    looking = setImmediate(look);
  });
  const counts = await Promise.all(
    Array.from({ length: 50 }, () => countSolutions(11, { onProgress })),
  );
  clearImmediate(looking);
  assert.deepEqual([...new Set(counts)], [2680]);
  assert.equal(most, 1);
});
