// Sends requests to the JavaScript tracer, for the tests of it.
import { SCRIPT, decode } from "../recorded.js";
import { runner } from "../runner.js";

/** Runs a script and records it, unless told otherwise. */
export function traceRaw(source, { language = "javascript", ...request } = {}) {
  return runner.run({ language, source }, { ...SCRIPT, ...request });
}

export async function trace(source, options) {
  return decode(await traceRaw(source, options));
}
