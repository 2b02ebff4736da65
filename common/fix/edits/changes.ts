// The statements that change a search's state, and what would undo each.
import type { FaultyProgram } from "../program";
import {
  argumentsOf,
  baseOf,
  distinct,
  expressionOf,
  functionOf,
  is,
  isComparison,
} from "../nodes";
import { isSame, objectOf, ownedBy, textsOf, within } from "../nodes";
import type { Node } from "../outline";

export interface Change {
  statement: Node;
  /** Its call, assignment or step. */
  action: Node;
  /** What it changes: `path`, `used[i]` or `total`. */
  target: Node;
}

const OPPOSITES: Record<string, string[] | undefined> = {
  "+=": ["-="],
  "-=": ["+="],
  "*=": ["/="],
  "|=": ["^="],
  "^=": ["^="],
  "&=": ["|="],
};

export const isSwap = (action: Node): boolean =>
  is(action, "call") ? /^swap/.test(action.word) : is(action.children[0], "other", "list");

function changeIn(program: FaultyProgram, statement: Node): Change[] {
  const action = expressionOf(statement);
  if (!action || program.searchesIn(action).length > 0) return [];
  const isCall = is(action, "call");
  // A helper of the program's own may place a queen, or take it back.
  if (isCall && !objectOf(action)) {
    return isSwap(action) || program.calleeOf(action)
      ? [{ statement, action, target: action }]
      : [];
  }
  // Each assignment of a chain is a change of its own.
  const actions = is(action, "assignment") ? within(action, "assignment") : [action];
  return actions
    .filter((each) => is(each, "assignment", "step", "call"))
    .map((each) => ({ statement, action: each, target: each.children[0]! }));
}

export const changesIn = (program: FaultyProgram, owner: Node): Change[] =>
  ownedBy(owner, "statement").flatMap((statement) => changeIn(program, statement));

function flipped({ spelling }: FaultyProgram, text: string): string {
  return text.replace(/\b(true|false)\b/gi, (word) =>
    word === spelling.true ? spelling.false : spelling.true,
  );
}

/** What a cell may have held before, or may have to hold, the likeliest first. */
function otherValues(program: FaultyProgram, { statement, action, target }: Change): string[] {
  const { spelling, variables } = program;
  const value = action.children[1]!;
  // It may be one of a chain, such as `a[i] = b[j] = true`.
  if (is(within(value).at(-1), "boolean")) return [flipped(program, value.text)];
  const saved = variables.at(statement).filter((variable) => isSame(variable.value, target));
  const isCell = (node: Node): boolean => is(node, "index") && isSame(baseOf(node), baseOf(target));
  const beside = program
    .all("binary", "assignment")
    .filter((node) => (isComparison(node) || node.word === "=") && isCell(node.children[0]!))
    .map(({ children }) => children[1]!);
  const isText = /^(String|char)$/.test(variables.typeOf(target));
  // A cell that is restored from a variable must have been overwritten with some mark.
  const mark = is(value, "string", "number") ? [] : [spelling.character("#")];
  const hasText = beside.some((node) => is(node, "string"));
  // A cell's kind may be unknown, so the program's own characters are always worth a try.
  const numbers = isText || hasText ? [] : ["0", "-1", "1"];
  const usual = [...numbers, ...program.characters, ...mark];
  const all = [...saved.map(({ name }) => name), ...textsOf(beside), ...usual];
  return distinct(all).filter((text) => text !== value.text);
}

function inversesOfCall(program: FaultyProgram, { statement, action, target }: Change): string[] {
  const all = argumentsOf(action);
  if (target === action) {
    const list = action.children.at(-1)!;
    const others = program.functions.filter(
      (each) => each !== functionOf(statement) && !program.isRecursive(each),
    );
    const head = action.text.slice(0, list.from - action.from);
    return others.map(({ word }) => head.replace(action.word, word) + flipped(program, list.text));
  }
  const known = Object.hasOwn(program.spelling.inverses, action.word);
  return (known ? program.spelling.inverses[action.word]! : []).flatMap((pattern) => {
    if (pattern.includes("$1") && !all[0]) return [];
    const text = pattern.replace(/\$[01]/g, (hole) => (hole === "$0" ? target : all[0]!).text);
    if (!text.includes("$?")) return [text];
    const values = [...program.choicesAt(statement), ...program.characters];
    return values.map((value) => text.replace("$?", () => value));
  });
}

/** The statements that may undo it, with no ending, the likeliest first. */
export function inversesOf(program: FaultyProgram, change: Change): string[] {
  const { action, target } = change;
  const { spelling } = program;
  // `a[i], b[j] = True, True` is no swap.
  if (isSwap(action)) return [flipped(program, action.text)];
  if (is(action, "call")) return inversesOfCall(program, change);
  if (is(action, "step")) return [target.text + (action.word === "++" ? "--" : "++")];
  const value = action.children[1]!;
  const grows = action.word === "+=" || isSame(value.children[0], target);
  const opposite = (OPPOSITES[action.word] ?? []).map((it) => `${target.text} ${it} ${value.text}`);
  if (grows && is(target, "name")) {
    const popped = is(value, "list") ? [`${target.text}.pop()`] : [];
    return [...popped, ...opposite, spelling.dropLast(target.text)];
  }
  if (action.word !== "=") return opposite;
  if (!is(target, "index")) return [];
  return otherValues(program, change).map((text) => `${target.text} = ${text}`);
}
