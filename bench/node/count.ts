// Counting from cold.
import { KEYED } from "../keyed";
import { RUNS, median, medianAndWorst, megabytes, ms, speedUp, type Row } from "../report";
import { fresh } from "./fresh";

const runs = <Result>(run: () => Result): Result[] => Array.from({ length: RUNS }, run);

function keyedRow({ name }: { name: string }, index: number): Row {
  const times = runs(() => fresh("keyed", index));
  return {
    measure: `\`totalSteps\` for ${name}, from cold`,
    figure: medianAndWorst(times),
    target: { text: "median under 100 ms", met: median(times) < 100 },
  };
}

function largestRow(): Row {
  const { time, memory } = fresh("countSolutions", 18);
  return {
    measure: "`countSolutions(18)`, once: its time, and the wasm's memory",
    figure: `${ms(time)}; ${megabytes(memory)}`,
    target: { text: "under 32 MB", met: memory < 32e6 },
  };
}

export function countRows(): Row[] {
  return [
    {
      measure: "The import, which starts the wasm",
      figure: medianAndWorst(runs(() => fresh("start"))),
    },
    speedUp(
      "`countSolutions(16)` from cold, against a bitmask count",
      runs(() => [fresh("countSolutions", 16).time, fresh("bitmask", 16)]),
      60,
    ),
    largestRow(),
    speedUp(
      "`totalSteps` at n=15 from cold, against a bitmask count",
      runs(() => [fresh("totalSteps"), fresh("bitmask", 15)]),
      18,
    ),
    ...KEYED.map(keyedRow),
  ];
}
