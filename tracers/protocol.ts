// What a tracer is asked, and what it answers. docs/tracers.md has the meaning.
import type { Order, Traced } from "../www/generated/bindings.js";

export type { Cause, Failure, Order, Signature, Start } from "../www/generated/bindings.js";

export const OWN_LANGUAGES = ["python", "javascript", "typescript"] as const;
export type OwnLanguage = (typeof OWN_LANGUAGES)[number];

export interface Program {
  language: OwnLanguage;
  source: string;
}

export type Recorded = Traced & { events: Int32Array; values: Int32Array };

/** Runs one order at a time, away from its caller's thread. */
export interface Runner {
  /** Whatever the program does, this resolves. It rejects if cancelled, or if the runtime is missing. */
  run(program: Program, order: Order, signal?: AbortSignal): Promise<Recorded>;
  dispose(): void;
}

/** What one run may use. A tracer stops the program itself, so that what ran is kept. */
export const BUDGETS = {
  sourceLetters: 50_000,
  seconds: 3,
  /** Recording is slower. */
  recordedSeconds: 30,
  events: 2_000_000,
  depth: 500,
  outputLetters: 200_000,
  memoryBytes: 256 * 1024 * 1024,
};
