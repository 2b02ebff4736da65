// How the Python tracer reports errors, and keeps its budgets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../../tracers/limits.ts";
import { full } from "../full.js";
import { run, SCRIPT, traceRaw } from "./run.js";
import { calling } from "../recorded.js";

/** Checks a failure's cause and line, with recording on and off. Resolves to its message. */
async function failsWith(cause, line, program) {
  let failure;
  for (const record of [true, false]) {
    ({ failure } = await traceRaw(program, SCRIPT, { record }));
    assert.deepEqual([failure?.cause, failure?.line], [cause, line], failure?.message);
  }
  return failure.message;
}

test("errors are in Python's words, at the program's innermost line", async () => {
  assert.equal(await failsWith("syntax", 2, ["x = 1", "if x", "  y"]), "SyntaxError: expected ':'");
  assert.equal(
    await failsWith("exception", 2, ["def f():", "    return [][0]", "f()"]),
    "IndexError: list index out of range",
  );
  await failsWith("exception", 2, ["x = []", "random.choice(x)"]);
});

test("input that runs out is told apart from other errors", async () => {
  await failsWith("input", 2, ["input()", "input()"]);
  await failsWith("input", 2, ["input()", "int(sys.stdin.readline())"]);
  await failsWith("input", 2, ["while True:", "    try: input()", "    except: print('Again')"]);
  await failsWith("exception", 2, ["for line in sys.stdin: pass", "[][0]"]);
});

test("an endless loop is stopped, though it catches everything", async () => {
  const program = [
    "print('kept')",
    "while True:",
    "    try:",
    "        while True: pass",
    "    except: pass",
  ];
  const { failure, output } = await run(program, SCRIPT, { record: false, mostWork: 1000 });
  assert.deepEqual([failure.cause, failure.line, output], ["work", 4, "kept\n"]);
  const recorded = await traceRaw(program, SCRIPT, { mostEvents: 1000 });
  assert.deepEqual([recorded.failure.cause, recorded.failure.line], ["events", 4]);
  assert.equal(recorded.events.length, 4 * 1000);
});

test("endless recursion is stopped, whatever limit the program sets", async () => {
  const limit = "sys.setrecursionlimit(10**6)";
  await failsWith("depth", 2, [limit, "def f(n): f(n + 1)", "try: f(0)", "except: pass"]);
  await failsWith("depth", 2, ["@cache", "def f(n): return sum(f(n + 1) for _ in 'a')", "f(0)"]);
  for (const record of [true, false]) {
    const deep = calling("f", [LIMITS.depth - 1]);
    assert.equal((await run("def f(n): return n and f(n - 1)", deep, { record })).result, 0);
  }
});

test("a flood of output is stopped, and kept up to the budget", async () => {
  const program = ["while True:", "    print('Q' * 999)"];
  await failsWith("output", 2, program);
  assert.equal((await run(program)).output.length, LIMITS.outputCharacters);
});

test("a program that fills the memory is stopped, and the memory is given back", async () => {
  await failsWith("memory", 2, ["kept = []", "while True: kept.append([0] * 10**6)"]);
  await failsWith("memory", 1, ["try: kept = [0] * 10**8", "except: pass"]);
  assert.equal((await traceRaw("kept = bytes(150 * 2**20)")).failure, undefined);
});

test("a loop inside the library is ended by the clock, and the next run works", full, async () => {
  const message = `It was still running after ${LIMITS.seconds} seconds.`;
  const { failure } = await traceRaw("sum(range(10**12))");
  assert.deepEqual(failure, { cause: "time", line: undefined, message });
  assert.equal((await run("print(1)")).output, "1\n");
});

test("nothing is left over from the last run", full, async () => {
  const look = "import os; print(random.random(), math.pi, hex(1), os.path.exists('notes'))";
  const { output } = await run(look);
  assert.match(output, /^0\.\d+ 3\.14\d+ 0x1 False\n$/);
  const spoiler = "import builtins; builtins.hex = math.pi = None; open('notes', 'w').write('a')";
  assert.equal((await run(spoiler)).failure, undefined);
  assert.equal((await run(look)).output, output);
});

test("a program that breaks the recorder is not blamed, and the next run works", full, async () => {
  assert.equal((await run("import builtins; builtins.len = None")).failure?.cause, "unsupported");
  assert.equal((await run("print(len('a'))")).output, "1\n");
});

test("all of n=8 fits, for a program that scans a grid", full, async () => {
  const program = [
    "def is_safe(board, row, col):",
    "    for r in range(row):",
    "        for c in (col, col - row + r, col + row - r):",
    "            if 0 <= c < len(board) and board[r][c] == 'Q':",
    "                return False",
    "    return True",
    "def solve(board, row, found):",
    "    if row == len(board):",
    "        return found.append([''.join(each) for each in board])",
    "    for col in range(len(board)):",
    "        if is_safe(board, row, col):",
    "            board[row][col] = 'Q'",
    "            solve(board, row + 1, found)",
    "            board[row][col] = '.'",
  ];
  const empty = Array(8).fill([..."........"]);
  const recorded = await run(program, calling("solve", [empty, 0, []]));
  assert.equal(recorded.failure, undefined);
  assert.equal(recorded.arguments[2].length, 92);
  assert.equal(recorded.events.filter(({ name }) => name === "solve").length, 2057);
});
