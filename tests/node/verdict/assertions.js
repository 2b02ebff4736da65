// What the verdict on a listing or a queens program must be, which is the same in every language.
import assert from "node:assert/strict";
import { Search } from "../../../dist/queenstep.js";
import { changed, checked, judged, litLineOf } from "../judge.js";

/** What any search by rows does at n=5: in all, and up to its first solution. */
export const ALL = { places: 53, solutions: 10 };
export const FIRST = { places: 5, solutions: 1 };

/** With no proof, only the language's own errors have a line. */
export function assertNoLineIsGuessed({ kind, line, message }) {
  assert.equal(line !== null, ["syntax", "exception"].includes(kind), message);
}

/** Each step of a source but its conflicts, which a bitmask search never meets. */
function moves(source) {
  const all = [];
  while (source.advance(1) !== 0) {
    const { kind, row, col } = source.snapshot().last;
    if (kind !== "conflict") all.push([kind, row, col].join());
  }
  return all;
}

/** The engine's, for a listing such as `queens-forward-first.py` at n = 5. */
function movesOfListing(file) {
  const [, method, result] = file.split(/[-.]/);
  return moves(new Search({ n: 5, method, goal: result === "first" ? result : "all" }));
}

export async function assertListingIsRight(file, program, request) {
  const check = await checked(program, request);
  const { verdict, summary, problem, counts } = check.report();
  assert.equal(verdict, "right", summary);
  assert.ok(file.startsWith(problem), problem);
  assert.ok(counts.places > 0);
  if (problem === "queens") assert.deepEqual(moves(check.source()), movesOfListing(file));
}

/** Resolves to its reading: the variable in which the board is found, and how that holds it. */
export async function assertRightOnBoard(program, counts, request) {
  const report = await judged(program, request);
  assert.equal(report.verdict, "right", report.summary);
  assert.deepEqual(report.counts, { ...report.counts, ...counts });
  return report.reading;
}

/** With `to` in place of `from`, it has a fault of this `kind`, which opens on this `line`. */
export async function assertFaultOnceBroken(program, [from, to, kind, line], request) {
  const broken = changed(program, from, to);
  const check = await checked(broken, request);
  const { verdict, summary, fault } = check.report();
  assert.equal(verdict, "wrong", summary);
  assert.equal(fault.kind, kind, fault.message);
  assertNoLineIsGuessed(fault);
  if (line) assert.match(litLineOf(broken, check), line, fault.message);
}
