// The page knows a pasted program from an input, and Java and C++ from every other language.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { nativeOf } from "../../www/src/editor/native.ts";
import { isProgram } from "../../www/src/state/program.ts";

const NATIVE = { ".java": "java", ".cpp": "cpp" };

test("of our listings and programs, those in Java and C++ are known, and no others", () => {
  for (const folder of ["www/listings", "tests/own"]) {
    for (const file of readdirSync(folder, { recursive: true }).filter(extname)) {
      const text = readFileSync(join(folder, file), "utf8");
      assert.equal(nativeOf(text)?.language, NATIVE[extname(file)], file);
      if (/\.(py|[jt]s|java|cpp)$/.test(file)) assert.ok(isProgram(text), file);
    }
  }
});

test("a program that quotes Java, or has members like it, is not Java", () => {
  const java = readFileSync("www/listings/java/queens-sets.java", "utf8");
  for (const text of [
    `"""\n${java}"""\ndef solve(n): pass`,
    `/*\n${java}*/\nfunction solve(n) {}`,
    "class Queens {\n  private static count = 0;\n  public solve(n: number): void {}\n}",
    "#include the diagonals too\ndef solve(n): pass",
  ]) {
    assert.equal(nativeOf(text), undefined, text);
  }
});

test("an input that was copied from a program is not a program", () => {
  for (const text of ["int[] arr = {3, 4, 9}; int sum = 13;", "np.array([1, 2])", "(1,3) (2,0)"]) {
    assert.ok(!isProgram(text), text);
  }
});
