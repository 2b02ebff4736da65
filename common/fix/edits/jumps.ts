// A `return`, `break` or `continue` that is missing or wrong, and a result that is dropped.
import type { FaultyProgram } from "../program";
import { bodiesOf, distinct, expressionOf, functionOf, is, isJump, loopsAround } from "../nodes";
import { argumentsOf, ownedBy, siblingsOf, statementsIn, statementsOf, textsOf } from "../nodes";
import type { Node } from "../outline";
import { edit, put, type Candidates } from "./candidate";

/** The ways in which a function may give up or succeed. */
export function returnsOf(program: FaultyProgram, owner: Node | undefined): string[] {
  const { spelling } = program;
  if (!owner) return [];
  const given = ownedBy(owner, "return").filter(({ children }) => children.length > 0);
  if (given.length === 0) return [`return${spelling.end}`];
  const results = program.resultsOf(owner);
  const truths = [spelling.false, spelling.true];
  const isCount = results.some((text) => /^\d$/.test(text));
  const isTruth =
    results.some((text) => truths.includes(text)) || (results.length === 0 && !isCount);
  const values = [...(isTruth ? truths : []), ...(isCount ? ["0", "1"] : []), ...results];
  return distinct(values).map((value) => `return ${value}${spelling.end}`);
}

function* otherJumps(program: FaultyProgram, jump: Node): Candidates {
  const { end } = program.spelling;
  const isReturn = is(jump, "return");
  const hasSearch = program.searchesIn(jump).length > 0;
  const [loop] = loopsAround(jump);
  const isAlone = siblingsOf(jump).length === 1;
  if (loop && !hasSearch) {
    // At the end of a loop `continue` does nothing, and would only hide a wrong test or place.
    const last = statementsOf(loop).at(-1);
    const isLast = last === jump || (is(last, "if") && statementsOf(last!).at(-1) === jump);
    if (!isLast) yield put(jump, `continue${end}`, isReturn ? 14 : 10);
    yield put(jump, `break${end}`, isReturn ? 28 : 22);
  }
  for (const other of hasSearch ? [] : returnsOf(program, functionOf(jump))) {
    yield put(jump, other, isReturn ? 22 : 24);
  }
  if (!hasSearch) yield edit(jump, program.text.remove(jump), isAlone ? 34 : 18);
  if (!isReturn || hasSearch) return;
  const [value] = jump.children;
  if (!value) yield put(jump, `return ${program.spelling.true}${end}`, 24);
  if (value && !is(value, "name")) {
    for (const { name } of program.variables.at(jump)) yield put(value, name, 44);
  }
  if (value && program.language !== "java" && /^(\[\]|\{\})$/.test(value.text)) {
    const [open, close] = value.text;
    for (const inner of [value.text, '""']) yield put(value, open + inner + close, 20);
  }
  if (value && /^(\[\[\]\]|\[(""|'')\])$/.test(value.text)) yield put(value, "[]", 20);
}

/** What may have been meant to be done with the result of a call of the search. */
function* results(program: FaultyProgram, statement: Node, call: Node): Candidates {
  const { spelling, text } = program;
  const isReturned = is(statement, "return");
  const isLast = siblingsOf(statement).at(-1) === statement && loopsAround(statement).length === 0;
  const isValued = ownedBy(program.calleeOf(call)!, "return").some((it) => it.children.length > 0);
  const rewrite = (to: string, rarity: number) =>
    edit(statement, text.replace(statement, to), rarity);
  if (isReturned) yield rewrite(call.text + spelling.end, isValued ? 24 : 12);
  else yield rewrite(`return ${call.text}${spelling.end}`, !isValued ? 34 : isLast ? 8 : 12);
  const yields = program.spelling.yieldAll && /\byield\b/.test(program.calleeOf(call)!.text);
  if (yields) yield rewrite(`${spelling.yieldAll} ${call.text}${spelling.end}`, 8);
  if (!isValued) return;
  const owner = functionOf(statement);
  const successes = [`return ${spelling.true}${spelling.end}`];
  if (!program.isRecursive(owner))
    successes.push(...returnsOf(program, owner), `break${spelling.end}`);
  for (const [at, success] of distinct(successes).entries()) {
    yield rewrite(spelling.when(call.text, success, text.indent), at === 0 ? 9 : 30);
  }
  if (!program.isRecursive(owner)) {
    const none = `return ${spelling.emptyList}${spelling.end}`;
    yield rewrite(spelling.when(spelling.not + call.text, none, text.indent), 20);
  }
  for (const { name, role } of program.variables.at(statement)) {
    if (role === "counter") continue;
    // A total that is passed down has to be taken back from the call.
    const isPassed = textsOf(argumentsOf(call)).includes(name);
    if (isPassed) yield rewrite(`${name} = ${call.text}${spelling.end}`, 24);
    if (role === "parameter") continue;
    yield rewrite(`${name} += ${call.text}${spelling.end}`, 22);
    yield rewrite(`${name} = ${call.text}${spelling.end}`, 32);
  }
}

/** A jump that is missing at the end of a branch, after a loop, or at the end of a function. */
function* missingJumps(program: FaultyProgram, owner: Node): Candidates {
  const { spelling, text } = program;
  const returns = returnsOf(program, owner);
  const hasValue = returns[0] !== `return${spelling.end}`;
  const after = function* (last: Node | undefined, jumps: string[], rarity: number): Candidates {
    if (!last || isJump(last)) return;
    for (const jump of jumps) yield edit(last, text.after(last, jump), rarity);
  };
  for (const branch of ownedBy(owner, "if").flatMap(bodiesOf)) {
    const last = statementsIn(branch).at(-1);
    const isInLoop = loopsAround(branch).length > 0;
    yield* after(last, returns, isInLoop ? 26 : 10);
    if (isInLoop) yield* after(last, [`continue${spelling.end}`, `break${spelling.end}`], 32);
  }
  for (const loop of ownedBy(owner, "loop")) {
    const isInner = loopsAround(loop).length > 0;
    if (hasValue || isInner) yield* after(loop, returns, isInner ? 14 : 22);
    yield* after(statementsOf(loop).at(-1), [`break${spelling.end}`], 42);
  }
  const last = statementsOf(owner).at(-1);
  if (hasValue) yield* after(last, returns, 16);
  const variables = last ? program.variables.at(last) : [];
  const kept = variables.filter(({ role }) => role === "local" || role === "shared");
  const rarity = program.isRecursive(owner) && !hasValue ? 40 : 18;
  yield* after(
    last,
    kept.map(({ name }) => `return ${name}${spelling.end}`),
    rarity,
  );
}

export function* jumpEdits(program: FaultyProgram): Candidates {
  for (const jump of program.all("return", "break", "continue")) yield* otherJumps(program, jump);
  for (const statement of program.all("statement", "return")) {
    const call = is(statement, "return") ? statement.children[0] : expressionOf(statement);
    if (call && program.isSearch(call)) yield* results(program, statement, call);
  }
  for (const owner of program.all("function")) yield* missingJumps(program, owner);
}
