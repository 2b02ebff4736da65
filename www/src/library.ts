// The package's main export. Whatever is exported here is kept for good.
import { beyondLast, checkStep, checkSteps } from "./engine/arguments.js";
import { optionsOf, textOf } from "./engine/arguments.js";
import { abortError } from "./engine/jobs.js";
import { count, reach, searchOf } from "./engine/seeks.js";
import * as wasm from "./engine/wasm.js";
import type { JobOptions, Setup, Snapshot, Step } from "./engine/types.js";

export type { Counts, JobOptions, Setup, Snapshot, Step } from "./engine/types.js";

// Importing is all the set-up, so that the first call does not stall to start the engine.
try {
  wasm.load();
} catch {
  // Every call tries again, and throws the reason.
}

/** A backtracking search that steps both ways and seeks. It records nothing. */
export class Search implements Iterable<Step> {
  #source: wasm.Source | undefined;
  #seeking: AbortController | undefined;

  /** Throws an `Error` that names the field if the setup is not valid. */
  constructor(setup: Setup = {}) {
    wasm.load();
    this.#source = searchOf(setup);
  }

  /** Takes the next step, or returns null after the last. */
  next(): Step | null {
    const source = this.#move();
    return source.advance(1) === 0 ? null : source.lastStep();
  }

  /** Undoes the last step and returns it, or returns null at step 0. */
  back(): Step | null {
    const source = this.#move();
    const undone = source.lastStep();
    source.advance(-1);
    return undone;
  }

  /** Moves many steps at once, back if negative. Returns the signed distance moved. */
  advance(steps: number): number {
    checkSteps(steps);
    return this.#move().advance(steps);
  }

  /**
   * Goes to a step, all at once when it has been found. Rejects with a `RangeError` past the end,
   * and with an `AbortError` if it is cancelled or the search is moved meanwhile.
   */
  async seek(step: number, options?: JobOptions): Promise<void> {
    checkStep(step);
    const { signal, onProgress } = optionsOf(options);
    const from = this.#move();
    const seeking = (this.#seeking = new AbortController());
    const cancel = (): void => seeking.abort();
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    try {
      const landed = await reach(from, { step }, { signal: seeking.signal, onProgress });
      const last = landed.step();
      if (seeking.signal.aborted || last < step) {
        landed.free();
        throw seeking.signal.aborted ? abortError() : beyondLast(step, last);
      }
      from.free();
      this.#source = landed;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** The number of the last step. Refused for all solutions of N-Queens past n = 16. */
  async totalSteps(options?: JobOptions): Promise<number> {
    return (await count(this.#live(), optionsOf(options))).steps;
  }

  /** The whole state at this step, as plain data. */
  snapshot(): Snapshot {
    return this.#live().snapshot();
  }

  /** Goes on from the current step. */
  *[Symbol.iterator](): Iterator<Step> {
    for (let step = this.next(); step; step = this.next()) yield step;
  }

  /** Frees the search now. Otherwise garbage collection does. */
  dispose(): void {
    this.#seeking?.abort();
    this.#source?.free();
    this.#source = undefined;
  }

  #live(): wasm.Source {
    if (!this.#source) throw new Error("This Search has been disposed. Create a new one.");
    return this.#source;
  }

  #move(): wasm.Source {
    this.#seeking?.abort();
    this.#seeking = undefined;
    return this.#live();
  }
}

/** Every way to place `n` queens, from 1 to 13, as rows of `Q` and `.`. */
export function solveNQueens(n: number): string[][] {
  wasm.load();
  return wasm.solveNQueens(textOf("n", n));
}

/** How many ways there are to place `n` queens, from 1 to 16. */
export async function countSolutions(n: number, options?: JobOptions): Promise<number> {
  wasm.load();
  // As text, so that a missing n is refused and not given the default.
  const source = searchOf({ n: textOf("n", n), method: "bitmask" });
  return (await wasm.using(source, () => count(source, optionsOf(options)))).solutions;
}
