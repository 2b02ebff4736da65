// The variables on the page are those of the call whose line is lit, as a traced Python run has them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { full } from "../node/full.js";
import { engineSteps } from "./engine.js";
import { findListing } from "./lookup.js";
import { programsIn, requestFor, watchOfTest } from "./programs.js";
import { sourceOf } from "./source.js";
import * as python from "./tracers/python.js";
import { canRun } from "./compilers.js";

const MAX_STEPS = 300;

/** Python that gives a variable's cells as text, by the way the page lays it out. */
function cellsInPython({ name, layout }, problem) {
  if (layout === "bits") return `[str(${name} >> c & 1) for c in range(n)]`;
  if (["safe", "left"].includes(name)) return `[str(len(v)) for v in ${name}.values()]`;
  if (problem === "sudoku") return `sorted(set(${name}) - {"."})`;
  if (["total", "opened", "closed"].includes(name)) return `[str(${name})]`;
  const values = layout === "set" && problem === "queens" ? `sorted(${name})` : name;
  return `[str(v).replace(" ", "").replace("True", "T").replace("False", "F") for v in ${values}]`;
}

/** The scan shows the cells that it read, and a set of cells has no order. */
function isComparable({ name }) {
  return name !== "board" && name !== "visited";
}

/** The running call's arguments and loop variables, as `[name, value]`. */
function runningFrame(source) {
  const { arguments: passed, local } = source.frames().at(-1);
  const pairs = `${passed} ${local}`.replaceAll('"', "").split(" ").filter(Boolean);
  return pairs.map((pair) => pair.split("="));
}

/** What the page shows at each place and conflict, under the Python that should give it. */
function shownAtEachTry(program, input) {
  const source = sourceOf(program, input);
  const shown = [];
  while (source.advance(1)) {
    if (!["place", "conflict"].includes(source.lastStep().kind)) continue;
    const variables = source.variables({}).filter(isComparable);
    const cells = variables.map((variable) => [
      cellsInPython(variable, program.problem),
      variable.cells.map(({ text }) => text),
    ]);
    const frame = runningFrame(source).map(([name, value]) => [`str(${name})`, value]);
    shown.push(Object.fromEntries([...cells, ...frame]));
  }
  source.free();
  return shown;
}

function checkVariables(program) {
  const { text, lines } = findListing(requestFor(program, "python"));
  const inputs = program.inputs.filter((input) => engineSteps(program, input).length <= MAX_STEPS);
  const shown = inputs.map((input) => shownAtEachTry(program, input));
  const variables = Object.keys(shown.flat()[0]);
  const watches = {};
  // The first line to run once the choice is made.
  const afterPlace = program.shape === "dfs" ? "base" : "explore";
  for (const line of lines) {
    const { number, marks, roles } = line;
    if (program.reasons.includes(marks[0]))
      watches[number] = { ...watchOfTest(program, line), variables };
    else if ((marks[0] ?? roles.at(-1)) === afterPlace) watches[number] = { variables };
  }
  const calls = inputs.map(program.argumentsFor);
  const traces = python.trace({ text, entry: program.entry, calls, watches });
  traces.forEach((visits, run) => {
    assert.equal(visits.length, shown[run].length);
    visits.forEach((visit, index) =>
      assert.deepEqual({ ...shown[run][index], line: visit.line }, visit),
    );
  });
}

test("the variables and the top of the stack are those of the lit call", full, async (t) => {
  if (!canRun(t, python)) return;
  for (const program of programsIn("python").filter(({ countOnly }) => !countOnly)) {
    await t.test(program.name, () => checkVariables(program));
  }
});
