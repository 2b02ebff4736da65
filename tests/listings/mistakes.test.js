import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { judgeMistake, load } from "../../common/wasm.ts";
import { solveNQueens } from "../../dist/queenstep.js";
import { full, fullUnless } from "../node/full.js";
import { mistakeListing } from "./lookup.js";
import { MISTAKES, runMistakes } from "./mistakes.js";
import { SIZES } from "./programs.js";
import * as java from "./runners/java.js";
import * as python from "./runners/python.js";
import { canRun } from "./compilers.js";

const RIGHT_ANSWERS = SIZES.map((n) => solveNQueens(n));

for (const [language, runner] of Object.entries({ python, java })) {
  test(
    `each ${language} mistake is right once its fixes are applied`,
    fullUnless(language, ["python"]),
    (t) => {
      if (!canRun(t, runner)) return;
      const answers = runMistakes(language, runner, { fixed: true });
      for (const id of MISTAKES) assert.deepEqual(answers[id], RIGHT_ANSWERS, id);
    },
  );

  test(`each ${language} mistake marks its steps and its bug, and has no comment that would give the bug away`, () => {
    for (const id of MISTAKES) {
      const { lines, text } = mistakeListing(id, language);
      const needed = ["start", "place", "explore", "backtrack", "solution", "column", "diagonal"];
      if (id !== "one-diagonal") needed.push("antidiagonal");
      const marks = new Set(lines.flatMap((line) => line.marks));
      assert.deepEqual(marks, new Set([...needed, "bug"]), id);
      for (const line of lines)
        assert.equal(line.fix !== undefined, line.marks.includes("bug"), id);
      assert.doesNotMatch(text, /#|\/\/|\/\*/, id);
    }
  });
}

test("in Python, only negative-index and scan-all give right answers", (t) => {
  if (!canRun(t, python)) return;
  const answers = runMistakes("python", python);
  const harmless = MISTAKES.filter((id) => isDeepStrictEqual(answers[id], RIGHT_ANSWERS));
  assert.deepEqual(harmless, ["negative-index", "scan-all"]);
});

test("Java makes Python's mistakes, except that a negative index throws from n = 2", full, (t) => {
  if (!canRun(t, python) || !canRun(t, java)) return;
  const exception = "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length";
  const expected = runMistakes("python", python);
  expected["negative-index"] = SIZES.map((n) =>
    n === 1 ? solveNQueens(1) : { thrown: `${exception} ${2 * n - 1}` },
  );
  const answers = runMistakes("java", java);
  for (const id of MISTAKES) assert.deepEqual(answers[id], expected[id], id);
});

test("the engine answers each mistake as its Python listing does", async (t) => {
  if (!canRun(t, python)) return;
  load();
  const answers = runMistakes("python", python);
  for (const id of MISTAKES) {
    await t.test(id, () => {
      const engine = SIZES.map((n) => judgeMistake(id, n).answers);
      assert.deepEqual(engine, answers[id]);
    });
  }
});
