// What a JavaScript program finds around it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "./run.js";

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
    ['\nconst chalk = require("chalk");', "the module `chalk`"],
    ['\nimport { Board } from "./board.js";', "the module `./board.js`"],
    ['\nrequire("fs").readdirSync(".");', "`fs.readdirSync`"],
    ['\nrequire("fs").readFile("n.txt", (error) => print(error));', "the file `n.txt`"],
    ['\nrequire("fs").writeFileSync("../out/n.txt", "");', "the file `../out/n.txt`"],
    ['\nrequire("node:child_process");', "another process"],
    ['\nimport "https";', "the network"],
    ["\nglobalThis.process.env.SIZE.trim();", "the environment variable `SIZE`"],
    ["\nnew TreeNode(1);", "LeetCode's `TreeNode`"],
    ["\nconst board = <div />;", "HTML or JSX"],
    ["\n@sealed class Board {}", "a decorator"],
    ['\nrequire("fs").readFileSync("n.txt");', "the file `n.txt`"],
    ['\ndocument.getElementById("board");', "a web page's `document`"],
    ['\ndescribe("queens", () => {});', "a test runner's `describe`"],
  ]) {
    const message = `It needs ${what}, which is not available here.`;
    assert.deepEqual((await trace(source)).failure, { cause: "unsupported", line: 2, message });
  }
  const guarded = await trace('if (typeof document !== "undefined") document.body.remove();');
  assert.equal(guarded.failure, undefined);
});

test("a built-in that is newer than the engine works, or is named", async () => {
  for (const [source, isHere, what] of [
    ["new Set([1]).union(new Set([2])).size", "union" in Set.prototype, "Set.prototype.union"],
    ["[2].values().toArray()[0]", "toArray" in [].values(), "Iterator.prototype.toArray"],
    ["Math.sumPrecise([1, 1])", "sumPrecise" in Math, "Math.sumPrecise"],
  ]) {
    const { output, failure } = await trace(`print(${source})`);
    const message = `It needs a newer JavaScript's \`${what}\`, which is not available here.`;
    assert.deepEqual([output, failure?.message], isHere ? ["2\n", undefined] : ["", message]);
  }
  assert.equal((await trace("new Set([1]).map(print)")).failure.cause, "exception");
});

test("a TypeScript namespace is named, and not dropped", async () => {
  const source = "\nnamespace Queens { export const n = 8; }\nprint(Queens.n);";
  const message = "It needs a namespace, which is not available here.";
  const { failure } = await trace(source, { language: "typescript" });
  assert.deepEqual(failure, { cause: "unsupported", line: 2, message });
});

test("what LeetCode supplies is there, with or without an import", async () => {
  for (const source of [
    "print(_.sum(_.cloneDeep([3, 4]))); _.sum = null",
    'import _, { sum } from "lodash"; print(sum(_.range(3, 5)))',
    'print(require("lodash/sum")(structuredClone([7])))',
    "const least = new MinPriorityQueue(); least.enqueue(9).enqueue(7); print(least.dequeue())",
    "print(new Queue([3]).dequeue() + new Deque([1, 4]).popBack())",
    'const { MaxHeap } = require("@datastructures-js/heap"); print(new MaxHeap().push(7).top())',
    "class Queue { size = 7 } for (const _ of [0]) print(new Queue().size)",
  ]) {
    const { output, failure } = await trace(source);
    assert.deepEqual([output, failure], ["7\n", undefined], source);
  }
});

test("a scratch file can be written and read, and is gone by the next run", async () => {
  const source = `const fs = require("fs"), file = require("path").join(__dirname, "output.txt");
    print(fs.existsSync("output.txt"));
    fs.createWriteStream(file).end("a"); fs.appendFileSync("./output.txt", "b");
    fs.appendFile(file, "c", async () => print(await fs.promises.readFile("output.txt", "utf8")));
    try { fs.readFileSync("input.txt") } catch ({ code }) { print(code) }`;
  for (const record of [true, false]) {
    assert.equal((await trace(source, { record })).output, "false\nENOENT\nabc\n");
  }
});

test("nothing is left over for the next run", async () => {
  const look = "print(typeof leak, [].last, [3].includes(3), Math.abs(-1), Math.random());";
  const before = await trace(look);
  await trace(`leak = 1; Array.prototype.last = 2; Array.prototype.includes = () => 0; delete Math.abs;
    Math.random(); setTimeout(() => (leak = 2)); null.x;`);
  assert.match(before.output, /^undefined {2}true 1 0\.\d+\n$/);
  assert.equal((await trace(look)).output, before.output);
});
