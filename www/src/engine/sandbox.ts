// Runs a learner's program in the browser, away from the page.
import { LIMITS, MEMORY_REFUSED, isMemoryRefused } from "../../../tracers/limits";
import { failed, runtimeDied, stopped } from "../../../tracers/limits";
import { isRecorded, runtimeOf } from "../../../tracers/protocol";
import type { Program, Recorded, Runner, RunRequest, Runtime } from "../../../tracers/protocol";
import { FramedWorker, type Reply } from "./frame";

/** Python takes seconds to start, so a cancelled run that is nearly over keeps its worker. */
const CANCEL_MILLISECONDS = 250;

export class Sandbox implements Runner {
  readonly #document: Document;
  readonly #codeOf: (part: Runtime) => Promise<string>;
  readonly #workers = new Map<Runtime, FramedWorker>();
  readonly #life = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();

  /** `codeOf` resolves to the text of a part's function. */
  constructor(document: Document, codeOf: (part: Runtime) => Promise<string>) {
    this.#document = document;
    this.#codeOf = codeOf;
  }

  run(program: Program, request: RunRequest, signal?: AbortSignal): Promise<Recorded> {
    const signals = signal ? [signal, this.#life.signal] : [this.#life.signal];
    const cancel = AbortSignal.any(signals);
    const run = this.#queue.then(() => this.#runNow(program, request, cancel));
    this.#queue = run.catch(() => undefined);
    return unlessAborted(run, cancel);
  }

  dispose(): void {
    this.#life.abort();
    for (const worker of this.#workers.values()) worker.end();
  }

  async #runNow(program: Program, request: RunRequest, cancel: AbortSignal): Promise<Recorded> {
    cancel.throwIfAborted();
    const worker = await this.#workerFor(runtimeOf(program.language));
    cancel.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const endSoon = (): void => void (timer = setTimeout(() => worker.end(), CANCEL_MILLISECONDS));
    cancel.addEventListener("abort", endSoon);
    worker.post({ program, request });
    const reply = await worker.reply(LIMITS.seconds + LIMITS.graceSeconds);
    cancel.removeEventListener("abort", endSoon);
    clearTimeout(timer);
    if (reply && "data" in reply && isRecorded(reply.data)) return reply.data;
    worker.end();
    return unrecorded(reply, program, request);
  }

  async #workerFor(runtime: Runtime): Promise<FramedWorker> {
    const warm = this.#workers.get(runtime);
    if (warm && !warm.isEnded) return warm;
    const code = await this.#codeOf(runtime);
    this.#life.signal.throwIfAborted();
    const worker = new FramedWorker(this.#document, code);
    this.#workers.set(runtime, worker);
    const reply = await worker.reply(LIMITS.startSeconds);
    if (reply && "data" in reply && reply.data === "ready") return worker;
    worker.end();
    const reason = reply && "error" in reply ? reply.error : "It did not answer.";
    throw new Error(`This browser could not start the runtime. ${reason}`.trim());
  }
}

function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** The result of a run whose worker gave no recording. With no reply, it was still running. */
function unrecorded(
  reply: Reply | undefined,
  { language }: Program,
  request: RunRequest,
): Recorded {
  if (!reply) return stopped("time", language, request);
  const error = "error" in reply ? reply.error : "";
  if (isMemoryRefused(error)) return failed("unsupported", MEMORY_REFUSED);
  return /call stack|recursion/i.test(error) ? stopped("depth", language, request) : runtimeDied();
}
