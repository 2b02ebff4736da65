import type { Cause, Recorded } from "./protocol";

/** The answer to an order of which nothing could be recorded. */
export function failed(cause: Cause, message: string, line?: number): Recorded {
  const failure = { cause, line, message };
  const nothing = { functions: [], arguments: [], readInput: false, texts: [] };
  return { ...nothing, failure, events: new Int32Array(), values: new Int32Array() };
}
