// A variable with no value is a fault only if it is seen to change the result.
import assert from "node:assert/strict";
import { cpp, test, trace } from "../cpp.js";
import { calling, callingEach } from "../recorded.js";

/** Each is a function of one program: what is declared for it, its body, and what is blamed. */
const FAULTS = {
  local: [
    "",
    "int spare, ways; for (spare = 0; spare < n; spare++) ways++; return ways;",
    "`ways`",
  ],
  array: ["", "bool used[n + 1]; return used[n];", "`used`"],
  counter: ["", "int turns = 0; for (int i; i < n; i++) turns++; return turns;", "`i`"],
  printed: ["", 'int shown; printf("%d", shown); return 0;', "`shown`"],
  field: ["struct Bare { int set = 1, count; };", "Bare bare; return bare.count;", "`count`"],
  constructed: [
    "struct Made { int n, sum; Made(int n) : n(n) {} };",
    "return Made(n).sum;",
    "`sum`",
  ],
  allocated: ["", "int* row = new int[n]; return row[0];", "The memory"],
  allocatedInC: ["", "int* row = (int*)malloc(n * sizeof(int)); return row[0];", "The memory"],
};

const SOUND = {
  assigned: ["", "int unused, later, other = (later = n); return later + other;"],
  zeroed: [
    "",
    "int* row = new int[n](); Bare bare{}; static Made kept(n); return row[0] + bare.count + kept.sum;",
  ],
  held: [
    "struct Part { int sum; Part() {} }; struct Whole { Part part; };",
    "return Whole().part.sum;",
  ],
  helped: [
    "struct Helped { int sum, n; int start() { return sum = 1; } Helped() : n(start()) {} };",
    "return Helped().sum;",
  ],
  timed: [
    "",
    'timespec now; clock_gettime(CLOCK_REALTIME, &now); printf("%ld", now.tv_nsec); return 0;',
  ],
  tossed: ["", "timespec now; clock_gettime(CLOCK_REALTIME, &now); return now.tv_nsec / 1000 % 2;"],
  addressed: ["", 'int here; printf("%p", &here); return 0;'],
};

const HEAD = ["cstdio", "cstdlib", "ctime"].map((header) => `#include <${header}>`);
const lines = Object.entries({ ...FAULTS, ...SOUND }).map(
  ([name, [before, body]]) => `${before} int ${name}(int n) { ${body} }`,
);
const PROGRAM = cpp(
  ...HEAD,
  ...lines,
  "int later(int n) { int ways; if (n < 3) ways = n; return ways; }",
  "int together(int n) { bool one, other; return one && other; }",
  'int main() { int total; timed(0); printf("\\nTotal: %d", total); }',
);

const run = (name, record = false) => trace(PROGRAM, { entry: calling(name, [4]), record });

Object.entries(FAULTS).forEach(([name, [, , blamed]], at) => {
  test(`${name}: a value that was never given is named, with its line`, async () => {
    const { failure, returns } = await run(name);
    assert.deepEqual(
      [failure.cause, failure.line, returns],
      ["exception", HEAD.length + 1 + at, []],
    );
    assert.ok(failure.message.startsWith(blamed), failure.message);
    assert.match(failure.message, /is uninitialised/);
  });
});

for (const name of Object.keys(SOUND)) {
  test(`${name}: a program whose result needs no uninitialised value is not accused`, async () => {
    const { failure, returns } = await run(name);
    assert.deepEqual([failure, returns.length], [undefined, 1]);
  });
}

test("the fault belongs to the first call that it changes, recorded or not", async () => {
  const entry = callingEach("later", [[1], [2], [3]]);
  const plain = await trace(PROGRAM, { entry, record: false });
  const recorded = await trace(PROGRAM, { entry });
  assert.match(plain.failure.message, /^`ways` is uninitialised/);
  assert.deepEqual([recorded.failure, recorded.returns], [plain.failure, plain.returns]);
  assert.deepEqual(
    plain.returns.map(({ result }) => result),
    [1, 2],
  );
  assert.equal(recorded.events[0].name, "later");
});

test("no variable is named unless it makes the difference alone", async () => {
  const { failure } = await run("together");
  assert.equal(failure.line, undefined);
  assert.match(failure.message, /^A variable is uninitialised/);
});

test("a script is found out by its output, though it prints the time too", async () => {
  const { failure, output } = await trace(PROGRAM);
  assert.match(failure.message, /^`total` is uninitialised/);
  assert.match(output, /\nTotal: 0$/);
});
