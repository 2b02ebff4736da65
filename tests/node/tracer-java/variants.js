// Small edits of one program, which share a JVM.
import assert from "node:assert/strict";
import { java, runner, test, trace } from "../java.js";
import { changed } from "../judge.js";

const PROGRAM = java(
  "class A { static int runs; static class Inner { static int step = 1; }",
  "public static void main(String[] a) {",
  'System.out.print((runs += Inner.step) + " " + System.getProperty("note"));',
  'System.setProperty("note", "left"); } }',
);

test("prepared variants start afresh, in a JVM that no other program has", async () => {
  const withStep = (step) => changed(PROGRAM, "step = 1", `step = ${step}`);
  const run = (step) => trace(withStep(step), { record: false });
  await runner.prepare([2, "absent", 3].map(withStep));
  assert.equal((await run(2)).output, "2 null");
  const { failure } = await run("absent");
  assert.deepEqual([failure.cause, failure.line], ["syntax", 1]);
  assert.equal((await run(3)).output, "3 left");
  assert.equal((await run(4)).output, "4 null");
});
