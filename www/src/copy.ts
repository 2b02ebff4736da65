// The answer and the code, onto the clipboard.
import type { App } from "./app";
import { currentListing } from "./code/current";
import { BUDGET, jobOf, runJob } from "./engine/jobs";
import { travelNow } from "./engine/travel";
import type { Engine } from "./engine/wasm";
import { copyText } from "./ui/dialog";
import { counted, grouped } from "./ui/format";

/** All of n = 13, as `solveNQueens` allows. */
const MAX_COPIED = 75_000;

function tooMany(): Error {
  return new Error(
    `This search has too many solutions to copy. The most is ${grouped(MAX_COPIED)}.`,
  );
}

function* collect(engine: Engine, answers: unknown[], total = Infinity): Generator<number> {
  for (let halt = ""; halt !== "end"; yield engine.step() / total) {
    halt = engine.play(BUDGET, false, ["solution"]);
    if (halt === "breakpoint") answers.push(engine.snapshot().last?.solution);
    if (answers.length > MAX_COPIED) throw tooMany();
  }
}

/** The whole answer as an interview prints it, wherever the search stands. */
export async function copyAnswer(app: App, host: HTMLElement): Promise<void> {
  const { totals, lifetime, engine } = app.player;
  if ((totals?.solutions ?? 0) > MAX_COPIED) throw tooMany();
  engine.checkCountable();
  const faulty = engine.verdict()?.answers;
  const answers: unknown[] = faulty ?? [];
  const start = travelNow(engine, { step: 0 });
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
