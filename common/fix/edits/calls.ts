// Wrong arguments, the wrong function, and a search that is never started.
import type { FaultyProgram } from "../program";
import { argumentsOf, conditionsOf, distinct, is, isSum, parametersOf } from "../nodes";
import { statementsOf, within } from "../nodes";
import type { Node } from "../outline";
import { replacing } from "../text";
import { mayBeAlike, mayBeList, mayBeNumber, mayBeText } from "../types";
import { edit, put, swap, type Candidates } from "./candidate";

const MOST_GUESSED_CALLS = 30;

/** The choice was never added to what is passed down. */
function* unchanged(program: FaultyProgram, call: Node, argument: Node): Candidates {
  const type = program.variables.typeOf(argument);
  if (!is(argument, "name") || !program.isInSearch(call)) return;
  for (const choice of program.choicesAt(call).filter((text) => text !== argument.text)) {
    if (mayBeNumber(type)) yield put(argument, `${argument.text} - ${choice}`, 28);
    if (mayBeNumber(type) || mayBeText(type))
      yield put(argument, `${argument.text} + ${choice}`, 30);
    if (mayBeList(type) && program.language === "python") {
      yield put(argument, `${argument.text} + [${choice}]`, 34);
    }
  }
}

function* searchArguments(program: FaultyProgram, call: Node, callee: Node): Candidates {
  const numbers = program.numbersAt(call).filter((variable) => program.isOwn(variable, call));
  const all = argumentsOf(call);
  const isLimit = ({ text }: Node): boolean =>
    within(callee, "loop")
      .flatMap(conditionsOf)
      .some(({ children }) => children[1]?.text === text);
  for (const [at, argument] of all.entries()) {
    const parameter = parametersOf(callee)[at];
    yield* unchanged(program, call, argument);
    if (!parameter || !mayBeNumber(program.variables.typeOf(parameter))) continue;
    for (const { name, role } of numbers) {
      const rarity =
        role === "counter" && !isLimit(parameter) ? 20 : name === parameter.text ? 26 : 38;
      yield put(argument, `${name} + 1`, rarity);
      yield put(argument, name, rarity + 4);
    }
    // The wrong one of two counts goes up.
    const [count, step] = isSum(argument) ? argument.children : [];
    for (const other of all.filter((each) => is(each, "name"))) {
      if (!count || !step || !mayBeNumber(program.variables.typeOf(other))) continue;
      const stepped = `${other.text} ${argument.word} ${step.text}`;
      yield edit(call, [replacing(argument, count.text), replacing(other, stepped)], 26);
    }
  }
}

/** A method is called on its object, in the languages that say so. */
function prefixOf({ language }: FaultyProgram, callee: Node): string {
  if (!is(callee.parent, "members") || language === "java" || language === "cpp") return "";
  return language === "python" ? "self." : "this.";
}

function* calls(program: FaultyProgram, call: Node): Candidates {
  const [callee, all] = [program.calleeOf(call), argumentsOf(call)];
  for (const [at, one] of all.entries()) {
    for (const other of all.slice(at + 1, at + 4)) {
      const areAlike = mayBeAlike(program.variables.typeOf(one), program.variables.typeOf(other));
      // With no declared types, arguments in the wrong order show as variables of the wrong kinds.
      if (areAlike || !program.isTyped) yield swap(one, other, !callee ? 40 : areAlike ? 24 : 28);
    }
  }
  if (!callee) return;
  if (call.text.startsWith(call.word)) yield put(call, prefixOf(program, callee) + call.text, 8);
  if (program.isRecursive(callee)) yield* searchArguments(program, call, callee);
  for (const other of program.functions.filter(
    (each) => parametersOf(each).length === all.length,
  )) {
    yield put(call, call.text.replace(call.word, other.word), 42);
  }
}

/** Ways to call a function from a place, with the arguments that its parameters suggest. */
export function guessedCalls(program: FaultyProgram, callee: Node, place: Node): string[] {
  const visible = program.variables.at(place);
  let lists: string[][] = [[]];
  for (const parameter of parametersOf(callee)) {
    const type = program.variables.typeOf(parameter);
    const alike = visible.filter((it) => mayBeAlike(type, it.type)).map(({ name }) => name);
    const starts = [
      ...(mayBeNumber(type) ? ["0", "1"] : []),
      ...(mayBeList(type) ? [program.spelling.emptyList] : []),
      ...(mayBeText(type) ? ['""'] : []),
    ];
    const usual = program.isRecursive(callee) ? [...starts, ...alike] : alike;
    const choices = alike.includes(parameter.text) ? [parameter.text] : distinct(usual);
    lists = lists.flatMap((list) => choices.map((choice) => [...list, choice]));
    lists.splice(MOST_GUESSED_CALLS);
  }
  return lists.map((list) => `${prefixOf(program, callee)}${callee.word}(${list.join(", ")})`);
}

function* neverStarted(program: FaultyProgram, search: Node): Candidates {
  const isStart = (call: Node): boolean =>
    program.calleeOf(call) === search && program.ownerOf(call) !== search;
  if (program.all("call").some(isStart)) return;
  for (const last of program.entries.flatMap((entry) => statementsOf(entry).slice(-1))) {
    for (const call of guessedCalls(program, search, last)) {
      yield edit(last, program.text.before(last, call + program.spelling.end), 20);
    }
  }
}

export function* callEdits(program: FaultyProgram): Candidates {
  for (const call of program.all("call")) yield* calls(program, call);
  for (const search of program.recursive) {
    yield* neverStarted(program, search);
  }
}
