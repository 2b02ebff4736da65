// A test that is missing, as a part of a condition or as a statement of its own.
import type { FaultyProgram } from "../program";
import { conditionsOf, is, isComparison, isJump, isLogical, ownedBy, parametersOf } from "../nodes";
import { squeezed, statementOf, statementsOf, testsIn, testsOf, textsOf } from "../nodes";
import type { Node } from "../outline";
import { replacing, type Splice } from "../text";
import { mayBeContainer } from "../types";
import { edit, pruning, put, type Candidates } from "./candidate";
import { returnsOf } from "./jumps";
import { reasonsAt } from "./reasons";
import type { Test } from "./tests";

/** What is added to the rarity of a test that is joined on in the less usual way. */
const UNUSUAL = 14;
/** The same for a test that stands apart, where it could be a part of a condition. */
const LESS_USUAL = 4;
/** A program that has a helper for its tests keeps them there. */
const HELPER_BONUS = 6;
/** No budget reaches a rarer edit than this. */
const RAREST = 58;

/** What a branch does: give up, take an answer, or go on with the search. */
type Branch = "refuses" | "ends" | "goes on";

function branchOf(program: FaultyProgram, statement: Node): Branch {
  const [first, second] = statementsOf(statement);
  if (!is(statement, "if") || program.searchesIn(statement).length > 0) return "goes on";
  const isSuccess = [program.spelling.true, "1"].includes(first?.children[0]?.text ?? "");
  return isJump(first) && !second && !isSuccess ? "refuses" : "ends";
}

/** Without those that the function makes already. */
function newReasonsAt(program: FaultyProgram, owner: Node, place: Node): Test[] {
  const made = testsOf(ownedBy(owner, "if", "loop"));
  const texts = textsOf(made).map(squeezed);
  const isMade = (text: string): boolean => texts.includes(squeezed(text));
  return reasonsAt(program, owner, place).filter(
    ({ holds, fails }) => !isMade(holds) && !isMade(fails),
  );
}

const readsMember = (test: string): boolean =>
  /\[(?!0\])|charAt|^(int|Number|stoi|Integer)\b/.test(test);

/** Whether it tests for equality, with no member on its left side, as `left == 0` does. */
const isCountEqual = (test: string): boolean => /^[^[]* ===? /.test(test);

/** Whether a condition looks at the next member, where a test for repeats looks at the one before. */
const isOtherNeighbour = (condition: string, test: string): boolean =>
  /\[\w+ ?\+ ?1\]/.test(condition) && /== .*- 1\]/.test(test);

function joined(program: FaultyProgram, condition: Node, word: "and" | "or", test: string): string {
  const needsBrackets = word === "and" && /^(or|\|\|)$/.test(condition.word);
  const own = needsBrackets ? `(${condition.text})` : condition.text;
  // A test that reads a member must follow the tests of its bounds.
  return (readsMember(test) ? [own, test] : [test, own]).join(` ${program.spelling[word]} `);
}

function* parts(program: FaultyProgram, owner: Node, condition: Node, branch: Branch): Candidates {
  for (const { holds, fails, rarity, isPart } of newReasonsAt(program, owner, condition)) {
    // The likeliest condition to lack it is one with other tests of its sort.
    const isAlike = readsMember(holds) === readsMember(condition.text);
    const usual = rarity + (isAlike ? 0 : 2) + (isLogical(condition) ? 0 : 1);
    const narrower = (extra: number) =>
      put(condition, joined(program, condition, "and", fails), usual + extra);
    if (branch === "refuses") {
      if (!isPart) yield pruning(put(condition, joined(program, condition, "or", holds), usual));
      yield narrower(isPart ? 0 : UNUSUAL);
      if (isOtherNeighbour(condition.text, holds)) yield put(condition, holds, usual);
    } else if (isPart) {
      for (const test of testsIn(condition).filter(
        ({ text }) => readsMember(text) || text.includes("[0]"),
      )) {
        const either = `${holds} ${program.spelling.or} ${test.text}`;
        yield put(test, is(test.parent, "group") ? either : `(${either})`, usual);
      }
    } else {
      // An answer is taken when a count is exactly right.
      const isCount = branch === "ends" && isCountEqual(fails);
      yield pruning(narrower(isCount ? -UNUSUAL : 0));
    }
  }
}

/** An answer is taken without its last test, in a branch that must return either way. */
function* aroundAnswer(program: FaultyProgram, owner: Node, statement: Node): Candidates {
  const { spelling, text } = program;
  const [first, second] = statementsOf(statement);
  if (!first || (second ? !isJump(second) : !is(first, "return"))) return;
  const value = is(first, "return") ? first.children[0] : undefined;
  for (const { fails, rarity } of newReasonsAt(program, owner, first)) {
    if (!isCountEqual(fails)) continue;
    const tested = text.replace(first, spelling.when(fails, first.text, text.indent));
    const result = value && replacing(value, value.text === "1" ? spelling.count(fails) : fails);
    yield pruning(edit(first, result ?? tested, rarity + LESS_USUAL - UNUSUAL));
  }
}

/** After the tests that stand there already, and before the first statement that does anything. */
function placesIn(program: FaultyProgram, holder: Node): Node[] {
  const isSetUp = (statement: Node): boolean => {
    const [action] = statement.children;
    const isLocal = action?.word === "=" && !is(action.children[0], "index");
    const sets =
      is(statement, "declaration") || isLocal || /^(nonlocal|global)\b/.test(statement.text);
    return sets && program.searchesIn(statement).length === 0;
  };
  const statements = statementsOf(holder);
  const acting = statements.filter((each) => !isSetUp(each));
  const afterTests = acting.find((each) => !is(each, "if") || program.searchesIn(each).length > 0);
  const places = is(holder, "loop") ? [acting[0], afterTests] : [afterTests, acting[0]];
  return [...new Set([...places, statements[0]])].flatMap((each) => each ?? []);
}

function* ownStatements(program: FaultyProgram, owner: Node, holder: Node): Candidates {
  const { spelling, text } = program;
  const jumps = is(holder, "loop") ? [`continue${spelling.end}`] : returnsOf(program, owner);
  for (const [at, place] of placesIn(program, holder).entries()) {
    for (const { holds, rarity, isPart } of newReasonsAt(program, owner, place)) {
      // A test that has parts of its own is clearer alone.
      const usual = rarity + (holds.includes(` ${spelling.and} `) ? -2 : LESS_USUAL) + 5 * at;
      for (const [guess, jump] of jumps.slice(0, isPart ? 0 : 2).entries()) {
        const guard = text.before(place, spelling.when(holds, jump, text.indent));
        yield pruning(edit(place, guard, usual + 8 * guess));
      }
    }
  }
}

/** An input that is empty, or that cannot be shared out equally. */
function* specialCases(program: FaultyProgram, entry: Node): Candidates {
  const { spelling, text } = program;
  const guard = (place: Node, test: string, value: string): Splice =>
    text.before(place, spelling.when(test, `return ${value}${spelling.end}`, text.indent));
  const [start] = statementsOf(entry);
  for (const parameter of parametersOf(entry)) {
    if (!start || !mayBeContainer(program.variables.typeOf(parameter))) continue;
    const isEmpty = `${program.lengthOf(parameter)} ${spelling.equal} 0`;
    yield edit(start, guard(start, isEmpty, spelling.emptyList), 18);
  }
  for (const division of ownedBy(entry, "binary").filter(({ word }) => /^\/\/?$/.test(word))) {
    const [total, parts] = division.children.map((side) => side.text);
    const place = statementOf(division);
    yield edit(
      place,
      guard(place, `${total} % ${parts} ${spelling.unequal} 0`, spelling.false),
      12,
    );
  }
}

function* guardsIn(program: FaultyProgram, owner: Node): Candidates {
  const isSearch = program.isRecursive(owner);
  const body = owner.children.at(-1);
  if (isLogical(body)) yield* parts(program, owner, body!, "goes on");
  const isTest = returnsOf(program, owner)[0]?.includes(program.spelling.false);
  if (!isSearch && !isTest && program.searchesIn(owner).length === 0) return;
  for (const statement of ownedBy(owner, "if", "loop", "return")) {
    const results = statement.children.filter((it) => isLogical(it) || isComparison(it));
    const conditions = is(statement, "return") ? results : conditionsOf(statement);
    const branch = branchOf(program, statement);
    for (const condition of statement.word === "for" ? [] : conditions) {
      yield* parts(program, owner, condition, branch);
    }
    if (branch === "ends" && isSearch) yield* aroundAnswer(program, owner, statement);
  }
  const loops = ownedBy(owner, "loop").filter((loop) => program.searchesIn(loop).length > 0);
  for (const holder of isSearch || (isTest && loops.length === 0) ? [...loops, owner] : loops) {
    yield* ownStatements(program, owner, holder);
  }
}

export function* guardEdits(program: FaultyProgram): Candidates {
  for (const entry of program.entries) yield* specialCases(program, entry);
  for (const owner of program.functions) {
    const bonus = program.searchesIn(owner).length > 0 ? 0 : HELPER_BONUS;
    for (const candidate of guardsIn(program, owner)) {
      if (candidate.rarity <= RAREST) yield { ...candidate, rarity: candidate.rarity - bonus };
    }
  }
}
