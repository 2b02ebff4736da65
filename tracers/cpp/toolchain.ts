// The compiler in its sandbox, and a folder with our headers and the runtime that it has compiled.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LIMITS, MEMORY_REFUSED } from "../limits";
import { succeeded, type Ended } from "../native/child";
import { temporaryFolder } from "../native/folder";
import { Sandbox } from "../native/sandbox";
import { findCompiler, type Compiler } from "./compiler";

export const COMPILING_SECONDS = 90;
/**
 * How much longer than its budget a program may last, when it gets none of the processor's time.
 */
export const WAITING_SECONDS = 10;
/** Room for the errors of a whole batch of variants. */
const MOST_OUTPUT_BYTES = 16_000_000;

/** Older compilers lack it. Then only what the probes can reach starts as zeros. */
const ZEROING = "-ftrivial-auto-var-init=zero";
/** Only clang++ has this. It would otherwise stop at the twentieth error in a batch of variants. */
const ALL_ERRORS = "-ferror-limit=0";
const FOR_PROGRAMS = [
  ...["-w", "-Wno-narrowing", "-pthread", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS"],
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** What is the same for every run. The other limits come with the request. */
const RUNTIME_MACROS = {
  WAITING_SECONDS,
  MOST_EVENTS: LIMITS.events,
  MOST_DEPTH: LIMITS.depth,
  MOST_OUTPUT: LIMITS.outputCharacters,
  MOST_MEMORY: LIMITS.memoryBytes,
  MOST_VALUE_SIZE: LIMITS.recordedValueSize,
  MESSAGE_CHARACTERS: LIMITS.messageCharacters,
  VARIABLE_MEMBERS: LIMITS.variable.members,
  VARIABLE_VALUES: LIMITS.variable.values,
  VARIABLE_DEPTH: LIMITS.variable.depth,
  VARIABLE_CHARACTERS: LIMITS.variable.characters,
  RESULT_VALUES: LIMITS.result.values,
  RESULT_DEPTH: LIMITS.result.depth,
  MEMORY_REFUSED: JSON.stringify(MEMORY_REFUSED),
};
const FOR_RUNTIME = [
  ...["-std=gnu++17", "-O1", "-w", "-pthread"],
  ...Object.entries(RUNTIME_MACROS).map(([name, value]) => `-D${name}=${value}`),
];

export interface Dialect {
  /** An older standard has fewer names to clash with, such as `size`. */
  standard: "newest" | "old";
  /** Whether the standard library can be used without being included, as on LeetCode. */
  hasLeetCodePrelude: boolean;
  /** Whether a private method can be called from outside its class. */
  opensPrivate?: boolean;
}

/** One program's use of the compiler. */
export interface Job {
  /** The program's own, and the only one that the compiler can change. */
  folder: string;
  signal: AbortSignal;
}

/** The name of the executable in a program's folder. */
export const EXECUTABLE = "program";

/** Names from the headers that are slow to compile. See include/everything.hpp. */
const RARE_NAMES =
  /\b(regex|complex|valarray|mutex|thread|atomic|async|any\b|(format|print|println)\s*\(")/;

export class Toolchain {
  readonly #folder = temporaryFolder();
  #flags = FOR_PROGRAMS;
  #newest = "gnu++2a";
  #runtime: Promise<Ended> | undefined;

  private constructor(
    readonly compiler: Compiler,
    readonly sandbox: Sandbox,
  ) {}

  /**
   * Rejects, saying what to install, if there is no compiler or no sandbox. `signal` disposes of
   * it.
   */
  static async start(trust: boolean, signal: AbortSignal): Promise<Toolchain> {
    const toolchain = new Toolchain(await findCompiler(signal), await Sandbox.open("cpp", trust));
    const remove = (): void => toolchain.#folder.remove();
    signal.addEventListener("abort", remove);
    if (signal.aborted) remove();
    await toolchain.#prepare({ folder: toolchain.#folder.path, signal });
    return toolchain;
  }

  preprocess(source: string, job: Job): Promise<Ended> {
    return this.#run(
      ["-E", `-std=${this.#newest}`, "-DONLINE_JUDGE", "-x", "c++", "-"],
      job,
      source,
    );
  }

  /** Only looks for errors. */
  check(source: string, dialect: Dialect, job: Job): Promise<Ended> {
    return this.#run([...this.#flagsFor(dialect, source), "-fsyntax-only", "-"], job, source);
  }

  /** Makes the executable, of a text that calls our probes. */
  async make(text: string, dialect: Dialect, job: Job): Promise<Ended> {
    const ours = ["-include", this.#path("include", "queenstep.hpp")];
    const flags = [...ours, ...this.#flagsFor(dialect, text), "-c", "-", "-o", "program.o"];
    const compiled = await this.#run(flags, job, text);
    if (!succeeded(compiled)) return compiled;
    const runtime = await this.#runtime;
    if (!runtime || !succeeded(runtime)) {
      throw new Error(`${this.compiler.program} cannot compile the tracer. It must know C++17.`);
    }
    const objects = [this.#path("runtime.o"), "program.o"];
    return this.#run(["-pthread", ...objects, "-ldl", "-o", EXECUTABLE], job);
  }

  #path(...parts: string[]): string {
    return join(this.#folder.path, ...parts);
  }

  async #prepare(job: Job): Promise<void> {
    const attempt = (...flags: string[]): Promise<Ended> =>
      this.#run([...flags, "-fsyntax-only", "-x", "c++", "-"], job);
    const plain = await attempt();
    if (!succeeded(plain))
      throw this.sandbox.startFailure(this.compiler.program, `${plain.stderr}`);
    for (const flag of [ZEROING, ALL_ERRORS]) {
      if (succeeded(await attempt(flag))) this.#flags = [...this.#flags, flag];
    }
    if (succeeded(await attempt("-std=gnu++2b"))) this.#newest = "gnu++2b";
    for (const [file, text] of Object.entries(CPP_FILES)) {
      mkdirSync(dirname(this.#path(file)), { recursive: true });
      writeFileSync(this.#path(file), text);
    }
    // It is compiled while the first program is.
    this.#runtime = this.#run([...FOR_RUNTIME, "-c", "runtime/runtime.cpp"], job);
    this.#runtime.catch(() => {});
  }

  #flagsFor({ standard, hasLeetCodePrelude, opensPrivate }: Dialect, source: string): string[] {
    return [
      `-std=${standard === "old" ? "gnu++14" : this.#newest}`,
      ...this.#flags,
      ...(hasLeetCodePrelude ? ["-include", this.#path("include", "leetcode.hpp")] : []),
      ...(opensPrivate ? ["-fno-access-control"] : []),
      ...(RARE_NAMES.test(source) ? ["-DQUEENSTEP_RARE_HEADERS"] : []),
      ...["-idirafter", this.#path("include", "spare"), "-x", "c++"],
    ];
  }

  #run(args: string[], { folder, signal }: Job, input?: string): Promise<Ended> {
    const { program, paths, env } = this.compiler;
    return this.sandbox.run(program, args, {
      scratch: folder,
      readable: [...paths, this.#folder.path],
      // Its errors are read, so they must be in English.
      env: { ...env, LC_ALL: "C" },
      input,
      seconds: COMPILING_SECONDS,
      outputBytes: MOST_OUTPUT_BYTES,
      signal,
    });
  }
}
