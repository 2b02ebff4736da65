// Finds the parts of a listing from its markers and its indentation, so in any language.

/** What a line is, beyond its markers. A line may be several. */
export type Role =
  /** Any line of the recursive function. */
  | "function"
  /** Its first line. */
  | "head"
  /** The base case, with its test. */
  | "base"
  /** A line between the base case and the loop, where the candidates are chosen. */
  | "branch"
  | "loop"
  /** A line on the way to the choice, where candidates are refused. */
  | "test"
  /** Any line of the function that holds the tests, where that is not the recursive one. */
  | "helper"
  /** Any line of a block that is marked to stay unfolded. */
  | "shown"
  /** The statements around the first call. */
  | "setup";

export interface SourceLine {
  text: string;
  marks: string[];
}

/** The indices from `first` to `last`, both included. */
export interface Span {
  first: number;
  last: number;
}

export interface Outline {
  recursion: Span;
  /** Empty where every call records a solution. */
  base: Span;
  /** With `arms`, all of those. */
  loop: Span;
  /** In place of a loop, an `if` for each candidate, which lets it through. Otherwise empty. */
  arms: Span[];
  /** Whether a call is for one candidate, which it tests and places before its loop. */
  testsItself: boolean;
  helper: Span;
  entry: Span;
  shown: Span[];
  /** The first line that makes the choice. */
  place: number;
  /** Whether any line refuses a candidate. */
  refuses: boolean;
}

const NOWHERE: Span = { first: -1, last: -2 };
const NOT_REASONS = ["start", "place", "explore", "backtrack", "solution", "skip", "bug"];

export function within({ first, last }: Span, index: number): boolean {
  return first <= index && index <= last;
}

export function indentOf(text: string): number {
  return text.search(/\S/);
}

/** A line that only closes blocks. */
export function isCloser(text: string): boolean {
  return /^\s*(};?|end)$/.test(text);
}

/** The reason for which this line refuses a candidate, if it is such a test. */
export function reasonOf({ marks }: SourceLine): string | undefined {
  return marks.find((mark) => !NOT_REASONS.includes(mark));
}

/** Such as `} else {`, which carries on a block that a line above opened. */
function resumes(text: string): boolean {
  return /^\s*[)}]/.test(text);
}

/** The line that opens the block around this one, or -1. */
export function parentOf(lines: SourceLine[], index: number): number {
  const indent = indentOf(lines[index]?.text ?? "");
  const opens = ({ text }: SourceLine): boolean =>
    text !== "" && indentOf(text) < indent && !resumes(text);
  return lines.slice(0, Math.max(index, 0)).findLastIndex(opens);
}

/** A line with all that is indented under it, and the line that closes it. */
function blockAt(lines: SourceLine[], first: number): Span {
  const indent = indentOf(lines[first]?.text ?? "");
  let last = first;
  for (const [index, { text }] of lines.entries()) {
    if (index <= first || text === "") continue;
    const belongs = indentOf(text) === indent && (resumes(text) || isCloser(text));
    if (indentOf(text) <= indent && !belongs) break;
    last = index;
  }
  return { first, last };
}

/** The nearest block around a line whose opening line matches. */
function blockAround(lines: SourceLine[], index: number, opening: RegExp): Span {
  const parent = parentOf(lines, index);
  if (parent < 0) return NOWHERE;
  return opening.test(lines[parent]?.text ?? "")
    ? blockAt(lines, parent)
    : blockAround(lines, parent, opening);
}

function baseCase(lines: SourceLine[], solution: number, head: number): Span {
  const parent = parentOf(lines, solution);
  if (parent === head) {
    return /^\s*if\b/.test(lines[solution]?.text ?? "") ? blockAt(lines, solution) : NOWHERE;
  }
  const { first, last } = blockAt(lines, parent);
  const otherwise = lines.findIndex(({ text }, index) => index > first && /\belse {/.test(text));
  return { first, last: within({ first, last }, otherwise) ? otherwise - 1 : last };
}

/** `shown` has the first line of each block that stays unfolded. */
export function outlineOf(lines: SourceLine[], shown: number[]): Outline {
  const marked = (mark: string): number => lines.findIndex(({ marks }) => marks.includes(mark));
  const recursion = blockAround(lines, marked("explore"), /backtrack|dfs/i);
  const test = lines.findIndex(reasonOf);
  const blocks = lines.flatMap(({ marks }, index) =>
    marks.includes("explore") ? [blockAt(lines, parentOf(lines, index))] : [],
  );
  const loop = { first: blocks[0]?.first ?? -1, last: blocks.at(-1)?.last ?? -2 };
  return {
    recursion,
    base: baseCase(lines, marked("solution"), recursion.first),
    loop,
    arms: blocks.length > 1 ? blocks : [],
    testsItself: marked("place") < loop.first,
    helper: within(recursion, test) ? NOWHERE : blockAround(lines, test, /safe/i),
    entry: blockAt(lines, parentOf(lines, marked("start"))),
    shown: shown.map((first) => blockAt(lines, first)),
    place: marked("place"),
    refuses: lines.some(reasonOf),
  };
}

function isAmongTests(outline: Outline, index: number): boolean {
  if (outline.arms.length > 0) return outline.arms.some(({ first }) => first === index);
  const { first } = outline.testsItself ? outline.recursion : outline.loop;
  return outline.refuses && first < index && index < outline.place;
}

/** The one candidate that a line is for, where each has lines of its own. */
export function candidateOf({ arms }: Outline, index: number): number | undefined {
  const arm = arms.findIndex((span) => within(span, index));
  return arm < 0 ? undefined : arm;
}

export function rolesOf(outline: Outline, index: number): Role[] {
  const { recursion, base, loop, helper, entry } = outline;
  const isInner = within(recursion, index) || within(helper, index);
  const holds: Record<Role, boolean> = {
    function: within(recursion, index),
    head: index === recursion.first,
    base: within(base, index),
    branch: Math.max(base.last, recursion.first) < index && index < loop.first,
    loop: index === loop.first && outline.arms.length === 0,
    test: isAmongTests(outline, index),
    helper: within(helper, index),
    shown: outline.shown.some((block) => within(block, index)),
    setup: within(entry, index) && !isInner,
  };
  return (Object.keys(holds) as Role[]).filter((role) => holds[role]);
}
