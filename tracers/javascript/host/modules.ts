// The few of Node's modules that a program can import.
import { unsupported } from "../failure";
import { PROGRAM_PATH, type Input } from "./input";
import { format, inspect } from "./inspect";
import { standIn } from "./stand-in";

function fileSystem(input: Input): object {
  const readFileSync = (file: unknown): string => {
    if (file === 0 || file === "/dev/stdin") return input.all();
    throw unsupported(`the file \`${String(file)}\``);
  };
  const writeSync = (file: unknown, text: unknown): void => {
    if (file !== 1 && file !== "/dev/stdout") throw unsupported(`the file \`${String(file)}\``);
    input.print(String(text));
  };
  return { readFileSync, writeSync, writeFileSync: writeSync };
}

function assertions(): object {
  const ok = (holds: unknown, message: unknown = "An assertion failed."): void => {
    if (!holds) throw Object.assign(new Error(String(message)), { name: "AssertionError" });
  };
  const comparing =
    (isEqual: (one: unknown, other: unknown) => boolean) =>
    (actual: unknown, expected: unknown, message?: unknown): void =>
      ok(isEqual(actual, expected), message ?? `${inspect(actual)} is not ${inspect(expected)}`);
  const deepEqual = comparing((one, other) => inspect(one) === inspect(other));
  const equal = comparing((one, other) => one == other);
  const strictEqual = comparing(Object.is);
  return Object.assign(ok, { ok, equal, strictEqual, deepEqual, deepStrictEqual: deepEqual });
}

/** Returns `require`. */
export function modulesFor(input: Input, process: object): (name: string) => object {
  const lines = { createInterface: () => input.lines() };
  const pause = (delay: number): Promise<void> =>
    new Promise((resolve) => input.timers.add(resolve, delay));
  const parts = {
    assert: assertions(),
    "assert/strict": assertions(),
    fs: fileSystem(input),
    os: { EOL: "\n" },
    perf_hooks: { performance },
    process,
    readline: { ...lines, promises: lines },
    "readline/promises": lines,
    "timers/promises": { setTimeout: pause },
    url: {
      fileURLToPath: () => PROGRAM_PATH,
      pathToFileURL: (path: string) => new URL(path, "file:"),
    },
    util: { format, inspect: (value: unknown) => inspect(value) },
  };
  const modules = new Map(Object.entries(parts).map(([name, part]) => [name, standIn(name, part)]));
  return (name) => {
    const module = modules.get(name.replace(/^node:/, ""));
    if (!module) throw unsupported(`the module \`${name}\``);
    return module;
  };
}
