export const OTHER_PROBLEMS = [
  "sudoku",
  "word-search",
  "permutations",
  "subsets",
  "combination-sum",
  "parentheses",
];

export const PROBLEMS = ["queens", ...OTHER_PROBLEMS];
