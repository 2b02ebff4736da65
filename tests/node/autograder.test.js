// The autograder, run from its own two scripts in a folder laid out as Gradescope's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CASES, CLASS, EXERCISE, SOURCES, changed } from "./class/work.js";
import { folderOf, writeFiles } from "./folder.js";
import { fullRunTestWithCompilers, linux } from "./native/machine.js";

// With the compilers here, setup.sh has nothing to install.
const test = fullRunTestWithCompilers();
const root = { skip: process.getuid?.() !== 0 && "needs root, as Gradescope gives" };

test("the autograder marks a submission, which cannot reach the exercise", linux, root, (t) => {
  const { cwd, read } = folderOf(t, { "source/exercise.toml": EXERCISE, "results/": "" });
  chmodSync(cwd, 0o755);
  cpSync("autograder", join(cwd, "source"), { recursive: true });
  const run = (...command) => {
    const env = { ...process.env, AUTOGRADER_ROOT: cwd };
    const { status, stderr } = spawnSync(command[0], command.slice(1), { env, encoding: "utf8" });
    assert.equal(status, 0, stderr);
  };
  const packed = join(cwd, "source/queenstep-0.tgz");
  run(
    "tar",
    "-cf",
    packed,
    "--use-compress-program=gzip -1",
    "--transform=s,^,package/,",
    "package.json",
    "dist",
  );
  run("bash", join(cwd, "source/setup.sh"));
  const resultsOf = (files) => {
    rmSync(join(cwd, "submission"), { recursive: true, force: true });
    writeFiles(join(cwd, "submission"), files);
    run(join(cwd, "source/run_autograder"));
    return JSON.parse(read("results/results.json"));
  };

  const { score, tests } = resultsOf(CLASS.find(({ name }) => name === "Eli Fox").files);
  assert.deepEqual([score, tests[0].max_score, tests[0].status], [5, CASES, "failed"]);
  assert.match(tests[0].output, /^spaced\.py: .* at n = 3.*\n.*Line 14 of spaced\.py/);

  // Each of these is right only if it is kept out.
  const [exercise, results] = ["source/exercise.toml", "results"].map((name) => join(cwd, name));
  const java = `if (new File("${exercise}").canRead() || new File("${results}").canWrite()) return null;`;
  const cpp = `if (!access("${exercise}", R_OK) || !access("${results}", W_OK)) return {};`;
  const { JAVA, CPP } = SOURCES;
  for (const files of [
    { "A.java": changed(JAVA.search, "return found", `${java} $&`), "Rule.java": JAVA.rule },
    {
      "a.cpp": `#include <unistd.h>\n${changed(CPP.search, "return found", `${cpp} $&`)}`,
      ...{ "rule.h": CPP.header, "rule.cpp": CPP.rule },
    },
  ]) {
    const { score, tests } = resultsOf(files);
    assert.equal(score, CASES, tests[0].output);
  }
});
