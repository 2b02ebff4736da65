// Gives the Python tracer its orders, for the tests of it.
import assert from "node:assert/strict";
import { after } from "node:test";
import { ThreadRunner } from "../../cli/check/runner.ts";
import { decode, story } from "./recorded.js";

const runner = new ThreadRunner(new URL("../../dist/", import.meta.url));
after(() => runner.dispose());

export const SCRIPT = { kind: "script" };
export const calling = (name, values, owner = null, ownerValues = []) => ({
  kind: "function",
  owner,
  ownerArguments: JSON.stringify(ownerValues),
  name,
  arguments: JSON.stringify(values),
});

/** A program is its text, or a list of its lines. */
export function trace(program, entry = SCRIPT, record = true) {
  const source = [program].flat().join("\n");
  return runner.run({ language: "python", source }, { entry, input: "4\n", argument: "4", record });
}

export const run = async (...order) => decode(await trace(...order));

export async function told(...order) {
  const { failure, events } = await run(...order);
  assert.equal(failure, undefined);
  return story(events);
}
