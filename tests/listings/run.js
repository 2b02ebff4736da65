// Runs listings through runners/<language>.js.
//
// A job is `{ text, entry, calls, answersInPlace }`: a listing, the function to call, and a list of
// arguments for each call. A runner exports `probe` (see `canRun`) and `execute(jobs, folder)`,
// which makes a job's calls on one instance and returns the answers as JSON, one a line.
import assert from "node:assert/strict";
import { inTemporaryFolder } from "./compilers.js";

export function runnerFor(language) {
  return import(`./runners/${language}.js`);
}

/** Returns each job's answers. Every call is made twice, and must answer the same both times. */
export function runJobs(runner, jobs) {
  const doubled = jobs.map((job) => ({ ...job, calls: [...job.calls, ...job.calls] }));
  const output = inTemporaryFolder((folder) => runner.execute(doubled, folder));
  const lines = output.trim().split("\n");
  const answers = lines.map((line) => JSON.parse(line));
  return jobs.map(({ name, calls }) => {
    const first = answers.splice(0, calls.length);
    assert.equal(first.length, calls.length, `${name} gave too few answers`);
    assert.deepEqual(answers.splice(0, calls.length), first, `${name} differs when called again`);
    return first;
  });
}
