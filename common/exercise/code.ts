// Runs the code in an exercise's file. It is confined as a learner's is.
import { LANGUAGE_NAMES } from "../../tracers/protocol";
import type { Language, Recorded, Runner, RunRequest } from "../../tracers/protocol";
import type { AnswerForm, RunFacts } from "../wasm";
import { ExerciseError } from "./exercise";
import type { Code } from "./file";

/** What is needed to run an exercise's code. */
export interface Context {
  /** This folder is bundled apart from the page's wasm, so it is handed the parts that it uses. */
  engine: Pick<typeof import("../wasm"), "Check" | "factsOf">;
  runner: Pick<Runner<Language>, "run">;
  signal?: AbortSignal;
}

const NO_INPUT = { input: "", argument: "", record: false };

export function run(
  { runner, signal }: Context,
  code: Code,
  request: RunRequest,
): Promise<Recorded> {
  return runner.run({ language: code.language, source: code.source }, request, signal);
}

export function factsOf(
  { engine }: Context,
  result: Recorded,
  form: AnswerForm,
  isScript = false,
): RunFacts {
  return engine.factsOf({ form, isScript, result }, result.events, result.values);
}

/** `when` is such as " on the case [7]". The error names the failing line of the file, if known. */
export function failureOf(code: Code, { failure }: Recorded, when = ""): ExerciseError {
  const { firstLine, key, language } = code;
  const line = failure?.line && firstLine ? firstLine + failure.line - 1 : code.line;
  const why = failure?.message ?? "It exits before it returns an answer.";
  // The file may lack its `language`, and so be taken for Python.
  const what =
    failure?.cause === "syntax" ? `cannot be read as ${LANGUAGE_NAMES[language]}` : `fails${when}`;
  return new ExerciseError(line, `${key} ${what}. ${why}`);
}

export function scriptRequest(text: string): RunRequest {
  const input = `${text}\n`;
  return { ...NO_INPUT, entry: { kind: "script" }, input, isInputWhole: true, dropsErrors: true };
}

/** Finds a function, or a method, and gives the way to call it on lists of arguments. */
export async function callerOf(
  context: Context,
  code: Code,
  name: string,
  count: number,
): Promise<(inputs: string[][]) => RunRequest> {
  const survey = await run(context, code, { ...NO_INPUT, entry: { kind: "survey" } });
  if (survey.failure) throw failureOf(code, survey);
  const functions = survey.functions ?? [];
  const named = functions.filter((each) => each.name === name);
  const found = named.findLast(({ required }) => required === count) ?? named[0];
  if (!found) {
    const defined = functions.map((each) => each.name).join(", ") || "no function";
    throw new ExerciseError(code.line, `${code.key} must define ${name}, but defines ${defined}.`);
  }
  if (found.required > count) {
    const what = `${name} needs ${found.required} arguments, but is given ${count}.`;
    throw new ExerciseError(code.line, what);
  }
  return (inputs) => {
    const calls = inputs.map((input) => ({ ownerArguments: "[]", arguments: `[${input.join()}]` }));
    return { ...NO_INPUT, entry: { kind: "function", owner: found.owner ?? null, name, calls } };
  };
}
