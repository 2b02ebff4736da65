// Mistakes: a faulty program, run for real beside the correct search.
import { MAX_MISTAKE_N, MISTAKES } from "../../engine/catalogue";
import { mistakeListing, type Line } from "../../engine/listings";
import { Source, judgeMistake, recordMistake, type Lore, type Verdict } from "../../engine/wasm";
import { expected } from "../../engine/words";
import type { App } from "../../state/app";
import type { CodeOverride, Mode } from "../../state/mode";
import { readSettings, type PanelName, type Settings } from "../../state/settings";
import { freshSeed, requireQueens } from "../shared";

/** In place of an id: the seed chooses the mistake, and the learner finds it. */
export const FIND = "find";
const IDS = [...MISTAKES.map(({ id }) => id), FIND];

function loreFor({ mistake, seed }: Settings): Lore {
  const index = mistake === FIND ? seed % MISTAKES.length : IDS.indexOf(mistake);
  return MISTAKES[Math.max(0, index)] as Lore;
}

export class Mistakes implements Mode {
  readonly fixesMethod = true;
  lore = MISTAKES[0] as Lore;
  verdict: Verdict | undefined;
  /** Which bug is hidden, and how the search for it stands. */
  hunt = { key: "", hidden: false, remark: "" };
  #correct: Source | undefined;

  readonly code: CodeOverride = {
    languages: ["python", "java"],
    listing: () =>
      mistakeListing(this.lore.id, this.app.settings.code === "java" ? "java" : "python"),
    showsBug: () => !this.hunt.hidden,
    pickLine: (line, number) => this.#guess(line, number),
  };

  constructor(private readonly app: App) {}

  /** The correct search, at the step that the faulty program is showing. */
  get correct(): Source {
    const { shown } = this.app.player;
    this.#correct?.advance(shown.snapshot.step - this.#correct.step());
    return this.#correct ?? shown.source;
  }

  choose(mistake: string): void {
    this.app.change({ mistake, seed: mistake === FIND ? freshSeed() : undefined });
  }

  reveal(remark = ""): void {
    this.hunt = { ...this.hunt, hidden: false, remark };
    this.app.revise();
  }

  goToParting(): void {
    this.app.player.pause();
    this.app.attempt(() => this.app.player.seek(this.verdict?.parting ?? 0));
  }

  panels(chosen: readonly PanelName[]): readonly PanelName[] {
    return chosen.filter((name) => name !== "solutions");
  }

  answers(): string[][] | undefined {
    return this.verdict?.answers;
  }

  prepare(link: Map<string, string>): void {
    requireQueens(link);
    // The app reports a bad seed itself.
    const asked = readSettings(link);
    const lore = loreFor(asked);
    if (link.has("mistake") && !IDS.includes(asked.mistake)) {
      this.app.fail(expected("mistake", `one of ${IDS.join(", ")}`, asked.mistake));
    }
    if (Number(link.get("n")) > MAX_MISTAKE_N) {
      // Coming from a larger board in another mode is no error.
      if (link.has("mistake")) this.app.fail(`A mistake runs on n up to ${MAX_MISTAKE_N}.`);
      link.set("n", String(MAX_MISTAKE_N));
    }
    link.set("mistake", asked.mistake === FIND ? FIND : lore.id).set("method", lore.method);
    link.delete("given");
    link.delete("goal");
  }

  source(): Source {
    this.lore = loreFor(this.app.settings);
    this.#correct?.free();
    this.#correct = Source.search(this.app.setup.pairs);
    return recordMistake(this.lore.id, this.app.setup.n);
  }

  opened(): void {
    const { mistake, seed } = this.app.settings;
    const key = `${mistake} ${seed}`;
    if (key !== this.hunt.key) this.hunt = { key, hidden: mistake === FIND, remark: "" };
    this.verdict = judgeMistake(this.lore.id, this.app.setup.n);
  }

  dispose(): void {
    this.#correct?.free();
    this.#correct = undefined;
  }

  #guess(line: Line, number: number): boolean {
    if (!this.hunt.hidden) return false;
    if (line.marks.includes("bug")) this.reveal("Found it.");
    else this.hunt = { ...this.hunt, remark: `Line ${number} is sound.` };
    this.app.changed();
    return true;
  }
}
