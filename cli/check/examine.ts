// Takes one file to its verdict.
import type { Language, Runner } from "../../tracers/protocol";
import { sit } from "../../www/src/engine/exam";
import { Exam, load, type Report } from "../../www/src/engine/wasm";
import { languageOf, readProgram } from "./files";
import type { CheckOptions } from "./options";

export interface Outcome {
  file: string;
  language: Language | undefined;
  source: string;
  /** A file that could not be run has only a verdict and a summary. */
  report: Pick<Report, "verdict" | "summary"> & Partial<Report>;
}

/** Whatever goes wrong with a file is its outcome, so that the next one is still checked. */
export async function examine(
  file: string,
  { n, problem }: CheckOptions,
  runner: Runner<Language>,
): Promise<Outcome> {
  let exam: Exam | undefined;
  try {
    const program = await readProgram(file);
    load();
    exam = new Exam({ ...program, problem, setup: [["n", String(n)]] });
    await sit(exam, program, runner);
    return { file, ...program, report: exam.report() };
  } catch (error) {
    const summary = `Not judged. ${(error as Error).message}`;
    return {
      file,
      language: languageOf(file),
      source: "",
      report: { verdict: "unjudged", summary },
    };
  } finally {
    exam?.free();
  }
}
