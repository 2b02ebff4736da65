// The reasons to turn back that a search may have left out, made from what the rest of it does.
import type { FaultyProgram } from "../program";
import { argumentsOf, baseOf, contains, distinct, headerOf, is } from "../nodes";
import { isComparison, loopsAround, ownedBy, parametersOf, rewritten } from "../nodes";
import { testsOf, textsOf, within } from "../nodes";
import type { Node } from "../outline";
import { mayBeList, mayBeNumber, mayBeText } from "../types";
import type { Variable } from "../variables";
import { guessedCalls } from "./calls";
import { changesIn } from "./changes";
import { Tests, negated, type Test } from "./tests";

/** Where a test is wanted. */
interface Site {
  program: FaultyProgram;
  tests: Tests;
  owner: Node;
  place: Node;
}

function* bounds({ program, tests, owner }: Site): Iterable<Test> {
  for (const node of ownedBy(owner, "index", "call")) {
    const [container, inner] = node.children;
    const index = node.word === "charAt" ? argumentsOf(node)[0] : is(node, "index") && inner;
    if (!container || !index || !is(index, "name", "binary")) continue;
    // A loop keeps its own variable within bounds.
    const variable = program.variables.named(index);
    if (!mayBeNumber(program.variables.typeOf(index)) || variable?.role === "counter") continue;
    const [grid, row] = is(container, "index") ? container.children : [];
    const length = program
      .lengthOf(container)
      .replace(container.text, grid ? `${grid.text}[0]` : "$&");
    const [under, over] = [
      tests.compared(index.text, "<", "0", 22),
      tests.compared(index.text, ">=", length, 22),
    ];
    yield* [under, over];
    if (!grid || !row) continue;
    const unders = [tests.compared(row.text, "<", "0", 0), under];
    const overs = [tests.compared(row.text, ">=", program.lengthOf(grid), 0), over];
    yield* [unders, overs, [...unders, ...overs]].map((each) => tests.any(each, 24));
  }
}

/** Whether what the search marks has been marked already. */
function* marks({ program, tests, owner }: Site): Iterable<Test> {
  const [call] = program.searchesIn(owner);
  const parameters = textsOf(parametersOf(owner));
  // A square that is marked on entering it can also be tested before the call.
  const asPassed = ({ text }: Node): string | undefined =>
    call && argumentsOf(call)[parameters.indexOf(text)]?.text;
  const changes = program.recursive.flatMap((each) => changesIn(program, each));
  for (const { action, target } of changes) {
    // A list that only grows holds the answers. To look there for repeats would only hide the slip.
    if (program.onlyGrows(target) && mayBeList(program.variables.typeOf(target))) continue;
    const [value, [member]] = [action.children[1], argumentsOf(action)];
    for (const textFor of [() => undefined, asPassed]) {
      const cell = rewritten(target, textFor);
      if (member && /^(add|insert|append|push)$/.test(action.word)) {
        yield tests.truth(
          program.spelling.has(
            cell,
            rewritten(member, textFor),
            action.word === "push" ? "[]" : "",
          ),
          18,
        );
      } else if (value && action.word === "=" && is(target, "index")) {
        if (within(value, "boolean").length > 0) yield tests.truth(cell, 16);
        else yield* ["==", "!="].map((each) => tests.compared(cell, each, value.text, 22));
      }
    }
  }
}

/** An item that equals the one before it gives the same answers again. */
function* repeats({ program, tests, place }: Site): Iterable<Test> {
  const [loop] = loopsAround(place);
  const numbers = program.numbersAt(place);
  const i = numbers.find((it) => it.role === "counter" && loop && contains(loop, it.node))?.name;
  if (!loop || !i) return;
  const header = textsOf(headerOf(loop).flatMap((part) => within(part, "name")));
  const isStart = (it: Variable): boolean =>
    it.name !== i && header.includes(it.name) && !program.isConstant(it);
  const starts = [...numbers.filter(isStart).map(({ name }) => name), "0"];
  const past = starts.map((start) => tests.compared(i, ">", start, 17));
  const indexed = within(loop, "index").filter(({ children }) => children[1]?.text === i);
  const flags = indexed.filter((member) => program.isFlag(member));
  const free = textsOf(flags.map(baseOf)).map((list) =>
    negated(tests.truth(`${list}[${i} - 1]`, 10)),
  );
  // These are parts of the test, without which it refuses too much.
  yield* [...past, ...free].map((test) => ({ ...negated(test), isPart: true }));
  for (const list of textsOf(indexed.map(baseOf))) {
    if (flags.some((flag) => baseOf(flag).text === list)) continue;
    const same = tests.compared(`${list}[${i}]`, "==", `${list}[${i} - 1]`, 0);
    yield* past.map((first) => tests.all([first, same], 14));
    yield* free.map((unused) => tests.all([past.at(-1)!, same, unused], 14));
  }
}

/** A part of an IP address has no leading zero, and has a largest value. */
function* numerals({ program, tests, place }: Site): Iterable<Test> {
  const { spelling, known } = program;
  const limits = known.numbers.filter((number) => Number(number) > 99);
  const parts = program.variables
    .at(place)
    .filter((it) => program.isOwn(it, place) && mayBeText(it.type));
  for (const { name, type } of limits.length > 0 ? parts : []) {
    const length = spelling.length(name, type);
    const isLong = tests.compared(length, ">", "1", 12);
    const first = spelling.member(name, "0", type);
    yield tests.all([isLong, tests.compared(first, "==", spelling.character("0"), 0)], 16);
    yield { ...negated(isLong), isPart: true };
    yield* limits.map((limit) => tests.compared(spelling.parsed(name), ">", limit, 20));
    yield* [tests.compared(length, ">", "3", 30), tests.compared(length, "==", "0", 34)];
  }
}

/** A cell that is a wall or has another letter, and a sum that has grown too large. */
function* contents({ program, tests, owner, place }: Site): Iterable<Test> {
  const isWhole = (it: Node): boolean => !is(it.parent, "index") && !is(it.children[1], "slice");
  const members = ownedBy(owner, "index").filter(isWhole);
  const numbers = program.numbersAt(place).map(({ name }) => name);
  const cells = members.filter((member) => is(member.children[0], "index"));
  const grids = program.containersAt(place).filter(({ type }) => /^$|\]\[|<.*</.test(type));
  const twins = cells.flatMap((cell) =>
    grids.map(({ name }) => cell.text.replace(baseOf(cell).text, name)),
  );
  const items = textsOf(members.filter((each) => !cells.includes(each) && !program.isFlag(each)));
  const flags = textsOf(cells.filter((cell) => program.isFlag(cell)));
  for (const cell of distinct([...textsOf(cells), ...twins]).filter((it) => !flags.includes(it))) {
    for (const value of ["0", "1", "-1"]) yield tests.compared(cell, "==", value, 32);
    for (const value of [...program.characters, ...items])
      yield tests.compared(cell, "!=", value, 38);
  }
  for (const name of numbers) {
    for (const item of items)
      yield* [">", "=="].map((each) => tests.compared(item, each, name, 34));
    for (const { action, target } of changesIn(program, owner)) {
      const sum = `${target.text} + ${action.children[1]?.text}`;
      if (action.word === "+=") yield tests.compared(sum, ">", name, 26);
    }
  }
}

/** A helper that is never called. */
function* helpers({ program, tests, place }: Site): Iterable<Test> {
  const called = program.all("call").map(({ word }) => word);
  const unused = program.functions.filter((each) => !called.includes(each.word));
  for (const helper of unused.filter((each) => program.searchesIn(each).length === 0)) {
    const calls = contains(helper, place) ? [] : guessedCalls(program, helper, place);
    yield* calls.map((call) => negated(tests.truth(call, 18)));
  }
}

/** A count that is tested for equality with its goal may also overshoot it. */
function* overshoots({ program, tests, owner }: Site): Iterable<Test> {
  const made = testsOf(ownedBy(owner, "if"));
  for (const { word, children } of program.isRecursive(owner) ? made : []) {
    const [count, goal] = textsOf(children);
    if (!/^===?$/.test(word) || !count || !goal || count.includes("[")) continue;
    yield tests.compared(count, goal === "0" ? "<" : ">", goal, 16);
  }
}

/** Two of the search's numbers. One that nothing tests yet is the likeliest to need it. */
function* comparisons({ program, tests, owner, place }: Site): Iterable<Test> {
  const made = testsOf(program.all("if", "loop")).filter(isComparison);
  const equalities = made.filter(({ word }) => word.endsWith("=") && !/^[<>]/.test(word));
  const tested = textsOf(equalities.flatMap(({ children }) => children));
  const isNew = (text: string): number => Number(!tested.includes(text.replace("(int)", "")));
  const changes = changesIn(program, owner);
  const [numbers, containers] = [program.numbersAt(place), program.containersAt(place)];
  const isChanging = (it: Variable): boolean => program.isOwn(it, place) && !program.isConstant(it);
  const isGrown = (it: Variable): boolean =>
    changes.some(({ action, target }) => is(action, "call") && target.text === it.name);
  const isWritten = (it: Variable): boolean =>
    changes.some(({ target }) => baseOf(target).text === it.name);
  const lengths = (all: Variable[]): string[] =>
    all.map((it) => program.spelling.length(it.name, it.type));
  const names = (all: Variable[]): string[] => all.map(({ name }) => name);
  const changing = [
    ...names(numbers.filter(isChanging)),
    ...lengths(containers.filter((it) => isChanging(it) || isGrown(it))),
  ];
  const limits = [
    ...names(
      numbers.filter(
        (it) => it.role === "parameter" || (!program.isOwn(it, place) && !isWritten(it)),
      ),
    ),
    ...lengths(
      containers.filter((it) => it.role === "parameter" && !isChanging(it) && !isWritten(it)),
    ),
  ];
  const constants = program.known.numbers.filter((text) => Number(text) > 2);
  for (const one of changing) {
    for (const other of ["0", ...constants, ...limits].filter((text) => text !== one)) {
      const rarity =
        (other === "0" ? 38 : 46) - 5 * (isNew(one) + (limits.includes(other) ? isNew(other) : 0));
      const operators = other === "0" ? ["<", "!=", "==", ">"] : ["!=", ">", ">=", "=="];
      yield* operators.map((each, at) => tests.compared(one, each, other, rarity + 3 * at));
    }
  }
}

/** Those whose variables can all be used at a place, each once. */
export function reasonsAt(program: FaultyProgram, owner: Node, place: Node): Test[] {
  const site = { program, tests: new Tests(program.spelling), owner, place };
  const visible = program.variables.at(place).map(({ name }) => name);
  const hidden = program.variables.all
    .map(({ name }) => name)
    .filter((it) => !visible.includes(it));
  const kinds = [marks, repeats, bounds, numerals, helpers, overshoots, contents, comparisons];
  const all = kinds.flatMap((kind) => [...kind(site)]);
  const isUsable = ({ holds }: Test): boolean =>
    !holds.match(/(?<![\w.])\w+/g)?.some((word) => hidden.includes(word));
  return [...new Map(all.reverse().map((test) => [test.holds, test])).values()].filter(isUsable);
}
