// The user's own call, which reads the same in every language.
import assert from "node:assert/strict";
import { folderOf, linesOf, replayIn } from "./folder.js";

/**
 * `call` makes one in a program that has these:
 * - `Solution`, with `repeat(word, times)`, `first(rows)` of a list of lists, a static `twice(n)`,
 *   and `fail()`, which fails on line 2;
 * - `Box(size)` with `area()`, `repeat(word, times)` and `twin()`, and `Bag` with `half(n)` and `twin()`.
 *
 * `own` has more calls, with their results, and `wrong` has more with what is said of them.
 */
export function testOwnCalls({ test, call, own, wrong }) {
  test("a call finds its method however its class is written, or left out", async () => {
    for (const [text, result] of [
      ['repeat("ab", 2)', "abab"],
      ['Solution().repeat("a,)", 2);', "a,)a,)"],
      [" new Solution().repeat(times = 3, word = 'x')", "xxx"],
      ['first([["a","b"],[]])', ["a", "b"]],
      ["Solution.twice(-4)", -8],
      ["half(8)", 4],
      ["new Box(1 + 2).area()", 9],
      ...own,
    ]) {
      const made = await call(text);
      assert.deepEqual([made.failure, made.result], [undefined, result], text);
    }
  });

  test("a call's recording begins in its function, with its arguments", async () => {
    const { events } = await call("twice(2 + 3)");
    const calls = events.filter(({ kind }) => kind === "call").map(({ name }) => name);
    const given = events.find(({ name }) => name === "n");
    assert.deepEqual([calls, given.value, given.depth], [["twice"], 5, 1]);
  });

  test("a wrong call is blamed, and the program only for its own error", async () => {
    for (const [text, words] of [
      ["absent(1)", /absent/],
      ["twice(1", /SyntaxError|a function's name and its arguments/],
      ["twice(missing)", /missing/],
      ["twice(m = 1)", /[`']m[`']/],
      ["first()", /rows/],
      ["twin()", /`twin` is in each of `Box`, `Bag`/],
      ["area()", /`Box` needs arguments of its own/],
      ...wrong,
    ]) {
      const { failure } = await call(text);
      assert.deepEqual([failure?.cause, failure?.line], ["unsupported", undefined], text);
      assert.match(failure.message, /^The call is wrong: /);
      assert.match(failure.message, words);
    }
    const { failure } = await call("fail()");
    assert.deepEqual([failure.cause, failure.line], ["exception", 2]);
  });
}

/** `source` has the method `first(rows)`. */
export function assertCallIsSaved(context, file, source) {
  const { check, read } = folderOf(context, { [file]: source }, "--json");
  const result = check(file, "--call", 'first([["a","b"]])', "--html", "out");
  assert.equal(result.stderr, "");
  const [{ summary, page }] = linesOf(result);
  assert.match(summary, /returns `\["a", ?"b"\]`/);
  assert.equal(JSON.parse(replayIn(read(page))).source, source);
}
