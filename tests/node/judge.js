// Takes a learner's program to its verdict, for the tests of the judge.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { after } from "node:test";
import { ConfinedRunner } from "../../cli/check/runner.ts";
import { Search } from "../../dist/queenstep.js";
import { makeRuns } from "../../common/check.ts";
import { Check, load } from "../../common/wasm.ts";
import { EXERCISES } from "../../generated/exercises.ts";

const LANGUAGES = { ".py": "python", ".js": "javascript", ".ts": "typescript" };

export const runner = new ConfinedRunner(new URL("../../dist/", import.meta.url));
after(() => runner.dispose());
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

/** With no proof, only the language's own errors have a line. */
export function assertNoLineIsGuessed({ kind, line, message }) {
  assert.equal(line !== null, ["syntax", "exception"].includes(kind), message);
}

/** Each step of a source but its conflicts, which a bitmask search never meets. */
export function moves(source) {
  const all = [];
  while (source.advance(1) !== 0) {
    const { kind, row, col } = source.snapshot().last;
    if (kind !== "conflict") all.push([kind, row, col].join());
  }
  return all;
}

/** The engine's, for a listing such as `queens-forward-first.py` at n = 5. */
export function movesOfListing(file) {
  const [, method, result] = file.split(/[-.]/);
  return moves(new Search({ n: 5, method, goal: result === "first" ? result : "all" }));
}
