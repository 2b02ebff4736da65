// Text on its way into the setup: typed, pasted, dropped or opened. The engine does the reading.
import { Imported, using, type Field } from "../../../common/wasm";
import type { App } from "./app";
import type { Changes } from "./links";
import { changeSize } from "./commands";
import { offerOtherProblem } from "./other-problem";
import { isProgram } from "./program";
import type { Setup } from "./setup";
import type { Work } from "./undo";

/** What a field holds while that is not what is being searched. */
interface Draft {
  text: string;
  /** The setup's value when the typing began. Once that changes, the draft is void. */
  replaces: string | undefined;
  isRefused: boolean;
  /** All of it is one paste, with nothing typed since. */
  isPasted: boolean;
}

/** Every field's draft, by problem and field. */
export type TypedText = ReadonlyMap<string, Draft>;

function isTyped({ input }: Field): boolean {
  return !["method", "goal", "switch"].includes(input);
}

export class Intake {
  /** The puzzles of the last text, if it held several. */
  puzzles: { all: Imported; index: number } | undefined;
  /** Whether the last thing done in a field was typing, which the browser itself can undo. */
  isTyping = false;
  /** By problem and field. */
  #drafts = new Map<string, Draft>();
  #summary: { text: string; setup: Setup } | undefined;

  constructor(private readonly app: App) {}

  /** The line that says what was read, for as long as that is what is searched. */
  get summary(): string | undefined {
    return this.#summary?.setup === this.app.setup ? this.#summary.text : undefined;
  }

  /** The keys of the fields that hold refused text. */
  get refused(): string[] {
    return this.#keys().filter((key) => this.#draft(key)?.isRefused);
  }

  text(key: string): string {
    return this.#draft(key)?.text ?? this.app.setup.text(key) ?? "";
  }

  isEdited(key: string): boolean {
    return this.#draft(key) !== undefined;
  }

  /** Whether the field holds just a paste that was refused. */
  holdsRefusedPaste(key: string): boolean {
    return this.#draft(key)?.isPasted ?? false;
  }

  /** Whether a text could be read in this field. Nothing is changed. */
  canRead(key: string, text: string): boolean {
    const { problem, n } = this.app.setup;
    try {
      return using(Imported.text(text, problem.id, n, key), () => true);
    } catch {
      return false;
    }
  }

  /** What the fields show. An accepted size is left out, since changing it loses nothing. */
  work(): Work {
    const entry = ({ key, label }: Field): [string, string] =>
      key === "n"
        ? [key, this.#draft(key)?.text ?? ""]
        : [`the ${label.toLowerCase()}`, this.text(key)];
    return Object.fromEntries(this.app.setup.problem.fields.filter(isTyped).map(entry));
  }

  typed(): TypedText {
    return structuredClone(this.#drafts);
  }

  restore(typed: TypedText): void {
    this.#drafts = new Map(typed);
    this.#setPuzzles(undefined);
    this.isTyping = false;
  }

  type(key: string, text: string): void {
    this.isTyping = true;
    this.#setDraft(key, text, false);
  }

  /** `text` is the field with the paste in it. `isWhole` says that the paste is all of that. */
  paste(key: string, text: string, isWhole: boolean): void {
    this.app.undo.watch(() => {
      this.#setDraft(key, text, isWhole);
      this.enter(key);
    });
  }

  revert(key: string): void {
    this.isTyping = false;
    this.app.dismiss();
    this.app.moveOn();
    this.app.undo.watch(() => this.#drafts.delete(this.#id(key)));
  }

  /** Reads what was typed in a field. If that is refused, it stays there, marked. */
  enter(key: string): boolean {
    const draft = this.#draft(key);
    this.isTyping = false;
    if (!draft) return true;
    const { problem, n } = this.app.setup;
    // An undo goes back to the value that was replaced, and not to the text that replaced it.
    this.#drafts.delete(this.#id(key));
    const isTaken = this.#take(
      draft.text,
      () => Imported.text(draft.text, problem.id, n, key),
      key,
    );
    if (!isTaken) {
      this.#drafts.set(this.#id(key), { ...draft, isRefused: true });
      this.app.player.pause();
    }
    // A size that was read just as it was typed needs no summary.
    if (key === "n" && draft.text === this.app.setup.text(key)) this.#summary = undefined;
    return isTaken;
  }

  /** Reads every field that was typed in. True if the search is then what the fields show. */
  enterAll(): boolean {
    const refusedKeys = this.#keys().filter((key) => !this.enter(key));
    // A later field that was taken has cleared the message.
    return refusedKeys.every((key) => this.enter(key));
  }

  /** Reads text that came with no field chosen. */
  importText(text: string): void {
    const { problem, n } = this.app.setup;
    this.#import(text, () => Imported.text(text, problem.id, n));
  }

  importFile(text: string, bytes: number): void {
    const { problem, n } = this.app.setup;
    this.#import(text, () => Imported.file(text, problem.id, n, bytes));
  }

  choosePuzzle(index: number): void {
    const grid = this.puzzles?.all.grid(index);
    if (!this.puzzles || grid === undefined) return;
    this.puzzles = { ...this.puzzles, index };
    this.#change({ grid });
    // The last puzzle is still in the list, so the offer to undo is closed.
    this.app.moveOn();
  }

  /** Forgets all that was typed and imported. */
  clear(): void {
    this.#drafts.clear();
    this.#setPuzzles(undefined);
  }

  #setDraft(key: string, text: string, isPasted: boolean): void {
    const replaces = this.app.setup.text(key);
    const isRefused = this.#draft(key)?.isRefused ?? false;
    if (text === replaces) {
      this.#drafts.delete(this.#id(key));
      this.app.dismiss();
    } else {
      this.#drafts.set(this.#id(key), { text, replaces, isRefused, isPasted });
      this.app.changed();
    }
  }

  /** On the page a program goes to Your code, unless it holds a grid or a list that is wanted. */
  #import(text: string, read: () => Imported): void {
    const { app } = this;
    if (!app.isPage || !isProgram(text)) return void this.#take(text, read);
    if (!app.setup.n && this.#take(text, read)) return;
    if (app.enter("own")) app.mode.program?.takeText(text);
  }

  /** `key` is the field that the text is in, if any. */
  #take(text: string, read: () => Imported, key?: string): boolean {
    const { isTaken, isExact } = this.app.undo.watch(() => this.#read(read));
    const leaveField = (): unknown => key && this.#drafts.delete(this.#id(key));
    if (!isExact) offerOtherProblem(this.app, text, leaveField);
    return isTaken;
  }

  /** `isExact` says that the text was plainly meant for this problem. */
  #read(read: () => Imported): { isTaken: boolean; isExact: boolean } {
    const { app } = this;
    let imported: Imported;
    try {
      imported = read();
    } catch (error) {
      app.fail(error);
      return { isTaken: false, isExact: false };
    }
    const text = imported.summary();
    const isTaken = this.#change(Object.fromEntries(imported.fields()));
    const isExact = isTaken && imported.isExact();
    // The others are still on offer when the first of several puzzles is refused.
    const hasChoice = imported.puzzles() > 1;
    if (hasChoice || (isTaken && imported.puzzles() > 0))
      this.#setPuzzles(hasChoice ? imported : undefined);
    if (!hasChoice) imported.free();
    if (isTaken) {
      this.#summary = { text, setup: app.setup };
      app.notify(text, false);
    }
    return { isTaken, isExact };
  }

  #change(fields: Changes): boolean {
    const { app } = this;
    const { n, given } = fields;
    const queens = app.mode.takesQueens ? { queens: given } : { given };
    const changes = given === undefined ? fields : { n, ...queens };
    const isResized = n !== undefined && n !== app.setup.text("n");
    const isTaken = isResized ? changeSize(app, n, changes) : app.links.change(changes);
    if (!isTaken) return false;
    Object.keys(fields).forEach((key) => this.#drafts.delete(this.#id(key)));
    app.kept.keep(app.setup);
    return true;
  }

  #setPuzzles(all: Imported | undefined): void {
    this.puzzles?.all.free();
    this.puzzles = all && { all, index: 0 };
  }

  #keys(): string[] {
    return this.app.setup.problem.fields.map(({ key }) => key);
  }

  #id(key: string): string {
    return `${this.app.setup.problem.id} ${key}`;
  }

  #draft(key: string): Draft | undefined {
    const draft = this.#drafts.get(this.#id(key));
    if (draft?.replaces === this.app.setup.text(key)) return draft;
    this.#drafts.delete(this.#id(key));
    return undefined;
  }
}
