// `queenstep check`, as a person or a script calls it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { full } from "./full.js";

const folder = mkdtempSync(join(tmpdir(), "queenstep-"));
after(() => rmSync(folder, { recursive: true }));

const listing = (name) => readFileSync(`www/listings/${name}`, "utf8");
const RIGHT = listing("javascript/queens-sets.js");
const FORGETFUL = RIGHT.replace(/^ *cols\.delete.*\n/m, "");

/** Writes the files, and checks them with no other program on the PATH. */
function check(files, ...args) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const command = [resolve("dist/cli.js"), "check", ...Object.keys(files), ...args];
  return spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8", env: { PATH: "" } });
}

function checkAsJson(files, ...args) {
  const { status, stdout, stderr } = check(files, "--json", ...args);
  assert.equal(stderr, "");
  return {
    status,
    lines: stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

test("right programs in each language get a line of JSON each, and status 0", full, () => {
  const files = {
    "ada.py": listing("python/queens-sets.py"),
    "bo.js": RIGHT,
    "cy.TS": listing("typescript/queens-sets.ts"),
  };
  const { status, lines } = checkAsJson(files, "--n", "5");
  assert.equal(status, 0);
  const counts = { places: 53, conflicts: 167, backtracks: 53, solutions: 10 };
  const shared = {
    problem: "queens",
    exercise: "n-queens",
    verdict: "right",
    n: 5,
    fault: null,
    counts,
  };
  const [method, { summary }] = lines;
  for (const each of [method.summary, summary]) assert.match(each, /^Right for N-Queens: /);
  assert.deepEqual(lines, [
    { file: "ada.py", student: "ada", language: "python", ...shared, summary: method.summary },
    { file: "bo.js", student: "bo", language: "javascript", ...shared, summary },
    { file: "cy.TS", student: "cy", language: "typescript", ...shared, summary },
  ]);
});

test("a wrong program gets its fault, the change that mends it and its missing boards, and status 1", () => {
  const [{ fault, summary }] = checkAsJson({ "ada.js": FORGETFUL }).lines;
  assert.deepEqual(Object.keys(fault), ["kind", "line", "step", "message", "fix"]);
  const { status, stdout } = check({ "ada.js": FORGETFUL, "bo.js": RIGHT });
  assert.equal(status, 1);
  assert.ok(stdout.startsWith(`ada.js: ${summary}\n  ${fault.message.split("\n")[0]}\n`), stdout);
  const kept = FORGETFUL.split("\n")[fault.line - 1].trim();
  assert.ok(stdout.includes(`    ${fault.line}   ${kept}\n       + cols.delete(col);\n`), stdout);
  assert.match(stdout, /Missing \(2\):\n {4}\. Q \. \. {4}\. \. Q \.\n/);
  assert.match(
    stdout,
    /\nbo\.js: Right.*\n {2}At n = 4: 16 places, .*\n\n2 files: 1 right, 1 wrong\.\n$/,
  );
});

test("with --no-fix there is no search, and so no line", () => {
  const [{ fault }] = checkAsJson({ "ada.js": FORGETFUL }, "--no-fix").lines;
  assert.deepEqual(Object.keys(fault), ["kind", "line", "step", "message"]);
  assert.deepEqual([fault.kind, fault.line], ["not-undone", null]);
});

test("the problem follows the method's name, unless it is given", full, () => {
  const subsets = "(nums) => nums.reduce((all, x) => all.concat(all.map((s) => [...s, x])), [[]]);";
  const named = checkAsJson({ "a.js": `var subsets = ${subsets}` }, "--n=9");
  const given = checkAsJson({ "a.js": `var powerSet = ${subsets}` }, "--problem", "subsets");
  for (const { lines } of [named, given]) {
    assert.deepEqual([lines[0].problem, lines[0].verdict, lines[0].n], ["subsets", "right", null]);
  }
});

test("a file that runs away, or ends its runtime, does not stop the rest", full, () => {
  const { status, lines } = checkAsJson(
    {
      "loop.js": "function solveNQueens(n) {\n  while (n) {}\n}",
      "quit.js":
        "function solveNQueens(n) { globalThis.console.log(n); globalThis.process.exit(0); }",
      "right.js": RIGHT,
    },
    "--no-fix",
  );
  assert.equal(status, 1);
  assert.deepEqual([lines[0].fault.kind, lines[0].fault.line], ["endless", null]);
  assert.deepEqual(
    lines.map(({ verdict }) => verdict === "right"),
    [false, false, true],
  );
});

test("a file that cannot be read says why, and does not stop the rest", () => {
  writeFileSync(join(folder, "huge.js"), "");
  truncateSync(join(folder, "huge.js"), 2 ** 26);
  const files = { "wide.js": Buffer.from(`\uFEFF${RIGHT}`, "utf16le"), "notes.txt": RIGHT };
  const { status, lines } = checkAsJson(
    files,
    "huge.js",
    "absent.py",
    resolve("www/listings/javascript/queens-sets.js"),
  );
  assert.equal(status, 1);
  assert.equal(lines.pop().verdict, "right");
  const reasons = [/Save it as UTF-8/, /must end in/, /longer than 50,000/, /no such file/];
  reasons.forEach((reason, index) => {
    assert.equal(lines[index].verdict, "unjudged");
    assert.match(lines[index].summary, reason);
  });
});

test("a file is judged the same however it was saved", full, () => {
  const { lines } = checkAsJson({
    "plain.js": FORGETFUL,
    "windows.js": `\uFEFF${FORGETFUL.replaceAll("\n", "\r\n")}`,
    "latin.js": Buffer.from(`${FORGETFUL}// caf\xe9`, "latin1"),
  });
  const [plain, ...others] = lines.map(({ fault }) => fault);
  assert.equal(plain.kind, "not-undone");
  assert.deepEqual(others, [plain, plain]);
});

test("a program cannot send control codes to the terminal", () => {
  const files = { "loud.js": 'function solveNQueens(n) { throw Error("\x1b[2J\x9b\u202e\\r"); }' };
  for (const flags of [[], ["--json"]]) {
    const { stdout } = check(files, "--no-fix", ...flags);
    assert.ok(stdout.includes("\\u001b[2J"));
    assert.doesNotMatch(stdout.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

test("it ends quietly when its reader leaves", async () => {
  const child = spawn(process.execPath, ["dist/cli.js", "check", "a.js", "b.js", "c.js"]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  assert.deepEqual([errors.join(""), status], ["", 1]);
});

test("a wrong call is refused in one line, with status 2", () => {
  for (const [args, words] of [
    [[], /name a file/],
    [["a.js", "--n", "0"], /--n: expected a whole number from 1 to 32, but got "0"/],
    [["a.js", "--n"], /--n: expected/],
    [["a.js", "--problem", "chess"], /--problem: expected one of queens, sudoku/],
    [["a.js", "--json=yes"], /there is no option "--json=yes"/],
    [["a.js", "--port", "80"], /there is no option "--port"/],
  ]) {
    const { status, stdout, stderr } = check({}, ...args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^queenstep check: .*\n$/);
    assert.match(stderr, words);
  }
});

test("--help says that programs are confined, and lists the flags", () => {
  const { status, stdout } = check({}, "--help");
  assert.equal(status, 0);
  assert.match(stdout, /is confined.*--n.*--problem.*--json.*--trust/s);
});
