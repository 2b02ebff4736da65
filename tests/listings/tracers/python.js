import { fileURLToPath } from "node:url";
import { inWorkshop } from "../workshop.js";

export { probe } from "../runners/python.js";

const TRACER = fileURLToPath(new URL("trace.py", import.meta.url));

export function trace(job) {
  return JSON.parse(inWorkshop(({ run }) => run("python3", [TRACER], JSON.stringify(job))));
}
