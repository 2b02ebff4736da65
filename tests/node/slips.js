// Right programs with one slip each, which are model-labelled. The language's own tools run each fix.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { languageOf } from "../../cli/check/files.ts";
import { applyFix } from "../../common/fix/apply.ts";
import { findFix } from "../../common/fix/index.ts";
import { changed, checked } from "./judge.js";
import { folderFor } from "./native/machine.js";

/** Each file has a call, what that must print, and its slips. */
const PROGRAMS = JSON.parse(readFileSync("tests/own/slips.json", "utf8"));

export function rightProgram(file) {
  return { language: languageOf(file), source: readFileSync(`tests/own/slips/${file}`, "utf8") };
}

/** For each language: the whole program around a call, and the commands that run it. */
const TOOLS = {
  ".py": [(source, call) => `${source}\n${call}`, (path) => [["python3", path]]],
  ".js": [(source, call) => `${source}\n${call}`, (path) => [[process.execPath, path]]],
  ".ts": [
    (source, call) => `${source}\n${call}`,
    (path) => [[process.execPath, "--import", "tsx", path]],
  ],
  ".java": [
    (source, call) =>
      `import java.util.*;\nclass Main { public static void main(String[] a) { ${call} } }\n${source}`,
    (path) => [["java", path]],
  ],
  ".cpp": [
    (source, call) =>
      `${["algorithm", "functional", "iostream", "vector"].map((name) => `#include <${name}>\n`).join("")}` +
      `using namespace std;\n${source}\nint main() { ${call} }`,
    (path) => [["g++", "-std=c++17", path, "-o", `${path}.out`], [`${path}.out`]],
  ],
};

/** Fails unless the language's own tools print the right answer. */
export function assertRunsRight(context, file, source) {
  const [whole, commands] = TOOLS[extname(file)];
  const path = join(folderFor(context), `Main${extname(file)}`);
  writeFileSync(path, whole(source, PROGRAMS[file].call));
  const ran = commands(path).map(([name, ...args]) => spawnSync(name, args, { encoding: "utf8" }));
  const errors = ran.map(({ stderr, error }) => stderr ?? error).join("");
  assert.equal(ran.at(-1).stdout?.trim(), PROGRAMS[file].prints, errors);
}

/** Declares a test for each slip in the files with these endings. `optionsOf` takes its file and index. */
export function testSlips(endings, test, runner, optionsOf = () => ({})) {
  for (const [file, { slips }] of Object.entries(PROGRAMS)) {
    if (!endings.includes(extname(file))) continue;
    for (const [at, { right, wrong, line }] of slips.entries()) {
      const name = `${file} with ${JSON.stringify(wrong)} for ${JSON.stringify(right)}`;
      test(`${name} is mended on line ${line}`, optionsOf(file, at), async (context) => {
        const program = changed(rightProgram(file), right, wrong);
        const check = await checked(program, { using: runner });
        assert.ok(await findFix(check, runner), check.report().summary);
        const { fault } = check.report();
        assert.deepEqual([fault.line, fault.fix.line], [line, line], fault.fix.text);
        assert.equal(check.faultSource().snapshot().step, fault.step);
        assertRunsRight(context, file, applyFix(program.source, fault.fix));
      });
    }
  }
}
