// Thirty submissions, named and saved as a course's download has them.
import { readFileSync } from "node:fs";
import { changed } from "../node/class/work.js";

const listing = (name) => readFileSync(`www/listings/${name}`, "utf8");
const FOLDERS = { java: "java", cpp: "cpp" };
const program = (name) =>
  readFileSync(`tests/own/${FOLDERS[name.split(".")[1]] ?? "programs"}/${name}`, "utf8");
const onWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

const SETS = listing("javascript/queens-sets.js");
const [JAVA, CPP] = ["java/queens-sets.java", "cpp/queens-sets.cpp"].map(listing);
const atRow2 = (code, text = SETS) =>
  text.replace(/if \(row ===? n\)/, `if (row == 2) { ${code} }\n$&`);

/** Each has its text, and its kind of fault or else its verdict. */
export const HOMEWORK = {
  "student 1/queens.py": [program("push-pop.py"), "right"],
  "student 2/queens.py": [listing("mistakes/python/no-undo.py"), "not-undone"],
  "student 3/queens.py": [onWindows(program("boolean-grid-stdin.py")), "right"],
  "student 4/queens.py": [listing("mistakes/python/early-return.py"), "missed"],
  "student 5/week 3/final (2).py": [listing("mistakes/python/one-diagonal.py"), "attacked"],
  "student 6/queens.py": [changed(program("loop-in-place.py"), "k -= 1", "pass"), "endless"],
  "student 7/queens.py": [changed(program("swaps.py"), "arrange(k + 1)", "arrange(k)"), "endless"],
  "student 8/queens.py": [
    `from numpy import arange as range\n${program("only-sets.py")}`,
    "unjudged",
  ],
  "student 9/QUEENS.PY": [changed(program("contest.py"), "== n:", "== n"), "syntax"],
  "student 10/queens.py": [listing("mistakes/python/no-copy.py"), "answer"],
  "student 11/reines à placer.py": [program("int-grid-first.py"), "right"],
  "student 12/queens.py": ["def solveNQueens(n):\n    return solveNQueens(n)\n", "endless"],
  "student 13/queens.py": [
    changed(program("from-one-check-after.py"), "[0] * (n + 1)", "[0] * n"),
    "exception",
  ],
  "student 14/queens.py": ["", "unjudged"],
  "student 15/index.js": [SETS, "right"],
  "student 16/index.js": [onWindows(changed(SETS, "cols.delete(col);", "")), "not-undone"],
  "student 17/index.js": [atRow2("for (;;) console.log(row);"), "endless"],
  "student 18/index.js": [atRow2("for (let a = []; ; ) a.push(Array(1e6).fill(0.5));"), "endless"],
  "student 19/index.js": [program("flags-stdin.js"), "right"],
  "student 20/index.js": [
    changed(program("digit-string.js"), "col <= size", "col < size"),
    "missed",
  ],
  "student 21/src/queens.ts": [program("char-grid.ts"), "right"],
  "student 22/src/queens.ts": [
    changed(program("objects-by-columns.ts"), "row < n", "row < n - 1"),
    "missed",
  ],
  "late_23_queens.py": [listing("mistakes/python/partial-undo.py"), "not-undone"],
  "late_24_queens.mjs": [program("only-bitmasks.js"), "right"],
  "student 25/src/course/Queens.java": [onWindows(program("scanner-in-package.java")), "right"],
  "student 26/Solution (1).java": [listing("mistakes/java/negative-index.java"), "exception"],
  "student 27/Solution.java": [atRow2("while (n > 0) {}", JAVA), "endless"],
  "student 28/main.cpp": [program("heap-rows-stdin.cpp"), "right"],
  "student 29/queens.cc": [changed(CPP, "cols.erase(col);", ""), "not-undone"],
  "student 30/queens.cpp": [atRow2("while (n > 0) {}", CPP), "endless"],
};

/** A program that only the clock would stop, for each way of running one, with its process's name. */
export const RUNAWAYS = {
  "queens.py": ["sum(range(10**13))", /node|MainThread/],
  "Queens.java": [
    "class A { public static void main(String[] a) throws Exception { new Semaphore(0).acquire(); } }",
    /java$/m,
  ],
  "queens.cpp": ["#include <unistd.h>\nint main() { pause(); }", /program$/m],
};

/** What comes with them, and is nobody's program. */
export const CLUTTER = [
  ".DS_Store",
  "__MACOSX/student 1/._queens.py",
  "student 2/report.pdf",
  "student 15/node_modules/left/index.js",
  "student 31/queens.rar",
];
