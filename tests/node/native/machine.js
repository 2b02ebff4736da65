// What this machine has, and what the tests of Java and C++ set up on it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as anyTest } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "../../../tracers/native/folder.ts";
import { findOnPath } from "../../../tracers/native/installation.ts";
import { Sandbox } from "../../../tracers/native/sandbox.ts";
import { allOf, full } from "../full.js";

/** Why programs cannot be confined here, or else false. */
const noSandbox = await Sandbox.open("java", false).then(
  () => false,
  () => "needs a working sandbox: see docs/mark/safety.md",
);

/** Where they cannot be confined, the tests that do not need it trust their own programs. */
export const trust = Boolean(noSandbox);
export const TRUST_FLAGS = trust ? ["--trust"] : [];

/** Options for a test that needs a sandbox. */
export const confined = { skip: process.env.QUEENSTEP_REQUIRE_SANDBOX !== "1" && noSandbox };
export const linux = { skip: process.platform !== "linux" && "needs Linux" };
export const posix = { skip: process.platform === "win32" && "needs a POSIX system" };

export const has = (command) => spawnSync(command, ["--version"]).status === 0;
/** A function, so that only the tests that need Python look for it. */
export const withPython = () => ({ skip: !has("python3") && "needs python3" });

/**
 * A `test` that needs a compiler, and so is only in the full run. It is skipped there too if `unless`
 * says what is missing, or for any of the options between its name and its body.
 */
export function fullRunTest({ unless }) {
  const compiler = { skip: process.env.QUEENSTEP_REQUIRE_COMPILERS !== "1" && unless };
  return (name, ...rest) => {
    const body = rest.pop();
    return anyTest(name, allOf(full, compiler, ...rest), body);
  };
}

export const fullRunTestWithCompilers = () =>
  fullRunTest({ unless: !["javac", "g++"].every(has) && "needs a JDK and g++" });

export function folderFor(context) {
  const { path, remove } = temporaryFolder();
  context.after(remove);
  return path;
}

/** A folder to stand for the PATH, with only these programs in it. */
export function pathWith(programs, context) {
  const folder = folderFor(context);
  for (const name of programs) {
    const script = `#!/bin/sh\nPATH="${process.env.PATH}" exec "${findOnPath(name)}" "$@"`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  return folder;
}

/** The line of JSON that the command prints for one file. */
export function checkWith(env, ...args) {
  const command = ["dist/cli.js", "check", "--json", "--no-fix", ...args];
  return JSON.parse(spawnSync(process.execPath, command, { env }).stdout);
}

/** The command lines of the running processes that hold this text. */
function processesWith(text) {
  const { stdout } = spawnSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" });
  return stdout.split("\n").filter((line) => line.includes(text));
}

export async function assertNoProcessWith(text) {
  for (let tries = 0; tries < 100 && processesWith(text).length > 0; tries++) await sleep(50);
  assert.deepEqual(processesWith(text), []);
}

/** Presses Ctrl+C once a program that waits for ever is running, as `running` matches it. */
export async function assertInterruptLeavesNothing(name, source, running, context) {
  const [TMPDIR, file] = [folderFor(context), join(folderFor(context), name)];
  writeFileSync(file, source);
  const args = ["dist/cli.js", "check", ...TRUST_FLAGS, file];
  const command = spawn(process.execPath, args, { env: { ...process.env, TMPDIR } });
  const exited = once(command, "exit");
  const isRunning = () => processesWith(TMPDIR).some((line) => running.test(line));
  while (!isRunning() && command.exitCode === null) await sleep(200);
  assert.notDeepEqual(readdirSync(TMPDIR), []);
  command.kill("SIGINT");
  assert.deepEqual(await exited, [null, "SIGINT"]);
  assert.deepEqual(readdirSync(TMPDIR), []);
  await assertNoProcessWith(TMPDIR);
}
