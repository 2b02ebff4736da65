// The public types. Those of results are generated from the Rust ones.
export type { Counts, Snapshot, Step } from "../generated/bindings.js";

/** What to search. Each problem takes only its own fields. */
export interface Setup {
  /** Default: `queens`. */
  problem?:
    | "queens"
    | "sudoku"
    | "word-search"
    | "permutations"
    | "subsets"
    | "combination-sum"
    | "parentheses";
  /** Queens: 1 to 32, default 4. Parentheses: 1 to 12 pairs, default 3. */
  n?: number;
  /** Queens: default `sets`. Sudoku: default `first-empty`. */
  method?: "scan" | "sets" | "arrays" | "bitmask" | "first-empty" | "fewest";
  /** Default: `first` for Sudoku and word search, otherwise `all`. */
  goal?: "all" | "first";
  /** Queens that stand from the start, as `[row, col]`. */
  given?: readonly (readonly number[])[];
  /** Sudoku or word search: text, or an array of rows. */
  grid?: string | readonly (string | readonly (string | number | null)[])[];
  word?: string;
  /** Up to 10 to permute, otherwise 20. */
  items?: string | readonly (string | number)[];
  /** Combination sum: 1 to 500. */
  target?: number;
}

export interface JobOptions {
  /** Aborting it rejects the promise with an `AbortError`. */
  signal?: AbortSignal;
  /** Called between slices of work with the share done, which rises to 1. */
  onProgress?: (fraction: number) => void;
}
