// Makes an exercise from its file, by running the file's solution on each case.
import { LIMITS } from "../../tracers/limits";
import type { Recorded, RunRequest } from "../../tracers/protocol";
import { clipped } from "../clipped";
import type { AnswerForm, Benchmark, Case, CaseAnswer, RunFacts } from "../wasm";
import { inputsOf } from "./cases";
import { callerOf, factsOf, failureOf, run, scriptRequest, type Context } from "./code";
import { ExerciseError, type Exercise } from "./exercise";
import type { At, Code, ExerciseFile } from "./file";
import { kindOf, written, type Json } from "./values";

/** Calls are compared on the hardest case that takes the solution no more work than this. */
const BENCHMARK_WORK = 2000;
const MOST_EVENTS = 100_000;
const SHOWN_CHARACTERS = 60;

/** An exercise's solution, ready to run. */
class Solution {
  constructor(
    private readonly context: Context,
    private readonly code: Code,
    private readonly form: AnswerForm,
    /** Makes the request that calls its function. A script has none. */
    private readonly calling?: (inputs: string[][]) => RunRequest,
  ) {}

  async cases(inputs: string[][]): Promise<Case[]> {
    if (this.calling) return this.#casesIn(await this.#run(this.calling(inputs)), inputs);
    const cases: Case[] = [];
    for (const input of inputs) cases.push(...(await this.#scriptCase(input)));
    return cases;
  }

  async recorded(input: string[]): Promise<RunFacts & { isWhole: boolean }> {
    const request = this.calling?.([input]) ?? scriptRequest(input.join());
    const result = await this.#run({ ...request, record: true, mostEvents: MOST_EVENTS });
    return { ...this.#factsOf(result), isWhole: !result.failure };
  }

  /** A script's run does not say how much work it took, so it is first tried with little. */
  async #scriptCase(input: string[]): Promise<Case[]> {
    const request = scriptRequest(input.join());
    const quick = await this.#run({ ...request, mostWork: BENCHMARK_WORK / 2 });
    if (quick.failure?.cause !== "work") return this.#casesIn(quick, [input], 0);
    return this.#casesIn(await this.#run(request), [input], 1);
  }

  #casesIn(result: Recorded, inputs: string[][], effort = 0): Case[] {
    const answers = result.failure && !this.calling ? [] : this.#factsOf(result).answers;
    return inputs.map((input, at) => {
      const answer = answers[at];
      if (!answer) throw failureOf(this.code, result, ` on the case ${quoted(input)}`);
      return { arguments: input, answer, effort: result.returns?.[at]?.effort ?? effort };
    });
  }

  #factsOf(result: Recorded): RunFacts {
    return factsOf(this.context, result, this.form, !this.calling);
  }

  #run(request: RunRequest): Promise<Recorded> {
    return run(this.context, this.code, request);
  }
}

function quoted(input: string[]): string {
  return clipped(`[${input.join(", ").replace(/\s+/g, " ")}]`, SHOWN_CHARACTERS);
}

function valueOf(answer: CaseAnswer): Json {
  return JSON.parse("one" in answer ? answer.one : `[${answer.many.join()}]`);
}

/** A place in a list of `length`, which `what` names. */
function placeIn(place: At<number> | undefined, length: number, what: string): number | undefined {
  if (!place || place.value < length) return place?.value;
  const allowed = length > 0 ? `They are numbered from 0 to ${length - 1}.` : "A script has none.";
  throw new ExerciseError(place.line, `There is no ${what} ${place.value}. ${allowed}`);
}

/** The last of the hardest cases that are still small. */
function smallCase(cases: Case[], { language }: Code): number {
  const efforts = cases.map(({ effort }) => effort);
  const small = efforts.filter((effort) => effort * LIMITS.work[language] <= BENCHMARK_WORK);
  return efforts.lastIndexOf(Math.max(...small));
}

/** If the solution answered nothing, a program that does nothing would be judged right. */
function checkAnswers({ names, order, solutions: [{ line }] }: ExerciseFile, cases: Case[]): void {
  const answers = cases.map(({ answer }) => answer);
  const isNothing = (answer: CaseAnswer): boolean =>
    "one" in answer ? answer.one === (names[0] ? "null" : "") : !names[0] && !answer.many.length;
  if (answers.every(isNothing)) {
    const what = names[0]
      ? `${names[0]} returns nothing for any case. If it changes an argument in place, add changes = 0.`
      : "solution prints nothing for any case. With no function, it is run as a script.";
    throw new ExerciseError(line, what);
  }
  if (order !== "fixed" && answers.every((answer) => "one" in answer)) {
    throw new ExerciseError(line, `With order = "${order}", solution must return a list.`);
  }
}

export async function workOut(id: string, file: ExerciseFile, context: Context): Promise<Exercise> {
  const { title, number, statement, problem, names, hint, starters, showsChange } = file;
  const [[name], [code]] = [names, file.solutions];
  const values = (await inputsOf(file, context)).map(({ value }) => value);
  const inputs = values.map((input) => input.map(name ? written : String));
  const count = name ? (inputs[0]?.length ?? 0) : 0;
  const form = { order: file.order, changes: placeIn(file.changes, count, "argument") };
  const calling = name ? await callerOf(context, code, name, count) : undefined;
  const solution = new Solution(context, code, form, calling);
  const cases = await solution.cases(inputs);
  checkAnswers(file, cases);

  const small = smallCase(cases, code);
  const { parameters, calls, isWhole } = await solution.recorded(inputs[Math.max(small, 0)] ?? []);
  const benchmark: Benchmark | null =
    small >= 0 && isWhole && calls ? { case: small, calls } : null;
  const isReturned = name !== undefined && form.changes === undefined;
  const programsOf = (codes: Code[]): Exercise["solutions"] =>
    codes.map(({ language, source }) => ({ language, source }));
  return {
    ...{ id, title, number, statement, problem, names, hint, starters, showsChange },
    ...{ form, cases, benchmark },
    workBudget: LIMITS.work[code.language],
    parameters: Array.from({ length: count }, (_, at) => ({
      name: parameters[at] ?? `argument${at + 1}`,
      kind: kindOf(values.map((input) => input[at] ?? null)),
    })),
    returns: isReturned ? kindOf(cases.map(({ answer }) => valueOf(answer))) : null,
    example: placeIn(file.example, cases.length, "case") ?? Math.min(2, cases.length - 1),
    solutions: programsOf(file.solutions),
    accepts: programsOf(file.accepts),
  };
}
