// Sends requests to the Python tracer, for the tests of it.
import assert from "node:assert/strict";
import { decode, story } from "../recorded.js";
import { runner } from "../runner.js";

export const SCRIPT = { kind: "script" };

/** A program is its text, or a list of its lines. */
export function traceRaw(program, entry = SCRIPT, request = {}) {
  const source = [program].flat().join("\n");
  const usual = { entry, input: "4\n", argument: "4", record: true };
  return runner.run({ language: "python", source }, { ...usual, ...request });
}

export const run = async (...parts) => decode(await traceRaw(...parts));

/** The events of a run that must not fail, in a line. */
export async function storyOf(...parts) {
  const { failure, events } = await run(...parts);
  assert.equal(failure, undefined);
  return story(events);
}
