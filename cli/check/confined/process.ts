// A child process that holds one tracer, and has none of the user's rights that Node can withhold.
import { spawn, type ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { fileOf } from "../../../common/parts";
import { LIMITS } from "../../../tracers/limits";
import { onExit } from "../../../tracers/native/cleanup";
import type { Runtime } from "../../../tracers/protocol";

export const CONFINED_BUNDLE = "cli-confined.js";

const FLAGS = [
  // No file, process, thread or addon is allowed. The flag had its old name until Node 22.13.
  process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission",
  "--disallow-code-generation-from-strings",
  "--no-warnings",
  // There is room beyond the budgets, so that the tracer notices first.
  `--max-old-space-size=${(2 * LIMITS.memoryBytes) / 2 ** 20}`,
  "--stack-size=4000",
];

/** See realm.ts. */
const REALM_FLAGS = ["--frozen-intrinsics", "--experimental-vm-modules"];

/** What V8 says as it aborts at one of its own limits, and not because the computer is full. */
const OVER_LIMIT = /heap limit|invalid (size error|table size|array length)/i;

/** What the tracer sent, or why it sent nothing. */
export type Reply = { message: unknown } | { ended: "time" | "memory" | "other" };

export class ConfinedProcess {
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  #listener: ((reply: Reply) => void) | undefined;
  #isEnded = false;

  /** `folder` holds the built files. */
  constructor(folder: URL, runtime: Runtime) {
    // It may read no file, so its code comes on standard input.
    const code = [fileOf(runtime), CONFINED_BUNDLE].map((file) =>
      readFileSync(new URL(file, folder)),
    );
    const flags = runtime === "javascript" ? [...FLAGS, ...REALM_FLAGS] : FLAGS;
    const child = (this.#child = spawn(process.execPath, [...flags, "-"], {
      cwd: tmpdir(),
      env: {},
      stdio: ["pipe", "ignore", "pipe", "ipc"],
      serialization: "advanced",
      windowsHide: true,
    }));
    this.#kill = onExit(() => child.kill("SIGKILL"));
    child.stdin?.on("error", () => {}).end(Buffer.concat(code));
    let isOverLimit = false;
    child.stderr?.on("data", (text) => (isOverLimit ||= OVER_LIMIT.test(String(text))));
    child.on("message", (message) => this.#hear({ message }));
    child.on("error", () => this.end());
    child.on("close", () => this.#hear({ ended: isOverLimit ? "memory" : "other" }));
    // Only the timer of a reply that is awaited keeps the command alive.
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();
  }

  get isEnded(): boolean {
    return this.#isEnded;
  }

  send(message: object): void {
    // If it has just died, the reply says so.
    this.#child.send(message, () => {});
  }

  /** Resolves to the next reply. If there is none in time, the process is ended. */
  reply(seconds: number): Promise<Reply> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#hear({ ended: "time" }), seconds * 1000);
      this.#listener = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }

  end(): void {
    this.#hear({ ended: "other" });
  }

  #hear(reply: Reply): void {
    if ("ended" in reply) {
      this.#isEnded = true;
      this.#kill();
    }
    this.#listener?.(reply);
    this.#listener = undefined;
  }
}
