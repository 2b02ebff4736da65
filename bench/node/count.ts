// Counting a whole search from cold.
import { RUNS, medianAndWorst, speedUp, type Row } from "../report";
import { fresh } from "./fresh";

export function countRows(): Row[] {
  const runs = Array.from({ length: RUNS }, () => ({
    bitmask: fresh("bitmask"),
    totalSteps: fresh("totalSteps"),
    ...fresh("countSolutions"),
  }));
  const against = "at n=15 from cold, against a bitmask count";
  return [
    {
      measure: "The import, which starts the wasm",
      figure: medianAndWorst(runs.map((run) => run.start)),
    },
    speedUp(
      `\`totalSteps\` ${against}`,
      runs.map((run) => [run.totalSteps, run.bitmask]),
      18,
    ),
    speedUp(
      `\`countSolutions\` ${against}`,
      runs.map((run) => [run.count, run.bitmask]),
      18,
    ),
    speedUp(
      "The same with the import on the clock",
      runs.map((run) => [run.start + run.count, run.bitmask]),
    ),
  ];
}
