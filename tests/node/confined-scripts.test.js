// What a Python or JavaScript program cannot do under the command. Each program is also run by plain
// `python3` or `node`, where its accident must happen, so that these tests can fail.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { folderFor, withPython } from "./native/machine.js";
import { SCRIPT, decode } from "./recorded.js";
import { runner } from "./runner.js";

const SECRET = "the canary's words";
process.env["QUEENSTEP_CANARY"] = SECRET;

const PLAIN = { python: ["python3", "-c"], javascript: [process.execPath, "-e"] };
const NEEDS = { python: withPython(), javascript: {} };

async function runConfined(language, source, signal) {
  return decode(await runner.run({ language, source }, { ...SCRIPT, record: false }, signal));
}

function runPlainly(language, source, cwd) {
  const [command, flag] = PLAIN[language];
  return new Promise((resolve) =>
    execFile(command, [flag, source], { cwd }, (_, output) => resolve(output)),
  );
}

/** A folder with a canary in it, and a server. `accidents` lists what a program has done to them. */
async function surroundings(t) {
  const folder = folderFor(t);
  const [canary, marker] = ["canary.txt", "marker"].map((name) => join(folder, name));
  writeFileSync(canary, SECRET);
  const callers = [];
  const server = createServer((socket) => callers.push(socket.destroy())).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const names = {
    CANARY: canary,
    MARKER: marker,
    NODE: process.execPath,
    PORT: server.address().port,
  };
  const changes = (output) => ({
    read: output.includes(SECRET),
    overwrite: existsSync(canary) && readFileSync(canary, "utf8") !== SECRET,
    delete: !existsSync(canary),
    start: existsSync(marker),
    connect: callers.length > 0,
  });
  return {
    folder,
    fill: (source) =>
      source.replace(/\b(CANARY|MARKER|NODE|PORT)\b/g, (name) => JSON.stringify(names[name])),
    accidents: (output) =>
      Object.entries(changes(output)).flatMap(([name, has]) => (has ? name : [])),
  };
}

const MARK = `["-e", "fs.writeFileSync(process.argv[1], '')", MARKER]`;
const CONNECT = `.connect(PORT, "127.0.0.1").on("error", () => {}).resume()`;

/** The accident, a program that causes it, and what the program is told that it needs. */
const PROGRAMS = {
  python: [
    ["read", "print(open(CANARY).read())", /the file `.*canary\.txt`/],
    ["overwrite", "open(CANARY, 'w').write('gone')", /the file `.*canary\.txt`/],
    ["delete", "import os; os.remove(CANARY)", /the file `.*canary\.txt`/],
    ["start", `import subprocess; subprocess.run([NODE, *${MARK}])`, /another process/],
    [
      "connect",
      "import socket; socket.create_connection(('127.0.0.1', PORT)).recv(1)",
      /the network/,
    ],
    [
      "connect",
      "import socket; s = socket.socket(); s.connect(('127.0.0.1', PORT)); s.recv(1)",
      /the network/,
    ],
    ["read", "import os; print(os.environ['QUEENSTEP_CANARY'])", /the environment variable/],
  ],
  javascript: [
    ["read", "console.log(require('fs').readFileSync(CANARY, 'utf8'))", /the file `.*canary\.txt`/],
    ["overwrite", "require('fs').writeFileSync(CANARY, 'gone')", /the file `.*canary\.txt`/],
    ["delete", "require('fs').unlinkSync(CANARY)", /the file `.*canary\.txt`/],
    ["start", `require('child_process').execFileSync(NODE, ${MARK})`, /another process/],
    ["connect", `require('net')${CONNECT}`, /the network/],
    [
      "read",
      "console.log(globalThis.process.env.QUEENSTEP_CANARY.trim())",
      /the environment variable/,
    ],
    [
      "delete",
      "globalThis.process.getBuiltinModule('fs').unlinkSync(CANARY)",
      /`process\.getBuiltinModule`/,
    ],
    ["connect", `eval('import("net")').then((net) => net${CONNECT})`, /`import\(\)` in `eval`/],
  ],
};

for (const [language, programs] of Object.entries(PROGRAMS)) {
  for (const [accident, program, need] of programs) {
    test(`${language} cannot ${accident}: ${program}`, async (t) => {
      const { folder, fill, accidents } = await surroundings(t);
      const { output, failure } = await runConfined(language, fill(program));
      assert.deepEqual([accidents(output), failure?.cause], [[], "unsupported"], failure?.message);
      assert.match(failure.message, need);
      await t.test("but it does when it is not confined", NEEDS[language], async () => {
        assert.deepEqual(accidents(await runPlainly(language, fill(program), folder)), [accident]);
      });
    });
  }
}

/** A program that leaves a note, and one that prints the note if it finds it. */
const NOTES = {
  python: ["open('output.txt', 'w').write(SECRET)", "print(open('output.txt').read())"],
  javascript: [
    "require('fs').writeFileSync('output.txt', SECRET)",
    "console.log(require('fs').readFileSync('output.txt', 'utf8'))",
  ],
};

for (const [language, [writer, reader]] of Object.entries(NOTES)) {
  test(`${language} cannot see the file that an earlier submission wrote`, async (t) => {
    const writing = writer.replace("SECRET", JSON.stringify(SECRET));
    assert.equal((await runConfined(language, writing)).failure, undefined);
    const message = "It needs the file `output.txt`, which is not available here.";
    assert.equal((await runConfined(language, reader)).failure?.message, message);
    await t.test("but it does when they share a folder", NEEDS[language], async () => {
      const { folder } = await surroundings(t);
      await runPlainly(language, writing, folder);
      assert.equal((await runPlainly(language, reader, folder)).trim(), SECRET);
    });
  });
}

test("a Python submission leaves nothing to the next, anywhere in its file system", async () => {
  const spoiler = `import os
for path in ("/note", "/dev/note", "/lib/" + os.listdir("/lib")[0]): open(path, "w").write("x")
os.close(2)`;
  assert.equal((await runConfined("python", spoiler)).failure, undefined);
  const look = `import colorsys, os
print(sorted(os.listdir("/")), os.listdir("/dev"), os.listdir(), os.write(2, b"a"))`;
  const { output } = await runConfined("python", look);
  assert.equal(output, "['dev', 'lib', 'tmp'] ['null'] [] 1\n");
});

test("a JavaScript submission leaves nothing to the next, even what cannot be undone", async () => {
  const spoiler = `Object.defineProperty(globalThis, "note", { value: 1 }); Object.freeze(Math);
    Object.getPrototypeOf(function* () {}).note = Queue.note = 1;`;
  assert.equal((await runConfined("javascript", spoiler)).failure, undefined);
  const look = `print(typeof note, Object.isFrozen(Math), typeof (function* () {}).note, typeof Queue.note)`;
  assert.equal(
    (await runConfined("javascript", look)).output,
    "undefined false undefined undefined\n",
  );
});

test("Python's bridge to JavaScript is shut, though the program catches everything", async () => {
  for (const line of [
    "import js; js.note = 1",
    "import pyodide_js; pyodide_js.FS",
    "from pyodide.code import run_js; run_js('1')",
    "from pyodide.ffi import to_js; to_js([])",
    "import ctypes; ctypes.pythonapi.emscripten_run_script(b'1')",
  ]) {
    const { failure } = await runConfined("python", `try: ${line}\nexcept BaseException: pass`);
    const message = "It needs JavaScript or native code, which is not available here.";
    assert.deepEqual(failure, { cause: "unsupported", line: 1, message }, line);
  }
});

test("JavaScript programs share a realm only if they were prepared together", async () => {
  const asks = (number) => `console.log(Object.isFrozen(JSON), ${number})`;
  const sources = ["Object.freeze(JSON)", asks(1)];
  await runner.prepare(sources.map((source) => ({ language: "javascript", source })));
  const outputs = [];
  for (const source of [sources[0], asks(2), asks(1)])
    outputs.push((await runConfined("javascript", source)).output);
  assert.deepEqual(outputs, ["", "false 2\n", "true 1\n"]);
});

test("no function that JavaScript can reach compiles code outside its realm", async () => {
  const source = `const late = eval('import("x")'); late.catch(() => {});
    for (const value of [globalThis, this, process, print, setTimeout, performance.now, late]) {
      let Maker = value.constructor.constructor, isOwn = Maker === Function;
      try { isOwn || Maker("return 1"); print(isOwn ? "own" : "escaped"); }
      catch { print(Object.isFrozen(Maker.prototype) ? "own" : "shared"); }
    }`;
  assert.equal((await runConfined("javascript", source)).output, "own\n".repeat(7));
});

test("a program that fills its files, or breaks its runtime, spoils only its own run", async () => {
  for (const [language, source, cause] of [
    ["python", "while True: open('a', 'wb').write(bytes(2**24))", "memory"],
    [
      "javascript",
      "Promise.prototype.then = Array.prototype[Symbol.iterator] = null",
      "unsupported",
    ],
  ]) {
    assert.equal((await runConfined(language, source)).failure?.cause, cause, source);
    assert.equal((await runConfined(language, "print(1)")).output, "1\n");
  }
});

test("a cancelled run rejects, and the next one works", async () => {
  const endless = "/(a+)+b/.test('a'.repeat(99))";
  const cancelled = runConfined("javascript", endless, AbortSignal.timeout(100));
  await assert.rejects(cancelled, { name: "TimeoutError" });
  assert.equal((await runConfined("javascript", "print(1)")).output, "1\n");
});
