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

export function fresh<Name extends keyof Trials>(
  name: Name,
  size = 0,
): Awaited<ReturnType<Trials[Name]>> {
  const args = ["--expose-gc", "--input-type=module", "-", name, String(size)];
  const options = { input: CHILD, encoding: "utf8", maxBuffer: 1e8 } as const;
  return JSON.parse(execFileSync(process.execPath, args, options));
}
