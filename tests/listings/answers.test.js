import assert from "node:assert/strict";
import { test } from "node:test";
import { fullUnless } from "../node/full.js";
import { engineAnswer } from "./engine.js";
import { LANGUAGES, findListing } from "./lookup.js";
import { programsIn, requestFor } from "./programs.js";
import { runJobs, runnerFor } from "./run.js";
import { canRun } from "./compilers.js";

/** The others take seconds each to compile. */
const USUAL = ["python", "javascript", "ruby", "php"];

for (const { id, name } of LANGUAGES.filter(({ id }) => id !== "pseudocode")) {
  test(`${name} listings give the engine's answers, in order`, fullUnless(id, USUAL), async (t) => {
    const runner = await runnerFor(id);
    if (!canRun(t, runner)) return;

    const programs = programsIn(id);
    const jobs = programs.map((program) => ({
      name: program.name,
      text: findListing(requestFor(program, id)).text,
      entry: program.entry,
      answersInPlace: program.answersInPlace,
      calls: program.inputs.map(program.argumentsFor),
    }));
    const answers = runJobs(runner, jobs);

    for (const [index, program] of programs.entries()) {
      await t.test(program.name, () => {
        const expected = program.inputs.map((input) => engineAnswer(program, input));
        assert.deepEqual(answers[index], expected);
      });
    }
  });
}
