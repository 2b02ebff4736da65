// A statement too many, one in the wrong place, and one that is missing.
import type { FaultyProgram } from "../program";
import { bodiesOf, conditionsOf, expressionOf, functionOf, is, isBody, isJump } from "../nodes";
import { isStatement, rewritten, siblingsOf, statementsIn, statementsOf } from "../nodes";
import { isSum, textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { mayBeList, mayBeNumber } from "../types";
import { edit, pruning, put, type Candidate, type Candidates } from "./candidate";

/** A statement is moved past at most this many others. */
const FARTHEST = 4;

function moved(
  { text }: FaultyProgram,
  statement: Node,
  [side, place]: ["before" | "after", Node],
  rarity: number,
): Candidate {
  const splices = [text.remove(statement), text[side](place, text.of(statement))];
  const earlier = place.from < statement.from ? place : statement;
  return edit(earlier, splices, rarity);
}

/** Out of its block, as if it had been indented too far. */
function* outwards(program: FaultyProgram, statement: Node): Candidates {
  const siblings = siblingsOf(statement);
  const holder = isBody(statement) ? statement.parent : statement.parent?.parent;
  if (!holder || !is(holder, "if", "loop")) return;
  const [isFirst, isLast] = [siblings[0], siblings.at(-1)].map((each) => each === statement);
  yield moved(program, statement, ["after", holder], isLast && !isFirst ? 15 : 32);
  yield moved(program, statement, ["before", holder], isFirst && !isLast ? 24 : 36);
  const outer = holder.parent?.parent;
  if (isLast && is(outer, "if", "loop")) yield moved(program, statement, ["after", outer!], 30);
}

/** Into the block beside it, or one inside that. */
function* inwards(
  program: FaultyProgram,
  statement: Node,
  neighbour: Node | undefined,
  rarity: number,
): Candidates {
  if (!neighbour || !is(neighbour, "if", "loop")) return;
  const isAfter = neighbour.from < statement.from;
  for (const body of bodiesOf(neighbour)) {
    const inside = statementsIn(body);
    const edge = isAfter ? inside.at(-1) : inside[0];
    if (!edge) continue;
    const side = isAfter && !isJump(edge) ? "after" : "before";
    yield moved(program, statement, [side, edge], rarity + (isAfter && isJump(edge) ? 16 : 0));
    yield* inwards(program, statement, edge, rarity + 6);
    // What the loop sets up first may be needed.
    const search = inside.find((each) => program.searchesIn(each).length > 0);
    if (search) yield moved(program, statement, [isAfter ? "after" : "before", search], rarity + 8);
  }
}

function* moves(program: FaultyProgram, statement: Node): Candidates {
  const siblings = siblingsOf(statement);
  const at = siblings.indexOf(statement);
  const isSimple = !is(statement, "if", "loop");
  const isTest = (node: Node | undefined): boolean =>
    is(node, "if") && isJump(statementsOf(node!).at(-1));
  // The test for an answer and the test for a dead end are often in the wrong order.
  if (isTest(statement) && isTest(siblings[at + 1])) {
    yield moved(program, statement, ["after", siblings[at + 1]!], 17);
  }
  for (let distance = 1; distance <= FARTHEST; distance++) {
    const [earlier, later] = [siblings[at - distance], siblings[at + distance]];
    const rarity = 20 + 5 * distance;
    if (later && !isJump(later)) yield moved(program, statement, ["after", later], rarity);
    if (earlier && distance > 1) yield moved(program, statement, ["before", earlier], rarity);
  }
  yield* outwards(program, statement);
  const earlier = siblings.slice(0, at).findLast((each) => is(each, "if", "loop"));
  if (isSimple || at === siblings.length - 1)
    yield* inwards(program, statement, earlier, isSimple && earlier === siblings[at - 1] ? 15 : 32);
  yield* inwards(program, statement, siblings[at + 1], isSimple ? 26 : 38);
}

function* branches(program: FaultyProgram, node: Node): Candidates {
  const { text, language } = program;
  const bodies = bodiesOf(node);
  const laidOut = (statements: Node[]): string => statements.map((it) => text.of(it)).join("\n");
  // The test should not be there, or the function should go on after it.
  if (bodies.length === 1 && !isBody(node)) {
    const inside = statementsOf(node);
    const kept = inside.filter((each) => !isJump(each));
    if (kept.length > 0) yield edit(node, text.replace(node, laidOut(kept)), 33);
  }
  for (const [at, body] of bodies.slice(0, -1).entries()) {
    const next = node.children[node.children.indexOf(body) + 1]!;
    const gap = text.source.slice(body.to, next.from);
    const keyword = /\b(elif|else\s+(?=$))/.exec(gap);
    if (keyword && (keyword[0] === "elif" || is(next, "if"))) {
      const from = body.to + keyword.index;
      const plain = keyword[0] === "elif" ? "if" : "";
      yield edit(node, replacing({ from, to: from + keyword[0].length }, plain), 13);
    } else if (at === bodies.length - 2) {
      const from = body.to + gap.lastIndexOf("else");
      const rest = laidOut(statementsIn(next));
      const own = text.startsLine({ ...node, from }) ? rest : `\n${rest}`;
      yield edit(node, { ...text.replace(node, own), from }, 26);
    }
  }
  const siblings = siblingsOf(node);
  const previous = siblings[siblings.indexOf(node) - 1];
  const start = { from: node.from, to: node.from + "if".length };
  if (is(previous, "if")) {
    yield edit(previous!, replacing(start, language === "python" ? "elif" : "else if"), 30);
  }
  const moves = within(node, "step").length > 0 || /[-+]= ?1\b/.test(node.text);
  if (bodies.length === 1 && moves) yield edit(node, replacing(start, "while"), 30);
}

/** A `while` loop whose variable never moves on. */
function* missingSteps(program: FaultyProgram, loop: Node): Candidates {
  const last = statementsOf(loop).at(-1);
  const tested = conditionsOf(loop).flatMap((condition) => within(condition, "name"));
  if (loop.word !== "while" || !last) return;
  yield put({ ...loop, to: loop.from + "while".length }, "if", 44);
  for (const name of textsOf(tested.filter((it) => mayBeNumber(program.variables.typeOf(it))))) {
    for (const sign of ["+", "-"]) {
      const step = `${name} ${sign}= 1${program.spelling.end}`;
      yield edit(last, program.text.after(last, step), 22);
    }
  }
}

/** Nothing steps over the items that equal the one that has just been left out. */
function* missingSkip(program: FaultyProgram, statement: Node): Candidates {
  const { spelling, text } = program;
  const earlier = siblingsOf(statement).filter(({ from }) => from < statement.from);
  const isSecond = [[statement], earlier].every((some) =>
    some.some((it) => program.searchesIn(it).length > 0),
  );
  for (const member of isSecond ? earlier.flatMap((each) => within(each, "index")) : []) {
    const [list, index] = member.children;
    if (!list || !is(index, "name")) continue;
    const next = `${index!.text} + 1`;
    const test = `${next} < ${program.lengthOf(list)} ${spelling.and} ${member.text} ${spelling.equal} ${list.text}[${next}]`;
    const skip = spelling.when(test, `${index!.text} += 1${spelling.end}`, text.indent);
    yield pruning(edit(statement, text.before(statement, skip.replace("if", "while")), 20));
  }
}

/** The search takes an item, and never goes on without it. */
function* missingBranch(program: FaultyProgram, statement: Node): Candidates {
  const call = expressionOf(statement);
  const last = siblingsOf(statement).at(-1);
  if (!call || !last || !program.isSearch(call) || !program.isRecursive(functionOf(call))) return;
  const without = rewritten(statement, (node) => {
    const [left, right] = node.children;
    const isAdded = isSum(node) && !is(right, "number");
    return isAdded ? left?.text : undefined;
  });
  const outermost = statementsOf(functionOf(call)!).at(-1)!;
  for (const place of new Set([last, outermost])) {
    if (!isJump(place)) yield edit(statement, program.text.after(place, without), 34);
  }
}

/** A base case that returns, and neither stores its answer nor counts it. */
function* missingAnswer(program: FaultyProgram, exit: Node): Candidates {
  const { spelling, text } = program;
  if (siblingsOf(exit).length > 1 || !program.isRecursive(functionOf(exit))) return;
  const containers = program.containersAt(exit);
  for (const list of containers.filter(({ type }) => mayBeList(type))) {
    for (const { name, type } of containers.filter((each) => each !== list)) {
      for (const answer of [...spelling.copies(name, type).slice(0, 1), name]) {
        const store = `${list.name}.${spelling.append}(${answer})${spelling.end}`;
        yield edit(exit, text.before(exit, store), 46);
      }
    }
  }
}

export function* statementEdits(program: FaultyProgram): Candidates {
  const kinds = ["statement", "declaration", "if", "loop", "return", "break", "continue"] as const;
  for (const statement of program.all(...kinds).filter(isStatement)) {
    if (is(statement.parent, "members")) continue;
    // To empty a branch only hides a wrong test.
    const rarity = siblingsOf(statement).length > 1 ? 29 : 40;
    if (is(statement, "statement", "if"))
      yield edit(statement, program.text.remove(statement), rarity);
    if (is(statement, "if")) yield* branches(program, statement);
    if (is(statement, "loop")) yield* missingSteps(program, statement);
    if (is(statement, "return")) yield* missingAnswer(program, statement);
    yield* missingBranch(program, statement);
    yield* missingSkip(program, statement);
    // The top of a script is mostly its own tests and settings.
    if (statement.parent !== program.root) yield* moves(program, statement);
  }
}
