import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FILES = readdirSync(`${ROOT}dist`).filter((file) => /\.(js|html)$/.test(file));
const built = (file) => readFileSync(`${ROOT}dist/${file}`, "latin1");

test("the single file is under 650,000 bytes gzipped", () => {
  const { length } = gzipSync(readFileSync(`${ROOT}dist/queenstep.html`));
  assert.ok(length < 650_000, `It is ${length} bytes.`);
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
  for (const file of FILES) assert.deepEqual(built(file).match(/.{0,20}[\x80-\xff]/g), null, file);
});
