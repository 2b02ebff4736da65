// C++ that does not compile, that crashes or that runs away.
import assert from "node:assert/strict";
import { LIMITS } from "../../../tracers/limits.ts";
import { cpp, surveyFailureOf, test, trace } from "../cpp.js";
import { assertInterruptLeavesNothing, linux } from "../native/machine.js";
import { calling } from "../recorded.js";

/** Each is a function of one program: its body, the cause that stops it, and what is said. */
const FAULTS = {
  global: ["grid[1][n] = 1;", "exception", /^Index 4 is outside `grid\[1\]`, .* 0 to 3\.$/],
  variableLength: ["int a[n][n]; a[-1][0] = 1;", "exception", /^Index -1 is outside `a`/],
  parameter: ["int a[3]; [](int* b) { b[3] = 1; }(a);", "exception", /^Index 3 is outside `b`/],
  heap: ["int** a = new int*[n]; a[n] = 0;", "exception", /^Index 4 is outside `a`/],
  allocated: ["int* a = (int*)malloc(n); a[1] = 0;", "exception", /^Index 1 is outside `a`/],
  bits: ["std::vector<bool> a; a[0] = true;", "exception", /`a`, which is empty/],
  // LLVM's library gives no reason.
  popped: ["std::vector<int>().pop_back();", "exception", /library's check .*empty|^It aborts\.$/],
  thrown: ["std::vector<int>().at(n);", "exception", /^std::out_of_range: /],
  asserted: ["assert(n == 5);", "exception", /^Its assertion fails/],
  nowhere: ["int* a = 0; *a = n;", "exception", /^Segmentation fault/],
  unreturned: ["n = silent(n);", "exception", /`silent` reaches its end/, 8],
  starved: ['scanf("%d", &n); silent(n);', "input", /more input/],
  endless: ["for (;;) {}", "work", /after 10,000 calls/],
  jumps: ["again: goto again;", "work", /after 10,000 calls/],
  allocates: ["for (;;) calloc(1, 1 << 20);", "memory", /256 MB/],
  recursion: ["recursion(n);", "depth", /500 deep/],
};

const HEAD = [
  ...["cassert", "csignal", "cstdio", "cstdlib", "sys/resource.h", "unistd.h", "vector"].map(
    (header) => `#include <${header}>`,
  ),
  "int grid[4][4]; int silent(int n) {}",
];
const FAULTY = cpp(
  ...HEAD,
  ...Object.entries(FAULTS).map(([name, [body]]) => `void ${name}(int n) { ${body} }`),
  "void cramped() { rlimit few = {1, 1}; setrlimit(RLIMIT_DATA, &few); new char[50 << 20]; }",
  "void spin() { for (;;) {} }",
  "void waits() { pause(); }",
  "void killed() { raise(SIGKILL); }",
  'int main() { for (;;) puts("queen"); }',
);

Object.entries(FAULTS).forEach(([name, [, cause, words, otherLine]], at) => {
  const line = otherLine ?? HEAD.length + 1 + at;
  test(`${name}: the run is stopped as ${cause}, on its line`, async () => {
    for (const record of [false, true]) {
      const { failure } = await trace(FAULTY, {
        entry: calling(name, [4]),
        record,
        mostWork: 10_000,
      });
      assert.equal(failure.cause, cause, failure.message);
      assert.match(failure.message, words);
      assert.equal(failure.line, line);
    }
  });
});

test("a recording stops at the request's budget of events, and is kept", async () => {
  const { failure, events } = await trace(FAULTY, { entry: calling("spin", []), mostEvents: 1000 });
  assert.equal(failure.cause, "events");
  assert.ok(events.length > 990 && events.length <= 1000, `${events.length}`);
});

test("a script that prints too much is stopped, and its output is kept", async () => {
  for (const record of [false, true]) {
    const { failure, output } = await trace(FAULTY, { record });
    assert.deepEqual([failure.cause, output.length], ["output", LIMITS.outputCharacters]);
  }
});

test("a run can be cancelled, and one that is killed is not blamed", async () => {
  const request = { entry: calling("waits", []), record: false };
  await assert.rejects(trace(FAULTY, request, AbortSignal.timeout(100)), /abort/i);
  const { failure } = await trace(FAULTY, { entry: calling("killed", []) });
  assert.equal(failure.cause, "unsupported");
});

test("memory that the system refuses is not blamed on the program", async (context) => {
  if (linux.skip) return context.skip(linux.skip);
  const { failure } = await trace(FAULTY, { entry: calling("cramped", []), record: false });
  assert.equal(failure.cause, "unsupported");
  assert.match(failure.message, /too little free/);
});

test("the clock stops a program that waits for ever", async () => {
  const { failure } = await trace(FAULTY, { entry: calling("waits", []), record: false });
  assert.equal(failure.cause, "time");
});

test("a compiler's error has the learner's own line", async () => {
  const failure = await surveyFailureOf(
    "#define A \\",
    "  1",
    "int main() {",
    "  return queens;",
    "}",
  );
  assert.deepEqual([failure.cause, failure.line], ["syntax", 4]);
  assert.match(failure.message, /queens/);
});

test("an error inside the library is traced to the line that caused it", async () => {
  const failure = await surveyFailureOf(
    "struct A {};",
    "void f(vector<A> a) {",
    "sort(a.begin(), a.end()); }",
  );
  assert.deepEqual([failure.cause, failure.line], ["syntax", 3]);
});

test("Ctrl+C leaves no program running, and no folder", (context) => {
  const source = "#include <unistd.h>\nint main() { pause(); }";
  return assertInterruptLeavesNothing("wait.cpp", source, /^\S+\/program( |$)/, context);
});
