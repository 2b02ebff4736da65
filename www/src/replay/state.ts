// The one mode of a saved replay: a run that was recorded elsewhere, and cannot be changed.
import { SETUP_KEYS } from "../engine/catalogue";
import { Source, drawPlacement, reopen, type Picture, type View } from "../../../common/wasm";
import { judgementOf } from "../modes/own/judgement";
import type { App } from "../state/app";
import { COMMANDS, PANEL_COMMANDS, type Command } from "../state/commands";
import type { Mode, OwnProgram } from "../state/mode";
import { MODE_KEYS, PANELS, type PanelName } from "../state/settings";
import { lineAt, textOfFile } from "../../../common/places";
import type { SavedReplay } from "../../../common/replay";

const { larger, smaller, problem, method, goal, countOnly, language, share, undo, redo } = COMMANDS;
/** These need another run, or the whole app. */
const WITHHELD: Command[] = [
  larger,
  smaller,
  problem,
  method,
  goal,
  countOnly,
  language,
  share,
  undo,
  redo,
];

function sourceOf({ source, language, parts = [], run }: SavedReplay): Source | undefined {
  if (!run) return undefined;
  const { framing, events, values, ...result } = run;
  const saved = { source, language, parts, framing, result };
  return reopen(saved, Int32Array.from(events), Int32Array.from(values));
}

export class Saved implements Mode {
  readonly commands = [...Object.values<Command>(COMMANDS), ...PANEL_COMMANDS].filter(
    (command) => !WITHHELD.includes(command),
  );
  readonly program: OwnProgram = {
    text: () => this.replay.source,
    isStale: () => false,
    cues: () => [...this.breakpoints].map(String),
    clearBreakpoints: () => this.breakpoints.clear(),
    judgement: () => judgementOf(this.replay.finding),
    takeFile: () => this.#decline(),
    takeText: () => this.#decline(),
  };
  /** Line numbers, from 1. */
  readonly breakpoints = new Set<number>();
  readonly #verdictTab = { isOpen: true };
  /** Where the page opens: at the fault, or else at step 0. */
  readonly #opening: Source | undefined;

  constructor(
    readonly app: App,
    readonly replay: SavedReplay,
  ) {
    this.#opening = sourceOf(replay);
  }

  get waits(): boolean {
    return !this.#opening;
  }

  get verdictTab(): Mode["verdictTab"] {
    return this.waits ? undefined : this.#verdictTab;
  }

  get showsCalls(): boolean {
    return this.replay.run?.framing.reading === null;
  }

  /** What it was judged for. An older replay has only the problem. */
  get title(): string | undefined {
    const { title, problem } = this.replay.finding;
    return problem === null ? undefined : (title ?? this.app.setup.problem.name);
  }

  get showsSolutions(): boolean {
    const { verdict, counts } = this.replay.finding;
    return verdict === "right" && Boolean(counts) && !this.showsCalls;
  }

  /** The text of the file that has the fault. */
  get faultySource(): string {
    const { source, parts, finding } = this.replay;
    const file = finding.fault?.file;
    return parts && file ? textOfFile(parts, source, file) : source;
  }

  /** In the whole text. */
  get faultyLine(): number | undefined {
    const { parts, finding } = this.replay;
    const { file, line } = finding.fault ?? {};
    return parts && file && line ? lineAt(parts, { file, line }) : (line ?? undefined);
  }

  get hasFaultyStep(): boolean {
    return Boolean(this.replay.run?.framing.fault);
  }

  goToFault(): void {
    const { app } = this;
    app.player.pause();
    app.load(app.setup, this.source());
    if (this.replay.finding.fault?.line) this.#verdictTab.isOpen = false;
    const kept = app.tabbed ? [] : app.settings.panels;
    app.set({ panels: PANELS.filter((name) => name === "code" || kept.includes(name)) });
  }

  toggleBreakpoint(line: number): void {
    if (!this.breakpoints.delete(line)) this.breakpoints.add(line);
    this.app.changed();
  }

  /** The address chooses the step and the view, and the recording all the rest. */
  prepare(link: Map<string, string>): void {
    [...SETUP_KEYS, ...MODE_KEYS].forEach((key) => link.delete(key));
    this.replay.setup.forEach((pair) => link.set(...pair));
    link.set("mode", "own").set("code", this.replay.language);
    // The fault may lie on a line between two steps, which a link cannot name.
    if (link.get("step") === String(this.#opening?.step())) link.delete("step");
  }

  source(): Source {
    return this.#opening?.fork() ?? Source.search(this.app.setup.pairs);
  }

  panels(chosen: readonly PanelName[]): readonly PanelName[] {
    if (this.waits) return ["code"];
    return this.showsCalls
      ? chosen.filter((name) => name === "code" || name === "variables")
      : chosen;
  }

  pauseAt(): number | undefined {
    return this.#opening?.step();
  }

  draw(view: View): Picture | undefined {
    const { setup } = this.app;
    if (!this.waits || !setup.has("squares")) return undefined;
    return drawPlacement({ n: setup.n, queens: [] }, view);
  }

  narrate(): string | undefined {
    return this.waits ? "There are no steps to show." : undefined;
  }

  dispose(): void {
    this.#opening?.free();
  }

  #decline(): boolean {
    this.app.notify("This is a saved replay, so it runs nothing new.");
    return true;
  }
}
