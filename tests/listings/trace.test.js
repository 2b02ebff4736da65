// A tracer runs a listing and reports its visits: each watched line it reaches, with the variables
// asked for. The engine's steps say what those visits must be, one for one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { full, fullUnless } from "../node/full.js";
import { engineSteps } from "./engine.js";
import { findListing } from "./lookup.js";
import { programsIn, requestFor, watchOfTest } from "./programs.js";
import * as javascript from "./tracers/javascript.js";
import * as python from "./tracers/python.js";
import { canRun } from "./compilers.js";

/** On these lines there is no choice, or it may not be in its variables yet. */
const WITHOUT_VARIABLES = ["start", "place", "solution"];

/** The longest searches come last. */
const USUAL_INPUTS = 4;

for (const [language, tracer] of Object.entries({ python, javascript })) {
  test(
    `${language} runs reach the marked lines in the engine's order of steps`,
    fullUnless(language, ["javascript"]),
    async (t) => {
      if (!canRun(t, tracer)) return;
      for (const program of programsIn(language)) {
        const check = (inputs) => () => checkTraces({ ...program, inputs }, language, tracer);
        await t.test(program.name, check(program.inputs.slice(0, USUAL_INPUTS)));
        if (program.inputs.length > USUAL_INPUTS)
          await t.test(`${program.name}, on every input`, full, check(program.inputs));
      }
    },
  );
}

function checkTraces(program, language, tracer) {
  const { text, lines } = findListing(requestFor(program, language));
  // A dfs is also called for cells that are no step. The test of breakpoints follows its calls.
  const unwatched = program.shape === "dfs" ? ["start", "explore", "skip"] : [];
  const marked = lines.flatMap(({ marks, number, candidate }) =>
    marks
      .filter((mark) => !unwatched.includes(mark))
      .map((mark) => ({ mark, line: number, candidate })),
  );
  const lacksVariables = (mark) =>
    WITHOUT_VARIABLES.includes(mark) && !(program.shape === "dfs" && mark === "place");
  const runs = program.inputs.map((input) => engineSteps(program, input));
  const names = Object.keys(program.variablesAt(runs.flat().find(({ kind }) => kind === "place")));

  const watches = {};
  for (const { mark, line } of marked) {
    const variables = lacksVariables(mark) ? [] : names;
    watches[line] = {
      ...(program.reasons.includes(mark) && watchOfTest(program, lines[line - 1])),
      variables,
    };
  }
  const calls = program.inputs.map(program.argumentsFor);
  const traces = tracer.trace({ text, entry: program.entry, calls, watches });

  runs.forEach((steps, index) => {
    const expected = [{ step: 0, kind: "start" }, ...steps].flatMap((step) =>
      marksOf(step, program).flatMap((mark) => {
        const variables = lacksVariables(mark) ? {} : program.variablesAt(step);
        const own = marked.filter((each) => each.mark === mark && isFor(step, each));
        return own.map(({ line }) => ({ step: step.step, visit: { line, ...variables } }));
      }),
    );
    assertSameVisits(traces[index], expected, JSON.stringify(program.inputs[index]));
  });
}

function isFor({ choice }, { candidate }) {
  return candidate === undefined || "()"[candidate] === choice.bracket;
}

function marksOf(step, { reasons }) {
  if (step.kind === "place") return ["place", "explore"];
  if (step.kind !== "conflict") return [step.kind];
  const attacks = (reason) => step.attackers.some(({ line }) => line === reason);
  return [step.reason ?? reasons.find(attacks)];
}

/** Reports the first difference alone: a diff of two whole traces would be unreadable. */
function assertSameVisits(actual, expected, input) {
  expected.forEach(({ step, visit }, index) => {
    assert.deepEqual({ input, step, visit: actual[index] }, { input, step, visit });
  });
  assert.equal(actual.length, expected.length, `${input} runs on after the last step`);
}
