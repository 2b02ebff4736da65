// Random seeks at n=16: their time, and the memory they leave.
import { checkLanding } from "../oracle";
import { grouped, megabytes, ms, type Row } from "../report";
import { RUNS, fresh } from "./fresh";

const TIMED = 1_000;
const MANY = 10_000;

export function seekRows(): Row[] {
  const long = fresh("seeks", MANY);
  const runs = [long, ...Array.from({ length: RUNS - 1 }, () => fresh("seeks", TIMED))];
  for (const { wanted, landing } of runs.flatMap((run) => run.seeks)) {
    checkLanding(16, wanted, landing);
  }

  // Every process makes the same seeks after the same history. A seek that is slow in itself is
  // slow in all of them, while other work on the machine strikes a different one each time.
  const least = (seek: number): number => Math.min(...runs.map((run) => run.seeks[seek]!.time));
  const times = Array.from({ length: TIMED }, (_, seek) => least(seek)).sort((a, b) => a - b);
  const [median, slowest] = [times[TIMED / 2]!, times[TIMED - 1]!];
  const raw = Math.max(...runs.flatMap((run) => run.seeks.slice(0, TIMED).map(({ time }) => time)));
  const index = Math.min(...runs.map((run) => run.index));
  const [early, late] = [long.seeks[TIMED - 1]!.memory, long.seeks[MANY - 1]!.memory];
  return [
    {
      measure: "The slowest of 1,000 random seeks at n=16, against building its index",
      figure: `1/${grouped(index / slowest)}: ${ms(slowest)} against ${ms(index)}`,
      target: { text: "1/250", met: index / slowest >= 250 },
    },
    {
      measure: "The median seek; the worst single timing, noise included",
      figure: `${ms(median)}; ${ms(raw)}`,
    },
    {
      measure: "Wasm memory at n=16 after indexing and 1,000 seeks; after 10,000",
      figure: `${megabytes(early)}; ${megabytes(late)}`,
      target: { text: "under 8 MB; no larger", met: early < 8e6 && late <= early },
    },
  ];
}
