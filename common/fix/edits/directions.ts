// A move on a grid that is missing, or is written twice. The others show it by symmetry.
import type { FaultyProgram } from "../program";
import { argumentsOf, is, isLogical, isStatement, isSum, ancestorsOf } from "../nodes";
import { rewritten, siblingsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { edit, put, type Candidates } from "./candidate";

type Move = [rows: number, columns: number];

const MOST_MOVES = 8;

/** The turns and mirror images of the moves that are not among them. */
function missingFrom(moves: Move[]): Move[] {
  const images = moves.flatMap(([a, b]) =>
    [1, -1].flatMap((x) =>
      [1, -1].flatMap((y): Move[] => [
        [a * x, b * y],
        [b * x, a * y],
      ]),
    ),
  );
  const isIn = (all: Move[], [a, b]: Move): boolean => all.some(([c, d]) => a === c && b === d);
  const missing = images.filter((move, at) => !isIn([...moves, ...images.slice(0, at)], move));
  return missing.map(([a, b]) => [a + 0, b + 0]);
}

/** Each move that would make them symmetric: added, or in place of the one at an index. */
function* completions(moves: Move[]): Iterable<[move: Move, at: number | undefined]> {
  const isSymmetric = (all: Move[]): boolean =>
    new Set(all.map(String)).size === all.length && missingFrom(all).length === 0;
  if (moves.length > MOST_MOVES || isSymmetric(moves)) return;
  for (const at of [undefined, ...[...moves.keys()].reverse()]) {
    const others = moves.filter((_, index) => index !== at);
    for (const move of missingFrom(others)) if (isSymmetric([...others, move])) yield [move, at];
  }
}

const numbersIn = (list: Node): Node[] => list.children.filter((each) => is(each, "number"));

const moveOf = (numbers: Node[]): Move => [Number(numbers[0]?.text), Number(numbers[1]?.text)];

/** The solution's letters that the program lacks, such as the `U` of a path through a maze. */
function missingLetters(program: FaultyProgram): string[] {
  const letters = [...program.known.strings.filter((text) => /^[A-Z]{1,8}$/.test(text)).join("")];
  const written = program
    .all("string")
    .map(({ text }) => text)
    .join("");
  return [...new Set(letters)].filter((letter) => !written.includes(letter));
}

/** The node's rewritten text. If it has a move's letter, one text for each missing letter. */
function* lettered(
  program: FaultyProgram,
  node: Node,
  textFor: (inner: Node) => string | undefined,
): Iterable<string> {
  const letter = within(node, "string").find(({ text }) => text.length === 3);
  const others = letter ? missingLetters(program) : [];
  if (others.length === 0) yield rewritten(node, textFor);
  for (const other of others) {
    const quoted = letter!.text.replace(/\w/, other);
    yield rewritten(node, (inner) => (inner === letter ? quoted : textFor(inner)));
  }
}

/** A list or a table of pairs. */
function* pairs(program: FaultyProgram, table: Node): Candidates {
  const lists = within(table, "list").filter((list) => numbersIn(list).length === 2);
  const last = lists.at(-1);
  if (
    !last ||
    lists.length < 2 ||
    lists.some((list) => list.parent !== table && list.parent?.parent !== table)
  )
    return;
  const moves = lists.map((list) => moveOf(numbersIn(list)));
  const numbered = (list: Node, move: Move) => (inner: Node) =>
    move[numbersIn(list).indexOf(inner)]?.toString();
  for (const [move, at] of completions(moves)) {
    if (at !== undefined) {
      yield put(lists[at]!, rewritten(lists[at]!, numbered(lists[at]!, move)), 6);
      continue;
    }
    const entries = [...lettered(program, last, numbered(last, move))];
    // In a table, each pair follows its letter.
    const keyed = missingLetters(program).map((letter) => `"${letter}": ${entries[0]}`);
    for (const entry of is(table, "list") ? entries : keyed)
      yield put(last, `${last.text}, ${entry}`, 6);
  }
  // Only down and right, as in a problem with no way back.
  const rest = missingFrom(moves).map((move) => rewritten(last, numbered(last, move)));
  if (rest.length > 1 && rest.length <= 4) yield put(last, [last.text, ...rest].join(", "), 14);
}

/** One list of steps down the rows, and one of steps along them. */
function* parallel(rows: Node, columns: Node): Candidates {
  const [down, along] = [numbersIn(rows), numbersIn(columns)];
  if (down.length !== along.length) return;
  const all = down.map((number, at) => [number, along[at]!]);
  for (const [move, at] of completions(all.map(moveOf))) {
    const written = (number: Node, side: number): string =>
      at === undefined ? `${number.text}, ${move[side]}` : String(move[side]);
    const splices = all
      .at(at ?? -1)!
      .map((number, side) => replacing(number, written(number, side)));
    const changed = splices.filter(({ text }, side) => text !== all.at(at ?? -1)![side]!.text);
    yield edit(rows, changed, 6 + changed.length);
  }
}

const isStep = (node: Node): boolean => isSum(node) && node.children[1]?.text === "1";

/** A call for each direction, of which one is the mirror image of a call that is missing. */
function* mirrored(program: FaultyProgram, call: Node, all: Node[]): Candidates {
  const moved = argumentsOf(call).filter(isStep);
  const isEverywhere = (step: Node): boolean =>
    all.every((other) => argumentsOf(other).some(({ text }) => text === step.text));
  const step = moved.find((each) => !isEverywhere(each));
  if (!step) return;
  const image = `${step.children[0]!.text} ${step.word === "+" ? "-" : "+"} 1`;
  const isMirrored = (node: Node): boolean =>
    node.text.replace(/\s/g, "") === step.text.replace(/\s/g, "");
  const textFor = (node: Node): string | undefined => (isMirrored(node) ? image : undefined);
  if (isLogical(call.parent) || call.parent?.word === "+") {
    for (const text of lettered(program, call, textFor)) {
      yield put(call, `${call.text} ${call.parent!.word} ${text}`, 12);
    }
    return;
  }
  const isOnlyOne = (node: Node): boolean =>
    isStatement(node) &&
    program.ownerOf(node) === program.ownerOf(call) &&
    program.searchesIn(node).length === 1;
  const statement = ancestorsOf(call).findLast(isOnlyOne);
  if (!statement) return;
  for (const text of lettered(program, statement, textFor)) {
    const added = program.text.of({ ...statement, text });
    const last = siblingsOf(statement).findLast((each) => isOnlyOne(each) && !is(each, "return"));
    yield edit(statement, program.text.after(last ?? statement, added), 14);
  }
}

export function* directionEdits(program: FaultyProgram): Candidates {
  for (const table of program.all("list", "other")) yield* pairs(program, table);
  const flat = program
    .all("list")
    .filter((list) => numbersIn(list).length > 2 && !is(list.parent, "list"));
  for (const [at, rows] of flat.slice(0, -1).entries()) yield* parallel(rows, flat[at + 1]!);
  for (const owner of program.functions) {
    const calls = program.searchesIn(owner);
    for (const call of calls.length > 1 ? calls : []) yield* mirrored(program, call, calls);
  }
}
