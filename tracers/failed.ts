// Runs that are stopped, in the words that every tracer uses.
import { BUDGETS, type Cause, type Recorded } from "./protocol";

const count = (number: number): string => number.toLocaleString("en");

export const STOPS = {
  depth: `Its calls went more than ${BUDGETS.depth} deep.`,
  events: "It ran for too long to record in full.",
  input: "It asked for more input than it was given.",
  memory: `It used more than ${BUDGETS.memoryBytes / 2 ** 20} MB of memory.`,
  output: `It printed more than ${count(BUDGETS.outputLetters)} letters.`,
};

/** The answer to an order of which nothing could be recorded. */
export function failed(cause: Cause, message: string, line?: number): Recorded {
  const failure = { cause, line, message };
  const nothing = { functions: [], arguments: [], readInput: false, texts: [] };
  return { ...nothing, failure, events: new Int32Array(), values: new Int32Array() };
}
