// Solutions are OEIS A000170, and places are the nodes of the search tree less its root.
import type { Counts } from "../www/src/engine/types";

const PUBLISHED = {
  11: { places: 166_925, solutions: 2_680 },
  12: { places: 856_188, solutions: 14_200 },
  13: { places: 4_674_889, solutions: 73_712 },
  15: { places: 171_129_071, solutions: 2_279_184 },
  16: { places: 1_141_190_302, solutions: 14_772_512 },
  18: { places: 59_365_844_490, solutions: 666_090_624 },
};

/** Every node but a full board tries a whole row, and each place has its backtrack. */
export function countsOf(n: number, places: number, solutions: number): Counts {
  const conflicts = (1 + places - solutions) * n - places;
  return { places, conflicts, backtracks: places, solutions };
}

export type Size = keyof typeof PUBLISHED;

export function published(n: Size): Counts {
  return countsOf(n, PUBLISHED[n].places, PUBLISHED[n].solutions);
}

export function stepsOf({ places, conflicts, backtracks, solutions }: Counts): number {
  return places + conflicts + backtracks + solutions;
}
