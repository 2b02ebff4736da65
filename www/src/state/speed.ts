// Speeds, in steps a second.

export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64, 250, 1e3, 4e3, 16e3, 1e5, 1e6, Infinity];

/** The largest n for each speed. Each brings the first solution within about a minute. */
const SUITED = [
  [6, 2],
  [7, 4],
  [9, 16],
  [11, 64],
  [13, 250],
  [15, 1e3],
  [17, 16e3],
  [21, 1e5],
  [25, 1e6],
] as const;

export function suitedSpeed(n: number): number {
  return SUITED.find(([largest]) => n <= largest)?.[1] ?? Infinity;
}
