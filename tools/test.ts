// Runs the usual suites, or those named: npm test -- rust node listings browser engines install
import { readdirSync } from "node:fs";
import { run, runNode } from "./run";

function nodeTests(folder: string): void {
  const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => `${folder}/${file}`);
  run(process.execPath, "--import", "tsx", "--test", "--test-reporter=spec", ...paths);
}

const SUITES: Record<string, () => void> = {
  rust: () => run("cargo", "test", "--locked"),
  node: () => nodeTests("tests/node"),
  listings: () => nodeTests("tests/listings"),
  browser: () => runNode("@playwright/test/cli.js", "test"),
  engines: () => nodeTests("tests/engines"),
  install: () => nodeTests("tests/install"),
};
/** These build the last commit from nothing, which takes minutes. They run only when named. */
const SLOW = ["install"];

const named = process.argv.slice(2);
const usual = Object.keys(SUITES).filter((name) => !SLOW.includes(name));
for (const name of named.length > 0 ? named : usual) {
  const suite = SUITES[name];
  if (!suite)
    throw new Error(`There is no suite "${name}". They are: ${Object.keys(SUITES).join(", ")}.`);
  suite();
}
