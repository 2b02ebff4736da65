// Takes a learner's program to its verdict, for the tests of the judge.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { makeRuns } from "../../common/check.ts";
import { Check, load } from "../../common/wasm.ts";
import { EXERCISES } from "../../generated/exercises.ts";
import { runner } from "./runner.js";

const LANGUAGES = { ".py": "python", ".js": "javascript", ".ts": "typescript" };

load();

export function programAt(path) {
  return { language: LANGUAGES[extname(path)], source: readFileSync(path, "utf8") };
}

export const python = (...lines) => ({ language: "python", source: lines.join("\n") });
export const javascript = (...lines) => ({ language: "javascript", source: lines.join("\n") });

/** The program with one piece of its text changed. */
export function changed(program, from, to) {
  if (!program.source.includes(from)) throw new Error(`The program has no "${from}".`);
  return { ...program, source: program.source.replace(from, to) };
}

export async function checked(program, { n = 5, using = runner, ...request } = {}) {
  const check = new Check({
    ...program,
    exercises: EXERCISES,
    setup: [["n", String(n)]],
    ...request,
  });
  await makeRuns(check, using);
  return check;
}

export async function judged(program, request) {
  return (await checked(program, request)).report();
}

/** The text of the line that a fault names, or null. */
export function lineOf({ source }, { line }) {
  return line && source.split("\n")[line - 1].trim();
}

/** The text of the line that is lit where a fault opens. */
export function litLineOf(program, check) {
  return lineOf(program, { line: check.faultSource()?.line() ?? check.report().fault.line });
}
