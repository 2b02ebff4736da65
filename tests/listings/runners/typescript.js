import { createRequire } from "node:module";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const OPTIONS = ["--strict", "--noUnusedLocals", "--skipLibCheck", "--lib", "es2023"];

export const probe = [process.execPath, TSC, "--version"];

export function execute(jobs, { write, run }) {
  const blocks = jobs.map(
    ({ text, entry, calls }) => `{
      ${text}
      for (const n of [${calls}]) console.log(JSON.stringify(${entry}(n)));
    }`,
  );
  write("main.ts", `declare const console: { log(text: string): void };\n${blocks.join("\n")}`);
  run(process.execPath, [TSC, ...OPTIONS, "--target", "es2022", "main.ts"]);
  return run(process.execPath, ["main.js"]);
}
