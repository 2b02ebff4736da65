// Trials in new processes, where nothing is compiled, cached or indexed yet.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import type { TRIALS } from "./trials";

type Trials = typeof TRIALS;

/** Bundled beforehand, since a TypeScript loader in the child would be on the clock. */
const CHILD = buildSync({
  entryPoints: ["bench/node/child.ts"],
  bundle: true,
  format: "esm",
  platform: "node",
  write: false,
}).outputFiles[0]!.text;

/** Other work on the machine only ever adds time, so the best of several runs is kept. */
export const RUNS = 5;

export function fresh<Name extends keyof Trials>(
  name: Name,
  size = 0,
): Awaited<ReturnType<Trials[Name]>> {
  const args = ["--expose-gc", "--input-type=module", "-", name, String(size)];
  const options = { input: CHILD, encoding: "utf8", maxBuffer: 1e8 } as const;
  return JSON.parse(execFileSync(process.execPath, args, options));
}

/** Each figure's least over the runs. Rivals share a run, so that they meet the same load. */
export function best<Name extends string>(run: () => Record<Name, number>): Record<Name, number> {
  const least = run();
  for (let done = 1; done < RUNS; done++) {
    const next = run();
    for (const name in least) least[name] = Math.min(least[name], next[name]);
  }
  return least;
}
