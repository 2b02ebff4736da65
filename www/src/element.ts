// The public face of <queenstep-player>. Whatever is declared here is kept for good.
import type { Judgement, Snapshot } from "./engine/types.js";

/**
 * With `mode="mistakes"`, `answers` is what the faulty program returns. With `mode="own"`, there
 * is a verdict once the code has been run.
 */
export type PlayerSnapshot = Snapshot & { answers?: string[][] } & Partial<Judgement>;

/** Takes a link's keys as attributes, and `autoplay`. */
export interface QueenstepPlayer extends HTMLElement {
  play(): void;
  pause(): void;
  /** Rejects with a `RangeError` past the end, or an `AbortError` if a later move overtakes it. */
  seek(step: number): Promise<void>;
  snapshot(): PlayerSnapshot;
}

declare global {
  interface HTMLElementTagNameMap {
    "queenstep-player": QueenstepPlayer;
  }
  interface HTMLElementEventMap {
    /** A player shows another step. In fast play, one event covers many steps. */
    step: CustomEvent<PlayerSnapshot>;
  }
}
