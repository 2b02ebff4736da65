// One run of the user's program: its exam, and what that found.
import type { Program, Runner } from "../../../../tracers/protocol";
import { sit } from "../../engine/exam";
import { Exam, writeLink, type Report } from "../../engine/wasm";
import type { Pairs } from "../../state/settings";
import { Setup } from "../../state/setup";

export function isSameSetup(one: Pairs, other: Pairs): boolean {
  return writeLink(new Setup(one).pairs) === writeLink(new Setup(other).pairs);
}

export interface Request extends Program {
  setup: Pairs;
  call: string;
  reading: string;
}

export class Run {
  readonly exam: Exam;
  /** Nothing until the exam has been sat. */
  report: Report | undefined;

  constructor(readonly request: Request) {
    const { language, source, setup, call, reading } = request;
    this.exam = new Exam({
      language,
      source,
      setup,
      call: call.trim() || undefined,
      reading: reading || undefined,
    });
  }

  /** Whether the run on show is the one that went wrong. */
  get showsFault(): boolean {
    const { faultSetup, setup = [] } = this.report ?? {};
    return !faultSetup || isSameSetup(faultSetup, setup);
  }

  async sit(runner: Runner, signal: AbortSignal): Promise<Report> {
    const { language, source } = this.request;
    await sit(this.exam, { language, source }, runner, signal);
    signal.throwIfAborted();
    return (this.report = this.exam.report());
  }

  /** Records the program on another input. The verdict stays. */
  replay(setup: Pairs, runner: Runner, signal: AbortSignal): Promise<Report> {
    this.exam.replay(setup);
    return this.sit(runner, signal);
  }

  read(reading: string): void {
    this.exam.read(reading);
    this.report = this.exam.report();
  }

  free(): void {
    this.exam.free();
  }
}
