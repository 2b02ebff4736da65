// A tracer reports every line that a real run reaches. A breakpoint on a line must stop the engine
// at just the steps in which that line ran.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fullUnless } from "../node/full.js";
import { engineSteps } from "./engine.js";
import { LANGUAGES, findListing, mistakeListing } from "./lookup.js";
import { MISTAKES } from "./mistakes.js";
import { programsIn, requestFor } from "./programs.js";
import { sourceOf } from "./source.js";
import * as javascript from "./tracers/javascript.js";
import * as python from "./tracers/python.js";
import { canRun } from "./compilers.js";

/** Longer searches add time, and no new case. */
const MAX_STEPS = 1500;

for (const [language, tracer] of Object.entries({ python, javascript })) {
  test(
    `a breakpoint stops where its line of ${language} runs, either way`,
    fullUnless(language, ["javascript"]),
    async (t) => {
      if (!canRun(t, tracer)) return;
      for (const program of programsIn(language)) {
        await t.test(program.name, () => checkBreakpoints(program, language, tracer));
      }
    },
  );
}

function checkBreakpoints(program, language, tracer) {
  const { text, lines } = findListing(requestFor(program, language));
  const inputs = program.inputs.filter((input) => engineSteps(program, input).length <= MAX_STEPS);
  assert.ok(inputs.length > 0, "Every input takes too many steps.");
  const breakable = lines.filter(({ cues }) => cues.length > 0);
  const start = lines.find(({ marks }) => marks.includes("start"));
  const watched = [start, ...breakable].map(({ number }) => number);
  const calls = inputs.map(program.argumentsFor);
  const traces = tracer.traceLines({ text, entry: program.entry, calls, watched });

  inputs.forEach((input, index) => {
    const total = engineSteps(program, input).length;
    const trace = program.shape === "arms" ? withRefusals(traces[index], lines) : traces[index];
    const visits = numberSteps(trace, lines, total, program.shape);
    for (const line of breakable) {
      const ran = stepsThatRun(line, visits);
      const source = sourceOf(program, input);
      const label = `${line.text.trim()} on ${JSON.stringify(input)}`;
      assert.deepEqual(stops(source, 1, line), ran, label);
      assert.deepEqual(
        stops(source, -1, line),
        ran.filter((step) => step < total).reverse(),
        label,
      );
      source.free();
    }
  });
}

function stops(source, direction, { cues }) {
  const steps = [];
  while (source.play(direction * MAX_STEPS * 2, false, cues) === "breakpoint") {
    steps.push(source.step());
  }
  return steps;
}

/** A test counts when its body runs, and so does the loop over the candidates. */
function countsWhenHeld({ text, marks, roles }) {
  const isMarkedTest = marks.length > 0 && !marks.includes("explore");
  return (
    roles.includes("loop") || (/^\s*if\b/.test(text) && (isMarkedTest || /safe\(/i.test(text)))
  );
}

function stepsThatRun(line, visits) {
  const isOnLine = (visit) => visit.line <= line.number && line.number <= visit.last;
  const own = visits.filter((visit) => isOnLine(visit) && visit.held === countsWhenHeld(line));
  return [...new Set(own.map(({ step }) => step))].filter((step) => step > 0);
}

/** An arm's test refuses its candidate when its body does not run, and counts only then. */
function withRefusals(visits, lines) {
  return visits.flatMap((visit, index) => {
    if (!lines[visit.line - 1].roles.includes("test")) return [visit];
    const lets = visit.held || visits[index + 1]?.held;
    return lets ? [] : [{ ...visit, held: true }];
  });
}

/** The marks of the lines that lead up to a step, and do not end it. */
const LEADING = { dfs: ["start", "explore", "skip"], other: ["start", "place"] };

/** A step ends with its last marked line, and with the jumps that follow a test or a solution. */
function numberSteps(visits, lines, total, shape) {
  const isDfs = shape === "dfs";
  let ended = 0;
  let isLeaving = false;
  return visits.map((visit) => {
    const line = lines[visit.line - 1];
    const [mark] = line.marks;
    isLeaving &&= visit.held || /^\s*(continue|return)\b/.test(line.text);
    const step = Math.min(isLeaving ? ended : ended + 1, total);
    const goesOn = mark === "backtrack" && lines[visit.line].marks.includes(mark);
    const isLast = mark && !goesOn && !LEADING[isDfs ? "dfs" : "other"].includes(mark);
    if (isLast && visit.held === countsWhenHeld(line)) {
      ended += 1;
      isLeaving = isDfs ? mark !== "place" : !["explore", "backtrack"].includes(mark);
    }
    const moves = isDfs ? /\breturn false\b/i : /\bcontinue\b/;
    if (moves.test(line.text)) isLeaving = false;
    return { ...visit, step };
  });
}

for (const { id, name } of LANGUAGES) {
  test(`${name} takes a breakpoint on each statement of the function, and no other`, () => {
    for (const program of programsIn(id)) {
      const { lines } = findListing(requestFor(program, id));
      for (const [index, { text, marks, roles, cues }] of lines.entries()) {
        const isPrune = roles.includes("shown") && program.shape !== "dfs";
        const isInside = roles.includes("function") || roles.includes("helper") || isPrune;
        const isStatement = /\w/.test(text) && !/^\s*(end$|} else {|\/\/)/.test(text);
        assert.equal(cues.length > 0, isInside && isStatement, `${program.name}: ${text}`);
        assert.ok(isInside || marks.every((mark) => mark === "start"), text);
        if (/^\s*continue/.test(text)) assert.deepEqual(cues, lines[index - 1].cues, text);
      }
    }
  });
}

test("every faulty line is in a part that a hunt for the bug shows", () => {
  for (const language of ["python", "java"]) {
    for (const { text, marks, roles } of MISTAKES.flatMap(
      (id) => mistakeListing(id, language).lines,
    )) {
      const isShown = ["function", "helper", "setup"].some((role) => roles.includes(role));
      assert.ok(isShown || !marks.includes("bug"), text);
    }
  }
});
