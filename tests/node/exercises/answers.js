// The answers that the built-in exercises hold, and the reasons that they give for a refusal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EXERCISES } from "../../../generated/exercises.ts";
import { full } from "../full.js";
import { javascript, judged, python } from "../judge.js";

function answerTo(id, input) {
  const { cases } = EXERCISES.find((each) => each.id === id);
  const isIt = (each) => JSON.stringify(each.arguments.map(JSON.parse)) === JSON.stringify(input);
  const { one, many } = cases.find(isIt).answer;
  return many?.length ?? JSON.parse(one);
}

const OPEN = (n) => Array(n).fill(Array(n).fill(1));
const grid = (...rows) => rows.map((row) => row.split(" ").map(Number));

/** An exercise, an input, and its answer or the number of its answers. */
const PUBLISHED = [
  // OEIS A000170, A000108 and A007764.
  ...[1, 0, 0, 2, 10, 4, 40, 92, 352].flatMap((count, at) => [
    ["n-queens", [at + 1], count],
    ["n-queens-count", [at + 1], count],
  ]),
  ...[1, 2, 5, 14, 42, 132, 429, 1430].map((count, at) => ["parentheses", [at + 1], count]),
  ["rat-in-a-maze", [OPEN(2)], 2],
  ["rat-in-a-maze", [OPEN(3)], 12],
  // LeetCode's examples.
  ["combination-sum", [[2, 3, 5], 8], 3],
  ["combination-sum-with-repeats", [[10, 1, 2, 7, 6, 1, 5], 8], 4],
  ["combinations", [4, 2], 6],
  ["digits-with-sum", [3, 9], 3],
  ["equal-sums", [[4, 3, 2, 3, 5, 2, 1], 4], true],
  ["equal-sums", [[1, 2, 3, 4], 3], false],
  ["ip-addresses", ["25525511135"], 2],
  ["ip-addresses", ["101023"], 5],
  ["letter-cases", ["a1b2"], 4],
  ["matchsticks", [[1, 1, 2, 2, 2]], true],
  ["matchsticks", [[3, 3, 3, 3, 4]], false],
  ["palindrome-partitions", ["aab"], 2],
  ["permutations", [[1, 2, 3]], 6],
  ["permutations-with-repeats", [[1, 1, 2]], 3],
  ["phone-letters", ["23"], 9],
  ["subsets", [[1, 2, 3]], 8],
  ["unique-paths", [grid("1 0 0 0", "0 0 0 0", "0 0 2 -1")], 2],
  ["unique-paths", [grid("1 0 0 0", "0 0 0 0", "0 0 0 2")], 4],
];

test("the answers agree with published ones", () => {
  for (const [id, input, answer] of PUBLISHED) {
    assert.equal(answerTo(id, input), answer, `${id} ${input}`);
  }
});

const TOUR = "tourOfKnight(m, n, r, c)";
const COLOURS = "coloursOfGraph(n, edges, k)";
/** A function, what it returns for each of the first cases, and why the last is refused. */
const REFUSALS = [
  [TOUR, [null], "The board should be 1 by 1."],
  [TOUR, [[[1]]], "The knight starts on (0,0), so that square should hold 0."],
  [TOUR, [[[0]], grid("0 3 6 9", "-1 8 1 4", "2 5 10 7")], "No square holds 11."],
  [
    TOUR,
    [[[0]], grid("0 3 6 9", "10 8 1 4", "2 5 11 7")],
    "Move 10, from (0,3) to (1,0), is not a knight's move.",
  ],
  [COLOURS, [[]], "This graph can be coloured."],
  [COLOURS, [[1]], "It should be a list with one colour for each vertex, or an empty list."],
  [COLOURS, [[1, 0]], "The colour of vertex 1 is not from 1 to 2."],
  [COLOURS, [[2, 2]], "An edge joins 0 and 1, which both have colour 2."],
];

test("an answer that is refused gets the same reason in each language", full, async () => {
  for (const [head, answers, reason] of REFUSALS) {
    const [json, at] = [JSON.stringify(answers), head === TOUR ? "(m > 1) * 1" : 0];
    for (const program of [
      python(`def ${head}: return json.loads("${json}")[${at}]`),
      javascript(`function ${head} { return ${json}[${at}]; }`),
    ]) {
      const { fault, summary } = await judged(program);
      assert.equal(fault?.message.split(" One right answer")[0], reason, summary);
    }
  }
});
