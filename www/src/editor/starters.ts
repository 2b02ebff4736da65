// What the editor holds before the user has written anything: LeetCode's signature, and a hint.
import type { OwnLanguage } from "../../../tracers/protocol";

/** Each as Python and as TypeScript write it. */
const TYPES = {
  number: ["int", "number"],
  text: ["str", "string"],
  truth: ["bool", "boolean"],
  nothing: ["None", "void"],
  numbers: ["list[int]", "number[]"],
  texts: ["list[str]", "string[]"],
  numberLists: ["list[list[int]]", "number[][]"],
  textLists: ["list[list[str]]", "string[][]"],
} as const;
type TypeName = keyof typeof TYPES;

interface Starter {
  name: string;
  parameters: Record<string, TypeName>;
  returns: TypeName;
  hint: string[];
}

const QUEENS: Starter = {
  name: "solveNQueens",
  parameters: { n: "number" },
  returns: "textLists",
  hint: [
    'Return every board, as rows such as ".Q..".',
    "In each row: try a column, place, explore, take back.",
  ],
};

const EACH_ONCE: Starter = {
  name: "combinationSum2",
  parameters: { candidates: "numbers", target: "number" },
  returns: "numberLists",
  hint: [
    "Return every different combination that adds up to the target.",
    "Each number is used once at most, and some may be equal.",
  ],
};

const STARTERS: Record<string, Starter | undefined> = {
  queens: QUEENS,
  sudoku: {
    name: "solveSudoku",
    parameters: { board: "textLists" },
    returns: "nothing",
    hint: [
      'Fill the board in place. An empty cell is ".".',
      "In an empty cell: try a digit, explore, take it back.",
    ],
  },
  "word-search": {
    name: "exist",
    parameters: { board: "textLists", word: "text" },
    returns: "truth",
    hint: [
      "Is the word on a path of neighbouring cells?",
      "Mark a cell as used, explore from it, unmark it.",
    ],
  },
  permutations: {
    name: "permute",
    parameters: { nums: "numbers" },
    returns: "numberLists",
    hint: ["Return every order of the numbers.", "Choose an unused one, explore, take it back."],
  },
  subsets: {
    name: "subsets",
    parameters: { nums: "numbers" },
    returns: "numberLists",
    hint: [
      "Return every subset, the empty one too.",
      "Choose a later number, explore, take it back.",
    ],
  },
  "combination-sum": {
    name: "combinationSum",
    parameters: { candidates: "numbers", target: "number" },
    returns: "numberLists",
    hint: [
      "Return every combination that adds up to the target.",
      "A number may be used again, but never an earlier one.",
    ],
  },
  parentheses: {
    name: "generateParenthesis",
    parameters: { n: "number" },
    returns: "texts",
    hint: [
      "Return every well-formed string of n pairs.",
      "Open while any are left. Close while any are open.",
    ],
  },
};

function inPython({ name, parameters, returns, hint }: Starter): string[] {
  const typed = Object.entries(parameters).map(([key, type]) => `${key}: ${TYPES[type][0]}`);
  const ending = returns === "nothing" ? "pass" : `return ${returns === "truth" ? "False" : "[]"}`;
  return [
    "class Solution:",
    `    def ${name}(self, ${typed.join(", ")}) -> ${TYPES[returns][0]}:`,
    ...hint.map((line) => `        # ${line}`),
    `        ${ending}`,
  ];
}

function bodyInBraces({ returns, hint }: Starter): string[] {
  const ending = returns === "nothing" ? "" : `return ${returns === "truth" ? "false" : "[]"};`;
  return [...hint.map((line) => `    // ${line}`), `    ${ending}`];
}

function inJavaScript(starter: Starter): string[] {
  const parameters = Object.keys(starter.parameters).join(", ");
  return [`var ${starter.name} = function (${parameters}) {`, ...bodyInBraces(starter), "};"];
}

function inTypeScript(starter: Starter): string[] {
  const { name, parameters, returns } = starter;
  const typed = Object.entries(parameters).map(([key, type]) => `${key}: ${TYPES[type][1]}`);
  const signature = `function ${name}(${typed.join(", ")}): ${TYPES[returns][1]} {`;
  return [signature, ...bodyInBraces(starter), "}"];
}

const WRITERS = { python: inPython, javascript: inJavaScript, typescript: inTypeScript };

export function starterOf(problem: string, language: OwnLanguage, reuse = true): string {
  const starter = reuse ? (STARTERS[problem] ?? QUEENS) : EACH_ONCE;
  return `${WRITERS[language](starter).join("\n")}\n`;
}

/** Whether it has its own class or signature, and so is no body for a starter. */
export function hasSignature(text: string): boolean {
  const isNamed = (starter?: Starter): boolean => !!starter && text.includes(starter.name);
  return /^(public )?class /m.test(text) || Object.values(STARTERS).some(isNamed);
}
