// A wrong operator, a part too many, or parts in the wrong order.
import type { FaultyProgram } from "../program";
import { callOf, is, isComparison, isLogical, isNegation } from "../nodes";
import { functionOf, operand, statementOf, testsIn, testsOf, ungrouped, within } from "../nodes";
import type { Node } from "../outline";
import { replacing, type Splice } from "../text";
import { mayBeNumber } from "../types";
import { edit, grouped, put, swap, type Candidate, type Candidates } from "./candidate";

/** What may have been meant by each operator, with how rare that slip is. */
const MEANT: Record<string, Record<string, number> | undefined> = {
  "<": { "<=": 12, ">": 30, "==": 38, ">=": 38, "!=": 42 },
  "<=": { "<": 12, ">=": 30, "==": 26, ">": 38 },
  ">": { ">=": 12, "<": 30, "==": 30, "<=": 38, "!=": 40 },
  ">=": { ">": 12, "==": 24, "<=": 30, "<": 38 },
  "==": { "!=": 24, ">=": 30, "<=": 32, ">": 34, "<": 38 },
  "!=": { "==": 24, "<": 36, ">": 36 },
  in: { "not in": 24 },
  "not in": { in: 24 },
  is: { "==": 18 },
  "is not": { "!=": 18 },
  and: { or: 18 },
  or: { and: 18 },
  "&&": { "||": 18 },
  "||": { "&&": 18 },
  "+": { "-": 24, "*": 42 },
  "-": { "+": 24 },
  "*": { "+": 38 },
  "/": { "%": 30, "*": 44 },
  "//": { "%": 30, "*": 44 },
  "&": { "|": 28, "^": 40 },
  "|": { "&": 28, "^": 34 },
  "^": { "|": 30, "&": 36 },
  "<<": { ">>": 24 },
  ">>": { "<<": 24 },
  "=": { "+=": 36 },
  "+=": { "-=": 26, "=": 32 },
  "-=": { "+=": 26 },
  "|=": { "^=": 30, "&=": 34 },
  "&=": { "|=": 30, "^=": 34 },
  "^=": { "|=": 36 },
};

function withOperator(node: Node, operator: string): Splice {
  const after = node.children[0]?.to ?? node.from;
  const from = node.from + node.text.indexOf(node.word, after - node.from);
  return replacing({ from, to: from + node.word.length }, operator);
}

function* otherOperators(program: FaultyProgram, node: Node): Candidates {
  const { equal, unequal } = program.spelling;
  const spelled: Record<string, string | undefined> = { "==": equal, "!=": unequal };
  const meant = MEANT[node.word.replace(/^([=!]=)=$/, "$1")] ?? {};
  for (const [operator, rarity] of Object.entries(meant)) {
    const candidate = edit(node, withOperator(node, spelled[operator] ?? operator), rarity);
    const isTest = isComparison(node) && rarity < 20;
    yield isTest ? grouped(candidate, node.word + operator, statementOf(node)) : candidate;
  }
}

function* assignments(program: FaultyProgram, node: Node, left: Node, right: Node): Candidates {
  if (node.word !== "=") return;
  if (!is(node.parent, "statement", "loop", "assignment")) {
    yield edit(node, withOperator(node, program.spelling.equal), 8);
  }
  // Each result takes the place of the last, and should have been added to it.
  if (program.searchesIn(right).length === 0) return;
  yield edit(node, withOperator(node, "+="), 14);
  yield put(right, `${left.text} ${program.spelling.or} ${right.text}`, 14);
}

function* logic(node: Node, left: Node, right: Node): Candidates {
  yield put(node, left.text, 30);
  yield put(node, right.text, 30);
  // A test of bounds must come before the test that needs it.
  yield swap(left, right, 32);
  if (isLogical(node.parent)) return;
  const chain = within(node, "binary").filter(({ word }) => word === node.word);
  const [other] = Object.keys(MEANT[node.word] ?? {});
  if (chain.length > 1 && other) {
    const splices = chain.map((each) => withOperator(each, other));
    yield edit(node, splices, 18);
  }
  const [first, ...rest] = testsIn(node);
  for (const test of rest.slice(1)) {
    yield edit(node, [replacing(first!, test.text), replacing(test, first!.text)], 40);
  }
  // The test that needs the bounds stands first, and should stand last.
  if (rest.length > 1) {
    const texts = [...rest, first!].map(({ text }) => text);
    yield put(node, texts.join(` ${node.word} `), 28);
  }
}

function* arithmetic(program: FaultyProgram, node: Node, left: Node, right: Node): Candidates {
  const { spelling } = program;
  const isDivision = /^\/\/?$/.test(node.word);
  yield put(node, left.text, is(right, "number") ? 11 : 32);
  yield put(node, right.text, 38);
  if (!is(right, "number")) yield swap(left, right, node.word === "-" ? 30 : 36);
  const whole = spelling.quotient(left.text, right.text);
  // A Sudoku's box is worked out once for its row and once for its column.
  const twice = (name: string, candidate: Candidate): Candidate =>
    grouped(candidate, name, functionOf(node));
  const isRounded = callOf(node)?.word === "floor";
  if (node.word === "/" && !isRounded) yield twice("floor", put(node, whole, 12));
  if (node.word === "%") yield twice("quotient", put(node, whole, 26));

  if (node.word === "%") yield twice("corner", put(node, `${whole} * ${right.text}`, 26));
  if (isDivision) {
    const rounded = isRounded ? callOf(node)! : node;
    yield twice("times", put(rounded, `${rounded.text} * ${right.text}`, 20));
  }
  if (node.word === "-" && !is(right, "number")) yield put(node, spelling.absolute(node.text), 24);
}

/** Brackets were left out, so that the inner operator binds first. */
function* regrouped(node: Node, left: Node, right: Node): Candidates {
  const bracketed = (from: Node | undefined, to: Node | undefined): Splice[] =>
    from && to
      ? [replacing({ ...from, to: from.from }, "("), replacing({ ...to, from: to.to }, ")")]
      : [];
  const isTighter = (inner: Node): boolean =>
    is(inner, "binary") && inner.word !== node.word && isLogical(inner) === isLogical(node);
  if (isComparison(node)) return;
  if (isTighter(left)) yield edit(node, bracketed(left.children[1], right), 36);
  if (isTighter(right)) yield edit(node, bracketed(left, right.children[0]), 36);
}

function* comparisons(program: FaultyProgram, node: Node, left: Node, right: Node): Candidates {
  if (node.word === "==" && is(node.parent, "statement")) {
    yield edit(node, withOperator(node, "="), 1);
  }
  if (/^[=!]==$/.test(node.word)) yield edit(node, withOperator(node, node.word.slice(0, 2)), 46);
  if (program.language !== "java" || !/^[=!]=$/.test(node.word)) return;
  const isObject = (side: Node): boolean => {
    const type = program.variables.typeOf(side);
    return type
      ? !mayBeNumber(type) && type !== "boolean"
      : is(side, "call") && !program.measured(side);
  };
  if (isObject(left) || right.text.startsWith('"')) {
    const not = node.word === "!=" ? "!" : "";
    yield put(node, `${not}${operand(left)}.equals(${right.text})`, 10);
  }
}

function* steps(node: Node, variable: Node): Candidates {
  const sign = node.word === "++" ? "+" : "-";
  yield put(node, node.text.replace(node.word, sign === "+" ? "--" : "++"), 28);
  if (!is(node.parent, "statement", "loop")) yield put(node, `${variable.text} ${sign} 1`, 6);
}

export function* operatorEdits(program: FaultyProgram): Candidates {
  const { spelling } = program;
  for (const node of program.all("binary", "assignment")) {
    const [left, right] = node.children as [Node, Node];
    // Nothing is wrong with the operators that C++ prints and reads with.
    if (/^(std::)?c(out|in)\b/.test(node.text)) continue;
    yield* otherOperators(program, node);
    if (is(node, "assignment")) yield* assignments(program, node, left, right);
    else if (isLogical(node)) yield* logic(node, left, right);
    else if (isComparison(node)) yield* comparisons(program, node, left, right);
    else yield* arithmetic(program, node, left, right);
    if (is(node, "binary")) yield* regrouped(node, left, right);
  }
  for (const node of program.all("step")) yield* steps(node, node.children[0]!);
  for (const node of program.all("unary")) {
    yield put(node, node.children[0]!.text, isNegation(node) ? 20 : 34);
  }
  for (const node of program.all("boolean")) {
    yield put(node, node.text === spelling.true ? spelling.false : spelling.true, 18);
  }
  const joined = program.all("binary").filter(isLogical).flatMap(testsIn);
  for (const test of new Set([...testsOf(program.all("if", "loop")), ...joined])) {
    if (is(test, "call", "index", "name")) yield put(test, spelling.not + test.text, 24);
  }
  for (const node of program.all("ternary")) {
    const [first, second, third] = node.children.map(ungrouped);
    const chosen = program.language === "python" ? first : second;
    if (chosen && third) yield swap(chosen, third, 30);
  }
}
