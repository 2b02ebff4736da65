// Turns what the probes report into events, and keeps the stack of frames.
import type { Meter } from "../meter";
import { Changes } from "./changes";
import { Frame } from "./frame";
import { CALL, LINE, RESUME, RETURN, YIELD, type Log } from "./log";

export class Recorder {
  readonly top = new Frame(this);
  readonly #stack = [this.top];
  readonly #log: Log;
  readonly #meter: Meter;
  readonly #changes: Changes;
  #isOn = false;

  constructor(log: Log, meter: Meter) {
    this.#log = log;
    this.#meter = meter;
    this.#changes = new Changes(log, this.top);
    this.top.depth = 0;
  }

  start(assigned: Iterable<string>): void {
    this.#changes.watchGlobals(assigned);
    this.#isOn = true;
  }

  /** Records what the last line did. */
  flush(): void {
    if (this.#isRecording) this.#changes.record(this.#running);
  }

  line(frame: Frame, line: number, level: number): void {
    if (!this.#isRecording) return;
    this.#turnTo(frame);
    this.#changes.record(frame);
    let uncovers = false;
    for (const variable of frame.variables) if (variable.leaveBlocks(level)) uncovers = true;
    if (uncovers) this.#changes.record(frame);
    this.#log.add(LINE, line);
  }

  call(frame: Frame): void {
    if (!this.#isRecording) return;
    frame.caller = this.#running;
    this.#push(frame, CALL);
  }

  return(frame: Frame): void {
    if (!this.#isRecording) return;
    this.#turnTo(frame);
    this.#pop(RETURN, frame.hasThrown ? -1 : this.#log.valueOf(frame.result));
  }

  yield(frame: Frame, value: unknown): void {
    if (!this.#isRecording) return;
    this.#turnTo(frame);
    const index = this.#log.valueOf(value);
    do this.#pop(YIELD, index);
    while (this.#running.isDelegating);
  }

  /** Reading a value may call a method that the program has replaced. That is not recorded. */
  get #isRecording(): boolean {
    return this.#isOn && !this.#meter.isStopped && !this.#log.isReading;
  }

  get #running(): Frame {
    return this.#stack[this.#stack.length - 1] ?? this.top;
  }

  /**
   * Makes a frame the running one. A frame that awaits stays on the stack until one below it runs,
   * so a recursion that awaits each call is recorded like any other.
   */
  #turnTo(frame: Frame): void {
    if (frame.depth === undefined) this.#resume(frame);
    while (this.#running !== frame) this.#pop(YIELD, this.#log.valueOf(undefined));
  }

  /** A caller that is paused too is waiting for it, by `yield*` or `await`. */
  #resume(frame: Frame): void {
    const { caller } = frame;
    if (caller && caller.depth === undefined && !caller.hasEnded) this.#resume(caller);
    this.#push(frame, RESUME);
  }

  #push(frame: Frame, event: number): void {
    this.#changes.record(this.#running);
    frame.depth = this.#stack.push(frame) - 1;
    this.#meter.checkDepth(frame.depth);
    this.#log.add(event, frame.header, this.#log.texts.indexOf(frame.name), frame.parameters);
    frame.variables.forEach((variable, index) => {
      variable.forget();
      variable.isDue = index < frame.parameters;
    });
    this.#changes.record(frame);
  }

  #pop(event: number, value: number): void {
    const frame = this.#running;
    this.#changes.record(frame);
    this.#stack.pop();
    frame.depth = undefined;
    for (const variable of frame.variables) variable.forget();
    this.#log.add(event, value);
    this.#changes.record(this.#running);
  }
}
