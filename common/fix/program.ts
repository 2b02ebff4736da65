// A faulty program, with what its edits need to know about it.
import type { Language } from "../../tracers/protocol";
import type { Editable } from "../wasm";
import type { Kind } from "./kinds";
import { argumentsOf, functionOf, is, objectOf, ownedBy, parametersOf } from "./nodes";
import { baseOf, isSame, isTarget, loopsAround, textsOf, within } from "./nodes";
import { outlineOf, type Node } from "./outline";
import { SPELLINGS, type Spelling } from "./spelling";
import { Text } from "./text";
import { mayBeContainer, mayBeNumber } from "./types";
import { Variables, type Variable } from "./variables";

export class FaultyProgram {
  readonly language: Language;
  readonly spelling: Spelling;
  readonly text: Text;
  readonly root: Node;
  readonly variables: Variables;
  /** Those that have a name. */
  readonly functions: Node[];
  /** Those that call themselves, directly or through others. A call of one is a search. */
  readonly recursive: Node[];
  /** Those that start a search, or that nothing calls. */
  readonly entries: Node[];
  /** The numbers and the strings, without their quotes, that the exercise's solution has. */
  readonly known: { numbers: string[]; strings: string[] };
  readonly #nodes: Node[];
  readonly #byKinds = new Map<string, Node[]>();

  constructor({ program, solution, kinds }: Editable) {
    const source = program.source.replaceAll("\r\n", "\n");
    this.language = program.language;
    this.spelling = SPELLINGS[program.language];
    this.text = new Text(source, program.language === "python");
    this.root = outlineOf({ ...program, source });
    this.#nodes = within(this.root);
    this.variables = new Variables(this.root, program.language, kinds);
    this.functions = this.all("function").filter(({ word }) => word);
    this.recursive = this.functions.filter((each) => this.#reachedFrom(each).has(each));
    const called = this.all("call").map((call) => this.calleeOf(call));
    this.entries = this.functions
      .filter((each) => !functionOf(each) && !this.isRecursive(each))
      .filter((each) => this.searchesIn(each).length > 0 || !called.includes(each));
    const solved = solution ? within(outlineOf(solution)) : [];
    const literals = (kind: Kind): string[] => textsOf(solved.filter((node) => is(node, kind)));
    this.known = { numbers: literals("number"), strings: literals("string").map(unquoted) };
  }

  get isTyped(): boolean {
    return this.language === "java" || this.language === "cpp";
  }

  all(...kinds: Kind[]): Node[] {
    const found =
      this.#byKinds.get(String(kinds)) ?? this.#nodes.filter(({ kind }) => kinds.includes(kind));
    this.#byKinds.set(String(kinds), found);
    return found;
  }

  /** The program's own function that a call is of. */
  calleeOf(call: Node): Node | undefined {
    const object = objectOf(call);
    if (!is(call, "call") || (object && !/^[A-Z]/.test(object.text))) return undefined;
    const named = this.functions.filter(({ word }) => word === call.word);
    const count = argumentsOf(call).length;
    return named.findLast((each) => parametersOf(each).length === count) ?? named.at(-1);
  }

  /** All that a function calls, directly or through others. */
  #reachedFrom(caller: Node): Set<Node> {
    const calleesOf = (each: Node): Node[] =>
      within(each, "call")
        .filter((call) => this.ownerOf(call) === each)
        .flatMap((call) => this.calleeOf(call) ?? []);
    const reached = new Set(calleesOf(caller));
    for (const each of reached) for (const callee of calleesOf(each)) reached.add(callee);
    return reached;
  }

  /** The named function that it is in. A callback belongs to the function around it. */
  ownerOf(node: Node): Node | undefined {
    const nearest = functionOf(node);
    return !nearest || nearest.word ? nearest : this.ownerOf(nearest);
  }

  isRecursive(owner: Node | undefined): boolean {
    return !!owner && this.recursive.includes(owner);
  }

  isInSearch(node: Node): boolean {
    return this.isRecursive(this.ownerOf(node));
  }

  /** Whether it is a call of a function that recurses. */
  isSearch(call: Node | undefined): boolean {
    return !!call && this.isRecursive(this.calleeOf(call));
  }

  /** The calls of functions that recurse, in a node. */
  searchesIn(node: Node): Node[] {
    const owner = is(node, "function") ? node : this.ownerOf(node);
    const calls = within(node, "call").filter((call) => this.isSearch(call));
    return calls.filter((call) => this.ownerOf(call) === owner);
  }

  /** The values that a function returns, where they are plain. */
  resultsOf(owner: Node): string[] {
    const values = ownedBy(owner, "return").flatMap(({ children }) => children);
    return textsOf(values.filter((value) => is(value, "boolean", "number", "name", "list")));
  }

  /** Whether a variable belongs to the function that a place is in. */
  isOwn({ node, role }: Variable, place: Node): boolean {
    return role !== "shared" && this.ownerOf(node) === this.ownerOf(place);
  }

  numbersAt(place: Node): Variable[] {
    return this.variables.at(place).filter(({ type }) => mayBeNumber(type));
  }

  containersAt(place: Node): Variable[] {
    return this.variables.at(place).filter(({ type }) => mayBeContainer(type));
  }

  /** Whether a member is of a list of truths, such as `used[i]`. */
  isFlag(member: Node): boolean {
    const setsTruth = (assignment: Node): boolean =>
      isSame(baseOf(assignment.children[0]!), baseOf(member)) &&
      is(within(assignment).at(-1), "boolean");
    return /^bool/.test(this.variables.typeOf(member)) || this.all("assignment").some(setsTruth);
  }

  /** Whether members are added to a container, and none is ever taken out. */
  onlyGrows({ text }: Node): boolean {
    const calls = this.all("call").filter((call) => objectOf(call)?.text === text);
    const changes = calls.filter(({ parent }) => is(parent, "statement"));
    return (
      changes.length > 0 &&
      changes.every(({ word }) => /^(add|append|push|push_back|insert)$/.test(word))
    );
  }

  /** Whether a variable keeps its first value, also when the search passes it down. */
  isConstant({ name, node, role }: Variable): boolean {
    const isChange = (use: Node): boolean => use.text === name && use !== node && isTarget(use);
    if (role === "counter" || this.all("name").some(isChange)) return false;
    const owner = this.ownerOf(node);
    if (!owner || !this.isRecursive(owner)) return role !== "local" || !loopsAround(node).length;
    const at = parametersOf(owner).indexOf(node);
    return this.searchesIn(owner).every((call) => argumentsOf(call)[at]?.text === name);
  }

  /** What the search may be choosing there: its own variables, and members such as `nums[i]`. */
  choicesAt(place: Node): string[] {
    const visible = this.variables.at(place);
    const isVisible = ({ text }: Node): boolean => visible.some(({ name }) => name === text);
    const members = within(this.ownerOf(place) ?? this.root, "index", "call")
      .filter((each) => is(each, "index") || /^(charAt|get)$/.test(each.word))
      .filter((each) => within(each, "name").every(isVisible) && !this.isFlag(each));
    const own = visible.filter((it) => this.isOwn(it, place) && it.role !== "parameter");
    return [...own.map(({ name }) => name), ...textsOf(members)];
  }

  /** What the language's own pitfalls say that a text should have been, and how rare that is. */
  rewritesOf(text: string): [text: string, rarity: number][] {
    const matching = this.spelling.rewrites.filter(([pattern]) => pattern.test(text));
    return matching.map(([pattern, meant, rarity]) => [text.replace(pattern, meant), rarity]);
  }

  /** What `len(x)`, `x.length` or `x.size()` is the length of. */
  measured(node: Node): Node | undefined {
    if (!/^(len|length|size)$/.test(node.word) || !is(node, "call", "field")) return undefined;
    return node.word === "len" ? argumentsOf(node)[0] : (objectOf(node) ?? node.children[0]);
  }

  lengthOf(node: Node): string {
    return this.spelling.length(node.text, this.variables.typeOf(node));
  }

  /** The program's own literals of one character. */
  get characters(): string[] {
    return textsOf(this.all("string")).filter((text) => text.length === 3);
  }
}

export const unquoted = (literal: string): string => literal.slice(1, -1);
