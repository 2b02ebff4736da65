// The limits of every tracer, and the words for a run that passes one.
import type { Cause, Language, Recorded, RunRequest } from "./protocol";

/** What one run may use. A tracer stops the program itself, so that what ran is kept. */
export const LIMITS = {
  sourceCharacters: 50_000,
  /** Turns of loops and calls of functions, in the program's own code. Python takes longer over each. */
  work: {
    python: 8_000_000,
    javascript: 100_000_000,
    typescript: 100_000_000,
    java: 30_000_000,
    cpp: 30_000_000,
  } satisfies Record<Language, number>,
  /** The clock only catches what work does not count, such as a loop inside the library. */
  seconds: 30,
  /** A tracer that has not answered this long after the clock ran out is ended by its runner. */
  graceSeconds: 3,
  /** How long the runtime of Python or JavaScript may take to start. */
  startSeconds: 120,
  events: 2_000_000,
  depth: 500,
  outputCharacters: 200_000,
  /** A call's further output is dropped. Python and JavaScript must still format it, up to this. */
  droppedCharacters: 5_000_000,
  memoryBytes: 256 * 1024 * 1024,
  /** Reading past the end of the input is how some programs find it. One that keeps on never stops. */
  readsPastEnd: 50,
  /** A failure's message is cut to this. */
  messageCharacters: 500,
  /** Where a recorded variable is cut short: members of one container, values in all, nesting, text. */
  variable: { members: 256, values: 2_000, depth: 8, characters: 1_000 },
  /** A result is whole. One with more values than this is a `memory` failure. */
  result: { values: 4_000_000, depth: 200 },
  /** The numbers and characters in all the variables of a recording. More is an `events` failure. */
  recordedValueSize: 8_000_000,
};

/** The limits of one run, as a tracer is given them. */
export type Limits = Omit<typeof LIMITS, "work"> & { work: number };

export function limitsOf(language: Language, { mostEvents, mostWork }: RunRequest): Limits {
  const work = Math.min(mostWork ?? Infinity, LIMITS.work[language]);
  return { ...LIMITS, work, events: mostEvents ?? LIMITS.events };
}

const count = (number: number): string => number.toLocaleString("en");

/** The causes for which a tracer gives no words of its own. */
export type Stop = Exclude<Cause, "syntax" | "exception" | "unsupported">;

export function stopMessage(stop: Stop, limits: Limits): string {
  return {
    work: `It was still running after ${count(limits.work)} calls and turns of loops.`,
    time: `It was still running after ${limits.seconds} seconds.`,
    depth: `Its calls went more than ${limits.depth} deep.`,
    events: "It ran for too long to record in full.",
    input: "It asked for more input than it was given.",
    memory: `It used more than ${limits.memoryBytes / 2 ** 20} MB of memory.`,
    output: `It printed more than ${count(limits.outputCharacters)} characters.`,
  }[stop];
}

/** Free memory differs between computers, so a refused allocation is not held against a program. */
export const MEMORY_REFUSED =
  "It could not get memory. Either it asks for too much, or this computer has too little free.";

/** Whether an error's words are those of a JavaScript engine that refuses memory. */
export function isMemoryRefused(words: string): boolean {
  return /out of memory|allocation failed/i.test(words);
}

/** The result of a run of which nothing could be recorded. */
export function failed(cause: Cause, message: string, line?: number): Recorded {
  const failure = { cause, line, message };
  const nothing = { functions: [], returns: [], readInput: false, texts: [] };
  return { ...nothing, failure, events: new Int32Array(), values: new Int32Array() };
}

/** The result of a run that its runner ended, or that took its runtime down, for a known cause. */
export function stopped(stop: Stop, language: Language, request: RunRequest): Recorded {
  return failed(stop, stopMessage(stop, limitsOf(language, request)));
}

/** The result of a run whose runtime died. That may not be the program's doing, so it is no exception. */
export function runtimeDied(): Recorded {
  return failed("unsupported", "The runtime stopped before the program had finished.");
}
