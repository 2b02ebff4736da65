// The answer and the code, onto the clipboard.
import type { App } from "./app";
import { currentListing } from "./listing";
import { BUDGET, jobOf, runJob } from "../engine/jobs";
import { reachNow } from "../engine/seeks";
import type { Source } from "../engine/wasm";
import { counted, grouped } from "../engine/words";

/** All of n = 13, as `solveNQueens` allows. */
const MAX_COPIED = 75_000;

/** Where the browser refuses, a dialog offers the text to copy by hand. */
export async function copyText(app: App, text: string, noun: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    app.notify(`Copied ${noun}.`);
  } catch {
    app.offerToCopy(text);
  }
}

function tooMany(): Error {
  return new Error(
    `This search has too many solutions to copy. The most is ${grouped(MAX_COPIED)}.`,
  );
}

function* collect(source: Source, answers: unknown[], total = Infinity): Generator<number> {
  for (let halt = ""; halt !== "end"; yield source.step() / total) {
    halt = source.play(BUDGET, false, ["solution"]);
    if (halt === "breakpoint") answers.push(source.snapshot().last?.solution);
    if (answers.length > MAX_COPIED) throw tooMany();
  }
}

/** The whole answer as an interview prints it, wherever the search stands. */
export async function copyAnswer(app: App): Promise<void> {
  const { totals, lifetime, source } = app.player;
  if ((totals?.solutions ?? 0) > MAX_COPIED) throw tooMany();
  source.checkCountable();
  const faulty = app.mode.answers?.();
  const answers: unknown[] = faulty ?? [];
  const start = reachNow(source, { step: 0 });
  try {
    const job = jobOf(collect(start, answers, totals?.steps));
    if (!faulty)
      await app.tasks.run("Collecting", (options) => runJob(job, options), lifetime.signal);
  } finally {
    start.free();
  }
  await copyText(app, JSON.stringify(answers), counted(answers.length, "solution"));
}

export function copyCode(app: App): Promise<void> {
  return copyText(app, currentListing(app).text, "the code");
}
