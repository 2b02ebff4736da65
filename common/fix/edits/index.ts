// Every small edit that a program's syntax allows. Which to try, and when, is decided in Rust.
//
// Each edit undoes a slip that people make, and its rarity sets its place in the order. A family of
// edits is written once, over the outline that all the languages share. A pitfall of one language
// is a row of `rewrites` in ../spelling/. A new edit needs a slip in tests/own/slips.json.
import type { Edit, Editable } from "../../wasm";
import { FaultyProgram } from "../program";
import { ancestorsOf, callOf, contains, functionOf, is, isTarget } from "../nodes";
import type { Node } from "../outline";
import type { Variable } from "../variables";
import type { Candidate, Candidates } from "./candidate";
import { callEdits } from "./calls";
import { directionEdits } from "./directions";
import { guardEdits } from "./guards";
import { jumpEdits } from "./jumps";
import { nameEdits } from "./names";
import { numberEdits } from "./numbers";
import { operatorEdits } from "./operators";
import { copyEdits, sharingEdits, sortEdits } from "./sharing";
import { statementEdits } from "./statements";
import { twinEdits } from "./twins";
import { undoingEdits } from "./undoing";
import { valueEdits } from "./values";

/**
 * Each family, with the slip that it mends. Those with many edits for each node come last, since a
 * very long program's are cut short.
 */
const FAMILIES: [edits: (program: FaultyProgram) => Candidates, slip: string][] = [
  [undoingEdits, "A choice is not made or not taken back"],
  [copyEdits, "A copy is missing"],
  [sharingEdits, "A variable is shared or reset wrongly"],
  [sortEdits, "The input is not sorted"],
  [directionEdits, "A direction is missing"],
  [jumpEdits, "A return, break or continue is wrong"],
  [operatorEdits, "A comparison or an expression is wrong"],
  [valueEdits, "A value or a library call is wrong"],
  [statementEdits, "A statement is missing, extra or misplaced"],
  [callEdits, "A call is wrong or missing"],
  [numberEdits, "A number or a range is off"],
  [nameEdits, "The wrong variable is used"],
  [twinEdits, "One of a pair is missing, such as a diagonal"],
  [guardEdits, "A test is missing"],
];
/** Past half of this many, only those with a rarity up to `LIKELY` are listed. */
const MOST_EDITS = 12_000;
const LIKELY = 30;
/** A slip is often repeated where a square is tested, marked and unmarked. */
const MOST_REPEATS = 4;
const REPEATED_RARITY = 6;
/** A variable that nothing reads was meant to be read somewhere. */
const UNUSED_BONUS = 10;

/** The same edit, made also wherever its expression is written again. */
function repeated(program: FaultyProgram, candidate: Candidate): Candidate[] {
  const { at, splices, rarity } = candidate;
  const [splice] = splices;
  const whole = [at, at.parent].find((node) => is(node, "index", "binary", "call"));
  if (!splice || splices.length > 1 || !whole) return [];
  if (splice.from < whole.from || splice.to > whole.to) return [];
  const twins = program.all(whole.kind).filter(({ text }) => text === whole.text);
  if (twins.length < 2 || twins.length > MOST_REPEATS || twins[0] !== whole) return [];
  const moved = twins.map(({ from }) => {
    const shift = from - whole.from;
    return { ...splice, from: splice.from + shift, to: splice.to + shift };
  });
  return [{ ...candidate, splices: moved, rarity: rarity + REPEATED_RARITY }];
}

/**
 * From a statement to the end of its block, since not every statement is recorded. What is outside
 * any function's body may run unrecorded.
 */
function reachOf({ text }: FaultyProgram, at: Node): Pick<Edit, "reach"> {
  const statement = [at, ...ancestorsOf(at)].find(({ parent }) => is(parent, "block"));
  const owner = functionOf(at);
  if (!statement?.parent || !owner || !contains(owner, statement.parent)) return {};
  return { reach: [text.lineAt(statement.from), text.lineAt(statement.parent.to)] };
}

/** Whether nothing reads it, other than to pass it down to itself. */
function isUnused(program: FaultyProgram, variable: Variable): boolean {
  const isRead = (use: Node): boolean => {
    const isPassedDown = program.isSearch(callOf(use)) && program.isInSearch(use);
    return (
      use.text === variable.name && !isTarget(use) && !isPassedDown && contains(variable.scope, use)
    );
  };
  return /^[a-z]/i.test(variable.name) && !program.all("name").some(isRead);
}

function editOf(
  program: FaultyProgram,
  candidate: Candidate,
  unused: Variable[],
): Omit<Edit, "slip"> {
  const { at, splices, prunes = false } = candidate;
  const added = splices.flatMap(({ text }) => text.split(/[^\w.]+/));
  const removed = splices.flatMap(({ from, to }) =>
    program.text.source.slice(from, to).split(/[^\w.]+/),
  );
  const isGivenUse = ({ name }: Variable): boolean =>
    added.includes(name) && !removed.includes(name);
  const rarity = Math.max(0, candidate.rarity - (unused.some(isGivenUse) ? UNUSED_BONUS : 0));
  return { changes: program.text.changesOf(splices), rarity, prunes, ...reachOf(program, at) };
}

function* withRepeats(program: FaultyProgram, candidates: Candidates): Candidates {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    yield* [candidate, ...repeated(program, candidate)];
    const { group } = candidate;
    if (group) groups.set(group, [...(groups.get(group) ?? []), candidate]);
  }
  for (const [first, ...rest] of groups.values()) {
    if (!first || rest.length === 0 || rest.length >= MOST_REPEATS) continue;
    const splices = [first, ...rest].flatMap((each) => each.splices);
    yield { ...first, splices, rarity: first.rarity + REPEATED_RARITY };
  }
}

export function* editsOf(editable: Editable): Iterable<Edit> {
  const program = new FaultyProgram(editable);
  const unused = program.variables.all.filter((variable) => isUnused(program, variable));
  let count = 0;
  for (const [family, slip] of FAMILIES) {
    for (const candidate of withRepeats(program, family(program))) {
      if (count > MOST_EDITS / 2 && candidate.rarity > LIKELY) continue;
      const edit = editOf(program, candidate, unused);
      if (edit.changes.length > 0) yield { ...edit, slip };
      if (++count >= MOST_EDITS) return;
    }
  }
}
