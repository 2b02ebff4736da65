// An exercise, and a class of thirty who have answered it in four languages.

/** Each language's rule for the next bit, and a search that takes it from another file. */
const PYTHON = {
  rule: `def may_follow(bits, bit):
    return bit == "0" or not bits.endswith("1")
`,
  search: `import rule


def grow(n, bits, found):
    if len(bits) == n:
        found.append(bits)
        return
    for bit in "01":
        if rule.may_follow(bits, bit):
            grow(n, bits + bit, found)


def spaced(n):
    found = []
    grow(n, "", found)
    return found
`,
};

const JAVASCRIPT = {
  rule: `function mayFollow(bits, bit) {
  return bit === "0" || !bits.endsWith("1");
}
module.exports = { mayFollow };
`,
  search: `const { mayFollow } = require("./rule");

function grow(n, bits, found) {
  if (bits.length === n) return found.push(bits);
  for (const bit of "01") {
    if (mayFollow(bits, bit)) grow(n, bits + bit, found);
  }
}

function spaced(n) {
  const found = [];
  grow(n, "", found);
  return found;
}
`,
};

const JAVA = {
  rule: `package bits;

public class Rule {
    public static boolean mayFollow(String bits, char bit) {
        return bit == '0' || !bits.endsWith("1");
    }
}
`,
  search: `import bits.Rule;
import java.util.*;

public class Solution {
    void grow(int n, String bits, List<String> found) {
        if (bits.length() == n) {
            found.add(bits);
            return;
        }
        for (char bit : "01".toCharArray()) {
            if (Rule.mayFollow(bits, bit)) grow(n, bits + bit, found);
        }
    }

    public List<String> spaced(int n) {
        List<String> found = new ArrayList<>();
        grow(n, "", found);
        return found;
    }
}
`,
};

const CPP = {
  header: `#pragma once
#include <string>
bool mayFollow(const std::string& bits, char bit);
`,
  rule: `#include "rule.h"

bool mayFollow(const std::string& bits, char bit) {
    return bit == '0' || bits.empty() || bits.back() != '1';
}
`,
  search: `#include <vector>
#include "rule.h"
using namespace std;

void grow(int n, string bits, vector<string>& found) {
    if ((int)bits.size() == n) {
        found.push_back(bits);
        return;
    }
    for (char bit : {'0', '1'}) {
        if (mayFollow(bits, bit)) grow(n, bits + bit, found);
    }
}

vector<string> spaced(int n) {
    vector<string> found;
    grow(n, "", found);
    return found;
}
`,
};

export const SOURCES = { PYTHON, JAVASCRIPT, JAVA, CPP };

export function changed(text, from, to) {
  if (!text.includes(from)) throw new Error(`The text has no "${from}".`);
  return text.replace(from, to);
}

/** The same code, with its rule under the name that the exercise gives it. */
const given = (text) => text.replace(/\brule\b/g, "given").replace(/\bRule\b/g, "Given");

export const CASES = 6;
export const EXERCISE = `version = 1
title = "Spaced bits"
function = "spaced"
order = "any"
cases = [[1], [2], [3], [4], [5], [8]]
solution = '''
${given(PYTHON.search)}'''

[files]
"given.py" = '''
${PYTHON.rule}'''
"given.js" = '''
${JAVASCRIPT.rule}'''
"bits/Given.java" = '''
${given(JAVA.rule)}'''
"given.h" = '''
${given(CPP.header)}'''
"given.cpp" = '''
${given(CPP.rule)}'''
`;

const python = (search = PYTHON.search, rule = PYTHON.rule) => ({
  "spaced.py": search,
  "rule.py": rule,
});
const javascript = (search = JAVASCRIPT.search, rule = JAVASCRIPT.rule) => ({
  "spaced.js": search,
  "rule.js": rule,
});
const java = (search = JAVA.search, rule = JAVA.rule) => ({
  "src/Solution.java": search,
  "src/bits/Rule.java": rule,
});
const cpp = (search = CPP.search, rule = CPP.rule) => ({
  "spaced.cpp": search,
  "rule.h": CPP.header,
  "rule.cpp": rule,
});

const pythonWith = (line) =>
  changed(PYTHON.search, "    found = []\n", `${line}\n    found = []\n`);
const javascriptWith = (line) =>
  changed(JAVASCRIPT.search, "  const found", `${line}\n  const found`);
const ONE_PYTHON = `${PYTHON.rule}\n${PYTHON.search.replace(/import rule\n|rule\./g, "")}`;
export const ONE_JAVASCRIPT = JAVASCRIPT.search.replace(/.*/, JAVASCRIPT.rule.split("module")[0]);
const TYPESCRIPT = {
  "spaced.ts": JAVASCRIPT.search
    .replace(/.*/, 'import { mayFollow, type Bit } from "./lib/rule.js";')
    .replace("function spaced(n)", "export function spaced(n: number): string[]"),
  "lib/rule.ts": `export type Bit = string;
export const mayFollow = (bits: string, bit: Bit) => bit === "0" || !bits.endsWith("1");
`,
};
const notebook = (source) => JSON.stringify({ cells: [{ cell_type: "code", source }] });

const RIGHT = ["right", CASES];
const NOTHING = ["unjudged", 0];

/**
 * Each student's name and files, and then the verdict, the cases passed, and the fault with its file
 * and line, if the language names one. These are model-labelled, from the programs' text. A rule
 * that allows too much still passes n = 1, where no bit has a neighbour.
 */
export const CLASS = [
  ["Ada Abara", { "spaced.py": ONE_PYTHON }, RIGHT],
  ["Zoë Müller", python(), RIGHT],
  ["José Peña", { "spaced.py": given(PYTHON.search), "given.py": "raise SystemExit" }, RIGHT],
  [
    "Bo Chen",
    { ...python(), "test_spaced.py": "import pytest\nfrom spaced import spaced\n" },
    RIGHT,
  ],
  ["Cy Dahl", { "week 3.ipynb": notebook(ONE_PYTHON), "report.pdf": "%PDF" }, RIGHT],
  [
    "Dee Evans",
    python(undefined, changed(PYTHON.rule, "not bits", "bits")),
    ["wrong", 0, "answer"],
  ],
  ["Eli Fox", python(pythonWith("    assert n != 3")), ["wrong", 5, "exception", "spaced.py", 14]],
  [
    "Fay Gill",
    python(undefined, changed(PYTHON.rule, "bit):", "bit)")),
    ["wrong", 0, "syntax", "rule.py", 1],
  ],
  [
    "Gus Holt",
    { "spaced.py": changed(ONE_PYTHON, 'bit == "0" or', 'bit == "0" and') },
    ["wrong", 0, "answer"],
  ],
  ["Sam Lee", { "spaced.py": ONE_PYTHON.replaceAll("spaced", "solve") }, NOTHING],
  ["Sam Lee", { "spaced.js": ONE_JAVASCRIPT }, RIGHT],
  ["Hal Ito", javascript(), RIGHT],
  ["Ida Jain", { "spaced.js": given(JAVASCRIPT.search) }, RIGHT],
  ["Jo Kerr", TYPESCRIPT, RIGHT],
  ["Kit Lund", { "old.js": "function spaced(n) {}", "new.js": ONE_JAVASCRIPT }, RIGHT],
  [
    "Lou Marsh",
    javascript(undefined, changed(JAVASCRIPT.rule, 'With("1")', 'With("2")')),
    ["wrong", 1, "answer"],
  ],
  ["Max Noor", javascript(javascriptWith("  while (n === 2);")), ["wrong", 5, "endless"]],
  [
    "Nia Ortiz",
    javascript(undefined, changed(JAVASCRIPT.rule, "bits.ends", "bits.end")),
    ["wrong", 0, "exception", "rule.js", 2],
  ],
  [
    "Oz Park",
    javascript(
      changed(JAVASCRIPT.search, "function spaced", "const found = [];\n$&").replace(
        "  const found = [];\n",
        "",
      ),
    ),
    ["wrong", 1, "answer"],
  ],
  [
    "=Pia Quinn",
    { "spaced.js": "function spaced(n) {\n  throw Error('1;=2+2');\n}" },
    ["wrong", 0, "exception", "spaced.js", 2],
  ],
  ["Raj Shah", java(), RIGHT],
  ["Sue Tan", { "Solution.java": given(JAVA.search) }, RIGHT],
  [
    "Tom Udo",
    java(
      undefined,
      changed(JAVA.rule, '!bits.endsWith("1")', "bits.charAt(bits.length() - 1) != '1'"),
    ),
    ["wrong", 0, "exception", "src/bits/Rule.java", 5],
  ],
  [
    "Una Voss",
    java(changed(JAVA.search, "        return found;", "        return found")),
    ["wrong", 0, "syntax", "src/Solution.java", 18],
  ],
  ["Vic Wong", { ...cpp(), "main.cpp": "#include <windows/menu.h>\nint main() {}" }, RIGHT],
  ["Wes Xu", { "spaced.cpp": given(CPP.search) }, RIGHT],
  ["Yan Zed", cpp(undefined, changed(CPP.rule, "!= '1'", "== '1'")), ["wrong", 1, "answer"]],
  ["Abe Young", { "essay.docx": "PK" }, NOTHING],
  ["Bea Zhou", { "work.zip": "This is no zip." }, NOTHING],
  ["Cal Adler", { "spaced.py": "\n" }, NOTHING],
].map(([name, files, [verdict, passed, fault = "", file, line]], at) => ({
  ...{ name, files, id: String(4100 + at), isLate: at % 10 === 3 },
  compiled: ["java", "cpp"].find((ending) => Object.keys(files).join().includes(`.${ending}`)),
  expected: { verdict, passed, fault, file, line },
}));
