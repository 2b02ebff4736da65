// The search for the faulty line, in Python, JavaScript and TypeScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeRuns } from "../../../common/check.ts";
import { applyFix } from "../../../common/fix/apply.ts";
import { editsOf } from "../../../common/fix/edits/index.ts";
import { findFix } from "../../../common/fix/index.ts";
import { EXERCISES } from "../../../generated/exercises.ts";
import { allOf, full, fullUnless } from "../full.js";
import { changed, checked, javascript, judged, litLineOf, programAt } from "../judge.js";
import { withPython } from "../native/machine.js";
import { runner } from "../runner.js";
import { assertRunsRight, rightProgram, testSlips } from "../slips.js";

const USUAL = ["permutations.py 0", "unique-permutations.js 0"];
const optionsOf = (file, at) => fullUnless(`${file} ${at}`, USUAL);
const python = withPython();
testSlips([".js", ".ts"], test, runner, optionsOf);
testSlips([".py"], test, runner, (...slip) => allOf(optionsOf(...slip), python));

const PARENTHESES = rightProgram("parentheses.js");
const PALINDROMES = rightProgram("palindromes.ts");
const ORDERS = rightProgram("unique-permutations.js");
const ALWAYS_CLOSES = changed(PARENTHESES, "close < open", "close <= open");

async function mended(program, request) {
  const check = await checked(program, request);
  await findFix(check, runner);
  return check;
}

const faultOf = async (program, request) => (await mended(program, request)).report().fault;

/** A slip, and how the first wrong step is told. The values are model-labelled. */
const FIRST_WRONG_STEPS = {
  "a call that should not be made": [
    ALWAYS_CLOSES,
    'line 9 calls `go(")", 0, 1)`, where a right run returns from `go("", 0, 0)`.',
  ],
  "a wrong argument of an endless run": [
    changed(PALINDROMES, "go(end + 1)", "go(end)"),
    "line 19 calls `go` with `start = 0`, where a right run has `1`.",
  ],
  "a call that is not made": [
    changed(PALINDROMES, "end = start", "end = start + 1"),
    "`go(0)` returns, where a right run calls `isPal(0, 0)`.",
  ],
  "a wrong value": [
    changed(PALINDROMES, "start, end + 1", "start, end"),
    '`cur` becomes `[""]` on line 18, where a right run has `["a"]`.',
  ],
  "a change that is not made": [
    changed(ORDERS, "used[i] = false", "used[i] = true"),
    "returns with `used` still `[true, true]`, where a right run has `[true, false]`.",
  ],
};

for (const [name, [program, words]] of Object.entries(FIRST_WRONG_STEPS)) {
  test(`the message tells ${name}`, fullUnless(program, [ALWAYS_CLOSES]), async () => {
    const { message, step, line } = await faultOf(program);
    assert.ok(message.startsWith(`At step ${step}, `) && message.includes(words), message);
    assert.match(message, new RegExp(`With one change on line ${line}, all \\d+ inputs come out`));
  });
}

test(
  "an error keeps its kind, and its line gives way to the line that caused it",
  full,
  async () => {
    const program = changed(
      rightProgram("permutations.py"),
      "[False] * len(nums)",
      "[False] * (len(nums) - 1)",
    );
    const check = await checked(program);
    assert.equal(check.report().fault.line, 10);
    await findFix(check, runner);
    const { kind, line, message } = check.report().fault;
    assert.deepEqual([kind, line], ["exception", 4]);
    assert.match(message, /`used` becomes `\[\]` on line 4.* Line 10: IndexError/);
    assert.match(litLineOf(program, check), /^used = /);
  },
);

test("a call that returns too soon is said to return at the faulty step", full, async () => {
  const check = await mended(
    javascript(
      "function subsetsWithDup(nums) {",
      "  const all = [];",
      "  nums.sort((a, b) => a - b);",
      "  function go(start, path) {",
      "    all.push(path);",
      "    for (let i = start; i < nums.length; i++) {",
      "      if (i > 0 && nums[i] === nums[i - 1]) continue;",
      "      go(i + 1, [...path, nums[i]]);",
      "    }",
      "  }",
      "  go(0, []);",
      "  return all;",
      "}",
    ),
  );
  assert.match(check.report().fault.message, /^At step \d+, `go\(1, \[1\]\)` returns, where/);
  assert.equal(check.faultSource().narrate(), "Line 6 runs, and `go(1, [1])` returns.");
});

test("two slips are mended by two changes", full, async (context) => {
  const program = changed(ALWAYS_CLOSES, "open + 1", "open++");
  const { fix } = await faultOf(program);
  assert.deepEqual([fix.line, ...fix.more.map(({ line }) => line)].sort(), [8, 9]);
  assertRunsRight(context, "parentheses.js", applyFix(program.source, fix));
});

test("a program that no small change mends gets no line", async () => {
  const check = await checked(javascript("function subsets(nums) {", "  return [nums];", "}"));
  const before = check.report();
  assert.equal(await findFix(check, runner), false);
  assert.deepEqual(check.report(), before);
  assert.deepEqual([before.fault.line, before.fault.message], [null, "`[]` is missing."]);
});

test("there is nothing to search for in a right program, or one that does not parse", async () => {
  for (const program of [PARENTHESES, changed(PARENTHESES, "return res;", "return res res;")]) {
    const check = await checked(program);
    assert.deepEqual([check.report().canSearch, await findFix(check, {})], [false, false]);
  }
});

test("an exercise that withholds the change still gives the line and the step", async () => {
  const exercises = EXERCISES.map((exercise) => ({ ...exercise, showsChange: false }));
  const { fix, ...shown } = await faultOf(ALWAYS_CLOSES);
  const report = (await mended(ALWAYS_CLOSES, { exercises })).report();
  assert.deepEqual(report.fault, shown);
  assert.ok(!JSON.stringify(report).includes(fix.text.trim().slice(0, 16)));
});

test("a check can show another input during a search, and after one is cancelled", async () => {
  const check = await checked(ALWAYS_CLOSES);
  const { fault } = check.report();
  const controller = new AbortController();
  const onProgress = (tried) => tried > 0 && controller.abort();
  await assert.rejects(findFix(check, runner, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
  assert.deepEqual(check.report().fault, fault);
  const searching = findFix(check, runner);
  check.showInput("n = 3");
  await makeRuns(check, runner);
  assert.deepEqual([await searching, check.report().input], [true, "n = 3"]);
  check.showFault();
  await makeRuns(check, runner);
  assert.equal(check.faultSource().snapshot().step, check.report().fault.step);
});

/** Whether the search takes this one change for a fix. */
async function isAccepted(program, from, to) {
  const check = await checked(program, { problem: "queens" });
  const lines = program.source.split("\n");
  const line = lines.findIndex((text) => text.includes(from)) + 1;
  const changes = [{ line, text: lines[line - 1].replace(from, to) }];
  const search = check.search([{ changes, slip: "", rarity: 0, prunes: false }]);
  await makeRuns(
    { request: () => search.request()?.run, take: (...run) => search.take(...run) },
    runner,
  );
  return check.mend(search);
}

test("a script is not mended by giving it another n", full, async () => {
  // At n = 5 the first board is found with no queen taken back.
  const small = changed(
    programAt("tests/own/programs/int-grid-first.py"),
    "col] = 0",
    "col] = 1.0",
  );
  const program = changed(small, "SIZE = 5", "SIZE = 6");
  assert.equal((await judged(small)).verdict, "right");
  assert.equal(await isAccepted(program, "SIZE = 6", "SIZE = 5"), false);
  assert.equal(await isAccepted(program, "1.0", "0"), true);
});

test("a function that gives several boards is not mended by giving only one", full, async () => {
  const spoiled = "[...res, [...res[0]].sort()]";
  const program = changed(rightProgram("queens.js"), "return res;", `return ${spoiled};`);
  assert.equal((await judged(changed(program, spoiled, "res.slice(0, 1)"))).verdict, "right");
  assert.equal(await isAccepted(program, spoiled, "res.slice(0, 1)"), false);
  assert.equal(await isAccepted(program, spoiled, "res"), true);
});

test("a fix keeps a file's line endings, and takes out a line that it empties", () => {
  const fix = { line: 3, text: "", more: [{ line: 1, text: "a\nc" }] };
  assert.equal(applyFix("a\r\nb\r\nc\r\nd", fix), "a\r\nc\r\nb\r\nd");
});

test("edits can be listed for any text, however broken", full, () => {
  let count = 0;
  for (const file of ["sums-once.py", "queens.js", "word-search.java", "palindromes.cpp"]) {
    const { language, source } = rightProgram(file);
    for (let at = 0; at < source.length; at += 23) {
      const program = { language, source: source.slice(0, at) + source.slice(at + 5) };
      count += [...editsOf({ program, solution: null, kinds: [] })].length;
    }
  }
  assert.ok(count > 10_000);
});

test("several changes that are never taken back are mended together", full, async () => {
  const check = await mended(programAt("www/listings/mistakes/python/partial-undo.py"));
  const { fault, slip } = check.report();
  assert.deepEqual(
    fault.fix.text
      .split("\n")
      .slice(1)
      .map((line) => line.trim()),
    ["antidiagonals.remove(row + col)", "diagonals.remove(row - col)", "cols.remove(col)"],
  );
  assert.equal(slip, "A choice is not made or not taken back");
});
