// What the monkey types, pastes and links to: mostly sound, and sometimes not.
import { FIBONACCI, NOT_UNDONE, PRINTING, SUBSETS, UNPARSED, linkTo } from "../own/programs.js";

const EMPTY_SUDOKU = "0".repeat(81);
const HARD_SUDOKU =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** Row 8 cannot be filled, which the search takes an age to find out. */
const HOPELESS_SUDOKU = `${"0".repeat(62)}9${"0".repeat(9)}123456780`;
const SUDOKUS = [HARD_SUDOKU, EMPTY_SUDOKU, HOPELESS_SUDOKU, "1.../..2./.3../...4", "0".repeat(16)];
const WORD_GRIDS = [
  "ABCE/SFCS/ADEE",
  "A",
  Array(12).fill("A".repeat(12)).join("/"),
  "aB/Ab",
  "é<b/=ß😀",
];
const WORDS = ["ABCCED", "A", "SEE", `${"A".repeat(30)}B`, "é<b", "QUEEN"];
const LISTS = ["1,1,2", "7", "1,2,3,4,5,6,7,8,9,10", "2,3,6,7", "b,a,<b>", "-1,0,1", "1.5,2"];
const BOARDS = [".Q../...Q/Q.../..Q.", "1 3 0 2", "b4 d5", "0.0,1.1", "1.3,2.0", "3.3", "31.31"];
const NUMBERS = ["0", "1", "2", "5", "8", "12", "16", "32", "33", "982", "10,000,000,000", "end"];
const RUBBISH = [
  "",
  " ",
  "-1",
  "8.5",
  "1e9",
  "9".repeat(30),
  "%",
  "[[",
  "<img src=x>",
  "😀",
  "a=b&c",
];

const TEXTS = {
  grid: [...SUDOKUS, ...WORD_GRIDS, `${HARD_SUDOKU}\n${EMPTY_SUDOKU}\n`, "11../..../..../...."],
  word: WORDS,
  items: LISTS,
  board: BOARDS,
  given: BOARDS,
};
/** Longer than a field shows. */
const HUGE = [`${HARD_SUDOKU}\n`.repeat(400), "1,".repeat(15_000), "Q".repeat(30_000)];

/** Text for the field with this label. */
export function textFor(label, { pick, chance }) {
  if (chance(0.25)) return pick([...RUBBISH, ...Object.values(TEXTS).flat()]);
  const kind = Object.keys(TEXTS).find((name) => label.toLowerCase().includes(name));
  return pick(TEXTS[kind] ?? NUMBERS);
}

export const pasteFor = (label, dice) =>
  dice.chance(0.15) ? dice.pick(HUGE) : textFor(label, dice);

const SIZES = [1, 2, 3, 4, 4, 5, 6, 6, 8, 8, 9, 11, 13, 16, 17, 24, 31, 32];
const QUEENS = {
  n: SIZES,
  method: ["scan", "sets", "arrays", "bitmask", "forward", "fewest"],
  given: ["", "", "", "0.0", "0.1,1.3", "3.3"],
};
const SETUPS = [
  ...Array(5).fill(["queens", QUEENS]),
  ["sudoku", { grid: SUDOKUS, method: ["first-empty", "fewest"] }],
  ["word-search", { grid: WORD_GRIDS, word: WORDS }],
  ["permutations", { items: LISTS }],
  ["subsets", { items: [...LISTS, Array.from({ length: 20 }, (_, item) => item).join()] }],
  ["combination-sum", { items: LISTS, target: [1, 7, 30, 500], reuse: ["on", "off"] }],
  ["parentheses", { n: [1, 2, 5, 12] }],
];
const MODES = [
  ...Array(4).fill(["watch", {}]),
  [
    "lesson",
    { lesson: ["backtracking", "interview", "pruning"], stop: ["attack", "cost", "spot", "scan"] },
  ],
  ["practise", { seed: [0, 7, 4294967295] }],
  ["practise", { task: ["place"], queens: BOARDS }],
  ["mistakes", { mistake: ["no-undo", "negative-index", "one-diagonal", "shared-rows", "find"] }],
  ["compare", {}],
  ["compare", { race: [0, 145, "end"] }],
];
const VIEW = {
  goal: ["all", "first"],
  code: ["pseudocode", "java", "php", "rust"],
  count: ["on"],
  speed: [0.5, 64, 16000, "max"],
  skip: ["on"],
  overlay: ["diagonal", "antidiagonal"],
  panels: ["none", "tree", "code,solutions", "variables,tree"],
  theme: ["light", "dark"],
};
const STEPS = [0, 1, 9, 31, 78, 982, 17868, 1e6, 1e8, 1e10, 2 ** 53 - 1, "end", "end"];
const BROKEN = ["v=2", "n=%E0%A4", "&&==&", "problem=chess", "mode=play", "__proto__=1&step"];

export const LONG_SEEKS = [
  "n=16&step=10000000000",
  "n=20&method=bitmask&step=end&speed=max",
  "n=32&goal=first&step=end&speed=4000",
  "n=24&step=9000000000000&mode=lesson&stop=cost",
  `problem=sudoku&grid=${EMPTY_SUDOKU}&goal=all&step=end&speed=64`,
  `problem=word-search&grid=${WORD_GRIDS[2]}&word=${WORDS[3]}&step=end&speed=max`,
];

const PROGRAMS = [
  [PRINTING, "n=5"],
  [PRINTING, "n=6&step=end"],
  [NOT_UNDONE, "n=8"],
  [UNPARSED, "step=3"],
  [SUBSETS, "code=typescript"],
  [FIBONACCI, "call=fib(6)"],
];

export const ownLink = ({ pick }) => linkTo(...pick(PROGRAMS));

export function randomLink({ pick, chance }) {
  const some = (choices, share) =>
    Object.entries(choices).flatMap(([key, values]) =>
      chance(share) ? [[key, pick(values)]] : [],
    );
  const [[problem, fields], [mode, modeKeys]] = [pick(SETUPS), pick(MODES)];
  const pairs = [
    ["problem", problem],
    ...some(fields, 0.8),
    ["mode", mode],
    ...some(modeKeys, 0.8),
    ...some({ step: STEPS }, 0.7),
    ...some(VIEW, 0.2),
  ];
  if (chance(0.15)) pick(pairs)[1] = pick(RUBBISH);
  const link = pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
  return chance(0.05) ? `${link}&${pick(BROKEN)}` : link;
}
