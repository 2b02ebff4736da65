// What is shared and should be a copy or fresh, and what is a copy and should be shared.
import type { FaultyProgram } from "../program";
import { baseOf, callOf, functionOf, is, ownedBy, parametersOf } from "../nodes";
import { statementOf, statementsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { isText, mayBeContainer, mayBeList } from "../types";
import type { Variable } from "../variables";
import { edit, put, type Candidates } from "./candidate";
import { changesIn } from "./changes";

const STORING = /^(append|push|add|addLast|offer)$/;

function rarityOfCopy(program: FaultyProgram, node: Node): number | undefined {
  const { parent } = node;
  const call = callOf(node);
  if (STORING.test(call?.word ?? "") || parent?.text.startsWith("yield")) return 2;
  if (is(parent, "list", "return")) return 30;
  if (is(parent, "assignment", "declaration") && parent?.children[0] !== node) return 20;
  return program.isSearch(call) || is(parent, "loop") ? 34 : undefined;
}

function* copies(program: FaultyProgram, node: Node): Candidates {
  const [rarity, variable] = [rarityOfCopy(program, node), program.variables.named(node)];
  if (rarity === undefined || !variable || !mayBeContainer(variable.type)) return;
  const ways = program.spelling
    .copies(node.text, variable.type)
    .slice(0, rarity < 20 ? undefined : 2);
  for (const [at, copy] of ways.entries()) {
    yield put(node, copy, rarity + 7 * at + (isText(variable.type) ? 20 : 0));
  }
}

/** In C++ a parameter is a copy unless it has an ampersand. */
function* references(program: FaultyProgram, { node, role, type }: Variable): Candidates {
  const before = /&?\s*$/.exec(program.text.source.slice(node.from - 4, node.from))?.[0] ?? "";
  const place = { from: node.from - before.length, to: node.from };
  const owner = functionOf(node);
  if (!owner || (role !== "parameter" && !is(node.parent, "loop"))) return;
  // Each of these edits needs a compilation of its own, and matters only to what is changed.
  const isChanged = changesIn(program, owner).some(({ target }) =>
    within(target, "name").some(
      (it) => it.text === node.text && (it === baseOf(target) || callOf(it)),
    ),
  );
  if (!isChanged && (before.includes("&") || !mayBeContainer(type))) return;
  if (before.includes("&")) yield edit(node, replacing(place, " "), 28);
  else if (!type.endsWith("]")) {
    yield edit(node, replacing(place, "& "), !isChanged ? 26 : mayBeContainer(type) ? 8 : 16);
  }
}

/** A variable outside any function keeps its value from one call to the next. */
function* keptBetweenCalls(
  program: FaultyProgram,
  { name, node, type, value }: Variable,
): Candidates {
  const { text, spelling, language } = program;
  const declaration = statementOf(node);
  if (functionOf(node)) return;
  if (language === "python" && is(declaration.parent, "members")) {
    const made = `def __init__(self):\n${text.indent}self.${declaration.text}`;
    yield edit(node, text.replace(declaration, made), 10);
    return;
  }
  const first = value && !is(value, "arguments", "function") ? [`${name} = ${value.text}`] : [];
  const resets = is(value, "number", "boolean") ? first : [...first, ...spelling.clear(name, type)];
  for (const [start] of program.entries.map(statementsOf)) {
    if (!start) continue;
    const moved = [text.remove(declaration), text.before(start, text.of(declaration))];
    yield edit(node, moved, 14);
    for (const reset of resets) yield edit(start, text.before(start, reset + spelling.end), 20);
  }
}

/** What each call of the search needs for itself was made once, before the search. */
function* madeOnce(program: FaultyProgram, { name, node, role, value }: Variable): Candidates {
  const { text } = program;
  if (role === "parameter" || role === "counter" || !is(value, "call", "new", "list", "other"))
    return;
  const declaration = statementOf(node);
  for (const search of program.recursive) {
    const uses = (statement: Node): boolean =>
      within(statement, "name").some((it) => it.text === name);
    const place = statementsOf(search).find(uses);
    if (!is(place, "loop") || functionOf(node) === search) continue;
    yield edit(
      declaration,
      [text.remove(declaration), text.before(place!, text.of(declaration))],
      program.onlyGrows(node) ? 14 : 30,
    );
  }
}

/** Python makes a default value once, for all calls. */
function* defaults(program: FaultyProgram, { name, node, value }: Variable): Candidates {
  const [start] = statementsOf(functionOf(node) ?? node);
  if (!start || !value || !/^(\[\]|\{\}|set\(\))$/.test(value.text)) return;
  const fresh = program.spelling.when(
    `${name} is None`,
    `${name} = ${value.text}`,
    program.text.indent,
  );
  yield edit(node, [replacing(value, "None"), program.text.before(start, fresh)], 6);
}

/** An assignment that makes a variable of the wrong function. */
function* scopes(program: FaultyProgram, owner: Node): Candidates {
  const { language, text, variables } = program;
  const outer = variables.at(owner).filter(({ node }) => functionOf(node) !== owner);
  const targets = ownedBy(owner, "assignment").flatMap(({ children }) => children.slice(0, 1));
  const [start] = statementsOf(owner);
  for (const { name, role } of outer) {
    const target = targets.find((each) => each.text === name);
    if (language === "python" && start && target && !name.includes(".")) {
      const keyword = role === "shared" ? "global" : "nonlocal";
      yield edit(start, text.before(start, `${keyword} ${name}`), 8);
    }
    for (const declaration of ownedBy(owner, "declaration")) {
      const [variable] = declaration.children;
      if (variable?.text !== name) continue;
      yield edit(declaration, replacing({ from: declaration.from, to: variable.from }, ""), 16);
    }
  }
  if (language === "python" || !program.isRecursive(owner)) return;
  for (const target of targets.filter((each) => is(each, "name") && each.parent?.word === "=")) {
    const variable = variables.named(target);
    const isOuter = !variable || functionOf(variable.node) !== owner;
    if (isOuter)
      yield put(
        target,
        `${program.isTyped ? variable?.type : "let"} ${target.text}`,
        variable ? 24 : 8,
      );
  }
}

/** A Java file that imports its classes one by one must compile with no new import. */
function qualified(source: string, call: string): string {
  const imports = source.match(/(?<=^import java\.util\.)[\w*]+/gm) ?? ["*"];
  const isImported = imports.some((name) => name === "*" || call.startsWith(`${name}.`));
  return isImported ? call : `java.util.${call}`;
}

/** Equal items are only found side by side, and a loop can only stop early, in a sorted list. */
function* sorts(program: FaultyProgram, entry: Node): Candidates {
  const { spelling, text } = program;
  const [start] = statementsOf(entry);
  for (const parameter of parametersOf(entry)) {
    const type = program.variables.typeOf(parameter);
    if (!start || !mayBeList(type) || /\]\[|<.*</.test(type)) continue;
    const sort = qualified(text.source, spelling.sort(parameter.text, type)) + spelling.end;
    yield edit(start, text.before(start, sort), 12);
  }
}

export function* copyEdits(program: FaultyProgram): Candidates {
  for (const node of program.all("name")) yield* copies(program, node);
}

export function* sharingEdits(program: FaultyProgram): Candidates {
  for (const variable of program.variables.all) {
    if (program.language === "cpp") yield* references(program, variable);
    if (program.language === "python" && variable.role === "parameter")
      yield* defaults(program, variable);
    yield* madeOnce(program, variable);
    if (variable.role === "shared") yield* keptBetweenCalls(program, variable);
  }
  for (const owner of program.functions) yield* scopes(program, owner);
}

export function* sortEdits(program: FaultyProgram): Candidates {
  for (const entry of program.entries) yield* sorts(program, entry);
}
