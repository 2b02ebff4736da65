// What the C++ tracer records, and which programs it takes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpp, cppAt, test, trace } from "../cpp.js";
import { folderFor } from "../native/machine.js";
import { calling, story } from "../recorded.js";

/** One program serves many tests, as each program has to be compiled. */
const SAMPLES = cpp(
  "#include <cstdio>",
  "#define REPEAT(i, n) for (int i = 0; i < n; i++)",
  "int count;",
  "void put(bool cells[], int at) { cells[at] = true; }",
  "void flags() {",
  "  bool cells[2] = {};",
  "  put(cells, 1);",
  "}",
  "void loops() {",
  "  REPEAT(i, 2)",
  "    count = 7;",
  "  int sevens[] = {7, 7};",
  "  for (int each : sevens)",
  '    printf("%d", each);',
  "}",
  "int closure(int n) {",
  "  auto grow = [&](int more) { n += more; };",
  "  grow(2);",
  "  return n * 2;",
  "}",
  "class Tally {",
  "  int total;",
  "  int hidden(int n) { return n; }",
  "public:",
  "  Tally(int start) : total(start) {}",
  "  int add(int more, int times = 1);",
  "  static int zero() { return 0; }",
  "};",
  "int Tally::add(int more, int times) { return total += hidden(more) * times; }",
  "int closure(int n, int m) { return closure(n) + m; }",
  "int main() {}",
);

const told = async (...call) => story((await trace(SAMPLES, { entry: calling(...call) })).events);

test("a survey lists what can be called, and tells overloads apart", async () => {
  const { functions, failure } = await trace(SAMPLES, { entry: { kind: "survey" } });
  assert.equal(failure, undefined);
  assert.deepEqual(functions.map(Object.values), [
    ["put", undefined, 2, 0, true],
    ["flags", undefined, 0, 0, false],
    ["loops", undefined, 0, 0, false],
    ["closure", undefined, 1, 0, true],
    ["add", "Tally", 1, 1, false],
    ["zero", "Tally", 0, 0, false],
    ["closure", undefined, 2, 0, false],
  ]);
});

test("a pointer shows its array, and a return brings the caller up to date", async () => {
  assert.equal(
    await told("flags", []),
    "count@0=0 flags( 6 cells@1=[false,false] 7 put( cells@2=[false,false] at@2=1 4 " +
      "cells@2=[false,true] )null cells@1=[false,true] )null",
  );
});

test("a loop's header runs for each turn, even from a macro, and its variable is always set", async () => {
  assert.equal(
    await told("loops", []),
    "count@0=0 loops( 10 i@1=0 11 count@0=7 10 i@1=1 11 10 12 sevens@1=[7,7] " +
      '13 each@1=7 14 "7" 13 each@1=7 14 "7" )null',
  );
});

test("a captured variable belongs to the frame that made it, and a field to the top level", async () => {
  assert.equal(
    await told("closure", [1]),
    "count@0=0 closure( n@1=1 17 18 grow( more@2=2 17 n@1=3 )null 19 )6",
  );
  assert.match(await told("add", [2], "Tally", [5]), /add\( .* total@0=7 \)7$/);
});

test("an unrecorded run keeps only its output and its result", async () => {
  const run = (name, given) => trace(SAMPLES, { entry: calling(name, given), record: false });
  const { events, returns } = await run("loops", []);
  assert.deepEqual([events, returns[0].printed], [[], "77"]);
  assert.equal((await run("closure", [1, 4])).result, 10);
});

test("a function that cannot take its arguments is not at fault", async () => {
  const { failure } = await trace(SAMPLES, { entry: calling("put", [[1], 0]) });
  assert.equal(failure.cause, "unsupported");
});

test("a function's global may have a name that the library has too", async () => {
  const program = cpp("int count = 7;", "int total() { return count; }");
  assert.equal(
    story((await trace(program, { entry: calling("total", []) })).events),
    "count@0=7 total( 2 )7",
  );
});

test("a class needs no includes, and its arguments and result keep their shapes", async () => {
  const program = cpp(
    "struct Solution {\r",
    "  auto mix(vector<vector<char>>& grid, const string& word) {\r",
    "    grid[0][1] = word[0];\r",
    "    stack<long long> large({1LL << 40});\r",
    "    return tuple(map<string, set<int>>{{word, {2, 1}}}, vector<bool>{true}, large, 0.5);\r",
    "  }\r",
    "};",
  );
  const run = await trace(program, { entry: calling("mix", [[["a", "b"]], "qé"], "Solution") });
  assert.deepEqual(run.arguments, [[["a", "q"]], "qé"]);
  assert.deepEqual(run.result, [
    new Map([["qé", new Set([1, 2])]]),
    [true],
    [{ shown: "1099511627776" }],
    { shown: "0.5" },
  ]);
  assert.deepEqual(
    run.events.flatMap(({ line }) => line ?? []),
    [2, 3, 4, 5],
  );
});

test("with probes, a tour of the language prints what it does without", async (context) => {
  const path = folderFor(context);
  const spare = ["-idirafter", "tracers/cpp/include/spare"];
  execFileSync("g++", ["-std=gnu++2a", "-w", ...spare, "tests/own/tour.cpp", "-o", `${path}/tour`]);
  const expected = execFileSync(`${path}/tour`, { encoding: "utf8" });
  for (const record of [false, true]) {
    const { failure, output, events } = await trace(cppAt("tests/own/tour.cpp"), { record });
    assert.deepEqual({ failure, output }, { failure: undefined, output: expected });
    // A program whose probes do not compile is run without them, and would pass all the same.
    assert.equal(
      events.some(({ kind }) => kind === "line"),
      record,
    );
  }
});
