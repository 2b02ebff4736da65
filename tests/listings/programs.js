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
const ITEM_LISTS = [[1], [1, 2, 3], [2, 1, 2], [10, 9, -1, 9], [4, 4, 4], [3, 1, 3, 1, 2]];

const SUMS = [
  { items: [2, 3, 5], target: 8 },
  { items: [7, 3, 2, 6], target: 7 },
  { items: [10, 3, 3, 9], target: 19 },
  { items: [2], target: 1 },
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
  inputs: ITEM_LISTS.map((items) => ({ items })),
  argumentsFor: ({ items }) => [items],
  variablesAt: ({ choice }) => ({ i: choice.index, "items[i]": choice.item }),
};

/**
 * `languages` is undefined for a program written in all of them. `answerFrom` turns the engine's
 * solutions into what the listing returns, and `variablesAt` turns a step into what it must hold.
 */
export const PROGRAMS = [
  ...["scan", "sets", "arrays", "bitmask"].flatMap((m) => [queens(m, "all"), queens(m, "count")]),
  ...["forward", "fewest"].map((method) => queens(method, "all")),
  ...["sets", "forward", "fewest"].map((method) => queens(method, "first")),
  ...["first-empty", "fewest"].map(sudoku),
  {
    problem: "word-search",
    goal: "first",
    reasons: ["visited", "letter"],
    entry: "exist",
    inputs: WORD_SEARCHES.map(([grid, word]) => ({ grid: grid.split("/"), word })),
    argumentsFor: ({ grid, word }) => [cells(grid), word],
    answerFrom: (solutions) => solutions.length > 0,
    variablesAt: ({ choice: { row, col } }) => ({ row, col }),
  },
  { ...overItems, problem: "permutations", reasons: ["used", "duplicate"], entry: "permute" },
  { ...overItems, problem: "subsets", reasons: ["duplicate"], entry: "subsets" },
  {
    ...overItems,
    problem: "combination-sum",
    reasons: ["overshoot"],
    entry: "combinationSum",
    inputs: SUMS,
    argumentsFor: ({ items, target }) => [items, target],
  },
  {
    problem: "parentheses",
    reasons: ["none-left", "unmatched"],
    entry: "generateParenthesis",
    inputs: [1, 2, 3, 5].map((n) => ({ n })),
    argumentsFor: ({ n }) => [n],
    variablesAt: ({ choice: { bracket } }) => ({ bracket }),
  },
].map((program) => ({
  name: [program.problem, program.method].filter(Boolean).join("-"),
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

export function requestFor({ problem, method, goal, countOnly }, language) {
  return { problem, method, goal, countOnly, hasGivens: false, language };
}
