// Place queens yourself: queens by hand, with the search to ask.
import { runJob } from "../../../engine/jobs";
import { Adviser, drawPlacement, judgePlacement, readPlacement } from "../../../../../common/wasm";
import type {
  Advice,
  Placement,
  Judgement,
  Picture,
  Spot,
  View,
  AdviceKind,
} from "../../../../../common/wasm";
import type { App } from "../../../state/app";
import type { Mode } from "../../../state/mode";
import type { Work } from "../../../state/undo";
import { requireQueens } from "../../shared";
import { remember } from "../memory";

export class Place implements Mode {
  readonly drives = true;
  readonly takesQueens = true;
  placement: Placement = { n: 4, queens: [] };
  judgement: Judgement = judgePlacement(this.placement);
  /** The engine's answer to the last question about these queens. */
  advice: Advice | undefined;
  #asking = new AbortController();

  constructor(private readonly app: App) {}

  prepare(link: Map<string, string>): void {
    requireQueens(link);
    link.set("queens", link.get("queens") ?? link.get("given") ?? "");
    link.delete("given");
  }

  opened(): void {
    const { app } = this;
    const { n } = app.setup;
    const { queens } = app.settings;
    app.player.pause();
    this.#setPlacement({ n, queens: [] });
    app.attempt(() => this.#setPlacement({ n, queens: readPlacement(queens, n).queens }));
  }

  pick(spot: Spot): void {
    if (!("square" in spot)) return;
    const { app } = this;
    const { n, queens } = this.placement;
    const { square } = spot;
    const others = queens.filter(({ row, col }) => row !== square.row || col !== square.col);
    const lifts = others.length < queens.length;
    app.dismiss();
    app.moveOn();
    app.attempt(() => this.#setPlacement({ n, queens: lifts ? others : [...others, square] }));
    if (!lifts) app.player.animate();
  }

  clear(): void {
    this.app.undo.watch(() => this.#setPlacement({ n: this.placement.n, queens: [] }));
  }

  work(): Work {
    return { "your queens": this.app.settings.queens };
  }

  ask(kind: AdviceKind): void {
    this.app.dismiss();
    this.app.attempt(() => this.#consult(kind));
  }

  handOver(): void {
    const { app } = this;
    const { objection, written } = this.judgement;
    if (objection) return app.fail(new Error(objection));
    if (app.enter("watch", { given: written })) app.player.play();
  }

  draw(view: View): Picture {
    const square = this.advice?.square;
    return drawPlacement(this.placement, { ...view, lights: square ? [{ square }] : [] });
  }

  narrate(): string {
    return this.advice?.sentence ?? this.judgement.sentence;
  }

  describe(): string[] {
    return this.judgement.description;
  }

  dispose(): void {
    this.#asking.abort();
  }

  async #consult(kind: AdviceKind): Promise<void> {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const adviser = new Adviser(this.placement, kind);
    try {
      await this.app.tasks.run("Searching", (options) => runJob(adviser, options), signal);
      this.advice = adviser.advice();
      this.app.revise();
    } finally {
      adviser.free();
    }
  }

  /** Throws, and changes nothing, if the board cannot hold these queens. */
  #setPlacement(placement: Placement): void {
    this.judgement = judgePlacement(placement);
    this.placement = placement;
    this.advice = undefined;
    this.#asking.abort();
    this.app.set({ queens: this.judgement.written });
    this.app.revise();
    remember(this.app);
  }
}
