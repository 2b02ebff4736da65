// A number that is one out, a wrong constant, and a loop over the wrong range.
import type { FaultyProgram } from "../program";
import { argumentsOf, callOf, conditionsOf, distinct, headerOf, is, isComparison } from "../nodes";
import { isSum, isTarget, statementOf, textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { isText, mayBeNumber } from "../types";
import { edit, grouped, put, type Candidate, type Candidates } from "./candidate";

const RANGE = /^(range|slice|substring|substr|subList|copyOfRange|min)$/;

function isNumber(program: FaultyProgram, node: Node | undefined): boolean {
  if (!node || is(node, "number")) return false;
  if (is(node, "name")) return mayBeNumber(program.variables.named(node)?.type ?? "none");
  const isArithmetic = is(node, "binary") && /^([-+*/%]|\/\/|<<)$/.test(node.word);
  const parts = isArithmetic || is(node, "group") ? node.children : [];
  const hasText = parts.some((part) => !mayBeNumber(program.variables.typeOf(part)));
  return !!program.measured(node) || (!hasText && parts.some((part) => isNumber(program, part)));
}

const isBound = (node: Node): boolean =>
  is(node.parent, "slice") || RANGE.test(callOf(node)?.word ?? "");

/** Whether it is where a loop starts from. */
function isStart(node: Node): boolean {
  const call = callOf(node);
  if (call?.word === "range") return argumentsOf(call).length > 1 && argumentsOf(call)[0] === node;
  return is(node.parent, "declaration", "assignment") && is(node.parent?.parent, "loop");
}

/** How rare it is to be one short there, and one over. */
function rarityOfStep(
  program: FaultyProgram,
  node: Node,
): [short: number, over: number] | undefined {
  const { parent } = node;
  const call = callOf(node);
  if (isTarget(node)) return undefined;
  if (call && program.isSearch(call)) return program.isInSearch(call) ? [10, 24] : [28, 28];
  if (isBound(node)) return [14, 20];
  if (isComparison(parent)) return parent?.children[1] === node ? [22, 20] : undefined;
  if (isStart(node)) return [20, 24];
  if (is(parent, "index")) return [34, 30];
  if (is(parent, "new", "declaration", "assignment")) return [28, 28];
  return is(parent, "arguments", "return", "list") ? [32, 32] : undefined;
}

function* offByOne(program: FaultyProgram, node: Node): Candidates {
  const rarities = rarityOfStep(program, node);
  if (!rarities || (isSum(node) && is(node.children[1], "number"))) return;
  const text = node.word === "<<" ? `(${node.text})` : node.text;
  // `< n + 1` is `<= n`, which is tried as another operator.
  const operator = node.parent?.word ?? "";
  const stepped = (sign: string, rarity: number): Candidate =>
    grouped(
      put(node, `${text} ${sign} 1`, rarity),
      sign + node.parent?.kind + operator,
      statementOf(node),
    );
  if (!/^(<|>=)$/.test(operator)) yield stepped("+", rarities[0]);
  if (!/^(>|<=)$/.test(operator)) yield stepped("-", rarities[1]);
}

/** A length where a position was meant, or the other way round. */
function* offsets(program: FaultyProgram, node: Node): Candidates {
  if (
    !(is(node, "name") || program.measured(node)) ||
    !(isBound(node) || program.isSearch(callOf(node)))
  )
    return;
  for (const { name } of program.numbersAt(node).filter((it) => program.isOwn(it, node))) {
    if (name === node.text) continue;
    yield put(node, `${name} + ${node.text}`, isBound(node) ? 30 : 38);
    yield put(node, `${node.text} - ${name}`, 38);
  }
}

function* constants(program: FaultyProgram, node: Node): Candidates {
  const [value, parent] = [Number(node.text), node.parent];
  if (!Number.isInteger(value)) return;
  const isInTable = is(parent, "list") && parent!.children.length > 1;
  const isOperand = is(parent, "binary") && !isComparison(parent);
  const usual = isInTable ? 44 : !isOperand ? 18 : isSum(parent) ? 30 : 42;
  for (const other of [value + 1, value - 1].filter((each) => each !== 0 || !isOperand)) {
    yield put(node, String(other), usual + (other < 0 ? 8 : 0));
  }
  if (value !== 0 && !isOperand) yield put(node, String(-value), isInTable ? 32 : 38);
  if (isInTable) return;
  const others = distinct([...program.known.numbers, ...textsOf(program.all("number"))]);
  for (const other of others.filter((text) => Math.abs(Number(text) - value) > 1)) {
    yield put(node, other, Math.abs(value) > 1 && Number(other) > 1 ? 32 : 50);
  }
}

/** A constant where a variable was meant, as in a loop that always starts from 0. */
function* variablesFor(program: FaultyProgram, node: Node): Candidates {
  const { parent } = node;
  if (is(parent, "list")) return;
  const isPassed = [node, parent!].some((each) => program.calleeOf(callOf(each) ?? each));
  for (const variable of program.numbersAt(node)) {
    const isOwn = program.isOwn(variable, node);
    const isParameter = isOwn && variable.role === "parameter";
    const isTested = isComparison(parent);
    const rarities = [
      [isParameter && isStart(node), 12],
      [isParameter && isTested && node.text === "0" && parent?.word === ">", 14],
      [isOwn && (isPassed || isBound(node) || is(parent, "index")), 27],
      [isStart(node) || isTested || isPassed, 34],
    ] as const;
    const rarity = rarities.find(([holds]) => holds)?.[1] ?? 44;
    yield put(node, variable.name, rarity);
    if (isStart(node)) yield put(node, `${variable.name} + 1`, rarity + 14);
  }
  // A step of one where a whole word was taken.
  for (const word of isPassed && isSum(parent) ? program.variables.at(node) : []) {
    if (isText(word.type) && program.isOwn(word, node))
      yield put(node, program.lengthOf(word.node), 24);
  }
}

/** A limit that should have been another length, or one of the problem's constants. */
function* limits(program: FaultyProgram, node: Node): Candidates {
  const measured = program.measured(node);
  const isLimit = isComparison(node.parent) || callOf(node)?.word === "range";
  if (!measured && !(isLimit && is(node, "name", "number"))) return;
  for (const number of is(node, "number") ? [] : program.known.numbers) {
    if (Number(number) > 2) yield put(node, number, 36);
  }
  if (measured) {
    const row = is(measured, "index") ? measured.children[0]!.text : `${measured.text}[0]`;
    yield put(measured, row, 22);
    for (const { name } of program.numbersAt(node)) yield put(node, name, 32);
    return;
  }
  for (const { name, type } of program.containersAt(node)) {
    yield put(node, program.spelling.length(name, type), 42);
  }
}

/** An array of diagonals needs twice the board's size, and an index that is never negative. */
function* diagonals(program: FaultyProgram, node: Node): Candidates {
  const { parent } = node;
  const isRepeat = parent?.word === "*" && is(parent.children[0], "list");
  const isSize =
    is(parent, "new", "declaration") ||
    is(callOf(node), "new", "declaration") ||
    callOf(node)?.word === "Array";
  const isTwice = isComparison(parent) && program.known.numbers.includes("2");
  if (is(node, "name") && (isRepeat || isSize || isTwice)) {
    yield put(node, isRepeat ? `(2 * ${node.text})` : `2 * ${node.text}`, 26);
  }
  if (node.word !== "-" || is(node.children[1], "number") || isComparison(parent)) return;
  for (const { name, role } of program.numbersAt(node)) {
    if (role !== "counter") yield put(node, `${node.text} + ${name}`, 30);
  }
}

/** A loop that should start further on, or count from 1. */
function* ranges(program: FaultyProgram, loop: Node): Candidates {
  const header = headerOf(loop);
  const [only, second] = header.filter(({ word }) => word === "range").flatMap(argumentsOf);
  const walked = program.language === "python" && header.find((part) => is(part, "name"));
  for (const { name } of program.numbersAt(loop).filter((it) => program.isOwn(it, loop))) {
    if (only && !second) yield put(only, `${name}, ${only.text}`, 14);
    if (only && !second) yield put(only, `${name} + 1, ${only.text}`, 28);
    if (walked) yield put(walked, `${walked.text}[${name}:]`, 34);
  }
  const start = header.flatMap((part) => within(part, "number")).find(isStart);
  const [condition] = conditionsOf(loop);
  if (!start || !condition || !/^<=?$/.test(condition.word)) return;
  const [from, operator] = start.text === "0" ? ["1", "<="] : ["0", "<"];
  const test = condition.children.map(({ text }) => text).join(` ${operator} `);
  yield edit(loop, [replacing(start, from), replacing(condition, test)], 24);
}

export function* numberEdits(program: FaultyProgram): Candidates {
  for (const node of program.all("name", "binary", "call", "field", "group")) {
    if (!isNumber(program, node)) continue;
    yield* offByOne(program, node);
    yield* offsets(program, node);
    yield* diagonals(program, node);
    yield* limits(program, node);
  }
  for (const loop of program.all("loop")) yield* ranges(program, loop);
  for (const node of program.all("number")) {
    yield* constants(program, node);
    yield* variablesFor(program, node);
    yield* limits(program, node);
  }
}
