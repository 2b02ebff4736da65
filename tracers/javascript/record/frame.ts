// One call of a learner's function, or the top level. Its methods are what the probes call.
import type { Recorder } from "./recorder";
import { Variable } from "./variable";

/** Reads `this`. Before `super()`, that throws. */
export interface Self {
  object(): unknown;
  privates(): object;
}

export class Frame {
  /** Its parameters come first. */
  readonly variables: Variable[] = [];
  parameters = 0;
  /** Its place on the stack, if it is there. */
  depth: number | undefined;
  caller: Frame | undefined;
  /** Whether the line that it is on may change an object. */
  mutates = false;
  /** Whether it is in a `yield*`, and so hands on what its callee yields. */
  isDelegating = false;
  result: unknown;
  hasThrown = false;
  hasEnded = false;
  readonly #recorder: Recorder;

  /** `outer` is the frame in which its function was made. */
  constructor(
    recorder: Recorder,
    readonly outer?: Frame,
    readonly header = 0,
    readonly name = "",
    readonly self?: Self,
  ) {
    this.#recorder = recorder;
  }

  /** A frame for a function that was made in this one. */
  open(header: number, name: string, self?: Self): Frame {
    return new Frame(this.#recorder, this, header, name, self);
  }

  /** Follows the watching of its parameters. */
  call(): void {
    this.parameters = this.variables.length;
    this.#recorder.call(this);
  }

  line(line: number, level: number, mutates: boolean): void {
    this.#recorder.line(this, line, level);
    this.mutates = mutates;
    this.isDelegating = false;
  }

  watch(name: string, level: number, read: () => unknown): void {
    let variable = this.find(name);
    if (!variable) this.variables.push((variable = new Variable(name)));
    variable.bind(level, read);
  }

  /** A loop begins a turn, with this as its variable. */
  turn(name: string): void {
    const variable = this.find(name);
    if (variable) variable.isDue = true;
    else this.outer?.turn(name);
  }

  yield(value: unknown): unknown {
    this.#recorder.yield(this, value);
    return value;
  }

  delegate(iterable: unknown): unknown {
    this.isDelegating = true;
    return iterable;
  }

  leave(): void {
    this.#recorder.return(this);
    this.hasEnded = true;
  }

  find(name: string): Variable | undefined {
    for (const variable of this.variables) if (variable.name === name) return variable;
    return undefined;
  }
}
