// The long jobs that a user can watch and cancel.
import type { JobOptions } from "../engine/types";

export interface Task {
  label: string;
  /** Below 0 until it is worth showing. Nothing, for work that cannot tell. */
  fraction: number | undefined;
  /** When it began, by `performance.now()`. */
  began: number;
  controller: AbortController;
}

/** Work that ends sooner is never shown, and progress is shown no more often. */
const NOTICEABLE_MS = 150;

export class Tasks {
  readonly #running = new Set<Task>();

  constructor(private readonly changed: () => void) {}

  /** The latest that has run long enough to be noticed. */
  get shown(): Task | undefined {
    return [...this.#running].findLast(({ fraction = 0 }) => fraction >= 0);
  }

  /** `until` cancels it from outside, as the Cancel button does. */
  async run<Result>(
    label: string,
    work: (options: JobOptions) => Promise<Result>,
    until?: AbortSignal,
  ): Promise<Result> {
    const controller = new AbortController();
    const task = { label, fraction: -1, began: performance.now(), controller };
    const cancel = (): void => controller.abort();
    let reported = task.began;
    const onProgress = (fraction: number): void => {
      if (performance.now() - reported < NOTICEABLE_MS) return;
      reported = performance.now();
      task.fraction = fraction;
      this.changed();
    };
    until?.addEventListener("abort", cancel);
    this.#running.add(task);
    try {
      return await work({ signal: controller.signal, onProgress });
    } finally {
      until?.removeEventListener("abort", cancel);
      this.#running.delete(task);
      if (task.fraction >= 0) this.changed();
    }
  }

  /** Work that cannot tell how far it has got, only `say` what it is doing. */
  async wait(
    controller: AbortController,
    work: (say: (label: string) => void) => Promise<void>,
  ): Promise<void> {
    const task: Task = { label: "", fraction: -1, began: performance.now(), controller };
    const update = (changes: Partial<Task>): void => {
      Object.assign(task, changes);
      this.changed();
    };
    const timer = setTimeout(() => update({ fraction: undefined }), NOTICEABLE_MS);
    this.#running.add(task);
    try {
      await work((label) => update({ label }));
    } finally {
      clearTimeout(timer);
      this.#running.delete(task);
      this.changed();
    }
  }

  cancelAll(): void {
    for (const task of this.#running) task.controller.abort();
  }
}
