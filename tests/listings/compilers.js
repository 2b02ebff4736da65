// Runs compilers in a temporary folder, and skips the tests of one that is missing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

// These runs are too short to repay Java's optimising compiler.
const ENV = { ...process.env, JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" };

/** Calls `work` with `write(file, text)` and `run(command, args, input)`, both in a new folder. */
export function inTemporaryFolder(work) {
  const cwd = mkdtempSync(path.join(tmpdir(), "queenstep-listings-"));

  function write(file, text) {
    mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    writeFileSync(path.join(cwd, file), text);
    return file;
  }

  function run(command, args = [], input = "") {
    const limits = { maxBuffer: 2 ** 28, timeout: 300_000 };
    const result = spawnSync(command, args, { cwd, env: ENV, input, encoding: "utf8", ...limits });
    if (result.error) throw result.error;
    assert.equal(result.status, 0, `${command} failed:\n${result.stderr}${result.stdout}`);
    return result.stdout;
  }

  try {
    return work({ write, run });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/**
 * Whether `probe`, a command with its arguments, succeeds. If not, the test is skipped, or fails
 * under QUEENSTEP_REQUIRE_COMPILERS=1 unless the tool is optional.
 */
export function canRun(t, { probe, optional = false }) {
  const [command, ...args] = probe;
  if (spawnSync(command, args, { env: ENV, stdio: "ignore" }).status === 0) return true;
  const reason = `\`${probe.join(" ")}\` does not run here`;
  if (process.env.QUEENSTEP_REQUIRE_COMPILERS === "1" && !optional) assert.fail(reason);
  t.skip(reason);
  return false;
}
