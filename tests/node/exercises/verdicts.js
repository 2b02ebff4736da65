// Every built-in exercise passes right programs in each language, and catches slips.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readExerciseFile } from "../../../common/exercise/file.ts";
import { exerciseOf } from "../../../common/exercise/index.ts";
import * as engine from "../../../common/wasm.ts";
import { EXERCISES } from "../../../generated/exercises.ts";
import { Setup } from "../../../www/src/state/setup.ts";
import * as cpp from "../cpp.js";
import { full, fullUnless } from "../full.js";
import * as java from "../java.js";
import { changed, judged, python } from "../judge.js";
import { runner } from "../runner.js";
import { CPP, CPP_HELPERS } from "./programs/cpp.js";
import { JAVA, JAVA_HELPERS } from "./programs/java.js";
import { PYTHON } from "./programs/python.js";
import { SLIPS } from "./programs/slips.js";
import { TYPESCRIPT } from "./programs/typescript.js";

const IDS = EXERCISES.map(({ id }) => id);
const USUAL = ["word-break-sentences"];
/** Each has the function of an earlier exercise, and so cannot be in one class with it. */
const SECOND_FORMS = ["sudoku-of-numbers", "word-break-sentences"];

/** An exercise's `accepts` is in another language than a program in Java or C++. */
const NATIVE = { java: java.runner, cpp: cpp.runner };
const using = {
  run: (program, request) => (NATIVE[program.language] ?? runner).run(program, request),
};

/** One class answers many exercises, so that it is compiled only once. */
function methodsBeside(id, methods) {
  const beside = IDS.filter((other) => SECOND_FORMS.includes(other) === SECOND_FORMS.includes(id));
  return beside.map((other) => methods[other]).join("\n");
}

function assertRight({ verdict, exercise, summary }, id) {
  assert.deepEqual([verdict, exercise], ["right", id], summary);
  assert.doesNotMatch(summary, /too slow/);
}

test("every exercise has its programs and five slips", () => {
  for (const programs of [PYTHON, TYPESCRIPT, JAVA, CPP, SLIPS]) {
    assert.deepEqual(Object.keys(programs).sort(), IDS);
  }
  for (const id of IDS) assert.ok(new Set(SLIPS[id].map(String)).size >= 5, id);
});

test("no exercise makes a program in JavaScript wait for Python", () => {
  for (const { id, solutions, accepts } of EXERCISES) {
    for (const codes of accepts.length > 0 ? [solutions, accepts] : [solutions]) {
      const languages = codes.map(({ language }) => language);
      assert.deepEqual(languages, ["python", "javascript"], id);
    }
  }
});

test("every solution fits an editor of 70 columns", () => {
  for (const { id, solutions } of EXERCISES) {
    for (const { source } of solutions) assert.doesNotMatch(source, /^.{71}/m, id);
  }
});

test("the page's fields can show every case of every exercise that has a problem in Watch", () => {
  const KEYS = ["n", "grid", "word", "items", "target"];
  const watched = EXERCISES.filter(({ problem }) => problem);
  assert.ok(watched.length > 0);
  for (const { problem, cases, title } of watched) {
    const { fields } = new Setup([["problem", problem]]).problem;
    const keys = KEYS.filter((key) => fields.some((field) => field.key === key));
    for (const { arguments: given } of cases) {
      assert.equal(keys.length, given.length, title);
      const pairs = keys.map((key, at) => [key, given[at].replace(/^"|"$/g, "")]);
      assert.doesNotThrow(() => new Setup([["problem", problem], ...pairs]), `${title} ${given}`);
    }
  }
});

for (const { id, title, solutions } of EXERCISES) {
  test(`${id}: its own solutions pass it`, full, async () => {
    const file = readExerciseFile(readFileSync(`exercises/${id}.toml`, "utf8"));
    await assert.doesNotReject(exerciseOf(id, file, { engine, runner }));
  });

  test(`${id}: a program in Python that works another way is right`, full, async () => {
    const program = python("class Solution:", PYTHON[id].replaceAll("\n", "\n    "));
    const report = await judged(program);
    assertRight(report, id);
    assert.equal(report.advice, null);
  });

  const sample = fullUnless(id, USUAL);

  test(`${id}: one in TypeScript that prunes as well gets no advice`, sample, async () => {
    const report = await judged({ language: "typescript", source: TYPESCRIPT[id] });
    assertRight(report, id);
    assert.equal(report.advice, null);
  });

  test(`${id}: slips are wrong`, sample, async () => {
    for (const [from, to] of SLIPS[id]) {
      const { summary } = await judged(changed(solutions[1], from, to));
      const heading = new RegExp(`^Wrong for ${title}( at | with |:)`);
      assert.match(summary, heading, `${from} -> ${to}: ${summary}`);
    }
  });
}

for (const id of IDS.toSorted((a, b) => SECOND_FORMS.includes(a) - SECOND_FORMS.includes(b))) {
  java.test(`${id}: a program in Java is right`, async () => {
    const program = java.java("class Solution {", JAVA_HELPERS, methodsBeside(id, JAVA), "}");
    assertRight(await judged(program, { exercise: id, using }), id);
  });

  cpp.test(`${id}: a program in C++ is right`, async () => {
    const program = cpp.cpp("class Solution { public:", CPP_HELPERS, methodsBeside(id, CPP), "};");
    assertRight(await judged(program, { exercise: id, using }), id);
  });
}

/** Each takes a test out of a solution, or leaves it to the end. The answers stay the same. */
const UNPRUNED = {
  combinations: [["<= last", "<= n"]],
  parentheses: [
    ["closed < opened", "closed < n"],
    ["closed === n", "text.length === 2 * n"],
    ["found.push", "if (!Array(n).fill('()').reduce((t, p) => t.replace(p, ''), text)) found.push"],
    ["if (opened < n) ", ""],
    ["if (closed < n) ", ""],
  ],
  "word-break": [["failed.add(start);", ""]],
};

for (const [id, changes] of Object.entries(UNPRUNED)) {
  test(`${id}: a right program that prunes less is told so`, full, async () => {
    const [, solution] = EXERCISES[IDS.indexOf(id)].solutions;
    const report = await judged(changes.reduce((it, change) => changed(it, ...change), solution));
    assertRight(report, id);
    assert.match(
      report.advice,
      /^It makes .*\d recursive calls .*, where our solution makes \d+\./,
    );
  });
}
