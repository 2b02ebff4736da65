// Counting a whole search from cold.
import { ms, speedUp, type Row } from "../report";
import { best, fresh } from "./fresh";

export function countRows(): Row[] {
  const { bitmask, totalSteps, count, start } = best(() => ({
    bitmask: fresh("bitmask"),
    totalSteps: fresh("totalSteps"),
    ...fresh("countSolutions"),
  }));
  const against = "at n=15 from cold, against a bitmask count";
  return [
    { measure: "The import, which unpacks and starts the wasm", figure: ms(start) },
    speedUp(`\`totalSteps\` ${against}`, totalSteps, bitmask, 18),
    speedUp(`\`countSolutions\` ${against}`, count, bitmask, 18),
    speedUp("The same with the import on the clock", start + count, bitmask),
  ];
}
