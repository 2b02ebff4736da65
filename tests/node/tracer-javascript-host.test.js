// What a JavaScript program finds around it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "./javascript.js";

const READERS = [
  'console.log(+require("fs").readFileSync(0, "utf8"))',
  'import fs from "node:fs"; console.log(+fs.readFileSync("/dev/stdin").toString().trim())',
  'import { readFileSync as read } from "fs"; console.log(+read(process.stdin.fd))',
  'const rl = require("readline").createInterface({}); rl.question("", (n) => { console.log(n); rl.close(); })',
  'import * as readline from "readline/promises"; console.log(await readline.createInterface({}).question(""))',
  'let n; require("readline").createInterface({}).on("line", (l) => (n = l)).on("close", () => console.log(n))',
  '(async () => { for await (const line of require("readline").createInterface({})) console.log(line); })()',
  'let all = ""; process.stdin.resume(); process.stdin.on("data", (d) => (all += d)); process.stdin.on("end", () => console.log(+all))',
  'console.log(prompt("n?"))',
  "let line; while ((line = readline())) print(line)",
  "console.log(process.argv[2])",
  "const [, , n] = process.argv; console.log(n)",
];

test("a script is given its size however it asks", async () => {
  for (const source of READERS) {
    const { output, readInput, failure } = await trace(source, { input: "6\n", argument: "6" });
    assert.deepEqual([output, readInput, failure], ["6\n", true, undefined], source);
  }
});

test("a script that only asks whether it is the main one has read nothing", async () => {
  const { output, readInput } = await trace(`import { fileURLToPath } from "url";
    if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(8);`);
  assert.deepEqual([output, readInput], ["8\n", false]);
});

test("wanting more input than there is has its own cause", async () => {
  for (const source of ["prompt(); prompt().trim()", "while (prompt() !== 'quit');"]) {
    assert.equal((await trace(source, { input: "4\n" })).failure.cause, "input");
  }
});

test("every way of printing is kept, recorded or not", async () => {
  const source = `console.log("%d of", 2, [["Q"]], new Set([1]), { a: null }); console.table([[1, 10]]);
    process.stdout.write("a"); document.write("b<br>"); alert("c"); console.time(); process.exit(3); print("d");`;
  const { output, failure } = await trace(source, { record: false });
  assert.equal(output, "2 of [ [ 'Q' ] ] Set(1) { 1 } { a: null }\n 1 10\nab\nc\n");
  assert.equal(failure, undefined);
});

test("timers keep their order, and never wait", async () => {
  const { output } = await trace(`const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    sleep(9e6).then(() => print("last")); clearTimeout(setTimeout(print, 1, "never"));
    let turns = 0; const id = setInterval(() => (++turns === 2 ? clearInterval(id) : print("turn")), 5e5);
    (async () => { await sleep(1000); print("soon"); })(); print("now");`);
  assert.equal(output, "now\nsoon\nturn\nlast\n");
});

test("what is not here is named in one sentence, and is no mistake", async () => {
  for (const [source, what] of [
    ['\nconst _ = require("lodash");', "the module `lodash`"],
    ['\nimport { Board } from "./board.js";', "the module `./board.js`"],
    ['\nrequire("fs").existsSync("n.txt");', "`fs.existsSync`"],
    ['\nrequire("fs").readFileSync("n.txt");', "the file `n.txt`"],
    ['\ndocument.getElementById("board");', "a web page's `document`"],
    ['\ndescribe("queens", () => {});', "a test runner's `describe`"],
  ]) {
    const message = `It uses ${what}, which is not available here.`;
    assert.deepEqual((await trace(source)).failure, { cause: "unsupported", line: 2, message });
  }
  const guarded = await trace('if (typeof document !== "undefined") document.body.remove();');
  assert.equal(guarded.failure, undefined);
});

test("nothing is left over for the next run", async () => {
  const look = "print(typeof leak, [].last, [3].includes(3), Math.abs(-1), Math.random());";
  const before = await trace(look);
  await trace(`leak = 1; Array.prototype.last = 2; Array.prototype.includes = () => 0; delete Math.abs;
    Math.random(); setTimeout(() => (leak = 2)); null.x;`);
  assert.match(before.output, /^undefined {2}true 1 0\.\d+\n$/);
  assert.equal((await trace(look)).output, before.output);
});
