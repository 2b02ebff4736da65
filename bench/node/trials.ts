// What is timed in Node. Each trial has a process to itself: see fresh.ts.
import { deepStrictEqual, equal } from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { seeded } from "../../tests/node/seeded.js";
import type * as Library from "../../www/src/library";
import { countByBitmask, generateSteps } from "../baselines";
import type { Landing } from "../oracle";
import { published, stepsOf } from "../published";
import { spyOnWasm, type Spied } from "../spy";

const BUILT = pathToFileURL("dist/queenstep.js").href;
const library = (): Promise<typeof Library> => import(BUILT);

/** In CPU milliseconds on every thread, so the compilers and the collector count too. */
async function timed(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const TRIALS = {
  bitmask: () => timed(() => equal(countByBitmask(15), published(15).solutions)),

  async countSolutions() {
    const start = await timed(library);
    const { countSolutions } = await library();
    const count = await timed(async () => equal(await countSolutions(15), published(15).solutions));
    return { start, count };
  },

  async totalSteps() {
    const { Search } = await library();
    const steps = stepsOf(published(15));
    return timed(async () => equal(await new Search({ n: 15 }).totalSteps(), steps));
  },

  generator: () =>
    timed(() => {
      let [steps, solutions] = [0, 0];
      for (const kind of generateSteps(12)) {
        steps++;
        if (kind === "solutions") solutions++;
      }
      deepStrictEqual([steps, solutions], [stepsOf(published(12)), published(12).solutions]);
    }),

  async advance() {
    const search = new (await library()).Search({ n: 12 });
    const through = (stride: number): Promise<number> =>
      timed(() => {
        let moved = 0;
        for (let last; (last = search.advance(stride));) moved += last;
        equal(Math.abs(moved), stepsOf(published(12)));
      });
    const forward = await through(100);
    deepStrictEqual(search.snapshot().counts, published(12));
    const back = await through(-100);
    deepStrictEqual(search.snapshot().path, []);
    return { forward, back };
  },

  /** The same seeks in every process. The caller checks the landings. */
  async seeks(count: number) {
    spyOnWasm();
    const search = new (await library()).Search({ n: 16 });
    const steps = stepsOf(published(16));
    const index = await timed(async () => equal(await search.totalSteps(), steps));
    const random = seeded(16);
    const seeks: { wanted: number; time: number; landing: Landing; memory: number }[] = [];
    while (seeks.length < count) {
      const wanted = random(steps);
      // Or the records below would be collected during some seek, the same one in every process.
      gc!({ type: "minor" });
      const time = await timed(() => search.seek(wanted));
      const memory = (globalThis as Spied).wasmBytes();
      seeks.push({ wanted, time, landing: search.snapshot(), memory });
    }
    return { index, seeks };
  },
} satisfies Record<string, (size: number) => Promise<unknown>>;
