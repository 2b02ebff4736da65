// One variable for another, and an index for its member.
import type { FaultyProgram } from "../program";
import { callOf, distinct, is, isComparison, isTarget, textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { mayBeAlike, mayBeList, mayBeNumber, mayBeText } from "../types";
import type { Variable } from "../variables";
import { edit, put, swap, type Candidates } from "./candidate";

/** Names that no program declares. */
const GIVEN = /^[A-Z]|^(self|this|cout|cin|endl|console|process|str|int|list|set|sys|math)$/;

function rarityOfName(program: FaultyProgram, node: Node, old: Variable, meant: Variable): number {
  const areOwn = program.isOwn(old, node) && program.isOwn(meant, node);
  const isPassed = program.isSearch(callOf(is(node.parent, "binary") ? node.parent! : node));
  // `start` for `i`, or the other way round.
  if (areOwn && [old.role, meant.role].includes("counter")) {
    if (isPassed && meant.role === "counter" && !program.isConstant(old)) return 11;
    const isUsual = ![old, meant].some((it) => it.role === "local" || program.isConstant(it));
    return isUsual ? 22 : 30;
  }
  // `target` for `left`.
  if (isPassed && program.isOwn(meant, node) && !areOwn) return 22;
  // `rows` for `cols`.
  if (old.role === meant.role && old.scope === meant.scope)
    return isComparison(node.parent) ? 24 : 28;
  if (isComparison(node.parent)) return program.isOwn(meant, node) ? 27 : 31;
  return program.isOwn(meant, node) ? 31 : 37;
}

/** A name that is never declared is misspelt, or lacks its `self`. */
function* undeclared(program: FaultyProgram, node: Node): Candidates {
  if (GIVEN.test(node.text)) return;
  const stem = (name: string): string =>
    name
      .replace(/^\w+\./, "")
      .slice(0, 3)
      .toLowerCase();
  for (const { name } of program.variables.at(node)) {
    yield put(node, name, stem(name) === stem(node.text) ? 10 : 34);
  }
}

function* otherNames(program: FaultyProgram, node: Node, old: Variable): Candidates {
  // Nobody means to compare a variable with itself.
  const taken = textsOf(is(node.parent, "binary") ? node.parent!.children : [node]);
  for (const meant of program.variables.at(node)) {
    if (taken.includes(meant.name) || !mayBeAlike(old.type, meant.type)) continue;
    const isField = meant.name.endsWith(`.${node.text}`);
    const isStepped = isTarget(node) && is(node.parent?.parent, "loop");
    const rarity = isStepped ? 36 : rarityOfName(program, node, old, meant);
    yield put(node, meant.name, isField ? 12 : rarity);
  }
  if (!mayBeNumber(old.type) || isTarget(node)) return;
  const isPlain = isComparison(node.parent) || is(node.parent, "declaration");
  const rarity = program.isSearch(callOf(node)) ? 26 : isPlain ? 36 : 42;
  for (const number of ["0", "1"]) yield put(node, number, rarity);
}

/** An index where its member was meant. */
function* members(program: FaultyProgram, node: Node, variable: Variable): Candidates {
  if (!program.isOwn(variable, node) || !mayBeNumber(variable.type) || isTarget(node)) return;
  if (!is(node.parent, "arguments", "index", "binary", "list", "assignment")) return;
  const isStored = !!callOf(node) && !program.calleeOf(callOf(node)!);
  for (const { name, type, role } of program.variables.at(node)) {
    const member = program.spelling.member(name, node.text, type);
    const isWritten = program.text.source.includes(member);
    const isInput =
      role === "parameter" && (variable.role === "counter" || is(node.parent, "index"));
    if (!(mayBeList(type) || mayBeText(type)) || !(isWritten || isInput)) continue;
    if (member !== node.parent?.text) yield put(node, member, isStored ? 20 : isWritten ? 31 : 35);
  }
}

/** A row for a column, and a member where its index was meant. */
function* indexes(program: FaultyProgram, node: Node): Candidates {
  const [container, index] = node.children;
  if (!container || !index || is(index, "slice")) return;
  const inner = is(container, "index") ? container.children[1] : undefined;
  const isWhole =
    !isTarget(node) && !(is(node.parent, "index") && node.parent?.children[0] === node);
  if (inner) yield swap(inner, index, 22);
  else if (isWhole) yield put(node, index.text, is(node.parent, "index") ? 22 : 30);
  for (const variable of isWhole ? program.variables.at(node) : []) {
    const isAlike = mayBeAlike(program.variables.typeOf(node), variable.type);
    const isSingle = mayBeNumber(variable.type) || mayBeText(variable.type);
    if (isAlike && isSingle && program.isOwn(variable, node)) yield put(node, variable.name, 38);
  }
}

/** One name for another all through a statement, as after copying and pasting it. */
function* throughout(program: FaultyProgram, whole: Node): Candidates {
  const names = within(whole, "name");
  for (const text of textsOf(names)) {
    const uses = names.filter((name) => name.text === text);
    const old = uses.length > 1 ? program.variables.named(uses[0]!) : undefined;
    for (const meant of program.variables.at(whole)) {
      if (!old || meant === old || !mayBeAlike(old.type, meant.type)) continue;
      const splices = uses.map((use) => replacing(use, meant.name));
      yield edit(whole, splices, rarityOfName(program, uses[0]!, old, meant) + 6);
    }
  }
}

/** Rows for columns and columns for rows, all through a statement. */
function* exchanged(program: FaultyProgram, whole: Node): Candidates {
  const names = within(whole, "name");
  const variables = distinct(names.flatMap((name) => program.variables.named(name) ?? []));
  for (const [at, one] of variables.entries()) {
    for (const other of variables.slice(at + 1)) {
      const isTwin = one.role === other.role && mayBeAlike(one.type, other.type);
      const uses = names.filter(({ text }) => text === one.name || text === other.name);
      const splices = uses.map((use) => replacing(use, (use.text === one.name ? other : one).name));
      if (isTwin) yield edit(whole, splices, 26);
    }
  }
}

/** Two variables that are set side by side have each other's values. */
function* crossed(program: FaultyProgram): Candidates {
  const values = program.all("assignment", "declaration").flatMap((node) => {
    if (is(node, "declaration")) return node.children.filter((child) => !is(child, "variable"));
    const right = node.children[1]!;
    return is(node.children[0], "other") ? right.children : [right];
  });
  const sized = values.filter((value) => program.measured(value) || is(value, "name"));
  for (const [at, one] of sized.slice(0, -1).entries()) {
    const lines = [one, sized[at + 1]!].map(({ from }) => program.text.lineAt(from));
    if (lines[1]! - lines[0]! <= 1) yield swap(one, sized[at + 1]!, 26);
  }
}

export function* nameEdits(program: FaultyProgram): Candidates {
  for (const node of program.all("index")) yield* indexes(program, node);
  for (const node of program.all("name")) {
    const variable = program.variables.named(node);
    if (!variable) yield* undeclared(program, node);
    else yield* [...otherNames(program, node, variable), ...members(program, node, variable)];
  }
  const tests = program.all("if").flatMap(({ children }) => children.slice(0, 1));
  for (const whole of [...program.all("statement", "return", "declaration"), ...tests]) {
    if (within(whole, "function").length > 0) continue;
    yield* throughout(program, whole);
    yield* exchanged(program, whole);
  }
  yield* crossed(program);
}
