// Every program that has a listing: how it is asked for, how it is called, and on what.

export const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

const EVERYDAY_LANGUAGES = ["python", "java", "cpp", "javascript"];

const SUDOKUS = [
  "1.../..2./.3../...4",
  // Many solutions, so the first one found depends on the order in which cells are filled.
  "..../..../...1/.2..",
  // No solution, though no two givens clash.
  "12../..3./..../....",
  "1234/3412/2143/4321",
  "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79",
];

const WORD_SEARCHES = [
  ["QUEA/UEXT/SENS", "QUEEN"],
  ["ABCE/SFCS/ADEE", "ABCCED"],
  ["ABCE/SFCS/ADEE", "SEE"],
  ["ABCE/SFCS/ADEE", "ABCB"],
  ["ABE/BCD", "ABCDEB"],
  ["AZAA/ABBB/ACBB/ABBB/ABBB", "BBBBBBBCBZ"],
  ["aA/Ab", "Aab"],
  ["A", "A"],
];

// 10 sorts before 9 as text, and after it as a number.
const DISTINCT = [[1], [2, 1], [1, 2, 3], [10, 9, -1, 0]];
const REPEATING = [
  [2, 1, 2],
  [10, 9, -1, 9],
  [4, 4, 4],
  [3, 1, 3, 1, 2],
];

const SUMS = [
  { items: [2, 3, 5], target: 8 },
  { items: [7, 3, 2, 6], target: 7 },
  { items: [10, 3, 3, 9], target: 19 },
  { items: [2], target: 1 },
];

const SUBSET_SUMS = [
  { items: [2, 3, 5], target: 8 },
  { items: [10, 7, 3, 2, 1, 9], target: 10 },
  { items: [2], target: 4 },
];

const REPEATING_SUMS = [
  { items: [10, 1, 2, 7, 6, 1, 5], target: 8 },
  { items: [2, 5, 2, 1, 2], target: 5 },
  { items: [3, 3, 3], target: 2 },
];

const cells = (grid) => grid.map((row) => [...row]);

const LINES = ["column", "diagonal", "antidiagonal"];
const REASONS = { bitmask: [], forward: ["wipeout"], fewest: ["wipeout"] };

/** By what a queens program gives: every board, their number, or the first. */
const RESULTS = {
  all: { entry: "solveNQueens" },
  count: { entry: "totalNQueens", countOnly: true, answerFrom: (boards) => boards.length },
  first: { entry: "placeQueens", goal: "first", answerFrom: ([board = []]) => board },
};

function queens(method, result) {
  const isInAll = result === "all" && !REASONS[method]?.includes("wipeout");
  return {
    name: `queens-${method}${result === "all" ? "" : `-${result}`}`,
    problem: "queens",
    method,
    languages: isInAll ? undefined : EVERYDAY_LANGUAGES,
    reasons: REASONS[method] ?? LINES,
    inputs: SIZES.map((n) => ({ n })),
    argumentsFor: ({ n }) => [n],
    variablesAt: ({ row, col }) => (method === "bitmask" ? { row, bit: 1 << col } : { row, col }),
    ...RESULTS[result],
  };
}

function sudoku(method) {
  return {
    problem: "sudoku",
    method,
    goal: "first",
    reasons: ["row", "column", "box"],
    entry: "solveSudoku",
    answersInPlace: true,
    inputs: SUDOKUS.map((grid) => ({ grid: grid.split("/") })),
    argumentsFor: ({ grid }) => [cells(grid)],
    answerFrom: ([digits], { grid }) =>
      cells(digits?.match(RegExp(`.{${grid.length}}`, "g")) ?? grid),
    variablesAt: ({ choice: { row, col, digit } }) => ({ row, col, digit: String(digit) }),
  };
}

const overItems = {
  inputs: DISTINCT.map((items) => ({ items })),
  argumentsFor: ({ items }) => [items],
  variablesAt: ({ choice }) => ({ i: choice.index, "items[i]": choice.item }),
};

const overRepeatingItems = {
  ...overItems,
  variant: ["duplicates"],
  inputs: REPEATING.map((items) => ({ items })),
};

/**
 * `languages` is undefined for a program written in all of them. `answerFrom` turns the engine's
 * solutions into what the listing returns, and `variablesAt` turns a step into what it must hold.
 * Its `shape` is a loop over the candidates, unless it has `arms`, an `if` for each, or is a `dfs`,
 * which is called for each.
 */
export const PROGRAMS = [
  ...["scan", "sets", "arrays", "bitmask"].flatMap((m) => [queens(m, "all"), queens(m, "count")]),
  ...["forward", "fewest"].map((method) => queens(method, "all")),
  ...["sets", "forward", "fewest"].map((method) => queens(method, "first")),
  ...["first-empty", "fewest"].map(sudoku),
  {
    problem: "word-search",
    shape: "dfs",
    goal: "first",
    reasons: ["visited", "letter"],
    entry: "exist",
    inputs: WORD_SEARCHES.map(([grid, word]) => ({ grid: grid.split("/"), word })),
    argumentsFor: ({ grid, word }) => [cells(grid), word],
    answerFrom: (solutions) => solutions.length > 0,
    variablesAt: ({ choice: { row, col } }) => ({ row, col }),
  },
  { ...overItems, problem: "permutations", reasons: ["used"], entry: "permute" },
  {
    ...overRepeatingItems,
    problem: "permutations",
    reasons: ["used", "duplicate"],
    entry: "permuteUnique",
  },
  { ...overItems, problem: "subsets", reasons: [], entry: "subsets" },
  { ...overRepeatingItems, problem: "subsets", reasons: ["duplicate"], entry: "subsetsWithDup" },
  {
    ...overItems,
    problem: "combination-sum",
    reasons: ["overshoot"],
    entry: "combinationSum",
    inputs: SUMS,
    argumentsFor: ({ items, target }) => [items, target],
  },
  {
    ...overItems,
    problem: "combination-sum",
    variant: ["once"],
    reasons: ["overshoot"],
    entry: "subsetsWithSum",
    inputs: SUBSET_SUMS.map((sum) => ({ ...sum, reuse: "off" })),
    argumentsFor: ({ items, target }) => [items, target],
  },
  {
    ...overItems,
    problem: "combination-sum",
    variant: ["once", "duplicates"],
    reasons: ["duplicate", "overshoot"],
    entry: "combinationSum2",
    inputs: REPEATING_SUMS.map((sum) => ({ ...sum, reuse: "off" })),
    argumentsFor: ({ items, target }) => [items, target],
  },
  {
    problem: "parentheses",
    shape: "arms",
    reasons: ["none-left", "unmatched"],
    entry: "generateParenthesis",
    inputs: [1, 2, 3, 5].map((n) => ({ n })),
    argumentsFor: ({ n }) => [n],
    variablesAt: () => ({}),
  },
].map((program) => ({
  name: [program.problem, program.method, ...(program.variant ?? [])].filter(Boolean).join("-"),
  method: null,
  goal: "all",
  countOnly: false,
  languages: EVERYDAY_LANGUAGES,
  answerFrom: (solutions) => solutions,
  ...program,
}));

export function programsIn(language) {
  return PROGRAMS.filter(({ languages }) => languages?.includes(language) ?? true);
}

export function requestFor({ problem, method, goal, countOnly, variant }, language) {
  return { problem, method, goal, countOnly, variant, hasGivens: false, language };
}

/** How a tracer is to watch a test: one that lets a candidate through counts when it fails. */
export function watchOfTest({ shape }, { text }) {
  return shape === "arms" ? { unless: /if \(?([\w <]+)/.exec(text)[1] } : { isTest: true };
}
