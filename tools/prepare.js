// Runs before every npm script: installs what is missing, then builds.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TARGET } from "./target.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/**
 * Output goes to stderr, so that `npm pack --json` stays JSON.
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status !== 0) fail(`"${command} ${args.join(" ")}" failed.`);
}

/** @param {string} message */
function fail(message) {
  console.error(`queenstep: ${message}`);
  process.exit(1);
}

/** @returns {boolean} */
function packagesAreCurrent() {
  /** @type {(file: string) => any} */
  const json = (file) => JSON.parse(readFileSync(file, "utf8"));
  const locked = existsSync("package-lock.json") ? json("package-lock.json").packages : {};
  return Object.keys(json("package.json").devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    if (!existsSync(`${folder}/package.json`)) return false;
    return !locked[folder] || locked[folder].version === json(`${folder}/package.json`).version;
  });
}

const rust = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], {
  encoding: "utf8",
});
if (rust.status !== 0) {
  fail("building needs Rust, and rustc was not found. Install it from https://rustup.rs.");
}
if (!existsSync(rust.stdout.trim())) run("rustup", ["target", "add", TARGET]);
if (!packagesAreCurrent()) {
  // The flags undo whatever the npm command that started this script was given.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
}
run(process.execPath, ["--import", "tsx", "tools/build.ts", ...process.argv.slice(2)]);
