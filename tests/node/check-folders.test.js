// `queenstep check` on a folder, and the files that --html writes.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderOf as anyFolderOf, linesOf, replayIn } from "./folder.js";
import { full } from "./full.js";

const RIGHT = readFileSync("www/listings/javascript/queens-sets.js", "utf8");
const FORGETFUL = RIGHT.replace(/^ *cols\.delete.*\n/m, "");

const folderOf = (context, files) => anyFolderOf(context, files, "--no-fix");

test("a folder is checked in order, and ends with what was skipped and the kinds of fault", (t) => {
  const { cwd, check } = folderOf(t, {
    "class/no 10/queens.js": FORGETFUL,
    "class/no 9/week 3/queens.js": FORGETFUL,
    "class/no 2/queens.js.txt": RIGHT,
    "class/no 2/report.pdf": "",
    "class/no 3/queens.js": "function (",
    "class/no 4/queens.js": "\n",
    "class/no 5/": "",
    "class/no 6.rar": "",
    "class/no 7/env/pyvenv.cfg": "",
    "class/no 7/env/bin/activate.py": "",
    "class/.DS_Store": "",
    "class/__MACOSX/no 2/._queens.js": "\0",
  });
  symlinkSync(cwd, join(cwd, "class/round"), "junction");
  const { status, stdout } = check("class");
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/(?<=^class.no )\d+/gm), ["2", "3", "4", "9", "10"]);
  assert.deepEqual(stdout.slice(stdout.indexOf("Skipped")).split("\n"), [
    "Skipped, made by a tool: __MACOSX, no 7/env",
    "Skipped, hidden: .DS_Store",
    "Skipped, another kind of file: no 2/report.pdf",
    "Skipped, empty: no 5",
    "Skipped, not a zip: no 6.rar",
    "Skipped, a link: round",
    "",
    "5 files: 1 right, 3 wrong, 1 not judged.",
    "  2 Does not undo a change: no 9/week 3/queens.js, no 10/queens.js",
    "  1 Does not compile: no 3/queens.js",
    "  1 Not judged: no 4/queens.js",
    "",
  ]);
});

test("with --json the summary goes to standard error", full, (t) => {
  const result = folderOf(t, { "a.js": RIGHT, "b/a.js": RIGHT }).check(".", "--json");
  assert.deepEqual([result.status, linesOf(result).length], [0, 2]);
  assert.match(result.stderr, /2 files: 2 right/);
});

test("a folder with no programs, or an archive, is not taken for a right one", (t) => {
  const { check } = folderOf(t, { "empty/": "", "essays/a.pdf": "", "class.7z": "" });
  const result = check("empty", "essays", "class.7z", "--json");
  const [empty, essays, archive] = linesOf(result).map(({ summary }) => summary);
  assert.equal(result.status, 1);
  for (const summary of [empty, essays]) assert.match(summary, /has no file that ends in \.py/);
  assert.match(archive, /Unpack it/);
});

test("a notebook is its code cells", full, (t) => {
  const cell = (cell_type, text) => ({ cell_type, source: text.split(/(?<=\n)/) });
  const [first, ...rest] = readFileSync("tests/own/programs/contest.py", "utf8").split("\n\n\n");
  const cells = [
    cell("markdown", "My queens"),
    cell("code", `!pip install rich\n${first}`),
    cell("code", `%%time\n${rest.join("")}`),
  ];
  const { check } = folderOf(t, {
    "a.ipynb": JSON.stringify({ cells }),
    "b.ipynb": JSON.stringify({ cells, metadata: { kernelspec: { language: "R" } } }),
    "c.ipynb": "{",
  });
  const [python, other, damaged] = linesOf(check(".", "--json"));
  assert.deepEqual([python.language, python.verdict], ["python", "right"]);
  assert.match(other.summary, /must be in Python/);
  assert.match(damaged.summary, /not a notebook/);
});

test(
  "each page has its own name, and holds its own file and no path of this computer",
  full,
  (t) => {
    const files = { "a b.js": `${RIGHT}// one`, "a-b.js": `${RIGHT}// two`, "A/b.js": FORGETFUL };
    const { cwd, check, read } = folderOf(t, files);
    const lines = linesOf(check(cwd, "--json", "--html", "pages"));
    const pages = readdirSync(join(cwd, "pages"));
    assert.equal(lines.length, 3);
    assert.equal(new Set(pages.map((page) => page.toLowerCase())).size, 5);
    for (const { file, page, fault } of lines) {
      const replay = JSON.parse(replayIn(read(page)));
      assert.deepEqual([replay.version, join(cwd, replay.name)], [1, file]);
      assert.deepEqual([replay.source, replay.finding.fault], [files[replay.name], fault]);
      assert.ok(!(read(page) + JSON.stringify(replay)).includes(cwd));
    }
  },
);

test("checking again replaces the pages, and does not check them", full, (t) => {
  const { cwd, check } = folderOf(t, { "a.js": RIGHT });
  const [first, second] = [1, 2].map(() => check(".", "--html", "pages").stdout);
  assert.equal(second, first);
  assert.deepEqual(readdirSync(join(cwd, "pages")).sort(), [
    "a.js.html",
    "index.html",
    "queenstep-replay.js",
  ]);
});

test("--html refuses what it could not or should not write to, before anything runs", full, (t) => {
  const { check, read } = folderOf(t, { "a.js": RIGHT, "site/index.html": "Mine", plain: "" });
  for (const [folder, words] of [
    ["site", /has an index.html of its own/],
    ["plain", /a folder that can be written to/],
    ["a.js", /expected the folder to save the pages in/],
  ]) {
    const { status, stdout, stderr } = check(".", "--html", folder);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, words);
  }
  assert.equal(read("site/index.html"), "Mine");
});
