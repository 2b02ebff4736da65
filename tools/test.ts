// Runs the usual suites, those named (npm test -- rust node), or everything (npm test -- all).
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { installBrowserIfMissing } from "./browser";
import { run, runNode } from "./run";

function nodeTests(folder: string): void {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => `${folder}/${file}`);
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, "--import", "tsx", ...flags, ...paths);
}

const SUITES: Record<string, () => void> = {
  rust: () => run("cargo", "test", "--locked"),
  node: () => nodeTests("tests/node"),
  listings: () => nodeTests("tests/listings"),
  browser: () => runNode("@playwright/test/cli.js", "test"),
  engines: () => nodeTests("tests/engines"),
  install: () => nodeTests("tests/install"),
};
const USUAL = ["rust", "node", "listings", "browser"];
const NEED_CHROMIUM = ["browser", "install"];

let names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
if (names.includes("all")) {
  names = Object.keys(SUITES);
  process.env["QUEENSTEP_FULL"] = "1";
  process.env["QUEENSTEP_SEEDS"] ??= "1,2,3,4,5";
}
const suites = names.map((name) => {
  const suite = SUITES[name];
  if (suite) return suite;
  throw new Error(`There is no suite "${name}". Try ${Object.keys(SUITES).join(", ")} or all.`);
});

if (names.some((name) => NEED_CHROMIUM.includes(name))) await installBrowserIfMissing();
for (const suite of suites) suite();
