// Makes the runs that an exam asks for, until it has its verdict and the run to show.
import type { Language, Program, Runner } from "../../../tracers/protocol";
import type { Exam } from "./wasm";

export async function sit<In extends Language>(
  exam: Exam,
  program: Program<In>,
  runner: Pick<Runner<In>, "run">,
  signal?: AbortSignal,
): Promise<void> {
  for (let order = exam.order(); order; order = exam.order()) {
    const { events, values, ...traced } = await runner.run(program, order, signal);
    // Its owner may have freed the exam meanwhile.
    signal?.throwIfAborted();
    exam.take(traced, events, values);
  }
}
