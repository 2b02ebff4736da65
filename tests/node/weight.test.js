import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { unpack } from "../../www/src/engine/unpack.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const built = (file) => readFileSync(`${ROOT}dist/${file}`, "latin1");
const isWasm = (bytes) => bytes.startsWith("\0asm");

test("the single file is under 300,000 bytes gzipped", () => {
  const { length } = gzipSync(readFileSync(`${ROOT}dist/queenstep.html`));
  assert.ok(length < 300_000, `It is ${length} bytes.`);
});

test("nothing built names the builder's folders or a Rust source file", () => {
  const packed = built("queenstep.html").match(/[A-Za-z0-9+/=]{2000,}/g);
  const unpacked = packed.map((text) =>
    isWasm(atob(text)) ? atob(text) : Buffer.from(unpack(text)).toString("latin1"),
  );
  const modules = unpacked.filter(isWasm);
  assert.equal(modules.length, 2, "There should be the engine and its unpacker.");
  for (const wasm of modules) assert.deepEqual(wasm.match(/[ -~]*\.rs\0/g), null);

  const files = readdirSync(`${ROOT}dist`).filter((file) => /\.(js|html)$/.test(file));
  for (const text of [...unpacked, ...files.map(built)]) {
    for (const folder of [ROOT, `${homedir()}/`, "/registry/src/"]) {
      assert.ok(!text.includes(folder), `${folder} is named.`);
    }
  }
});
