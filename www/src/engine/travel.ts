// Seeks as promises.
import type { JobOptions } from "../types";
import { runJob } from "./jobs";
import { using, type Counts, type Engine, type Target } from "./wasm";

/** A new engine at the target, or at the end of a search that has no such step. */
export async function travel(from: Engine, target: Target, options?: JobOptions): Promise<Engine> {
  const journey = from.seek(target);
  try {
    await runJob(journey, options);
    return journey.engine();
  } finally {
    journey.free();
  }
}

/** For a target that is known to be near, or in a search that is indexed. */
export function travelNow(from: Engine, target: Target): Engine {
  return using(from.seek(target), (journey) => {
    while (!journey.work(1_000_000));
    return journey.engine();
  });
}

export interface Totals extends Counts {
  steps: number;
}

function totalsAt(engine: Engine): Totals {
  const { step, counts } = engine.snapshot();
  return { steps: step, ...counts };
}

/** The counts of a whole search. */
export async function count(engine: Engine, options?: JobOptions): Promise<Totals> {
  engine.checkCountable();
  return using(await travel(engine, "end", options), totalsAt);
}

/** Enough for n = 16, and a second or two of any search. */
const UNASKED_BUDGET = 250_000_000;

/** The same when nobody has asked: gives up on a search that turns out too long. */
export async function countIfShort(
  engine: Engine,
  options: JobOptions,
): Promise<Totals | undefined> {
  try {
    engine.checkCountable();
  } catch {
    return undefined;
  }
  const journey = engine.seek("end");
  let [spent, landed] = [0, false];
  const work = (budget: number): boolean =>
    (landed = journey.work(budget)) || (spent += budget) > UNASKED_BUDGET;
  const progress = (): number => Math.max(journey.progress(), spent / UNASKED_BUDGET);
  try {
    await runJob({ work, progress }, options);
    return landed ? using(journey.engine(), totalsAt) : undefined;
  } finally {
    journey.free();
  }
}

export function checkStep(step: unknown): asserts step is number {
  if (!Number.isSafeInteger(step) || (step as number) < 0) {
    throw new RangeError(`step: expected a whole number from 0, but got "${String(step)}".`);
  }
}

export function pastTheEnd(step: number, last: number): RangeError {
  return new RangeError(
    `step: expected 0 to ${last}, the last step of this search, but got "${step}".`,
  );
}
