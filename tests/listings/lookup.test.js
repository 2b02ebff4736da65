import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { LANGUAGES, findListing, mistakeListing } from "./lookup.js";
import { MISTAKES } from "./mistakes.js";
import { programsIn, requestFor } from "./programs.js";

const REAL_LANGUAGES = LANGUAGES.map(({ id }) => id).filter((id) => id !== "pseudocode");

function find(changes) {
  const usual = { problem: "queens", method: "sets", goal: "all", language: "python" };
  return findListing({ ...usual, hasGivens: false, countOnly: false, ...changes });
}

function filesIn(folder) {
  const files = readdirSync(new URL(`../../www/listings/${folder}`, import.meta.url));
  return new Set(files.map((file) => path.parse(file).name));
}

test("every listing file is one that these tests run", () => {
  assert.deepEqual(filesIn(""), new Set([...REAL_LANGUAGES, "pseudocode", "mistakes"]));
  for (const language of REAL_LANGUAGES) {
    assert.deepEqual(filesIn(language), new Set(programsIn(language).map(({ name }) => name)));
  }
  for (const language of ["python", "java"]) {
    assert.deepEqual(filesIn(`mistakes/${language}`), new Set(MISTAKES));
  }
});

test("a setup that a real program runs gets that program, with no note", () => {
  for (const language of REAL_LANGUAGES) {
    for (const program of programsIn(language)) {
      const listing = findListing(requestFor(program, language));
      assert.deepEqual([listing.language, listing.note], [language, undefined]);
    }
  }
});

test("any other setup gets the pseudocode for it, and the reason", () => {
  const cases = [
    [{ hasGivens: true }, /Python listing takes no given queens/],
    [{ goal: "first", method: "scan" }, /finds every solution/],
    [{ goal: "first", language: "go" }, /finds every solution/],
    [{ method: "forward", language: "go" }, /no Go listing/],
    [{ method: "fewest", countOnly: true }, /no count-only listing in Python/],
    [{ problem: "sudoku", method: "fewest" }, /stops at the first solution/],
    [{ language: "go", countOnly: true }, /no count-only listing in Go/],
    [{ language: "csharp", problem: "subsets", method: null }, /no C# listing/],
    [{ language: "cobol" }, /no cobol listing/],
  ];
  for (const [changes, reason] of cases) {
    const { note, ...listing } = find(changes);
    assert.match(note, reason);
    assert.deepEqual(listing, find({ ...changes, language: "pseudocode" }));
  }
});

test("pseudocode shows only the lines that its setup runs", () => {
  const text = (changes) => find({ language: "pseudocode", ...changes }).text;
  assert.doesNotMatch(text({}), /given|return true|count/);
  assert.match(text({ hasGivens: true }), /if row holds a given queen/);
  assert.match(text({ goal: "first" }), /if backtrack\(row \+ 1\): return true/);
  assert.match(text({ countOnly: true }), /count ← count \+ 1/);
  assert.doesNotMatch(text({ countOnly: true }), /board/);
});

test("counting is set aside, with a note, when the search stops at one solution", () => {
  const sudoku = { problem: "sudoku", method: "fewest", goal: "first" };
  const { note, ...listing } = find({ ...sudoku, countOnly: true });
  assert.match(note, /nothing to count/);
  assert.deepEqual(listing, find(sudoku));
});

test("no method means the problem's default", () => {
  assert.deepEqual(find({ method: null }), find({ method: "sets" }));
  const sudoku = { problem: "sudoku", goal: "first" };
  assert.deepEqual(find({ ...sudoku, method: null }), find({ ...sudoku, method: "first-empty" }));
});

test("only PHP has a sigil", () => {
  const withSigil = LANGUAGES.filter(({ id }) => find({ language: id }).sigil === "$");
  assert.deepEqual(withSigil, [{ id: "php", name: "PHP" }]);
});

test("every language is highlighted", () => {
  for (const { id } of LANGUAGES) {
    const tokens = find({ language: id }).lines.flatMap((line) => line.tokens);
    const has = (kind, pattern) => tokens.some((t) => t.kind === kind && pattern.test(t.text));
    assert.ok(has("keyword", /\bif\b/) && has("string", /Q/) && has("number", /1/), id);
  }
});

test("an unknown mistake is refused by name", () => {
  assert.throws(() => mistakeListing("off-by-one", "python"), /off-by-one/);
});
