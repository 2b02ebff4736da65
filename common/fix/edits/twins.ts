// Missing code that mirrors code that is there: the other diagonal, or a graph's reverse edge.
import type { FaultyProgram } from "../program";
import { conditionsOf, expressionOf, is, isComparison, isLogical, isSum, ownedBy } from "../nodes";
import { rewritten, siblingsOf, testsOf, textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { mayBeAlike, mayBeNumber } from "../types";
import { edit, pruning, put, type Candidates } from "./candidate";

/** The rarity of scanning a row where a column was meant, or the other way round. */
const CROSSED_RARITY = 30;

type Variation = [textFor: (node: Node) => string | undefined, rarity: number];

function* variations(program: FaultyProgram, test: Node): Iterable<Variation> {
  const flipped = (node: Node): string | undefined =>
    isSum(node) ? textsOf(node.children).join(node.word === "+" ? " - " : " + ") : undefined;
  if (within(test).some(isSum)) yield [flipped, 26];
  const names = within(test, "name");
  for (const name of isComparison(test) || is(test, "call") ? names : []) {
    for (const other of program.variables.at(test)) {
      const isAlike = mayBeAlike(program.variables.typeOf(name), other.type);
      if (!isAlike || textsOf(names).includes(other.name)) continue;
      yield [(node) => (node.text === name.text ? other.name : undefined), 46];
    }
  }
  // `board[row][i]` and `board[i][col]`.
  const cell = within(test, "index").find((each) => is(each.children[0], "index"));
  const [[grid, row] = [], column] = [cell?.children[0]?.children, cell?.children[1]];
  for (const { name } of grid && row && column ? program.numbersAt(test) : []) {
    for (const indexes of [`[${column!.text}][${name}]`, `[${name}][${row!.text}]`]) {
      yield [(node) => (node === cell ? grid!.text + indexes : undefined), CROSSED_RARITY];
    }
  }
}

function* twinTests(program: FaultyProgram, test: Node): Candidates {
  const { or, and } = program.spelling;
  for (const [textFor, rarity] of variations(program, test)) {
    // It may also have been meant in place of this one.
    if (rarity === CROSSED_RARITY) yield put(test, rewritten(test, textFor), rarity);
    for (const word of isLogical(test.parent) ? [test.parent!.word] : [or, and]) {
      yield pruning(put(test, `${test.text} ${word} ${rewritten(test, textFor)}`, rarity));
    }
  }
}

/** `next[a].append(b)`, and nothing for the way back. */
function* otherWay(program: FaultyProgram, statement: Node): Candidates {
  const ends = within(statement, "name", "index").filter((node) =>
    is(node, "index")
      ? is(node.children[1], "number")
      : mayBeNumber(program.variables.typeOf(node)),
  );
  const outermost = textsOf(ends.filter(({ parent }) => !ends.includes(parent!)));
  const [one, other] = outermost;
  const isOfMember = is(expressionOf(statement)?.children[0], "index", "call");
  if (outermost.length !== 2 || !isOfMember || program.isInSearch(statement)) return;
  const twin = rewritten(statement, ({ text }) =>
    text === one ? other : text === other ? one : undefined,
  );
  yield edit(statement, program.text.after(statement, twin), 22);
}

/** A scan that goes the other way in one variable: up to `size`, where it went down to 0. */
function mirrored(scan: string, name: string, size: string): string[] {
  const falls = new RegExp(`\\b${name} ?(--|-=)|--${name}\\b`).test(scan);
  const [from, to] = falls ? ["-", "+"] : ["\\+", "-"];
  const limit = falls
    ? [" ?(>= ?0|> ?-1)", ` < ${size}`]
    : [" ?< ?[\\w.]+(\\([\\w]*\\))?", " >= 0"];
  const turned = scan
    .replace(new RegExp(`\\b${name}${from}${from}|${from}${from}${name}\\b`), name + to + to)
    .replace(new RegExp(`\\b${name} ?${from}=`), `${name} ${to}=`)
    .replace(new RegExp(`\\b${name}${limit[0]}`), name + limit[1]);
  // It may start one square away, on the other side.
  const starts = [...turned.matchAll(new RegExp(`${from}(?= ?1\\b)`, "g"))];
  return [
    turned,
    ...starts.map(({ index }) => turned.slice(0, index) + to + turned.slice(index + 1)),
  ];
}

/** A helper that scans one diagonal, and not the other. */
function* otherDiagonal(program: FaultyProgram, loop: Node): Candidates {
  const { text } = program;
  const siblings = siblingsOf(loop);
  const tested = textsOf(conditionsOf(loop).flatMap((condition) => within(condition, "name")));
  const earlier = siblings.slice(0, siblings.indexOf(loop));
  const setUp = earlier.slice(earlier.findLastIndex((each) => is(each, "loop", "if")) + 1);
  const starts =
    loop.word === "while" ? setUp.map((each) => each.text.replace(/^(int|let|var) /, "")) : [];
  const scan = [...starts, text.of(loop)].join("\n");
  const sizes = [
    ...program
      .numbersAt(loop)
      .filter((it) => !tested.includes(it.name))
      .map(({ name }) => name),
    ...program.containersAt(loop).map(({ name, type }) => program.spelling.length(name, type)),
    ...(text.source.match(/(?<=#define )\w+/g) ?? []),
  ];
  for (const size of sizes) {
    const twins = tested.flatMap((name) => mirrored(scan, name, size));
    // Python scans with `zip` over two ranges.
    for (const { 0: range, 1: start, 2: step = "", index } of scan.matchAll(
      /range\((\w+)( ?- ?1)?, ?-1, ?-1\)/g,
    )) {
      const rising = `range(${start}${step.replace("-", "+")}, ${size})`;
      twins.push(scan.slice(0, index) + rising + scan.slice(index + range.length));
    }
    for (const twin of twins.filter((each) => each !== scan)) {
      yield pruning(edit(loop, text.after(loop, twin), 26));
    }
  }
}

export function* twinEdits(program: FaultyProgram): Candidates {
  for (const statement of program.all("statement")) yield* otherWay(program, statement);
  for (const test of testsOf(program.all("if"))) {
    yield* twinTests(program, test);
  }
  for (const helper of program.functions.filter((each) => program.searchesIn(each).length === 0)) {
    const scans = ownedBy(helper, "loop").filter((loop) => within(loop, "return").length > 0);
    for (const loop of scans) yield* otherDiagonal(program, loop);
  }
}
