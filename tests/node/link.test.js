// A program's files as one text do what the files do under the language's own tools, or are refused.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { languageOf } from "../../cli/check/files.ts";
import { faultInFile } from "../../cli/check/link/faults.ts";
import { link } from "../../cli/check/link/index.ts";
import { load } from "../../common/wasm.ts";
import { folderOf } from "./folder.js";
import { allOf, full } from "./full.js";
import { withPython } from "./native/machine.js";

/** The first file is the entry. */
function linked(files) {
  const all = Object.entries(files).map(([name, source]) => ({
    name,
    source,
    language: languageOf(name),
  }));
  return link(all[0], all);
}

const SAME = {
  "names that clash in Python": {
    "main.py": `import a, sys
from b import solve as other, N
def solve(size):
    count = a.count(n=size)
    return [N * count for N in (N, 2)], a.solve(), other(), len("ab")
print(solve(3), f"{a.N}", a.name)`,
    "a.py": `import sys
N, name = 1, __name__
def count(n): return n + N
def solve(): return "a"
def len(x): return 0
if __name__ == "__main__":
    print("testing")`,
    "b.py": "N = 7\nclass K:\n    N = 8\ndef solve(): yield_ = K.N; return yield_, N",
  },
  "a Python global that was never imported": {
    "main.py": "from a import f\nn = 3\ntry: print(f())\nexcept NameError: print('no n')",
    "a.py": "def f(): return n",
  },
  "Python's `eval`, where no name changes": {
    "main.py": "from a import f\nn = 3\nprint(eval('f(n)'))",
    "a.py": "def f(size): return 2 * size",
  },
  "Python's packages": {
    "main.py": `import pkg.inner.deep
from pkg import one, util
from star import *
def go():
    from pkg.util import (
        two)
    return two()
print(one(), util.two(), pkg.inner.deep.three, go(), four, time.__name__)`,
    "pkg/__init__.py": "from .util import one",
    "pkg/util.py": "from .inner import deep\ndef one(): return 1\ndef two(): return deep.three - 1",
    "pkg/inner/deep.py": "from __future__ import annotations\nthree = 3",
    "star.py": "import time\nfour = 4",
  },
  "CommonJS's order, circles and private names": {
    "main.cjs": `const n = 1; console.log("first");
const a = require("./lib/a.js"); console.log(n, a.n, a.b(), require("./lib").n);`,
    "lib/a.js": `const n = 2; exports.n = n; console.log("a"); exports.b = require("./index");
if (require.main === module) console.log("testing");`,
    "lib/index.js": 'const { n } = require("./a"); module.exports = () => n + 1;',
  },
  "ES modules": {
    "main.mjs": `console.log(twice(2), b.one, b.two, uno, K.name);
import twice, { one as uno } from "./a.mjs";
import * as b from "./b.mjs";
import K from "./b.mjs";`,
    "a.mjs": "export const one = 1, two = 0;\nexport default (n) => 2 * n;",
    "b.mjs":
      'const own = 2; export { own as two }; export * from "./a.mjs"; export default class K {}',
  },
};

for (const [what, files] of Object.entries(SAME)) {
  const options = "main.py" in files ? allOf(full, withPython()) : full;
  test(`one text prints what the files do: ${what}`, options, (t) => {
    const [{ cwd }, [entry]] = [folderOf(t, files), Object.keys(files)];
    const { source, language } = linked(files);
    const whole = join(folderOf(t, {}).cwd, entry);
    writeFileSync(whole, source);
    const program = language === "python" ? "python3" : process.execPath;
    const [apart, together] = [join(cwd, entry), whole].map((file) =>
      spawnSync(program, [file], { encoding: "utf8" }),
    );
    assert.deepEqual([apart.stderr, together.stderr], ["", ""], source);
    assert.ok(apart.stdout.length > 0);
    assert.equal(together.stdout, apart.stdout, source);
  });
}

const REFUSED = [
  [
    /a copy of `n`/,
    { "m.py": "from a import n\nprint(n)", "a.py": "n = 0\ndef f():\n global n\n n = 1" },
  ],
  [/assigns to a variable of another/, { "m.py": "import a\na.n = 1", "a.py": "n = 0" }],
  [/as a value/, { "m.py": "import a\nprint(a)", "a.py": "n = 0" }],
  [/asks for `f`, which a.py lacks/, { "m.py": "from a import f", "a.py": "n = 0" }],
  [/imports it in turn/, { "m.py": "import a", "a.py": "import m" }],
  [/in the middle/, { "m.py": "print(1)\nimport a", "a.py": "print(2)" }],
  [/uses `eval`/, { "m.py": "import a\nprint(eval('a.n'))", "a.py": "n = 0" }],
  [
    /Line 2 of a.py uses `globals`/,
    { "m.py": "from a import f\nn = 1", "a.py": "n = 0\ndef f(): return globals()['n']" },
  ],
  [/only m.js declares/, { "m.js": 'let n; require("./a");', "a.js": "exports.f = () => n;" }],
  [
    /goes on to change/,
    { "m.js": 'import { n } from "./a.js";', "a.js": "export let n = 0; n++;" },
  ],
  [/public, for M.java/, { "M.java": "class M { p.A a; }", "p/A.java": "package p; class A {}" }],
  [
    /keeps to its package/,
    {
      "M.java": "import p.*; class M { int m = A.n; }",
      "A.java": "package p; public class A { static int n; }",
    },
  ],
  [
    /imports another `List`/,
    {
      "M.java": "import java.awt.List; class M { A a; }",
      "A.java": "import java.util.List; class A {}",
    },
  ],
  [
    /defines `n`, as m.cpp does/,
    { "m.cpp": "static int n; int f();", "a.cpp": "static int n; int f() { return n; }" },
  ],
  [
    /in each file that includes it/,
    {
      "m.cpp": '#include "a.h"\n',
      "a.h": "static int n; int f();",
      "a.cpp": '#include "a.h"\nint f() { return n; }',
    },
  ],
];

test("files that would mean something else as one text are refused, with the cause", () => {
  for (const [cause, files] of REFUSED) assert.throws(() => linked(files), cause);
});

test("C++ takes the sources that define what its headers declare, and no other", () => {
  const { files } = linked({
    "src/solve.cpp": '#include "Board.h"\nint solve() { return Board(1).size(); }',
    "include/board.h": "class Board {\npublic:\n  Board(int n);\n  int size() const;\n};",
    "src/impl.cpp":
      '#include "board.h"\nBoard::Board(int n) {}\nint Board::size() const { return 1; }',
    "src/other.cpp": "int size() { return 2; }",
  });
  assert.deepEqual(
    files.map(({ name }) => name),
    ["include/board.h", "src/solve.cpp", "src/impl.cpp"],
  );
});

test("a fix is given on its own file's line, in that file's names", () => {
  load();
  const whole = linked({ "m.py": "import a\nprint(a.f(1))", "a.py": "def f(n):\n    return n" });
  const line = 1 + whole.source.split("\n").indexOf("print(f(1))");
  const fault = {
    line,
    message: "It is wrong.",
    fix: { line, text: "print(f(2))" },
  };
  assert.deepEqual(faultInFile(whole, fault), {
    ...{ file: "m.py", line: 2, message: "It is wrong." },
    fix: { line: 2, text: "print(a.f(2))" },
  });
});
