// Mistakes: a faulty program, run for real beside the correct search.
import { MAX_MISTAKE_N, MISTAKES } from "../../engine/catalogue";
import { mistakeListing, type Line } from "../../engine/listings";
import {
  Source,
  judgeMistake,
  recordMistake,
  type MistakeDescription,
  type MistakeOutcome,
} from "../../../../common/wasm";
import { expected } from "../../../../common/words";
import type { App } from "../../state/app";
import type { CodeOverride, Mode } from "../../state/mode";
import {
  PANELS,
  readSettings,
  withPanel,
  writeSetting,
  type PanelName,
  type Settings,
} from "../../state/settings";
import type { Work } from "../../state/undo";
import { freshSeed, requireQueens, setupOf } from "../shared";
import { judgeGuess } from "./hunt";

/** In place of an id: the seed chooses the mistake, and the learner finds it. */
export const FIND = "find";
const IDS = [...MISTAKES.map(({ id }) => id), FIND];

function descriptionFor({ mistake, seed }: Settings): MistakeDescription {
  const index = mistake === FIND ? seed % MISTAKES.length : IDS.indexOf(mistake);
  return MISTAKES[Math.max(0, index)] as MistakeDescription;
}

interface Hunt {
  key: string;
  hidden: boolean;
  /** The answer to the last guess, which is about a line in one language. */
  remark?: { line: number; text: string; language: string };
}

/** Each hunt as it was left, by its key, for when the user comes back to it or undoes a new one. */
const huntsByApp = new WeakMap<App, Map<string, Hunt>>();

export class Mistakes implements Mode {
  readonly fixesMethod = true;
  description = MISTAKES[0] as MistakeDescription;
  verdict: MistakeOutcome | undefined;
  /** Which bug is hidden, and how the search for it stands. */
  hunt: Hunt = { key: "", hidden: false };
  #correct: Source | undefined;
  #replacedPanels: [string, string] | undefined;

  readonly code: CodeOverride = {
    languages: ["python", "java"],
    listing: () => mistakeListing(this.description.id, this.language),
    showsBug: () => !this.hunt.hidden,
    pickLine: (line) => this.#guess(line),
    remark: () => (this.hunt.remark?.language === this.language ? this.hunt.remark : undefined),
  };

  readonly #hunts: Map<string, Hunt>;
  /** Whether the link being opened is the user's own change. Any other hides its bug afresh. */
  #resumes = false;

  constructor(private readonly app: App) {
    this.#hunts = huntsByApp.get(app) ?? new Map();
    huntsByApp.set(app, this.#hunts);
  }

  get language(): "python" | "java" {
    return this.app.settings.code === "java" ? "java" : "python";
  }

  /** Whether the step shown is one that Java, having thrown, never takes. */
  get isPastException(): boolean {
    return this.app.player.shown.snapshot.step > (this.pauseAt() ?? Infinity);
  }

  /** The correct search, at the step that the faulty program is showing. */
  get correct(): Source {
    const { shown } = this.app.player;
    this.#correct?.advance(shown.snapshot.step - this.#correct.step());
    return this.#correct ?? shown.source;
  }

  choose(mistake: string): void {
    this.app.links.change({ mistake, seed: mistake === FIND ? freshSeed() : undefined });
  }

  work(): Work {
    const { mistake, seed } = this.app.settings;
    return { "the hidden bug": mistake === FIND ? `seed ${seed}` : "" };
  }

  reveal(): void {
    this.#showCode();
    this.hunt = { key: this.hunt.key, hidden: false };
  }

  /** Switches the code panel on, where the faulty line is. */
  #showCode(): void {
    this.app.set({ panels: withPanel(this.app.settings.panels, "code") });
  }

  pauseAt(): number | undefined {
    return this.language === "java" ? (this.verdict?.java_throws_at ?? undefined) : undefined;
  }

  goToDivergence(): void {
    this.app.player.pause();
    this.app.move(() => this.app.player.seek(this.verdict?.divergence ?? 0));
  }

  panels(chosen: readonly PanelName[]): readonly PanelName[] {
    if (this.hunt.hidden && this.app.tabbed) return ["code"];
    const wanted = (name: PanelName): boolean =>
      chosen.includes(name) || (name === "code" && this.hunt.hidden);
    return PANELS.filter((name) => name !== "solutions" && wanted(name));
  }

  answers(): string[][] | undefined {
    return this.verdict?.answers;
  }

  prepare(link: Map<string, string>, isChange: boolean): void {
    this.#resumes = isChange;
    requireQueens(link);
    // The app reports a bad seed itself.
    const asked = readSettings(link);
    const description = descriptionFor(asked);
    if (link.has("mistake") && !IDS.includes(asked.mistake)) {
      this.app.fail(expected("mistake", `one of ${IDS.join(", ")}`, asked.mistake));
    }
    if (Number(link.get("n")) > MAX_MISTAKE_N) {
      // Coming from a larger board in another mode is no error.
      const isArriving = isChange && this.app.mode !== this;
      if (link.has("mistake") && !isArriving)
        this.app.fail(`A mistake runs on n up to ${MAX_MISTAKE_N}.`);
      link.set("n", String(MAX_MISTAKE_N));
    }
    link
      .set("mistake", asked.mistake === FIND ? FIND : description.id)
      .set("method", description.method);
    link.delete("given");
    link.delete("goal");
  }

  source(): Source {
    this.description = descriptionFor(this.app.settings);
    this.#correct?.free();
    this.#correct = Source.search(this.app.setup.pairs);
    return recordMistake(this.description.id, this.app.setup.n);
  }

  opened(): void {
    const { mistake, seed } = this.app.settings;
    const key = `${mistake} ${seed}`;
    if (key !== this.hunt.key) {
      this.#hunts.set(this.hunt.key, this.hunt);
      const earlier = this.#resumes ? this.#hunts.get(key) : undefined;
      this.hunt = earlier ?? { key, hidden: mistake === FIND };
    }
    this.verdict = judgeMistake(this.description.id, this.app.setup.n);
  }

  /** Shows the code if it is hidden. `leave` restores the user's panels. */
  entered(): void {
    const { panels } = this.app.settings;
    if (panels.includes("code")) return;
    this.#replacedPanels = writeSetting(this.app.settings, "panels");
    this.app.set({ panels: ["code", "variables"] });
  }

  leave(link: Map<string, string>): void {
    const place = ["mistake", "seed"].map((key) => [key, link.get(key)]);
    const step = String(this.app.player.snapshot.step);
    this.app.bookmarks.mistakes = { ...setupOf(link), ...Object.fromEntries(place), step };
    this.#hunts.set(this.hunt.key, this.hunt);
    if (this.#replacedPanels) link.set(...this.#replacedPanels);
  }

  dispose(): void {
    this.#correct?.free();
    this.#correct = undefined;
  }

  #guess(guess: Line): boolean {
    if (!this.hunt.hidden) return false;
    const { found, line, text } = judgeGuess(this.code.listing().lines, guess);
    const remark = { line, text, language: this.language };
    if (found) this.#showCode();
    this.hunt = { key: this.hunt.key, hidden: !found, remark };
    this.app.notify(text, false);
    return true;
  }
}
