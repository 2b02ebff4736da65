// One name in one frame, and what was last recorded of it.

type Read = () => unknown;

/** One declaration of the name, in a block at some level. It may hide another. */
interface Binding {
  read: Read;
  level: number;
  hidden: Binding | undefined;
}

export class Variable {
  /** Whether it is to be set next time, even if it has not changed. */
  isDue = false;
  /** The index of the value that it was last set to. */
  recorded: number | undefined;
  /** What it held when last looked at, and how many times objects had been changed by then. */
  seen: unknown;
  seenAt = -1;
  #binding: Binding | undefined;
  #isInScope = false;

  constructor(readonly name: string) {}

  bind(level: number, read: Read): void {
    let hidden = this.#isInScope ? this.#binding : undefined;
    while (hidden && hidden.level >= level) hidden = hidden.hidden;
    this.#binding = { read, level, hidden };
    this.#isInScope = true;
  }

  read(): unknown {
    return this.#binding?.read();
  }

  /** The frame is now at this level. Returns whether that uncovers another declaration. */
  leaveBlocks(level: number): boolean {
    const before = this.#binding;
    while (this.#isInScope && this.#binding && this.#binding.level > level) {
      if (this.#binding.hidden) this.#binding = this.#binding.hidden;
      else this.#isInScope = false;
    }
    return this.#binding !== before;
  }

  forget(): void {
    this.recorded = undefined;
    this.seenAt = -1;
  }
}
