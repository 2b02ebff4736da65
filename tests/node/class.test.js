// From a class's download to its marks.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LAYOUTS, downloadOf, rowsOf } from "./class/downloads.js";
import { CASES, CLASS, EXERCISE, ONE_JAVASCRIPT, SOURCES, changed } from "./class/work.js";
import { folderOf, linesOf, replayIn } from "./folder.js";
import { allOf, full } from "./full.js";
import { fullRunTestWithCompilers, posix } from "./native/machine.js";

const fullRunTest = fullRunTestWithCompilers();

/** Java and C++ are slow, so each is in only one download, unless QUEENSTEP_WHOLE_CLASS is set. */
const COMPILED = { Moodle: "cpp", "GitHub Classroom": "java" };
const MARKING = ["--exercise", "spaced.toml", "--csv", "marks.csv"];

const exerciseOf = (cases, more = "") => `version = 1
title = "Spaced bits"
function = "spaced"
order = "any"
language = "javascript"
cases = ${JSON.stringify(cases.map((n) => [n]))}
solution = '''
${ONE_JAVASCRIPT}'''
${more}`;
const startingWith = (line) => changed(ONE_JAVASCRIPT, "  const found", `${line}\n  const found`);

for (const [site, layout] of Object.entries(LAYOUTS)) {
  fullRunTest(`a class goes from its ${site} zip to a right CSV`, (t) => {
    const isIn = ({ compiled }) =>
      !compiled || compiled === COMPILED[site] || process.env.QUEENSTEP_WHOLE_CLASS;
    const students = CLASS.filter(isIn);
    const files = { [layout.zip]: downloadOf(layout, students), "spaced.toml": EXERCISE };
    const { check, read } = folderOf(t, files);
    assert.equal(check(layout.zip, ...MARKING, "--no-fix").status, 1);
    const rows = rowsOf(read("marks.csv"));
    assert.equal(rows.length, students.length);
    for (const student of students) {
      const [name, { id, isLate, expected }] = [layout.nameOf(student), student];
      const isShared = students.some((other) => other !== student && layout.nameOf(other) === name);
      const written = (isShared ? `${name} (${id})` : name).replace(/^=/, "'=");
      const row = rows.find((each) => each.student === written);
      const { verdict, passed, fault, file = "", line = "" } = expected;
      assert.deepEqual(
        [row?.verdict, row?.passed, row?.cases, row?.fault, row?.line, row?.late],
        [verdict, passed, CASES, fault, line, isLate && site === "Canvas" ? "late" : ""].map(
          String,
        ),
        `${name}: ${row?.message}`,
      );
      assert.ok(row.file.replace("-1.", ".").endsWith(file), `${name}: ${row.file}`);
    }
  });
}

test("each student has a row, in which nothing that they wrote is a formula", (t) => {
  const { check, read } = folderOf(t, {
    "spaced.toml": exerciseOf([1, 2, 3, 4]),
    "class/Zoë/a.js": startingWith(
      "if (n === 2) throw Error('x;=1\\n=2'); if (n === 3) return [];",
    ),
    "class/=1+1/": "",
    "class/notes.md": "",
  });
  const lines = linesOf(check("class", ...MARKING, "--json", "--no-fix"));
  assert.deepEqual(
    lines.map(({ student }) => student),
    ["=1+1", "Zoë"],
  );
  const text = read("marks.csv");
  assert.ok(text.startsWith("\ufeffstudent,"));
  assert.doesNotMatch(text, /[,;\n]"?[=+@-]/);
  const [nothing, crashing] = rowsOf(text);
  assert.match(nothing.message, /Nothing was handed in/);
  assert.deepEqual(
    [crashing.student, crashing.passed, crashing.cases, crashing.fault, crashing.line],
    ["Zoë", "2", "4", "exception", "14"],
  );
});

test("endless cases hide none of the later ones", full, (t) => {
  const cases = Array.from({ length: 200 }, (_, at) => 1 + (at % 4));
  const accepts = "accepts = 'function accepts(answer, n) { return answer.length > n; }'";
  const { check, read } = folderOf(t, {
    "spaced.toml": exerciseOf(cases, accepts),
    "a.js": startingWith("while (n % 2); if (n === 4) return [];"),
  });
  check("a.js", ...MARKING, "--no-fix");
  assert.equal(rowsOf(read("marks.csv"))[0].passed, "50");
});

test("a hidden change is in nothing that a student is given", full, (t) => {
  const { search, rule } = SOURCES.JAVASCRIPT;
  const work = { "in/spaced.js": search, "in/rule.js": changed(rule, "||", "&&") };
  const given = (more) => {
    const { check, read } = folderOf(t, { ...work, "spaced.toml": exerciseOf([1, 2, 5], more) });
    const flags = ["--gradescope", "results.json", "--html", "pages", "--json"];
    const result = check("in", ...MARKING, ...flags);
    const replay = replayIn(read(linesOf(result)[0].page));
    return [result.stdout, replay, ...["results.json", "marks.csv", "pages/index.html"].map(read)];
  };
  const hasChange = (text) => text.includes("|| !bits");
  assert.deepEqual(given("").map(hasChange), [true, true, true, false, false]);
  const hidden = given("show_change = false");
  assert.deepEqual(hidden.filter(hasChange), []);
  for (const text of hidden) assert.match(text, /line 2 of rule\.js/);
});

test("faults are grouped by the slip that a fix mends, or else by their symptom", full, (t) => {
  const { check } = folderOf(t, {
    "spaced.toml": exerciseOf([1, 2, 5]),
    "class/ada.js": changed(ONE_JAVASCRIPT, "||", "&&"),
    "class/cem.js": changed(ONE_JAVASCRIPT, "!bits.ends", "bits.ends"),
    "class/dee.js": "function spaced(n) { return []; }",
  });
  const { stdout } = check("class", ...MARKING);
  assert.match(stdout, /2 A comparison or an expression is wrong: ada, cem\n/);
  assert.match(stdout, /1 Leaves out answers: dee\n/);
});

test("a line is named in its own file, and a program's own words are left alone", full, (t) => {
  const { check } = folderOf(t, {
    "spaced.toml": exerciseOf([1, 2]),
    "in/spaced.js": 'const { fail } = require("./rule");\nfunction spaced(n) { return fail(); }',
    "in/rule.js": '\nexports.fail = () => { throw Error("bad line 1"); };',
  });
  const [{ fault }] = linesOf(check("in", "--exercise", "spaced.toml", "--json", "--no-fix"));
  assert.match(fault.message, /^Line 2 of rule\.js: Error: bad line 1\. /);
});

test("a folder holds the player once, and a plain file's page its own", full, (t) => {
  const { cwd, check } = folderOf(t, { "class/a.js": "let a;", "class/b.js": "let b;" });
  const isWhole = (page) => statSync(join(cwd, page)).size > 100_000;
  const pagesOf = (...args) => linesOf(check(...args, "--json")).map(({ page }) => isWhole(page));
  assert.deepEqual(pagesOf("class", "--html", "shared"), [false, false]);
  assert.deepEqual(pagesOf("class", "--html", "whole", "--standalone"), [true, true]);
  assert.deepEqual(pagesOf("class/a.js", "--html", "one"), [true]);
  assert.deepEqual(readdirSync(join(cwd, "one")), ["a.js.html"]);
});

test("Ctrl+C keeps what is finished, with its index and marks", allOf(full, posix), async (t) => {
  const stuck = "function spaced(n) { /(a+)+$/.test('a'.repeat(99) + '!'); }";
  const works = [ONE_JAVASCRIPT, ...Array(7).fill(stuck)].map((text, at) => [
    `class/${at}.js`,
    text,
  ]);
  const { cwd, command, read } = folderOf(t, {
    ...Object.fromEntries(works),
    "spaced.toml": exerciseOf([1, 2]),
  });
  const args = [...command, "class", ...MARKING, "--html", "pages"];
  const child = spawn(process.execPath, args, { cwd, detached: true });
  await once(child.stdout, "data");
  process.kill(-child.pid, "SIGINT");
  assert.deepEqual(await once(child, "close"), [null, "SIGINT"]);
  const [first, ...rest] = rowsOf(read("marks.csv"));
  assert.deepEqual([first.verdict, rest.length], ["right", 7]);
  for (const { message } of rest) assert.match(message, /was stopped/);
  assert.ok(read("pages/index.html").includes(`href="${first.replay}"`));
});

fullRunTest("an exercise's files of data can be read in each language", (t) => {
  const { check } = folderOf(t, {
    "word.toml": `version = 1\ntitle = "Word"\ncases = ["a", "b"]
solution = 'print(open("word.txt").read())'\n[files]\n"word.txt" = "queen"`,
    "a.js": 'console.log(require("fs").readFileSync("word.txt", "utf8"));',
    "B.java": `class B { public static void main(String[] a) throws Exception {
      System.out.println(new Scanner(new File("word.txt")).next()); } }`,
    "c.cpp":
      'int main() { std::string word; std::ifstream("word.txt") >> word; std::cout << word; }',
  });
  const lines = linesOf(check("a.js", "B.java", "c.cpp", "--exercise", "word.toml", "--json"));
  assert.deepEqual(
    lines.map(({ verdict }) => verdict),
    ["right", "right", "right"],
    JSON.stringify(lines),
  );
});

test(
  "a stored exercise still gives its files, and one that leads elsewhere is refused",
  full,
  (t) => {
    const stored = readFileSync("tests/stored/exercises/given-files.toml", "utf8");
    const { check } = folderOf(t, {
      "a.py": "from lib import tools\ndef double(n): return tools.times(n, 2)",
      "stored.toml": stored,
      "climbing.toml": changed(stored, '"factor.txt" =', '"../factor.txt" ='),
    });
    assert.match(check("a.py", "--exercise", "stored.toml").stdout, /Right for Doubles/);
    assert.match(check("a.py", "--exercise", "climbing.toml").stderr, /Line 14: Only files can/);
  },
);
