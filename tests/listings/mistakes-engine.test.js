import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeMistake, load } from "../../common/wasm.ts";
import { MISTAKES, runMistakes } from "./mistakes.js";
import { SIZES } from "./programs.js";
import * as python from "./runners/python.js";
import { canRun } from "./compilers.js";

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
