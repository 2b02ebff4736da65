// `queenstep` with no arguments, which serves the page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { startServing } from "./serving.js";
import { full } from "./full.js";
import { folderFor } from "./native/machine.js";

const CLI = "dist/cli.js";
const WITH_XDG = { skip: process.platform !== "linux", timeout: 60_000 };

async function serve(t, args, env) {
  const server = await startServing(process.execPath, [CLI, ...args], { env });
  t.after(server.stop);
  return server;
}

function run(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", timeout: 30_000 });
}

/** A PATH that holds nothing but, if `script` is given, a stand-in for the browser's opener. */
function pathWithOpener(t, script) {
  const folder = folderFor(t);
  if (script) writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

test("serves the page, its scripts and their licences on loopback", async (t) => {
  const { address } = await serve(t, ["--no-open", "--port", "0"]);
  assert.equal(new URL(address).hostname, "127.0.0.1");
  for (const [path, file, type] of [
    ["", "queenstep.html", "text/html"],
    ["queenstep.html?from=slides", "queenstep.html", "text/html"],
    ["element.js", "element.js", "text/javascript"],
    ["queenstep.js", "queenstep.js", "text/javascript"],
    ["queenstep-python.js", "queenstep-python.js", "text/javascript"],
    ["queenstep-javascript.js", "queenstep-javascript.js", "text/javascript"],
    ["NOTICES.txt", "NOTICES.txt", "text/plain"],
  ]) {
    const response = await fetch(address + path);
    assert.equal(response.headers.get("content-type"), `${type}; charset=utf-8`);
    assert.ok((await response.text()) === readFileSync(`dist/${file}`, "utf8"), file);
  }
});

test("serves nothing else", async (t) => {
  const { address } = await serve(t, ["--no-open", "--port=0"]);
  for (const path of ["/cli.js", "/../package.json", "/%2e%2e/package.json", "//", "/%"]) {
    // Unlike fetch, this sends the path as it is written.
    const [response] = await once(get(address, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("moves to a free port when the default is busy", async (t) => {
  const first = await serve(t, ["--no-open"]);
  const second = await serve(t, ["--no-open"]);
  assert.notEqual(second.address, first.address);
  assert.ok((await fetch(second.address, { method: "HEAD" })).ok);
});

test("says so when the port that was asked for is busy", async (t) => {
  const holder = createServer().listen(0, "127.0.0.1");
  t.after(() => holder.close());
  await once(holder, "listening");
  const { port } = holder.address();
  const { status, stderr } = run("--no-open", "--port", String(port));
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`^queenstep: port ${port} is already in use\\. .*\n$`));
});

test("refuses bad flags in one line", full, () => {
  for (const port of [["http"], ["65536"], ["-1"], ["80.5"], []]) {
    const { status, stderr } = run("--port", ...port);
    assert.equal(status, 1);
    assert.match(stderr, /^queenstep: --port: expected a whole number from 0 to 65535, .*\n$/);
  }
  for (const flag of ["--prot", "-x", "8080", "--no-open=yes", "--constructor"]) {
    const { status, stderr } = run(flag);
    assert.equal(status, 1);
    assert.equal(stderr, `queenstep: there is no option "${flag}". --help lists them.\n`);
  }
});

test("--help lists the flags and serves nothing", () => {
  const { status, stdout } = run("--help");
  assert.equal(status, 0);
  assert.match(stdout, /--port.*--no-open.*--help/s);
});

test("opens a browser on its address, unless told not to", WITH_XDG, async (t) => {
  const PATH = pathWithOpener(t, 'echo "$1" >> "$PATH/opened"');
  await serve(t, ["--port", "0", "--no-open"], { PATH });
  const { address } = await serve(t, ["--port", "0"], { PATH });
  const log = join(PATH, "opened");
  while (!existsSync(log) || !readFileSync(log, "utf8"))
    await pause(20, null, { signal: t.signal });
  assert.equal(readFileSync(log, "utf8"), `${address}\n`);
});

test("goes on serving when no browser opens", WITH_XDG, async (t) => {
  for (const script of [undefined, "exit 3"]) {
    const { address, said } = await serve(t, ["--port", "0"], { PATH: pathWithOpener(t, script) });
    await said(/No browser could be opened/);
    assert.ok((await fetch(address, { method: "HEAD" })).ok);
  }
});
