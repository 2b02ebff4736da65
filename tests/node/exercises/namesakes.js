// A function that only shares an exercise's name is not called a wrong solution of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { full } from "../full.js";
import { javascript, judged, python } from "../judge.js";

const NAMESAKES = {
  "a quicksort's partition": javascript(
    "function partition(items) {",
    "  const [pivot, ...rest] = items;",
    "  return [rest.filter((x) => x < pivot), [pivot], rest.filter((x) => x >= pivot)];",
    "}",
  ),
  "a partition that a quicksort calls": python(
    "def partition(a):",
    "    return [x for x in a[1:] if x < a[0]], [x for x in a[1:] if x >= a[0]]",
    "def quicksort(a):",
    "    if len(a) < 2: return a",
    "    low, high = partition(a)",
    "    return quicksort(low) + a[:1] + quicksort(high)",
    "print(quicksort([3, 1, 2]))",
  ),
  "a linked list's partition": python(
    "def partition(head):",
    "    slow = fast = head",
    "    while fast.next and fast.next.next:",
    "        slow, fast = slow.next, fast.next.next",
    "    return head, slow.next",
  ),
  "LeetCode's Partition List": python(
    "class Solution:",
    "    def partition(self, head, x):",
    "        return head",
  ),
  "the partitions of a number": javascript(
    "function partition(n) {",
    "  if (n === 0) return [[]];",
    "  const ways = partition(n - 1);",
    "  const grown = ways.filter((w) => w.length === 1 || w[0] < w[1]);",
    "  return [...ways.map((w) => [1, ...w]), ...grown.map(([x, ...w]) => [x + 1, ...w])];",
    "}",
  ),
  "a combine that merges": python(
    "def combine(a, b):",
    "    if not a or not b: return a + b",
    "    if b[0] < a[0]: a, b = b, a",
    "    return a[:1] + combine(a[1:], b)",
  ),
  "a combine that pairs": javascript("const combine = (a, b) => [a, b];", "combine(3, 4);"),
  "a combine that counts": javascript(
    "const combine = (n, k) => (k === 0 || k === n ? 1 : combine(n - 1, k - 1) + combine(n - 1, k));",
  ),
  "an exist that looks in a list": javascript(
    "const exist = (list, x) => list.join().includes(x);",
  ),
  "a wordBreak that prints its sentences": python(
    "def wordBreak(s, words, line=''):",
    "    if not s: print(line)",
    "    for word in words:",
    "        if s.startswith(word): wordBreak(s[len(word):], words, line + ' ' + word)",
    "wordBreak('nowhere', ['no', 'now', 'here', 'where'])",
  ),
};

for (const [name, program] of Object.entries(NAMESAKES)) {
  test(`${name} is not judged`, program.language === "python" ? full : {}, async () => {
    const { verdict, summary } = await judged(program);
    assert.equal(verdict, "unjudged", summary);
  });
}

test("a namesake is taken for no exercise, but is held to one that the user chooses", async () => {
  const program = NAMESAKES["a combine that counts"];
  assert.equal((await judged(program)).exercise, null);
  assert.equal((await judged(program, { exercise: "combinations" })).verdict, "wrong");
});

const ATTEMPTS = {
  "has the exercise's parameters": "function combine(n, k) { return foun; }",
  "finds some of the answers": "const combine = (a, b) => [[1, 2]];",
  "fails on its own call too": "function combine(a, b) { return foun; } combine(4, 2);",
  searches: "function combine(a, b) { if (b > 0) combine(a, b - 1); return []; }",
};

for (const [evidence, source] of Object.entries(ATTEMPTS)) {
  test(`a function that gets no case right is wrong if it ${evidence}`, async () => {
    const { verdict, exercise, summary } = await judged(javascript(source));
    assert.deepEqual([verdict, exercise], ["wrong", "combinations"], summary);
  });
}
