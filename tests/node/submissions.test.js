// Whose each file of a download is, and what an archive may not do.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readBatch } from "../../cli/check/submissions/index.ts";
import { zipOf } from "./class/downloads.js";
import { folderOf } from "./folder.js";

const CODE = "print(1)";
const READING = { given: [], names: [], isOne: false, isMarked: true };

async function batchOf(context, files, path = Object.keys(files)[0].split("/")[0]) {
  const { cwd } = folderOf(context, files);
  return { cwd, ...(await readBatch([join(cwd, path)], READING)) };
}

const ownersIn = ({ jobs }) => jobs.map(({ student, file }) => `${student.name}: ${file}`);

/** The zip, with the size that it declares for its last file changed. */
function declaring(zip, bytes) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(bytes, copy.lastIndexOf("PK\x01\x02") + 24);
  return copy;
}

test("Canvas's names give the student, a late mark and the latest of two uploads", async (t) => {
  const names = [
    ...["abaraada_11_90_a.py", "abaraada_11_95_a-1.py", "anon_x7Kq2_91_b_2_3_c.py"],
    ...["lee_sam_LATE_12_92_a.py", "lee_sam_13_text.html"],
  ];
  const batch = await batchOf(t, Object.fromEntries(names.map((name) => [`in/${name}`, CODE])));
  assert.deepEqual(ownersIn(batch), [
    ...["abaraada: a-1.py", "anon_x7Kq2: b_2_3_c.py"],
    ...["lee_sam (13): ", "lee_sam (12): a.py"],
  ]);
  assert.deepEqual(
    batch.jobs.map(({ student }) => student.isLate),
    [false, false, false, true],
  );
});

test("Moodle's files are told apart with folders and without, in each of two downloads", async (t) => {
  const batch = await batchOf(t, {
    "in/a.zip": zipOf({
      "Ada Abara_7_assignsubmission_file_/a.py": CODE,
      "Ada Abara_7_assignsubmission_onlinetext_/onlinetext.html": "",
    }),
    "in/b/Bo Chen_8_assignsubmission_file_my_1_2_b.py": CODE,
  });
  assert.deepEqual(ownersIn(batch), ["Ada Abara: a.py", "Bo Chen: my_1_2_b.py"]);
});

test("a folder is one submission only if its files make one program", async (t) => {
  const project = { "ada/main.py": "import lib.board", "ada/lib/board.py": CODE };
  assert.deepEqual(ownersIn(await batchOf(t, project)), ["ada: main.py"]);
  const { jobs } = await batchOf(t, { "in/a.py": "import b", "in/b.py": CODE, "in/c.py": CODE });
  assert.deepEqual(
    jobs.map(({ files }) => files.length),
    [1, 1, 1],
  );
});

test("a lone document is a student's, and the lecturer's notes are nobody's", async (t) => {
  const batch = await batchOf(t, { "in/ada.py": CODE, "in/bo.pdf": "", "in/notes.md": "" });
  assert.deepEqual(ownersIn(batch), ["ada: ada.py", "bo: "]);
  assert.match(batch.jobs[1].error, /only bo\.pdf/);
});

test("a name that is not UTF-8, or does not say that it is, keeps its accents", async (t) => {
  const named = (bytes) => {
    const blank = "x".repeat(bytes.length);
    const zip = Buffer.from(zipOf({ [`${blank}\\a.py`]: CODE, "zz/a.py": CODE }));
    for (const at of [zip.indexOf(blank), zip.lastIndexOf(blank)]) zip.set(bytes, at);
    return zip;
  };
  for (const bytes of [Buffer.from("Jos\x82", "latin1"), Buffer.from("Jose\u0301")]) {
    assert.equal(ownersIn(await batchOf(t, { "in.zip": named(bytes) }))[0], "Jos\u00e9: a.py");
  }
});

test("a path that climbs out of its archive is skipped, and nothing is unpacked", async (t) => {
  const zip = zipOf({ "../a.py": CODE, "/b.py": CODE, "ada/../bo/c.py": CODE, "bo.py": CODE });
  const batch = await batchOf(t, { "in.zip": zip });
  assert.deepEqual(ownersIn(batch), ["bo: bo.py"]);
  assert.deepEqual(
    batch.skipped.map(({ why }) => why),
    Array(3).fill("outside its archive"),
  );
  assert.deepEqual(readdirSync(batch.cwd), ["in.zip"]);
});

test("an archive that is too large, too deep or lies about its size costs only its own row", async (t) => {
  const zip = zipOf({ "a.py": "#".repeat(100_000) });
  const deep = [1, 2, 3, 4].reduce((inner) => zipOf({ "z.zip": inner }), zip);
  const students = { "a.zip": declaring(zip, 3e8), "b.zip": declaring(zip, 10), "c.zip": deep };
  const { jobs } = await batchOf(t, { "in.zip": zipOf({ ...students, "d.py": CODE }) });
  [/more than 200 MB/, /damaged/, /inside 4 others/].forEach((why, at) =>
    assert.match(jobs[at].error, why),
  );
  assert.equal(jobs[3].entry.source, CODE);
  const whole = await batchOf(t, { "in.zip": declaring(zip, 2e9) });
  assert.match(whole.jobs[0].error, /more than 1000 MB/);
});
