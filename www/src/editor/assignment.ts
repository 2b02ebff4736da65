// The user's own exercise in a students' link, which is a stored format: docs/contribute/formats.md.
import * as v from "valibot";
import type { Exercise } from "../../../common/exercise/exercise";
import { LIMITS } from "../../../tracers/limits";
import { OWN_LANGUAGES } from "../../../tracers/protocol";
import { damaged, pack, unpack } from "./packing";

const VERSION = 1;
/** Packed, that is within the longest address that a browser takes. */
const MOST_CHARACTERS = 1_000_000;
const TOO_LARGE =
  "The cases and their answers are too large for the page, whose link must hold them.";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const TEXTS = v.array(v.string());
const LANGUAGE = v.picklist(OWN_LANGUAGES);
const KIND = v.object({
  depth: v.pipe(COUNT, v.maxValue(20)),
  item: v.picklist(["integer", "number", "string", "boolean", "any"]),
});
const CASE = v.object({
  arguments: TEXTS,
  answer: v.union([v.object({ one: v.string() }), v.object({ many: TEXTS })]),
  effort: v.number(),
});
/** Packing and unpacking both drop any other key, so a link never holds the solution. */
const ASSIGNMENT = v.object({
  id: v.string(),
  title: v.string(),
  number: v.nullable(COUNT),
  statement: v.string(),
  hint: v.string(),
  starters: v.record(v.string(), v.string()),
  names: TEXTS,
  parameters: v.array(v.object({ name: v.string(), kind: KIND })),
  returns: v.nullable(KIND),
  form: v.object({ order: v.picklist(["fixed", "any", "any-inside"]), changes: v.optional(COUNT) }),
  cases: v.pipe(v.array(CASE), v.nonEmpty()),
  example: COUNT,
  accepts: v.array(v.object({ language: LANGUAGE, source: v.string() })),
  benchmark: v.nullable(v.object({ case: COUNT, calls: COUNT })),
  showsChange: v.boolean(),
});

export function packAssignment(exercise: Exercise): string {
  const json = JSON.stringify({ version: VERSION, ...v.parse(ASSIGNMENT, exercise) });
  if (json.length <= MOST_CHARACTERS) return pack(json);
  throw new Error(`${TOO_LARGE} Use fewer or smaller cases, or the command.`);
}

export function unpackAssignment(packed: string): Exercise {
  const json = unpack(packed, MOST_CHARACTERS, "exercise");
  if (json === undefined) throw new Error(TOO_LARGE);
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: COUNT })),
    json,
  );
  if (read.success && read.output.version > VERSION) {
    throw new Error("The exercise in this link needs a newer Queenstep.");
  }
  const held = v.safeParse(ASSIGNMENT, read.output);
  if (!read.success || !held.success) throw damaged("exercise");
  const { order, changes } = held.output.form;
  // A link does not name the solution's language, so its efforts are read against the least budget.
  const workBudget = LIMITS.work.python;
  return { ...held.output, form: { order, changes }, workBudget, problem: null, solutions: [] };
}
