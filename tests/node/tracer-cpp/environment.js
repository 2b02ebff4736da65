// What a C++ program finds around it, and what it is told of the things that are not here.
import assert from "node:assert/strict";
import { cpp, surveyFailureOf, test, trace } from "../cpp.js";
import { checkWith, has, pathWith } from "../native/machine.js";
import { calling } from "../recorded.js";

test("what needs another file is not at fault", async () => {
  for (const [line, words] of [
    ['#include "board.h"', /`board\.h`/],
    ["void draw(); int start = (draw(), 0);", /`draw\(\)`/],
  ]) {
    const { cause, message } = await surveyFailureOf(line, "int main() {}");
    assert.equal(cause, "unsupported");
    assert.match(message, words);
  }
});

test("what needs another compiler, or a newer one, is not at fault", async () => {
  for (const [line, words] of [
    ["__int64 count;", /`__int64`/],
    ["int bits = std::__popcount_of(1);", /`__popcount_of`/],
    ["auto all = std::ranges::fold_left(1);", /`ranges::fold_left`, which needs a newer compiler/],
  ]) {
    const { cause, message } = await surveyFailureOf("#include <cstddef>", line, "int main() {}");
    assert.equal(cause, "unsupported", message);
    assert.match(message, words);
  }
});

test("a solution has LeetCode's headers, the rare ones too, and GNU's __lg", async () => {
  const program = cpp(
    "struct Solution { int f() {",
    '  optional<int> bits = __lg(8); string_view word = "ab"; complex<int> cell(1, 2);',
    "  return *bits + word.size() + cell.imag();",
    "} };",
  );
  const { failure, result } = await trace(program, { entry: calling("f", [], "Solution") });
  assert.deepEqual([failure, result], [undefined, 7]);
});

test("a script whose file is missing is not at fault, unless it does without", async () => {
  const program = cpp(
    "#include <fstream>",
    "#include <iostream>",
    'std::ifstream file("queens.in");',
    "int main(int, char** given) {",
    "  int n; (*given[1] && !file ? std::cin : file) >> n;",
    '  std::cout << n << "\\nTotal: 0\\n"; system("cls");',
    "}",
  );
  const { failure } = await trace(program, { input: "4\n" });
  assert.equal(failure.cause, "unsupported");
  assert.match(failure.message, /read the file `queens.in`/);
  const without = await trace(program, { input: "4\n", argument: "yes" });
  assert.deepEqual([without.failure, without.output], [undefined, "4\nTotal: 0\n"]);
});

const SOLUTION = "tests/own/cpp/lambda-leetcode.cpp";

test("without a compiler, the command says what to install", (context) => {
  const { verdict, summary } = checkWith({ PATH: pathWith([], context) }, SOLUTION);
  assert.equal(verdict, "unjudged");
  assert.match(summary, /needs g\+\+ or clang\+\+.*apt install g\+\+/);
});

const clang = { skip: !has("clang++") && "clang++ is missing" };

test("clang++ serves where there is no g++", clang, (context) => {
  const PATH = pathWith(["clang++", "ld"], context);
  assert.equal(checkWith({ PATH }, "--trust", SOLUTION).verdict, "right");
});
