// A wrong string, a value of the wrong type, and a language's own pitfalls.
import { unquoted, type FaultyProgram } from "../program";
import { argumentsOf, callOf, distinct, is, isComparison, isTarget, objectOf } from "../nodes";
import { textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { isText, mayBeNumber, mayBeText } from "../types";
import { grouped, put, swap, type Candidates } from "./candidate";

/** Whether one is the other with a character or two changed, added or left out. */
function isNearly(one: string, other: string): boolean {
  const lacks = (text: string, all: string): number =>
    [...all].filter((character) => !text.includes(character)).length;
  return Math.min(one.length, other.length) > 1 && lacks(one, other) + lacks(other, one) <= 2;
}

function* strings(program: FaultyProgram, node: Node): Candidates {
  const own = unquoted(node.text);
  const quoted = (text: string): string => node.text[0] + text + node.text[0];
  const written = textsOf(program.all("string")).map(unquoted);
  const isCharacter = node.text.startsWith("'") && program.isTyped;
  // The keys of a table are many, and are seldom wrong.
  if (is(node.parent, "other") && own.length === 1 && node.parent!.children.length > 8) return;
  for (const other of distinct([...written, ...program.known.strings, "", " "])) {
    const isShort = own.length <= 1 && other.length <= 1 && (other || !isCharacter);
    const isMissing = !written.includes(other) && program.known.strings.includes(other);
    if (isNearly(own, other) && isMissing)
      yield grouped(put(node, quoted(other), 10), "table", node.parent);
    else if (isNearly(own, other)) yield put(node, quoted(other), 34);
    else if (isShort) yield put(node, quoted(other), isMissing ? 26 : /\d/.test(other) ? 40 : 32);
  }
  if (!/^\d$/.test(own)) return;
  yield put(node, own, 30);
  for (const step of [1, -1, 2, -2].filter((each) => Number(own) + each >= 0)) {
    yield put(node, quoted(String(Number(own) + step)), 14 + 8 * Math.abs(step));
  }
}

/** Two of the letters that name the moves have changed places. */
function* letters(program: FaultyProgram): Candidates {
  const all = program.all("string").filter(({ text }) => /^.([A-Z]{1,4}|[()]).$/.test(text));
  for (const [at, node] of all.entries()) {
    for (const other of all.slice(at + 1, at + 4)) yield swap(node, other, 30);
    for (const one of unquoted(node.text)) {
      for (const other of unquoted(node.text).split(one)[1] ?? "") {
        const swapped = (letter: string): string => (letter === one ? other : one);
        yield put(node, node.text.replace(new RegExp(`${one}|${other}`, "g"), swapped), 28);
      }
    }
  }
}

/** A digit that is a number where its character was meant, or the other way round. */
function* digits(program: FaultyProgram, node: Node): Candidates {
  const { spelling, variables } = program;
  const { parent } = node;
  const isStored = is(parent, "assignment", "declaration") && !isTarget(node);
  const other =
    isStored || isComparison(parent) ? parent?.children.find((it) => it !== node) : undefined;
  const [type, otherType] = [variables.typeOf(node), other ? variables.typeOf(other) : ""];
  if (!other && !program.calleeOf(callOf(node) ?? node)) return;
  if (is(node, "number")) {
    if (node.text.length > 1 || !(mayBeText(otherType) || otherType === "char")) return;
    yield put(node, spelling.character(node.text), otherType ? 10 : 26);
    if (node.text === "0") for (const text of program.characters) yield put(node, text, 30);
  } else if (is(node, "name") && mayBeNumber(type)) {
    const isCounter = variables.named(node)?.role === "counter";
    const digit = put(node, spelling.digit(node.text), isStored ? 24 : 34);
    if (isCounter && program.characters.length > 0)
      yield grouped(digit, node.text, variables.named(node)?.node);
  } else if (mayBeText(type) && other && mayBeNumber(otherType)) {
    yield put(node, spelling.parsed(node.text), isText(type) && otherType ? 14 : 42);
  }
}

/** One conversion too many, or one that is missing although the program has it elsewhere. */
function* conversions(program: FaultyProgram, call: Node): Candidates {
  const [object, [only, second]] = [objectOf(call), argumentsOf(call)];
  const subject = only ? (second ? undefined : only) : object;
  if (program.calleeOf(call) || program.measured(call) || call.word === "range") return;
  if (is(call.parent, "statement")) {
    // Its result is dropped, as if it had changed its object.
    const isChange = Object.hasOwn(program.spelling.inverses, call.word);
    if (subject && !isChange && is(subject, "name", "index") && call.word !== "print") {
      yield put(call, `${subject.text} = ${call.text}`, 30);
    }
    return;
  }
  if (!subject) return;
  yield put(call, subject.text, call.word === "abs" ? 20 : 40);
  const opposites = program.rewritesOf(call.text).map(([text]) => text);
  const isUse = (node: Node): boolean =>
    node.text === subject.text && !isTarget(node) && node !== subject;
  for (const use of within(program.ownerOf(call) ?? call).filter(isUse)) {
    const rarity = /upper|lower/i.test(call.word) ? 24 : 42;
    for (const text of [call.text, ...opposites]) yield put(use, text, rarity);
  }
}

export function* valueEdits(program: FaultyProgram): Candidates {
  const kinds = ["call", "new", "index", "field", "list", "binary", "assignment", "other"] as const;
  for (const node of program.all(...kinds, "declaration", "loop")) {
    for (const [text, rarity] of program.rewritesOf(node.text)) yield put(node, text, rarity);
  }
  for (const node of program.all("string")) yield* strings(program, node);
  yield* letters(program);
  for (const node of program.all("number", "name", "index")) yield* digits(program, node);
  for (const call of program.all("call")) yield* conversions(program, call);
}
