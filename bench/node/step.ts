// Stepping through a whole search.
import { RUNS, speedUp, type Row } from "../report";
import { fresh } from "./fresh";

export function stepRows(): Row[] {
  const runs = Array.from({ length: RUNS }, () => ({
    generator: fresh("generator"),
    ...fresh("advance"),
  }));
  const against = "through n=12, against a recursive generator";
  return [
    speedUp(
      `\`advance(100)\` ${against}`,
      runs.map((run) => [run.forward, run.generator]),
      10,
    ),
    speedUp(
      `\`advance(-100)\` ${against}`,
      runs.map((run) => [run.back, run.generator]),
      10,
    ),
  ];
}
