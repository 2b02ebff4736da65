// What a Python program finds around it, and what it is told of the rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOfNotebook } from "../../../cli/check/notebook.ts";
import { run, SCRIPT } from "./run.js";
import { calling, callingEach } from "../recorded.js";

async function outputOf(program) {
  const { output, failure } = await run(program);
  assert.equal(failure, undefined);
  return output;
}

test("a LeetCode class needs no imports, and builtins keep their meaning", async () => {
  const program = [
    "class Solution:",
    "    def f(self, n: int) -> List[List[str]]:",
    "        found = [len(list(permutations(range(n)))), Counter('aa')['a'], int(math.sqrt(9))]",
    "        found += [reduce(add, [1, 2]), median([4]), len(findall('a', 'aa')), loads('5')]",
    "        return deepcopy(found) + copy.copy([pow(2, 3, 5), int(maxsize > 0), heappop([0])])",
  ];
  const { result } = await run(program, calling("f", [3], "Solution"));
  assert.deepEqual(result, [6, 2, 3, 3, 4, 2, 5, 3, 1, 0]);
  assert.equal(await outputOf("setrecursionlimit(5); stdout.write(stdin.readline())"), "4\n");
});

test("a notebook's magics and `display` work at any indentation", async () => {
  const cells = [
    "%%bash\necho it's",
    "!pip install rich\n%matplotlib inline\nprint?\nfrom IPython.display import HTML, clear_output",
    "%%time\nfor n in (1, 2):\n    %time display([n])\n    clear_output(wait=True)",
    "if 1:\n    !ls\nx = %timeit -n 1 -r 1 (7\n%n)\ndisplay(HTML('<b>'), x)",
  ].map((source) => ({ cell_type: "code", source }));
  assert.equal(await outputOf(codeOfNotebook(JSON.stringify({ cells }))), "[1]\n[2]\n<b>\n1\n");
});

test("a scratch file and a pool of threads simply work", async () => {
  const program = [
    "from concurrent.futures import ThreadPoolExecutor",
    "with open('output.txt', 'w') as file, ThreadPoolExecutor() as pool:",
    "    print(*pool.map(abs, [-1, 2]), file=file)",
    "print(open('output.txt').read(), end='')",
  ];
  assert.equal(await outputOf(program), "1 2\n");
});

test("what is not here is named in one sentence, and is no mistake", async () => {
  for (const [program, what] of [
    ["import numpy", "the module `numpy`"],
    ["import tkinter", "the module `tkinter`"],
    ["import pygame.locals", "the module `pygame`"],
    ["from .board import Board", "a module of its own"],
    ["from fractions import gcd", "`gcd` from the module `fractions`"],
    ["SortedList()", "the module `sortedcontainers`"],
    ["open('input.txt')", "the file `input.txt`"],
    ["%run board.py", "the file `board.py`"],
    ["import os; os.system('ls')", "another process"],
    ["import subprocess; subprocess.run(['ls'])", "another process"],
    ["import multiprocessing; multiprocessing.Pool(2)", "another process"],
    ["import signal; signal.alarm(1)", "`signal.alarm`"],
    ["import os; int(os.getenv('SIZE'))", "the environment variable `SIZE`"],
    ["[*row for row in 'ab']", "the syntax of Python 3.15"],
  ]) {
    const message = `It needs ${what}, which is not available here.`;
    const { failure } = await run(["", program]);
    assert.deepEqual(failure, { cause: "unsupported", line: 2, message });
  }
});

test("Python 2's own syntax and names are said to be that", async () => {
  for (const program of [
    'print "a"',
    'print >>sys.stderr, "a"',
    "xrange(3)",
    "raw_input()",
    "1 <> 2",
    "f = lambda (a, b): a",
    "iter([]).next()",
    "[].sort(cmp=None)",
    "if 1:\n\tx = 1\n        y = 2",
  ]) {
    const { failure } = await run(program);
    assert.equal(failure.cause, "unsupported", program);
    assert.match(failure.message, / is Python 2, and only Python 3 runs here\.$/);
  }
  assert.equal((await run("print('print it <>'")).failure.cause, "syntax");
});

test("a failure that Python 2's rules get past is no mistake, unless it is plainly Python 3", async () => {
  for (const [line, rule] of [
    ["x = 'ab'[3 / 2]", "`/` rounds down"],
    ["x = 3; x /= 2; range(x)", "`/` rounds down"],
    ["x = range(3); x[0] = 1", "`range` gives a list"],
    ["len(map(abs, [1]))", "`map` gives a list"],
    ["{1: 2}.keys()[0]", "`keys` gives a list"],
    ["n = input(); range(n)", "`input` gives a number"],
  ]) {
    const message = `It seems to be Python 2, where ${rule}, and only Python 3 runs here.`;
    assert.deepEqual((await run(line)).failure, { cause: "unsupported", line: 1, message });
    assert.equal((await run([line, "print(f'{1}')"])).failure.cause, "exception", line);
  }
  assert.equal((await run("'ab'[9 / 2]", SCRIPT)).failure.cause, "exception");
});

test("LeetCode's Python 2 is not judged by results that Python 2 would not give", async () => {
  const solution = (body) => ["class Solution(object):", `    def f(self, n): return ${body}`];
  const entry = callingEach("f", [[0], [5]], "Solution");
  const differs = await run(solution("len({k / 3 for k in range(n)})"), entry, { record: false });
  assert.deepEqual([differs.failure.cause, differs.returns], ["unsupported", []]);
  const same = await run(solution("int(n / 3)"), entry, { record: false });
  assert.deepEqual([same.failure, same.result], [undefined, 1]);
});
