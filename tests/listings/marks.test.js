import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, codeOf, findListing } from "./lookup.js";
import { PROGRAMS, requestFor } from "./programs.js";

/** The panel is about 600 px wide, and is read from the back of a room. */
const MAX_COLUMNS = 64;

/** What the page shows for every combination of its switches. */
function* everyListing(language) {
  for (const program of PROGRAMS.filter(({ countOnly }) => !countOnly)) {
    for (const goal of ["all", "first"]) {
      for (const countOnly of [false, true]) {
        for (const hasGivens of [false, true]) {
          const request = { ...requestFor(program, language), goal, countOnly, hasGivens };
          yield { ...findListing(request), program, label: JSON.stringify(request) };
        }
      }
    }
  }
}

for (const { id, name } of LANGUAGES) {
  test(`${name} has a marked line for every kind of step, and no other marks`, () => {
    for (const { lines, program, label } of everyListing(id)) {
      const needed = ["start", "place", "explore", "backtrack", "solution", ...program.reasons];
      if (program.shape === "dfs") needed.push("skip");
      assert.deepEqual(new Set(lines.flatMap(({ marks }) => marks)), new Set(needed), label);
    }
  });

  test(`${name} has one line for each test, in the engine's order`, () => {
    for (const { lines, program, label } of everyListing(id)) {
      const tests = lines.filter(({ marks }) => marks.some((m) => program.reasons.includes(m)));
      const marks = tests.map((line) => line.marks.join());
      assert.deepEqual(marks, program.reasons, label);
    }
  });

  test(`${name} marks the calls of its recursion as start and explore`, () => {
    for (const { lines, program, label } of everyListing(id)) {
      for (const mark of ["start", "explore"]) {
        const calls = lines.filter(({ marks }) => marks.includes(mark)).map(codeOf);
        assert.equal(calls.length, mark === "explore" && program.shape === "arms" ? 2 : 1, label);
        for (const call of calls) assert.match(call, /(backtrack(\.call)?|dfs)\(/i, label);
      }
    }
  });

  test(`${name} is shown narrow, without markers, and just as it is copied`, () => {
    for (const { lines, text, label } of everyListing(id)) {
      const shown = lines.map(codeOf);
      assert.equal(shown.join("\n") + "\n", text.replaceAll("\t", "    "), label);
      assert.doesNotMatch(text, /@|`| $/m, label);
      const tooWide = shown.filter((code) => code.length > MAX_COLUMNS);
      assert.deepEqual(tooWide, [], label);
    }
  });
}
