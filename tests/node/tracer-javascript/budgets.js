// The JavaScript tracer stops a runaway itself, which is how it can name the line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LIMITS } from "../../../tracers/limits.ts";
import { full } from "../full.js";
import { trace, traceRaw } from "./run.js";
import { calling } from "../recorded.js";

/** Each program runs away on its second line. */
async function assertStopped(cause, sources, request = {}) {
  for (const source of sources) {
    const { failure, texts } = await traceRaw(`print("began"); ${source}`, {
      record: false,
      ...request,
    });
    assert.deepEqual([failure?.cause, failure?.line], [cause, 2], source);
    assert.ok(texts.includes("began\n") && !texts.includes("went on\n"), source);
  }
}

test("an endless loop is stopped, though it catches everything", async () => {
  const loop = 'for (;;) try {\nwhile (true); } catch { print("went on"); } finally { continue; }';
  await assertStopped("work", [loop, "\nsetInterval(() => {}, 10);"], { mostWork: 1e4 });
  await assertStopped("events", [loop], { record: true, mostEvents: 1000 });
});

test("a loop that makes only garbage is endless, and does not fill the memory", () =>
  assertStopped("work", ["let row;\nfor (;;) row = Array(1000).fill(0);"], { mostWork: 5e4 }));

test("endless recursion is stopped", async () => {
  const sources = [
    'function f() {\ntry { f(); } catch { print("went on"); } } f();',
    "\nfunction* f() { yield* f(); } [...f()];",
  ];
  for (const record of [false, true]) await assertStopped("depth", sources, { record });
  const deepest = `const down = (k) => k && down(k - 1); down(${LIMITS.depth - 1});`;
  assert.equal((await traceRaw(deepest)).failure, undefined);
});

test("a flood of output is cut at its budget", async () => {
  const { failure, output } = await trace('for (;;)\nconsole.log("Q".repeat(77));', {
    record: false,
  });
  assert.deepEqual(
    [failure.cause, failure.line, output.length],
    ["output", 2, LIMITS.outputCharacters],
  );
});

test("a program that fills the memory is stopped", () =>
  assertStopped("memory", [
    "const all = [];\nfor (;;) all.push(Array(1e5).fill(1));",
    "let text = 'Q';\nfor (;;) text += text;",
    "\nArray(1e9).fill(0);",
    "\nArray.from({ length: 1e9 });",
  ]));

test(
  "a program that fills the memory through maps, holes or generators is stopped",
  full,
  async () => {
    await assertStopped("memory", [
      "const all = new Map();\nfor (let i = 0; ; i++) all.set(i, new Float64Array(1e5));",
      "const all = [];\nfor (;;) all[all.length] = new Array(1e6);",
      "let all = [1];\nfor (;;) all = all.concat(all);",
    ]);
    // No probe weighs this, so it takes the runtime down.
    const source = "function* rows() { for (;;) yield Array(1e5).fill(0); } [...rows()];";
    assert.equal((await traceRaw(source, { record: false })).failure.cause, "memory");
    assert.equal((await trace("print(1)")).output, "1\n");
  },
);

test("memory that the engine refuses is not blamed on the program", async () => {
  const sources = [
    "new ArrayBuffer(2 ** 50);",
    // These are what WebKit and Firefox throw.
    'throw new RangeError("Out of memory");',
    'throw "out of memory";',
  ];
  for (const source of sources) {
    const { failure } = await traceRaw(source, { record: false });
    assert.equal(failure.cause, "unsupported", source);
    assert.match(failure.message, /too little free/);
  }
});

test("what is shared or sparse counts for little memory", async () => {
  const source = `const row = Array(1e5).fill(0), all = [], far = []; far[4e9] = 1;
    for (let i = 0; i < 1e4; i++) { all.push(row); far[i] = i; }`;
  assert.equal((await traceRaw(source, { record: false })).failure, undefined);
});

test("all of n=8 is recorded for a program that scans its grid", full, async () => {
  const source = readFileSync("www/listings/javascript/queens-scan.js", "utf8");
  const { failure, result } = await trace(source, { entry: calling("solveNQueens", [8]) });
  assert.deepEqual([failure, result.length], [undefined, 92]);
});
