// Gives the JavaScript tracer its orders, for the tests of it.
import { after } from "node:test";
import { ThreadRunner } from "../../cli/check/runner.ts";
import { decode } from "./recorded.js";

const runner = new ThreadRunner(new URL("../../dist/", import.meta.url));
after(() => runner.dispose());

/** Runs a script and records it, unless told otherwise. */
export function traceRaw(source, { language = "javascript", ...order } = {}) {
  const usual = { entry: { kind: "script" }, input: "", argument: "", record: true };
  return runner.run({ language, source }, { ...usual, ...order });
}

export async function trace(source, options) {
  return decode(await traceRaw(source, options));
}

export function calling(name, values, owner = null, ownerValues = []) {
  const ownerArguments = JSON.stringify(ownerValues);
  return { kind: "function", owner, ownerArguments, name, arguments: JSON.stringify(values) };
}
