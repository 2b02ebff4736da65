// A range of steps, walked on a copy of the engine so that the player is free meanwhile.
import type { App } from "../app";
import { jobOf, runJob } from "../engine/jobs";
import { travel } from "../engine/travel";
import type { Engine } from "../engine/wasm";
import { expected } from "../settings";
import { grouped } from "../ui/format";

/** Both ends are included. A search that ends sooner ends the range. */
export interface Range {
  from: number;
  to: number;
}

/** Turns steps into a file. */
export interface Recorder {
  /** What it makes, such as `GIF`. */
  noun: string;
  /** How far apart the range's ends may be. */
  limit: number;
  /** The file's media type. */
  type: string;
  /** Adds to `file`, yielding its progress after each small piece of work. */
  record(engine: Engine, to: number, file: BlobPart[]): Generator<number, void>;
}

function readBound(name: string, text: string, least: number): number {
  // Digits may be grouped, as the page shows them.
  const digits = text.trim().replace(/(?<=\d)[,_ ](?=\d{3})/g, "");
  if (/^\d{1,15}$/.test(digits) && Number(digits) >= least) return Number(digits);
  throw expected(name, `a whole number from ${least}`, text);
}

export function readRange(fromText: string, toText: string): Range {
  const from = readBound("From", fromText, 0);
  return { from, to: readBound("To", toText, from) };
}

/** Moves the engine along, yielding at each step the share of the range that is behind it. */
export function* walk(engine: Engine, to: number): Generator<number> {
  const from = engine.step();
  // Unlike `next`, `play` moves a faulty program too.
  do yield (engine.step() - from + 1) / (to - from + 2);
  while (engine.step() < to && engine.play(1, false, []) !== "end");
}

/** Resolves to the file, and the last step in it. */
export async function recordRange(
  app: App,
  range: Range,
  { noun, limit, type, record }: Recorder,
): Promise<[Blob, number]> {
  const { from } = range;
  const to = Math.min(range.to, app.player.totals?.steps ?? Infinity);
  if (to - from > limit) {
    throw new RangeError(
      `A ${noun} goes at most ${grouped(limit)} steps. ` +
        `From ${grouped(from)}, that is up to ${grouped(from + limit)}.`,
    );
  }
  const engine = await app.tasks.run("Seeking", (options) =>
    travel(app.player.engine, { step: from }, options),
  );
  const file: BlobPart[] = [];
  const pieces = record(engine, to, file);
  try {
    if (engine.step() < from) {
      throw expected("From", `0 to ${engine.step()}, the last step of this search`, String(from));
    }
    await app.tasks.run(`Making the ${noun}`, (options) => runJob(jobOf(pieces), options));
    return [new Blob(file, { type }), engine.step()];
  } finally {
    // A cancelled recorder frees what it holds only when it is closed.
    pieces.return();
    engine.free();
  }
}
