import { fileURLToPath } from "node:url";
import { inTemporaryFolder } from "../compilers.js";

export { probe } from "../runners/python.js";

function runScript(name, job) {
  const script = fileURLToPath(new URL(name, import.meta.url));
  return JSON.parse(
    inTemporaryFolder(({ run }) => run("python3", ["-B", script], JSON.stringify(job))),
  );
}

export function trace(job) {
  return runScript("trace.py", job);
}

export function traceLines(job) {
  return runScript("lines.py", job);
}
