// What is timed in Node. Each trial has a process to itself: see fresh.ts.
import { deepStrictEqual, equal } from "node:assert/strict";
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { seeded } from "../../tests/node/seeded.js";
import type * as Library from "../../www/src/library";
import { countByBitmask, generateObjects, generateSteps, solveByBitmask } from "../baselines";
import { KEYED } from "../keyed";
import type { Landing } from "../oracle";
import { published, stepsOf, type Size } from "../published";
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

/** The caller compares the digests. */
async function solving(solve: (n: number) => string[][]): Promise<[number, string]> {
  let boards: string[][] = [];
  const time = await timed(() => (boards = solve(13)));
  equal(boards.length, published(13).solutions);
  return [time, createHash("sha256").update(boards.join(" ")).digest("hex")];
}

/** The same, with a digest that reads each step's numbers and costs little. */
async function looping(steps: Iterable<Library.Step>): Promise<[number, string]> {
  let [last, digest] = [0, 0];
  const time = await timed(() => {
    for (const { step, kind, row = 0, col = 0, attackers } of steps) {
      last = step;
      digest = (digest * 31 + kind.length + 3 * row + 5 * col + 7 * (attackers?.length ?? 0)) | 0;
    }
  });
  equal(last, stepsOf(published(11)));
  return [time, String(digest)];
}

export const TRIALS = {
  start: () => timed(library),

  bitmask: (n: number) => timed(() => equal(countByBitmask(n), published(n as Size).solutions)),

  async countSolutions(n: number) {
    spyOnWasm();
    const { countSolutions } = await library();
    const { solutions } = published(n as Size);
    const time = await timed(async () => equal(await countSolutions(n), solutions));
    return { time, memory: (globalThis as Spied).wasmBytes() };
  },

  async totalSteps() {
    const { Search } = await library();
    const steps = stepsOf(published(15));
    return timed(async () => equal(await new Search({ n: 15 }).totalSteps(), steps));
  },

  /** Of one of `KEYED`. */
  async keyed(index: number) {
    const { Search } = await library();
    const { setup, steps } = KEYED[index]!;
    let total = 0;
    const time = await timed(async () => (total = await new Search(setup).totalSteps()));
    equal(total, steps());
    return time;
  },

  plainSolve: () => solving(solveByBitmask),

  solve: async () => solving((await library()).solveNQueens),

  plainLoop: () => looping(generateObjects(11)),

  loop: async () => looping(new (await library()).Search({ n: 11 })),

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
