// Stepping through a whole search.
import { speedUp, type Row } from "../report";
import { best, fresh } from "./fresh";

export function stepRows(): Row[] {
  const { generator, forward, back } = best(() => ({
    generator: fresh("generator"),
    ...fresh("advance"),
  }));
  const against = "through n=12, against a recursive generator";
  return [
    speedUp(`\`advance(100)\` ${against}`, forward, generator, 10),
    speedUp(`\`advance(-100)\` ${against}`, back, generator, 10),
  ];
}
