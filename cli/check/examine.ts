// Takes one file to its verdict.
import type { Language, Order, Recorded, Runner } from "../../tracers/protocol";
import { sit } from "../../www/src/engine/exam";
import { Exam, type Framing, type Report } from "../../www/src/engine/wasm";
import { languageOf, readProgram } from "./files";
import type { CheckOptions } from "./options";

/** The run that a saved replay shows. */
export interface Shown {
  framing: Framing;
  recorded: Recorded;
}

export interface Outcome {
  file: string;
  language: Language | undefined;
  /** There is none if the file could not be read. */
  source: string | undefined;
  /** A file that could not be run has only a verdict and a summary. */
  report: Pick<Report, "verdict" | "summary"> & Partial<Report>;
  shown?: Shown | undefined;
}

/** Whatever goes wrong with a file is its outcome, so that the next one is still checked. */
export async function examine(
  file: string,
  { n, problem, html }: CheckOptions,
  runner: Runner<Language>,
  onOrder: (order: Order) => void,
): Promise<Outcome> {
  const recordings = new Map<string, Recorded>();
  const run: Runner<Language>["run"] = async (program, order) => {
    onOrder(order);
    const recorded = await runner.run(program, order);
    if (html && order.record) recordings.set(JSON.stringify(order), recorded);
    return recorded;
  };
  let exam: Exam | undefined;
  let source: string | undefined;
  try {
    const program = await readProgram(file);
    source = program.source;
    exam = new Exam({ ...program, problem, setup: [["n", String(n)]] });
    await sit(exam, program, { run });
    const { order, framing } = exam.onShow() ?? {};
    const recorded = recordings.get(JSON.stringify(order));
    const shown = framing && recorded && { framing, recorded };
    return { file, ...program, report: exam.report(), shown };
  } catch (error) {
    const summary = `Not judged. ${(error as Error).message}`;
    return { file, language: languageOf(file), source, report: { verdict: "unjudged", summary } };
  } finally {
    exam?.free();
  }
}
