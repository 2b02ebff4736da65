// The answer and the code, onto the clipboard.
import type { App } from "./app";
import { currentListing } from "./listing";
import { BUDGET, jobOf, runJob } from "../engine/jobs";
import { reachNow } from "../engine/seeks";
import type { Source } from "../engine/wasm";
import { copyText } from "../ui/dialog";
import { counted, grouped } from "../engine/words";

/** All of n = 13, as `solveNQueens` allows. */
const MAX_COPIED = 75_000;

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
export async function copyAnswer(app: App, host: HTMLElement): Promise<void> {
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
  const copied = await copyText(host, JSON.stringify(answers));
  if (copied) app.notify(`Copied ${counted(answers.length, "solution")}.`);
}

export async function copyCode(app: App, host: HTMLElement): Promise<void> {
  if (await copyText(host, currentListing(app).text)) app.notify("Copied the code.");
}
