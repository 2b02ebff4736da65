import assert from "node:assert/strict";
import { test } from "node:test";
import { runJob } from "../../www/src/engine/jobs.ts";

test("a cancelled job ends, however many new ones keep going before it", async () => {
  const controller = new AbortController();
  let ending;
  runJob({ work: assert.fail }, controller).catch((error) => (ending = error.name));
  controller.abort();
  for (let jobs = 0; jobs < 3; jobs++) await runJob({ work: () => true });
  assert.equal(ending, "AbortError");
});
