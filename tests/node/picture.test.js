// The picture of a run that has no queens' board: its steps, sentences, marks and layout.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findFix } from "../../common/fix/index.ts";
import { Inks, reopen, using } from "../../common/wasm.ts";
import { EXERCISES } from "../../generated/exercises.ts";
import { full, fullUnless } from "./full.js";
import { changed, checked, javascript, python } from "./judge.js";
import { valuesOf } from "./recorded.js";
import { runner } from "./runner.js";
import { seeded } from "./seeded.js";

const DESKTOP = { width: 700, height: 480 };
const PHONE = { width: 360, height: 330 };

const solutionOf = (id) => EXERCISES.find((exercise) => exercise.id === id).solutions[1];
const replayOf = async (call, program) => (await checked(program, { call })).source();

/** What `look` sees at each step after step 0. */
function steps(source, look = (at) => at.narrate().replace(" The program ends.", "")) {
  const seen = [];
  while (source.advance(1) !== 0) seen.push(look(source));
  return seen;
}

const svgOf = (source, view) =>
  using(source.draw(view), (picture) => using(new Inks((name) => name), (it) => picture.svg(it)));

function texts(source, view = DESKTOP) {
  const all = svgOf(source, view).matchAll(/<text x="(.*?)" y="(.*?)".*?>(.*?)<\/text>/g);
  return [...all].map(([, x, y, text]) => ({ x: +x, y: +y, text: text.replaceAll("&quot;", '"') }));
}

const flaws = (source) => source.describe(false).filter((it) => /^(The answer|A right)/.test(it));

const COMBINATIONS = javascript(
  "function combinationSum(candidates, target) {",
  "  const res = [], path = [];",
  "  function dfs(start, left) {",
  "    if (left === 0) return void res.push([...path]);",
  "    for (let i = start; i < candidates.length; i++) {",
  "      if (candidates[i] > left) continue;",
  "      path.push(candidates[i]);",
  "      dfs(i, left - candidates[i]);",
  "      path.pop();",
  "    }",
  "  }",
  "  dfs(0, target);",
  "  return res;",
  "}",
);

const FIBONACCI = javascript(
  "function fib(n) {",
  "  return n < 2 ? n : fib(n - 1) + fib(n - 2);",
  "}",
);

const WORD_SEARCH = javascript(
  "function exist(board, word) {",
  "  const seen = new Set();",
  "  function go(r, c, k) {",
  "    if (board[r]?.[c] !== word[k] || seen.has(`${r},${c}`)) return false;",
  "    if (k === word.length - 1) return true;",
  "    seen.add(`${r},${c}`);",
  "    if (go(r, c + 1, k + 1) || go(r + 1, c, k + 1)) return true;",
  "    seen.delete(`${r},${c}`);",
  "    return false;",
  "  }",
  "  return go(0, 0, 0);",
  "}",
);
const FIND_WORD = 'exist([["A", "B"], ["B", "X"], ["C", "X"]], "ABC")';

test("a search is told in backtracking's words and the program's names", async () => {
  assert.deepEqual(steps(await replayOf("combinationSum([2, 3], 3)", COMBINATIONS)), [
    "Call `dfs(0, 3)`.",
    "Choose `2`: `path` is `[2]` in `dfs(0, 1)`.",
    "Refuse `candidates[i]`, which is `2`, at line 6: no call is made for it.",
    "Refuse `candidates[i]`, which is `3`, at line 6: no call is made for it.",
    "Take back `2`: `path` is `[]` again.",
    "Choose `3`: `path` is `[3]` in `dfs(1, 0)`.",
    "Answer: line 4 adds `[3]` to `res`.",
    "Take back `3`: `path` is `[]` again.",
    "`dfs(0, 3)` returns.",
  ]);
});

test("a choice that stays is not said to be taken back", async () => {
  const program = changed(COMBINATIONS, "path.pop();", "");
  const said = steps(await replayOf("combinationSum([2, 3], 3)", program));
  assert.equal(said[4], "`dfs(0, 1)` returns, and `path` is still `[2]`.");
  assert.deepEqual(
    said.filter((it) => it.startsWith("Take back")),
    [],
  );
});

const PLAIN = {
  "fib(4)": FIBONACCI,
  "sort([5, 2, 4, 7, 1, 3])": javascript(
    "function sort(a) {",
    "  if (a.length < 2) return a;",
    "  const left = sort(a.slice(0, a.length >> 1)), right = sort(a.slice(a.length >> 1));",
    "  return [...left, ...right].sort();",
    "}",
  ),
  "find([1, 3, 5, 7, 9, 11, 13], 11, 0, 6)": javascript(
    "function find(a, x, lo, hi) {",
    "  const mid = (lo + hi) >> 1;",
    "  if (a[mid] === x) return mid;",
    "  return a[mid] < x ? find(a, x, mid + 1, hi) : find(a, x, lo, mid - 1);",
    "}",
  ),
  'hanoi(3, "A", "C", "B")': javascript(
    "const moves = [];",
    "function hanoi(n, from, to, via) {",
    "  if (n > 1) hanoi(n - 1, from, via, to);",
    "  moves.push(from + to);",
    "  if (n > 1) hanoi(n - 1, via, to, from);",
    "}",
  ),
  "fill([[1, 1, 0], [1, 0, 1]], 0, 0)": javascript(
    "function fill(image, r, c) {",
    "  if (image[r]?.[c] !== 1) return;",
    "  image[r][c] = 2;",
    "  for (const [a, b] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) fill(image, r + a, c + b);",
    "}",
  ),
};

for (const [call, program] of Object.entries(PLAIN)) {
  test(`${call} is no search, so it only calls and returns`, async () => {
    const said = steps(await replayOf(call, program));
    const [calls, returns] = [/^Call `/, /^`.*` returns/].map((form) =>
      said.filter((it) => form.test(it)),
    );
    assert.ok(calls.length > 1);
    assert.deepEqual([calls.length, returns.length], [said.length / 2, said.length / 2]);
  });
}

const BITS = {
  "a copied argument": javascript(
    "function bits(s = '') {",
    "  return s.length === 2 ? [s] : ['0', '1'].flatMap((bit) => bits(s + bit));",
    "}",
  ),
  "a field": javascript(
    "class Bits {",
    "  s = ''; all = [];",
    "  go() {",
    "    if (this.s.length === 2) return this.all.push(this.s);",
    "    for (const bit of '01') {",
    "      this.s += bit;",
    "      this.go();",
    "      this.s = this.s.slice(0, -1);",
    "    }",
    "  }",
    "}",
    "const bits = () => new Bits().go();",
  ),
  "a variable that each call adds to itself": javascript(
    "let s = '';",
    "function bits(bit = '') {",
    "  s += bit;",
    "  if (s.length === 2) console.log(s);",
    "  else for (const next of '01') bits(next);",
    "  s = s.slice(0, s.length - bit.length);",
    "}",
  ),
  "a generator's argument": python(
    "def go(s):",
    "    if len(s) == 2:",
    "        yield s",
    "    else:",
    "        for bit in '01':",
    "            yield from go(s + bit)",
    "def bits():",
    "    return list(go(''))",
  ),
};

for (const [where, program] of Object.entries(BITS)) {
  const options = program.language === "python" ? full : {};
  test(`nodes are labelled with a partial answer that is ${where}`, options, async () => {
    const source = await replayOf("bits()", program);
    const labels = texts(source)
      .map(({ text }) => text)
      .filter((it) => /^".*"$/.test(it));
    assert.deepEqual(labels.slice(-7), ['""', '"0"', '"00"', '"01"', '"1"', '"10"', '"11"']);
    source.advance(Infinity);
    assert.equal(source.solutions(), 4);
  });
}

test("a grid has the trail of the waiting calls, and the cells that others left marked", async () => {
  const lines = async (program) => {
    const source = await replayOf(FIND_WORD, program);
    while (!source.narrate().startsWith("Answer")) assert.equal(source.advance(1), 1);
    return source.describe(false).filter((it) => /^(Row 1|The trail|Left)/.test(it));
  };
  const right = ["Row 1 of board: B X.", "The trail: (0, 0), (1, 0), (2, 0)."];
  assert.deepEqual(await lines(WORD_SEARCH), right);
  assert.deepEqual(await lines(changed(WORD_SEARCH, "seen.delete", "seen.has")), [
    ...right,
    "Left in seen by calls that have returned: (0, 1).",
  ]);
});

test("a step onto a cell that returns at once is a refusal", async () => {
  const said = steps(await replayOf(FIND_WORD, WORD_SEARCH));
  assert.deepEqual(said.slice(1, 5), [
    "Choose `B` at (0, 1), and call `go(0, 1, 1)`.",
    "Refuse (0, 2): `go(0, 2, 2)` returns `false` at line 4.",
    "Refuse `X` at (1, 1): `go(1, 1, 2)` returns `false` at line 4.",
    "Take back `B` at (0, 1): `go(0, 1, 1)` returns `false`.",
  ]);
});

test("a list of lists of letters is written as its language writes it", async () => {
  const source = await replayOf('partition("aab")', solutionOf("palindrome-partitions"));
  while (source.solutions() === 0) assert.equal(source.advance(1), 1);
  const found = source.variables({}).find(({ name }) => name === "found");
  assert.deepEqual(
    found.cells.map(({ text }) => text),
    ['["a", "a", "b"]'],
  );
});

test("wrong and repeated answers are marked, and a missing one hangs from its start", async () => {
  const marked = async (from, to) =>
    flaws((await checked(changed(COMBINATIONS, from, to))).source());
  assert.deepEqual(await marked("path.pop();", ""), [
    "The answer at [2,2,3] is wrong.",
    "The answer at [2,3] is missing.",
  ]);
  assert.deepEqual(await marked("dfs(i,", "dfs(0,"), ["The answer at [3,2] is repeated."]);
});

test(
  "a fix dashes the branches that the mended run takes, also in a saved replay",
  full,
  async () => {
    const program = changed(
      solutionOf("equal-sums"),
      "if (place(i + 1)) return true;",
      "return place(i + 1);",
    );
    const check = await checked(program);
    assert.deepEqual(flaws(check.source()), []);
    await findFix(check, runner);
    const source = check.faultSource();
    assert.deepEqual(flaws(source), [
      "A right run also goes from [3,0] to [3,3].",
      "The answer at [7,7] is missing.",
    ]);
    const { request, framing } = check.shownRun();
    const { events, values, ...result } = await runner.run(program, request);
    const saved = reopen({ ...program, framing, result }, events, values);
    assert.equal(svgOf(saved, DESKTOP), svgOf(source, DESKTOP));
  },
);

test("the nodes of a tree that fits stay where they are, and a click goes to their calls", async () => {
  const source = await replayOf("fib(5)", FIBONACCI);
  const nodes = (at) => texts(at).filter(({ text }) => text.startsWith("n="));
  const first = nodes(source);
  assert.equal(first.length, 15);
  for (const { x, y, text } of first) {
    const there = source.fork();
    there.advance(source.draw(DESKTOP).spotAt(x, y).step);
    assert.equal(there.narrate(), `Call \`fib(${text.slice(2)})\`.`);
  }
  for (const later of steps(source, nodes)) assert.deepEqual(new Set(later), new Set(first));
});

test("a large tree keeps the running call in view, with few shapes, at every zoom", async () => {
  const source = await replayOf("fib(17)", FIBONACCI);
  // It makes 5,167 calls, and each has two steps.
  for (let sample = 0; sample < 26; sample++) {
    assert.equal(source.advance(397), 397);
    for (const zoom of [-3, -2, -1, 0, 1, 2]) {
      const view = { ...PHONE, zoom };
      const call = source.fork();
      call.advance(source.draw(view).topSpot().step - source.step());
      assert.ok(source.narrate().includes(call.narrate().slice(5, -1)), source.narrate());
      assert.ok(svgOf(source, view).split("\n").length < 600);
    }
  }
});

for (const { id, solutions } of EXERCISES.filter(({ id }) => !id.startsWith("n-queens"))) {
  test(
    `${id}: its solutions are told as searches, with every label inside the picture`,
    fullUnless(id, ["sudoku"]),
    async () => {
      for (const solution of solutions.slice(full.skip ? 1 : 0)) {
        const check = await checked(solution, { exercise: id, setup: [] });
        const source = check.source();
        const said = steps(source, (at) => {
          for (const view of at.step() % 5 ? [] : [DESKTOP, PHONE]) {
            const isOff = ({ x, y }) => !(x >= 0 && x <= view.width && y >= 0 && y <= view.height);
            assert.deepEqual(texts(at, view).filter(isOff), []);
          }
          return at.narrate();
        });
        assert.ok(said.some((it) => it.startsWith("Choose ")));
        // Each answer that is stored must be one of those that the function returns.
        const { returns, ...recorded } = await runner.run(solution, check.shownRun().request);
        const result = valuesOf(recorded)[returns[0].result];
        const stored = said.flatMap(
          (it) => it.match(/^Answer: line \d+ adds `(.*)` to/)?.[1] ?? [],
        );
        if (stored.length > 0)
          assert.deepEqual(
            stored.map((it) => JSON.parse(it)),
            result,
          );
        else
          assert.equal(
            source.solutions(),
            result === false ? 0 : Number.isInteger(result) ? result : 1,
          );
      }
    },
  );
}

test("no forged recording or marks break the picture", async () => {
  const below = seeded(7);
  const odd = () => [below(16) - 2, below(16), below(200), 2 ** 31 - 1, -(2 ** 31)][below(5)];
  const programs = ["combination-sum", "word-search", "rat-in-a-maze", "sudoku", "equal-sums"];
  for (const id of programs) {
    const program = solutionOf(id);
    const { request, framing } = (await checked(program, { setup: [] })).shownRun();
    const { events, values, ...result } = await runner.run(program, request);
    for (let round = 0; round < (full.skip ? 10 : 300); round++) {
      const forged = [
        events.slice(0, round % 4 ? undefined : below(events.length)),
        values.slice(),
      ];
      for (let left = below(12); left > 0; left--) {
        const numbers = forged[Number(below(4) === 0)];
        numbers[below(numbers.length)] = odd();
      }
      const points = () => [odd() >>> 0, odd() >>> 0];
      const dashed = points().map((point) => ({
        point,
        depth: odd() >>> 0,
        label: "",
        missing: true,
      }));
      const marks = { dashed, wrong: points(), repeated: points(), missing: points() };
      using(reopen({ ...program, framing: { ...framing, marks }, result }, ...forged), (source) => {
        for (let moves = 0; moves < 12; moves++) {
          const view = { width: below(800), height: below(600), zoom: below(8) - 4 };
          assert.doesNotMatch(svgOf(source, view), /NaN|inf"/);
          assert.ok(source.narrate().length > 0 && source.describe(false).length > 0);
          if (moves % 3) source.advance(below(12));
          else source.moveByLine("into", true, []);
        }
      });
    }
  }
});

test("a memo of dead ends holds no answers", async () => {
  const source = await replayOf('wordBreak("ab", ["a"])', solutionOf("word-break"));
  assert.equal(steps(source, (at) => at.snapshot().counts.solutions).at(-1), 0);
  const slipped = changed(
    solutionOf("word-break"),
    "if (extend(start + word.length)) return true;",
    "return extend(start + word.length);",
  );
  const short = await replayOf('wordBreak("ab", ["a"])', slipped);
  assert.equal(steps(short, (at) => at.snapshot().counts.solutions).at(-1), 0);
});
