import type { Judgement } from "../../engine/types";
import type { Report } from "../../engine/wasm";

/** What the verdict card shows. A program that could not be run has only the first two. */
export type Finding = Pick<Report, "verdict" | "summary"> &
  Partial<Pick<Report, "fault" | "counts" | "missing" | "extra" | "repeated">>;

/** The element's snapshot leaves out what is absent. */
export function judgementOf({ verdict, fault }: Finding): Judgement {
  if (!fault) return { verdict };
  const { kind, line, step, message } = fault;
  return {
    verdict,
    fault: { kind, message, ...(line !== null && { line }), ...(step !== null && { step }) },
  };
}
