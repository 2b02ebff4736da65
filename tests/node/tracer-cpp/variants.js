// Small edits of one program, compiled together. Each is compared with itself compiled alone.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { CppRunner } from "../../../tracers/cpp/loader.ts";
import { cpp, test } from "../cpp.js";
import { changed } from "../judge.js";
import { folderFor, trust } from "../native/machine.js";
import { SCRIPT, calling, decode } from "../recorded.js";

/** The runner's files are in `folder`, so that they can be counted. */
function runnerFor(context) {
  const [folder, usual] = [folderFor(context), process.env.TMPDIR];
  process.env.TMPDIR = folder;
  const runner = new CppRunner(new URL("../../../dist/", import.meta.url), { trust });
  context.after(() => {
    runner.dispose();
    if (usual === undefined) delete process.env.TMPDIR;
    else process.env.TMPDIR = usual;
  });
  const run = async (program, request) =>
    decode(await runner.run(program, { ...SCRIPT, input: "3\n", mostWork: 5000, ...request }));
  return { runner, run, folders: () => readdirSync(folder).length };
}

/** The same program, which no batch knows. */
const alone = ({ source }) => cpp(source, "// alone");

const PROGRAM = cpp(
  "#include <cstdio>",
  "#include <utility>",
  "using namespace std;",
  "#define EACH(i, n) for (int i = 0; i < n; i++)",
  'int read() { int n; scanf("%d", &n); return n; }',
  "int n = read(), order[3] = {1, 2, 3};",
  "void swap(int at) { swap(order[0], order[at]); }",
  "struct Walk {",
  "    struct Count { int calls = 0; } count;",
  "    int down(int depth) {",
  "        static int entered;",
  "        count.calls += ++entered;",
  "        if (depth == n) return count.calls;",
  "        EACH(i, n) swap(i);",
  "        return down(depth + 1);",
  "    }",
  "};",
  "int main() {",
  "    auto twice = [](int x) { return 2 * x; };",
  '    printf("%d %d", twice(Walk().down(0)), order[0]);',
  "}",
);

test("a prepared variant gives the recording that it gives alone", async (context) => {
  const { runner, run, folders } = runnerFor(context);
  const causes = new Map([
    [changed(PROGRAM, "++entered", "entered++"), undefined],
    [changed(PROGRAM, "i < n;", "i <= n;"), "exception"],
    [changed(PROGRAM, "depth + 1", "depth"), "depth"],
    [changed(PROGRAM, "i++", "i += 0"), "work"],
    [
      changed(PROGRAM, "        EACH", "        int spare = 1;\n        swap(spare);\n EACH"),
      undefined,
    ],
    [changed(PROGRAM, "2 * x", "2.5 * x > 9"), undefined],
  ]);
  // So many that the function's frame outgrows the usual stack.
  const crowd = Array.from({ length: 250 }, (_, at) =>
    changed(PROGRAM, "EACH(i, n) swap(i);", `EACH(i, n) { int j = (i + ${at}) % 3; swap(j); }`),
  );
  await run(PROGRAM);
  await runner.prepare([...causes.keys(), ...crowd]);
  const before = folders();
  const together = [];
  for (const variant of causes.keys()) together.push(await run(variant));
  assert.equal(folders(), before, "none is compiled by itself");
  assert.deepEqual(
    together.map(({ failure }) => failure?.cause),
    [...causes.values()],
  );
  for (const [at, variant] of [...causes.keys()].entries())
    assert.deepEqual(together[at], await run(alone(variant)));
});

test("a variant that does not compile is a syntax failure, and spoils no other", async (context) => {
  const { runner, run, folders } = runnerFor(context);
  const original = cpp(
    "struct Solution { int f(int n) {",
    "    vector<int> row = {2, n};",
    "    list<int> chain;",
    "    sort(row.begin(), row.end());",
    "    return row[0];",
    "} };",
  );
  const sortsList = changed(original, "row.begin(), row.end()", "chain.begin(), chain.end()");
  const lines = new Map([
    [changed(original, "row[0]", "absent"), 5],
    [changed(original, "row[0]", "absent + 1"), 5],
    [changed(original, "row[0]", "row[0"), 5],
    [changed(original, "list<int> chain;", "break;"), 3],
    [sortsList, 4],
    [changed(sortsList, "row[0]", "row[1]"), 4],
  ]);
  const [last, unfinished] = ["row[1]", "/* row[1]"].map((text) =>
    changed(original, "row[0]", text),
  );
  const request = { entry: calling("f", [7], "Solution") };
  await run(original, request);
  await runner.prepare([unfinished, ...lines.keys(), last]);
  const before = folders();
  for (const [variant, line] of lines) {
    const { failure } = await run(variant, request);
    assert.deepEqual([failure.cause, failure.line], ["syntax", line], variant.source);
  }
  assert.equal((await run(last, request)).result, 7);
  const { functions } = await run(last, { entry: { kind: "survey" } });
  assert.deepEqual([functions.map(({ name }) => name), folders()], [["f"], before]);
  const { failure } = await run(changed(original, "row[0]", "row[0"), {
    entry: { kind: "survey" },
  });
  assert.match(failure.message, /expected '\]'/);
});

test("what a batch cannot hold is compiled alone", async (context) => {
  const { runner, run } = runnerFor(context);
  const original = cpp("int base = 1;", "int f() { int row[9] = {}; return row[0] + base; }");
  const [global, large] = [changed(original, "= 1", "= 2"), changed(original, "[9]", "[4000000]")];
  const request = { entry: calling("f", []), record: false };
  await run(original, request);
  const broken = changed(original, "= 1", "= absent");
  await runner.prepare([global, broken, large]);
  const { failure } = await run(broken, request);
  assert.deepEqual([failure.cause, failure.line], ["syntax", 1]);
  assert.match(failure.message, /absent/);
  assert.equal((await run(global, request)).result, 2);
  assert.deepEqual(await run(large, request), await run(alone(large), request));
});

test("preparing can be cancelled, and only the latest batches are kept", async (context) => {
  const { runner, run, folders } = runnerFor(context);
  const original = cpp("int f() { return 0; }");
  const variant = (number) => changed(original, "0", String(number));
  const request = { entry: calling("f", []) };
  await run(original, request);
  const before = folders();
  await assert.rejects(runner.prepare([variant(1)], AbortSignal.timeout(20)), /timeout|abort/i);
  assert.equal(folders(), before);
  for (let number = 1; number <= 10; number++) await runner.prepare([variant(number)]);
  assert.equal(folders(), before + 8);
  assert.equal((await run(variant(10), request)).result, 10);
  assert.equal((await run(variant(1), request)).result, 1);
});
