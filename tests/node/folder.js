// Runs `queenstep check` in a temporary folder of files, and reads what it gives.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { TRUST_FLAGS, folderFor } from "./native/machine.js";

/** A name that ends in a slash is an empty folder. */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name.endsWith("/") ? name : dirname(name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), text);
  }
}

/** A new folder with these files. Each `check` in it is given the `flags`. */
export function folderOf(context, files, ...flags) {
  const cwd = folderFor(context);
  writeFiles(cwd, files);
  const command = [resolve("dist/cli.js"), "check", ...TRUST_FLAGS, ...flags];
  const check = (...args) =>
    spawnSync(process.execPath, [...command, ...args], { cwd, encoding: "utf8" });
  return { cwd, command, check, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

/** What a check with --json printed. */
export const linesOf = ({ stdout }) =>
  stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));

/** The JSON that a saved replay's page holds, as text. */
export function replayIn(page) {
  const [, packed] = /id="replay">(.*?)</.exec(page);
  return gunzipSync(Buffer.from(packed, "base64")).toString();
}
