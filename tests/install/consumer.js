// A project outside the checkout that depends on Queenstep, and what must work there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { startServing } from "../node/serving.js";

const TSC = resolve("node_modules/typescript/bin/tsc");

const PROGRAM = `
import { Search, countSolutions, solveNQueens } from "queenstep";
import "queenstep/element";
const walked = [...new Search({ n: 8 })].filter((step) => step.kind === "solution");
console.log([solveNQueens(8).length, await countSolutions(8), walked.length].join());
`;

// A type that had decayed to `any` would leave an expected error unmet.
const TYPED_LIBRARY = `
import { Search, countSolutions, type Snapshot } from "queenstep";
const search = new Search({ n: 8, method: "bitmask" });
export const snapshot: Snapshot = search.snapshot();
export const count: Promise<number> = countSolutions(8, { onProgress: (done) => done.toFixed() });
// @ts-expect-error
new Search({ method: "guess" });
// @ts-expect-error
search.next()?.kind === "jump";
// @ts-expect-error
snapshot.last?.attackers?.[0].line === "knight";
`;
const TYPED_ELEMENT = `
import "queenstep/element";
import { countSolutions } from "queenstep";
const player = document.querySelector("queenstep-player")!;
export const landed: Promise<void> = player.seek(982);
player.addEventListener("step", (event) => event.detail.counts.solutions.toFixed());
countSolutions(8, { signal: new AbortController().signal });
// @ts-expect-error
player.snapshot().steps;
`;

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), "queenstep-"));
  /** Without what `npm test` adds, which points back at the checkout. */
  env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_TEST)/.test(name),
    ),
  );

  write(name, text) {
    const file = join(this.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Returns what it printed, and fails if the command does. */
  run(command, ...args) {
    const options = { cwd: this.folder, env: this.env, encoding: "utf8" };
    const { status, stdout, stderr, error } = spawnSync(command, args, options);
    assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
    return stdout;
  }

  /** Packs a copy whose build script is empty. A build would rewrite dist/ under the other tests. */
  pack() {
    for (const name of ["package.json", "dist", "autograder"]) {
      cpSync(name, join(this.folder, "source", name), { recursive: true });
    }
    this.write("source/tools/prepare.js", "");
    // It is a list up to npm 11, and an object from npm 12.
    const [{ filename }] = Object.values(JSON.parse(this.run("npm", "pack", "--json", "./source")));
    return `./${filename}`;
  }

  install(source, ...flags) {
    this.write("package.json", '{ "name": "course", "private": true, "type": "module" }');
    this.run("npm", "install", "--no-audit", "--no-fund", ...flags, source);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }

  checkFiles() {
    const list = (folder) => readdirSync(join(this.folder, "node_modules", folder)).sort();
    const visible = list("").filter((name) => !name.startsWith("."));
    assert.deepEqual(visible, ["queenstep"]);
    assert.deepEqual(list("queenstep/autograder"), ["run_autograder", "setup.sh"]);
    assert.deepEqual(list("queenstep/dist"), [
      "NOTICES.txt",
      "cli-confined.js",
      "cli-cpp.js",
      "cli.js",
      "element.d.ts",
      "element.js",
      "java",
      "queenstep-editor.js",
      "queenstep-javascript.js",
      "queenstep-python.js",
      "queenstep-replay.js",
      "queenstep.d.ts",
      "queenstep.html",
      "queenstep.js",
      "types.d.ts",
    ]);
  }

  checkProgram() {
    this.write("main.js", PROGRAM);
    assert.equal(this.run(process.execPath, "main.js"), "92,92,92\n");
  }

  checkCommand() {
    for (const listing of ["python/queens-sets.py", "typescript/queens-sets.ts"]) {
      const file = basename(listing);
      this.write(file, readFileSync(`www/listings/${listing}`));
      const line = this.run("npx", "--no-install", "queenstep", "check", file, "--json");
      assert.equal(JSON.parse(line).verdict, "right");
    }
  }

  checkTypes() {
    this.write("library.ts", TYPED_LIBRARY);
    this.write("element.ts", TYPED_ELEMENT);
    for (const resolution of ["nodenext", "bundler"]) {
      const module = resolution === "bundler" ? "esnext" : resolution;
      const flags = `--noEmit --strict --skipLibCheck false --skipDefaultLibCheck --target es2022 --module ${module} --moduleResolution ${resolution}`;
      this.run(process.execPath, TSC, ...flags.split(" "), "--lib", "es2022", "library.ts");
      this.run(process.execPath, TSC, ...flags.split(" "), "--lib", "es2022,dom", "element.ts");
    }
  }

  async checkPage(page) {
    const args = ["--no-install", "queenstep", "--no-open", "--port", "0"];
    const { address, stop } = await startServing("npx", args, { cwd: this.folder, env: this.env });
    try {
      await page.goto(`${address}#n=8&step=end`);
      await page.getByRole("status").getByText("92 solutions in 17,868 steps").waitFor();
    } finally {
      await stop();
    }
  }
}
