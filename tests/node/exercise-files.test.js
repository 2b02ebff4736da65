// An exercise of the user's own: its file, the mistakes in one, and judging by it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readExerciseFile } from "../../common/exercise/file.ts";
import { exerciseOf } from "../../common/exercise/index.ts";
import * as engine from "../../common/wasm.ts";
import { packAssignment, unpackAssignment } from "../../www/src/editor/assignment.ts";
import { unpack } from "../../www/src/editor/packing.ts";
import { folderOf, linesOf } from "./folder.js";
import { full } from "./full.js";
import { javascript, judged, python } from "./judge.js";
import { runner } from "./runner.js";

const stored = (name) => readFileSync(`tests/stored/exercises/${name}.toml`, "utf8");
const loaded = async (text) => exerciseOf("own", readExerciseFile(text), { engine, runner });
const by = (assignment, program, more) => judged(program, { assignment, exercises: [], ...more });

const HALVES = `version = 1
title = "Halves"
language = "javascript"
function = "half"
cases = [[2], [4], [7]]
solution = '''
function half(size) {
  return Math.floor(size / 2);
}
'''
`;

test("a new exercise, saved by Notepad, judges programs with no change to any code", (t) => {
  const files = {
    "halves.toml.txt": `\ufeff${HALVES.replaceAll("\n", "\r\n")}`,
    "ada.js": "const half = (n) => n >> 1;",
    "bo.js": "const half = (n) => n / 2;",
    "cy.js": readFileSync("www/listings/javascript/queens-sets.js"),
  };
  const flags = ["--exercise", "halves.toml.txt", "--json"];
  const result = folderOf(t, files, "--no-fix").check("ada.js", "bo.js", "cy.js", ...flags);
  assert.deepEqual(
    linesOf(result).map(({ problem, summary }) => [problem, summary]),
    [
      ["halves", "Right for Halves: `half` gives the right answer for all 3 inputs tried."],
      ["halves", "Wrong for Halves at size = 7: it returns `3.5`."],
      ["halves", "Not judged for Halves. It has no function `half(size)`."],
    ],
  );
  assert.equal(result.status, 1);
});

test("a file that cannot be used stops the command, and names its cause", full, (t) => {
  const { check } = folderOf(t, {
    "ada.js": "const half = (n) => n >> 1;",
    "wide.toml": Buffer.from(`\ufeff${HALVES}`, "utf16le"),
    "large.toml": "#".repeat(200_001),
    "bad.toml": HALVES.replace("cases", "case"),
  });
  for (const [file, words] of [
    ["wide.toml", "wide.toml: It is not UTF-8."],
    ["large.toml", "large.toml: An exercise's file can have up to 200 kB."],
    ["bad.toml", "bad.toml: Line 5: An exercise has no case. The keys are version,"],
    ["absent.toml", "absent.toml: There is no such file."],
    ["ada.py", `--exercise: expected an exercise's TOML file, but got "ada.py".`],
  ]) {
    const { status, stderr } = check("ada.js", "--exercise", file);
    assert.equal(status, 2);
    assert.ok(stderr.startsWith(`queenstep check: ${words}`), stderr);
  }
});

const MISTAKES = [
  ["version = 1\n", "", "It has no version."],
  ["version = 1", "version = 2", "Line 1: version must be 1. The file may need a newer"],
  ['"Halves"', "“Halves”", 'Line 2: This is not TOML: Unexpected character at "“".'],
  ["[7]]", "[True]]", 'Line 5: This is not TOML: Unexpected character at "True".'],
  ["title ", "title\u00a0", "Line 2: This is not TOML: Unexpected character at an invisible"],
  ['"Halves"', "2024-01-01", "Line 2: Put a date or a time in quotes."],
  ['"javascript"', '"js"', 'Line 3: language must be one of "python", "javascript",'],
  ['"half"', '"half(n)"', "Line 4: function must be only a name"],
  ['"half"', '"halve"', "Line 6: solution must define halve, but defines half."],
  ['function = "half"\n', "", "Line 4: With no function, each case is the text"],
  ["[[2], [4], [7]]", "[2, 4]", "Line 5: Each case is a list of one or more arguments"],
  ["[4], [7]]", "\n[4, 7]]", "Line 6: Each case must have as many arguments."],
  ["[[2], [4], [7]]", "[]", "An exercise has 1 to 1,000 cases. This has 0."],
  ["cases", 'order = "any"\ncases', 'Line 7: With order = "any", solution must return a list.'],
  ["cases", "changes = 1\ncases", "Line 5: There is no argument 1. They are numbered from 0 to 0."],
  ["cases", "[python]\ncases", "Line 6: Only solution, accepts, starter can follow [python]."],
  ["size / 2)", "size / 2", "Line 8: solution cannot be read as JavaScript."],
  ["Math.", "size > 4 ? missing : Math.", "Line 8: solution fails on the case [7]. ReferenceError"],
  ["return ", "", "Line 6: half returns nothing for any case."],
  ["cases", "accepts = 'const ok = 1'\ncases", "Line 5: accepts must define accepts"],
  [
    "cases",
    "accepts = 'const accepts = (answer, size) => 2 * answer === size'\ncases",
    "Line 7: solution does not pass its own exercise. Wrong for Halves at size = 7",
  ],
];

test("a mistake in a file gets its line, and what is allowed", async () => {
  for (const [from, to, words] of MISTAKES) {
    const refusal = await loaded(HALVES.replace(from, to)).catch((error) => error.message);
    assert.ok(String(refusal).startsWith(words), `${to}: ${refusal}`);
  }
});

test("an exercise's code is confined", full, async (t) => {
  const { cwd } = folderOf(t, { "canary.txt": "" });
  const prying = `require("fs").readFileSync(${JSON.stringify(join(cwd, "canary.txt"))}); return `;
  await assert.rejects(
    loaded(HALVES.replace("return ", prying)),
    /solution fails on the case \[2\]\. It needs the file `.*canary\.txt`/,
  );
});

test("each exercise in the manual can be used as it stands", full, async () => {
  const samples = [
    ...readFileSync("docs/teach/exercises.md", "utf8").matchAll(/```toml\n(version.*?)```/gs),
  ];
  const [spaced, subset, orders] = await Promise.all(samples.map(([, text]) => loaded(text)));
  // There are as many such strings as a Fibonacci number.
  assert.deepEqual(
    spaced.cases.map(({ answer }) => answer.many.length),
    [2, 3, 13, 144],
  );
  const greedy = python("def pick(numbers, target):", "    return numbers[-1:]");
  assert.match((await by(subset, greedy)).fault.message, /^They add up to 4\. One right answer/);
  const once = await by(
    orders,
    python("import sys", "print(input())", "print(1, file=sys.stderr)"),
  );
  assert.deepEqual([once.input, once.missing.texts, once.extra.total], ["a b", ["b a"], 0]);
});

test("version 1 of a file still means what it did", full, async () => {
  const [spaced, rows, script] = await Promise.all(
    ["spaced", "every-key", "script"].map((name) => loaded(stored(name))),
  );
  assert.deepEqual(spaced.cases[1].answer, { many: ['"00"', '"01"', '"10"'] });
  assert.deepEqual(
    rows.cases.map(({ answer }) => answer.one),
    ["[[1]]", "[[2, 1], [4, 3]]", "[[1, 2, 3]]"],
  );
  assert.deepEqual([rows.number, rows.example, rows.showsChange], [7, 1, false]);
  const tidy = python("def tidy(g, down=False):", "    for r in g: r.sort(reverse=down)");
  assert.equal((await by(rows, tidy)).verdict, "right");

  const reading = 'const n = Number(require("fs").readFileSync(0, "utf8"));';
  assert.equal((await by(script, javascript(reading, "console.log(n - 2, 2)"))).verdict, "right");
  const { summary, fault } = await by(script, javascript("console.log(2, 2)"));
  assert.match(summary, /^Wrong for Two parts with the input `6`: it prints `2 2`, which is not/);
  assert.equal(fault.message, "2 and 2 make 4. One right answer is `1 5`.");
});

test(
  "an assignment passes no program that is too slow for a case, or only prints",
  full,
  async () => {
    const text = readFileSync("exercises/n-queens-count.toml", "utf8");
    const assignment = await loaded(text.replace(/^cases = .*$/m, "cases = [[4], [8]]"));
    const slow = javascript(
      "function totalNQueens(n) {",
      "  for (let turn = 0; turn < 12 ** n; turn++);",
      "  return { 4: 2, 8: 92 }[n];",
      "}",
    );
    assert.match(
      (await by(assignment, slow)).summary,
      /^Not judged.* too slow, or stuck, at n = 8/,
    );
    const printing = python("def totalNQueens(n):", "    print({4: 2, 8: 92}[n])");
    assert.equal((await by(assignment, printing)).verdict, "wrong");
  },
);

test("a students' link judges as the file does, and does not hold the solution", async () => {
  const packed = packAssignment(await loaded(HALVES));
  const held = unpack(packed, 1e6, "exercise");
  assert.match(held, /Halves/);
  assert.doesNotMatch(held, /floor|solution/);
  const assignment = unpackAssignment(packed);
  assert.equal((await by(assignment, javascript("const half = (n) => n >> 1"))).verdict, "right");
  assert.equal((await by(assignment, javascript("const half = (n) => n / 2"))).verdict, "wrong");
  assert.throws(() => unpackAssignment(packed.slice(0, -20)), /exercise in this link is damaged/);
});

test("an input of the user's own gets a remark, and leaves the verdict alone", async () => {
  const assignment = await loaded(HALVES);
  const program = javascript("const half = (n) => Math.trunc(n / 2)");
  const remarks = [];
  for (const input of ["size = 9", "-3"]) {
    const { verdict, remark } = await by(assignment, program, { input });
    remarks.push([verdict, remark]);
  }
  assert.deepEqual(remarks, [
    ["right", "On this input it returns `4`, which agrees with the exercise's solution."],
    [
      "right",
      "On this input it differs from the exercise's solution: it returns `-1`. The answer is `-2`.",
    ],
  ]);
});

test("a right program that makes many times the calls is told both numbers", async () => {
  const program = javascript(
    "var generateParenthesis = function (n) {",
    "  const all = [];",
    "  (function grow(s, open, isSound) {",
    "    if (s.length === 2 * n) return void (isSound && open === 0 && all.push(s));",
    "    grow(s + '(', open + 1, isSound);",
    "    grow(s + ')', open - 1, isSound && open > 0);",
    "  })('', 0, true);",
    "  return all;",
    "};",
  );
  const { verdict, advice } = await judged(program);
  const [, theirs, n, ours] = advice.replace(/(\d),(\d)/g, "$1$2").match(/(\d+)\D+(\d+)\D+(\d+)/);
  // It visits every string of up to 2n signs. A search that prunes visits only the sound prefixes.
  const sound = (open, left) =>
    1 + (left ? sound(open + 1, left - 1) : 0) + (open ? sound(open - 1, left) : 0);
  assert.deepEqual(
    [verdict, Number(theirs), Number(ours)],
    ["right", 2 ** (2 * n + 1) - 1, sound(0, Number(n))],
  );
});
