// Long work, run a few milliseconds at a time so that nothing else has to wait.
import type { JobOptions } from "./types";

export interface Job {
  /** Does about `budget` units of work, a few nanoseconds each. True when finished. */
  work(budget: number): boolean;
  /** From 0 to 1. */
  progress?(): number;
}

const SLICE_MS = 5;
/** Small enough that the clock is read several times a slice. */
export const BUDGET = 50_000;

interface Waiter {
  resume(): void;
  signal: AbortSignal | undefined;
}

/** The jobs that wait for a turn. Each turn is a task, so timers and frames come between any two. */
let waiting: Waiter[] = [];
let channel: MessageChannel | undefined;

/** A timer would do, but browsers stretch those to 4 ms or more. */
function soon(task: () => void): void {
  // In Node an open port would keep a finished program alive.
  if (typeof setImmediate === "function") return void setImmediate(task);
  channel ??= new MessageChannel();
  channel.port1.onmessage = task;
  channel.port2.postMessage(null);
}

/** Cancelled jobs end in the same turn, or a stream of new ones would keep them all waiting. */
function giveTurn(): void {
  const next = waiting.find(({ signal }) => !signal?.aborted);
  const isDue = (waiter: Waiter): boolean => waiter === next || Boolean(waiter.signal?.aborted);
  waiting.filter(isDue).forEach(({ resume }) => resume());
  waiting = waiting.filter((waiter) => !isDue(waiter));
  if (waiting.length > 0) soon(giveTurn);
}

/** A new job goes first, since most are short and someone is waiting for them. */
function turn(isNew: boolean, signal?: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    if (waiting.length === 0) soon(giveTurn);
    if (isNew) waiting.unshift({ resume, signal });
    else waiting.push({ resume, signal });
  });
}

/** Works for one slice, now. True if that finished the job. */
export function slice(job: Job, milliseconds = SLICE_MS): boolean {
  const deadline = performance.now() + milliseconds;
  while (!job.work(BUDGET)) {
    if (performance.now() >= deadline) return false;
  }
  return true;
}

export function abortError(): Error {
  return new DOMException("The work was cancelled.", "AbortError");
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Once a signal is aborted, the job is not touched again, so its owner may free it. */
export async function runJob(job: Job, { signal, onProgress }: JobOptions = {}): Promise<void> {
  let reported = 0;
  const check = (): void => {
    if (signal?.aborted) throw abortError();
  };
  for (let isNew = true; reported < 1; isNew = false) {
    await turn(isNew, signal);
    check();
    reported = slice(job) ? 1 : Math.min(Math.max(reported, job.progress?.() ?? 0), 0.999);
    onProgress?.(reported);
    check();
  }
}

/** A job from a generator that yields its progress after each small piece of work. */
export function jobOf(pieces: Iterator<number>): Job {
  let progress = 0;
  return {
    work() {
      const piece = pieces.next();
      if (!piece.done) progress = piece.value;
      return piece.done === true;
    },
    progress: () => progress,
  };
}
