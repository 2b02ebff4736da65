import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { WEIGHT_LIMIT, gzipped } from "../../bench/limit.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FILES = readdirSync(`${ROOT}dist`, { recursive: true }).filter((file) => /\.\w+$/.test(file));
const built = (file) => readFileSync(`${ROOT}dist/${file}`, "latin1");

test("the single file is within its limit", () => {
  const weight = gzipped(`${ROOT}dist/queenstep.html`);
  assert.ok(weight <= WEIGHT_LIMIT, `It is ${weight} bytes gzipped.`);
});

test("the editor's file has no bindings of its own, which would have no wasm behind them", () => {
  assert.ok(built("element.js").includes("__wbindgen_malloc"));
  assert.ok(!built("queenstep-editor.js").includes("__wbindgen_malloc"));
});

test("nothing built names the builder's folders", () => {
  const wasm = Buffer.from(built("queenstep.html").match(/0061736d[0-9a-f]+/)[0], "hex");
  for (const text of [wasm, ...FILES.map(built)]) {
    for (const folder of [ROOT, `${homedir()}/`, "/registry/src/"]) {
      assert.ok(!text.includes(folder), `${folder} is named.`);
    }
  }
});

test("the scripts are ASCII, so that a page with no charset reads them rightly", () => {
  for (const file of FILES.filter((file) => /\.(js|html)$/.test(file)))
    assert.deepEqual(built(file).match(/[\x80-\xff].{0,20}/g), null, file);
});
