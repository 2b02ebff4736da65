// What the user has written in Your code. Other code never takes a draft's place, but joins the list.
import { OWN_LANGUAGES, type Program } from "../../../tracers/protocol";

export interface Draft extends Program {
  problem: string;
  call: string;
}

const KEY = "queenstep-drafts";
const MAX_DRAFTS = 20;

function isDraft(value: Partial<Draft> | null): value is Draft {
  const texts = [value?.source, value?.problem, value?.call];
  const hasLanguage = OWN_LANGUAGES.some((language) => language === value?.language);
  return hasLanguage && texts.every((text) => typeof text === "string");
}

export class Drafts {
  /** The latest first. */
  all: readonly Draft[] = [];
  #isStored = false;

  /** From now on they outlive the visit. An embedded player never asks for that. */
  store(): void {
    this.#isStored = true;
    this.#read();
  }

  /** Keeps a draft in place of the one that it was edited from, if that was one. */
  keep(draft: Draft, editedFrom = draft.source): void {
    // Another tab may have written since.
    this.#read();
    const others = this.all.filter(({ source }) => ![draft.source, editedFrom].includes(source));
    this.all = [draft, ...others].slice(0, MAX_DRAFTS);
    try {
      if (this.#isStored) localStorage.setItem(KEY, JSON.stringify(this.all));
    } catch {
      // What storage still holds is older than this list, so it must not be read again.
      this.#isStored = false;
    }
  }

  has(source: string): boolean {
    return this.all.some((draft) => draft.source === source);
  }

  #read(): void {
    try {
      if (this.#isStored) this.all = JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(isDraft);
    } catch {
      // Storage may be switched off, and what it holds may be damaged.
    }
  }
}
