// A choice that is not taken back, is taken back wrongly, or was never made.
import type { FaultyProgram } from "../program";
import { ancestorsOf, argumentsOf, baseOf, contains, is, isSame } from "../nodes";
import { ownedBy, rewritten, siblingsOf, statementOf, statementsOf, testsOf } from "../nodes";
import { isJump, isNegation, objectOf, within } from "../nodes";
import type { Node } from "../outline";
import { edit, put, type Candidates } from "./candidate";
import { changesIn, inversesOf, isSwap, type Change } from "./changes";

/** What is added to the rarity for each guess that is less likely than the last. */
const NEXT_GUESS = 4;

/** The statements of a change's block that go on with the search. */
const searchesBeside = (program: FaultyProgram, { statement }: Change): Node[] =>
  siblingsOf(statement).filter((sibling) => program.searchesIn(sibling).length > 0);

function* inverses(
  program: FaultyProgram,
  change: Change,
  rarity: number,
): Iterable<[string, number]> {
  for (const [at, text] of inversesOf(program, change).entries()) {
    yield [text + program.spelling.end, rarity + NEXT_GUESS * at];
  }
}

/**
 * Changes are undone in the reverse order, unless those that are there show the same order. A
 * change and its undoing are two halves, one on each side of the search. This gives the statement
 * that this change's missing half should follow.
 */
function predecessorOf(change: Change, ownSide: Change[], otherSide: Change[]): Node | undefined {
  const halfOf = ({ target }: Change): Change | undefined =>
    otherSide.find((other) => isSame(baseOf(other.target), baseOf(target)));
  const halves = ownSide.flatMap((each) => halfOf(each) ?? []);
  const isSameOrder =
    halves.length > 1 && otherSide.indexOf(halves[0]!) < otherSide.indexOf(halves[1]!);
  const at = ownSide.indexOf(change);
  const earlier = isSameOrder ? ownSide.slice(0, at).reverse() : ownSide.slice(at + 1);
  return earlier.map(halfOf).find(Boolean)?.statement;
}

/** The changes in a change's block, before a search and after it. */
function sidesOf({ statement }: Change, search: Node, all: Change[]): [Change[], Change[]] {
  const beside = all.filter((other) => other.statement.parent === statement.parent);
  const isBefore = (other: Change): boolean => other.statement.from < search.from;
  return [beside.filter(isBefore), beside.filter((other) => !isBefore(other))];
}

/** A change before a call of the search, with nothing or the wrong thing after it. */
function* undone(program: FaultyProgram, change: Change, all: Change[]): Candidates {
  const { statement, target } = change;
  const { text } = program;
  const searches = searchesBeside(program, change).filter(({ from }) => from > statement.from);
  const [first, last] = [searches[0], searches.at(-1)];
  if (!first || !last) return;
  const later = all.filter(
    (other) => other.statement.from > first.from && isSame(baseOf(other.target), baseOf(target)),
  );
  const isUndone = later.some((other) => contains(statement.parent!, other.statement));
  // An undoing that is there already is more likely to be wrong, or in the wrong place.
  const rarity = isUndone ? 30 : later.length > 0 ? 22 : 3;
  const place = predecessorOf(change, ...sidesOf(change, last, all)) ?? last;
  for (const [inverse, guess] of inverses(program, change, 0)) {
    for (const other of later) yield put(other.statement, inverse, 18 + guess);
    for (const search of new Set([place, first])) {
      if (!is(search, "return")) yield edit(statement, text.after(search, inverse), rarity + guess);
    }
    const exits = siblingsOf(statement)
      .filter(({ from }) => from > statement.from)
      .flatMap((sibling) => within(sibling, "return", "continue", "break"));
    for (const exit of exits) {
      if (program.searchesIn(exit).length === 0) {
        yield edit(statement, text.before(exit, inverse), 24 + guess);
      } else if (exit.children[0]) {
        const kept = program.spelling.declare("found", exit.children[0].text);
        const steps = [kept, inverse, `return found${program.spelling.end}`];
        yield edit(statement, text.replace(exit, steps.join("\n")), rarity + 4 + guess);
      }
    }
  }
}

/** Several changes before a call of the search, none of which is taken back. */
function* allUndone(program: FaultyProgram, search: Node, all: Change[]): Candidates {
  const isChangedLater = ({ target }: Change): boolean =>
    all.some((it) => it.statement.from > search.from && isSame(baseOf(it.target), baseOf(target)));
  const left = all.filter(
    (change) => searchesBeside(program, change).at(-1) === search && !isChangedLater(change),
  );
  const undoings = left.toReversed().flatMap((change) => inversesOf(program, change).slice(0, 1));
  if (undoings.length < 2 || is(search, "return")) return;
  const lines = undoings.map((text) => text + program.spelling.end).join("\n");
  yield edit(search, program.text.after(search, lines), 8);
}

/** A change after a call of the search, with nothing before it that it undoes. */
function* neverMade(program: FaultyProgram, change: Change, all: Change[]): Candidates {
  const { statement, target, action } = change;
  const search = searchesBeside(program, change).findLast(({ from }) => from < statement.from);
  const first = searchesBeside(program, change)[0];
  if (!search || !first) return;
  const isEarlier = (other: Change): boolean =>
    other.statement.from < search.from && isSame(other.target, target);
  const rarity = all.some(isEarlier) ? 34 : 6;
  const guesses = [...inverses(program, change, rarity)];
  if (is(target, "index") && action.word === "=" && !is(action.children[1], "boolean")) {
    const values = program.choicesAt(search).filter((value) => !value.includes("["));
    const stored = values.map((value) => `${target.text} = ${value}${program.spelling.end}`);
    guesses.push(...stored.map((each): [string, number] => [each, rarity + 10]));
  }
  const [before, after] = sidesOf(change, first, all);
  const previous = predecessorOf(change, after, before);
  const halves = before.filter((it) => after.some((other) => isSame(other.target, it.target)));
  const next = previous
    ? siblingsOf(first)[siblingsOf(first).indexOf(previous) + 1]
    : halves[0]?.statement;
  for (const [made, guess] of guesses) {
    for (const place of new Set([next ?? first, search])) {
      yield edit(place, program.text.before(place, made), guess);
    }
  }
}

/** Each square is marked before the call that enters it, so the first needs a mark of its own. */
function* firstMark(program: FaultyProgram, change: Change): Candidates {
  const { statement, action } = change;
  const inner = searchesBeside(program, change).find(({ from }) => from > statement.from);
  const [call] = inner ? program.searchesIn(inner) : [];
  if (!call || isSwap(action)) return;
  const starts = program.all("call").filter((each) => each.word === call.word);
  for (const start of starts.filter((each) => !program.isRecursive(program.ownerOf(each)))) {
    const given = (node: Node): string | undefined =>
      argumentsOf(start)[argumentsOf(call).findIndex((each) => isSame(each, node))]?.text;
    const place = statementOf(start);
    if (/^new |^[[{]/.test(given(baseOf(change.target)) ?? "")) continue;
    // A square may be marked with the number of its move.
    const value = action.children[1];
    const isCount = is(value, "name", "binary") && !given(value!);
    for (const count of isCount ? ["0", "1"] : [undefined]) {
      const made = rewritten(action, (node) => (node === value && count) || given(node));
      yield edit(place, program.text.before(place, made + program.spelling.end), 22);
    }
  }
}

/** A cell is tested, and nothing ever marks it. */
function* neverMarked(program: FaultyProgram, owner: Node, all: Change[]): Candidates {
  const { spelling, text } = program;
  const tests = testsOf(ownedBy(owner, "if"));
  const cells = tests.map((test) => (isNegation(test) ? test.children[0]! : test));
  for (const cell of cells.filter((each) => is(each, "index"))) {
    if (all.some(({ target }) => isSame(baseOf(target), baseOf(cell)))) continue;
    const [mark, unmark] = [spelling.true, spelling.false].map(
      (value) => `${cell.text} = ${value}${spelling.end}`,
    );
    const around = program.searchesIn(owner).flatMap((call) => ancestorsOf(call));
    for (const place of new Set(around.filter((each) => is(each.parent, "block")))) {
      if (place.from < cell.from || !contains(owner, place)) continue;
      yield edit(place, [text.before(place, mark!), text.after(place, unmark!)], 24);
    }
  }
}

/** A set is asked for a member, and nothing is ever put into it. */
function* neverAdded(program: FaultyProgram, owner: Node, all: Change[]): Candidates {
  const { spelling, text } = program;
  for (const test of testsOf(ownedBy(owner, "if"))) {
    const asked = isNegation(test) ? test.children[0]! : test;
    const isCall = /^(has|contains|count)$/.test(asked.word);
    const [member, set] = isCall ? [argumentsOf(asked)[0], objectOf(asked)] : asked.children;
    if (!(isCall || /^(not )?in$/.test(asked.word)) || !member || !set) continue;
    if (all.some(({ action, target }) => is(action, "call") && isSame(target, set))) continue;
    const statement = statementOf(test);
    const added = `${set.text}.${program.language === "cpp" ? "insert" : "add"}(${member.text})${spelling.end}`;
    const [first] = statementsOf(statement);
    const splice =
      !first || isJump(first) ? text.after(statement, added) : text.before(first, added);
    yield edit(statement, splice, 12);
  }
}

export function* undoingEdits(program: FaultyProgram): Candidates {
  for (const owner of program.all("function")) {
    if (statementsOf(owner).length === 0) continue;
    const all = changesIn(program, owner);
    for (const change of all) {
      yield* undone(program, change, all);
      yield* neverMade(program, change, all);
      yield* firstMark(program, change);
    }
    const searches = all.flatMap((change) => searchesBeside(program, change).slice(-1));
    for (const search of new Set(searches)) yield* allUndone(program, search, all);
    yield* neverMarked(program, owner, all);
    yield* neverAdded(program, owner, all);
  }
}
