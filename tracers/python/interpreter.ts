// CPython, used like a forked process: each run starts from the same memory, and ends by exiting.
import type { PyodideAPI } from "pyodide";
import { LIMITS } from "../limits";
import { Blocked } from "./boundary";
import { Disk, DiskFull } from "./disk";
import type { Emscripten } from "./load";

const SIGALRM = 14;
const PAGE_BYTES = 65_536;
/** Python polls for signals every few microseconds, and the clock is slow to read. */
const POLLS_A_READING = 64;

export class MemoryRefused extends Error {}

export class Interpreter {
  readonly disk: Disk;
  readonly #pyodide: PyodideAPI;
  readonly #module: Emscripten;
  readonly #freshMemory: Uint8Array;
  readonly #freshStack: number;
  #wasRefusedMemory = false;

  constructor({ pyodide, module }: { pyodide: PyodideAPI; module: Emscripten }) {
    this.#pyodide = pyodide;
    this.#module = module;
    limit(module.memory, LIMITS.memoryBytes, () => (this.#wasRefusedMemory = true));
    this.disk = new Disk(pyodide);
    // This also sets a flag in Python's memory, which the copy must have.
    pyodide.setInterruptBuffer(alarm(Infinity));
    this.#freshMemory = new Uint8Array(module.memory.buffer).slice(0, module._sbrk(0));
    this.#freshStack = module.stackSave();
  }

  /**
   * Has the tracer answer a request, and raises its alarm after `seconds`. Throws `MemoryRefused`
   * if the engine would not give memory that the budget allows.
   */
  run(request: string, seconds: number, files: Record<string, string> = {}): void {
    this.#reset();
    this.disk.reset({ ...files, "request.json": request });
    this.#pyodide.setInterruptBuffer(alarm(performance.now() + seconds * 1000));
    try {
      this.#runTracer();
    } catch (error) {
      // The tracer itself may have failed for lack of that memory.
      if (!this.#wasRefusedMemory) throw error;
    }
    if (this.#wasRefusedMemory) throw new MemoryRefused();
  }

  #runTracer(): void {
    try {
      this.#runToExit("tracer.start()");
    } catch (error) {
      const ending = endingFor(error);
      // The engine's stack is gone, but Python's memory is as it was at the innermost call.
      this.#module._PyGILState_Ensure();
      this.#runToExit(ending);
    }
  }

  #runToExit(call: string): void {
    try {
      this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(`import tracer; ${call}`));
    } catch (error) {
      if ((error as Error).name === "ExitStatus") return;
      throw error;
    }
    throw new Error("It broke the runtime that was running it.");
  }

  #reset(): void {
    const memory = new Uint8Array(this.#module.memory.buffer);
    // The last run's heap may have grown past the end of the copy.
    memory.fill(0, this.#freshMemory.length, this.#module._sbrk(0)).set(this.#freshMemory);
    this.#module.stackRestore(this.#freshStack);
    this.#wasRefusedMemory = false;
  }
}

/** Stands in for the shared memory through which another thread would signal Python. */
function alarm(deadline: number): Int32Array {
  let polls = 0;
  const get = (): number =>
    ++polls % POLLS_A_READING === 0 && performance.now() > deadline ? SIGALRM : 0;
  return Object.defineProperty({}, 0, { get, set() {} }) as Int32Array;
}

/** Python raises the same MemoryError whether it is this limit or the engine that refuses. */
function limit(memory: WebAssembly.Memory, bytes: number, onEngineRefusal: () => void): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * PAGE_BYTES > bytes) throw new RangeError("No memory.");
    try {
      return grow(pages);
    } catch (error) {
      onEngineRefusal();
      throw error;
    }
  };
}

/** The tracer's call that ends a run which was cut off by this error. Any other error is thrown on. */
function endingFor(error: unknown): string {
  if (error instanceof Blocked) return `tracer.refuse(${JSON.stringify(error.what)})`;
  if (error instanceof DiskFull) return "tracer.stop('memory')";
  if (/call stack|recursion/i.test(String(error))) return "tracer.overflow()";
  throw error;
}
