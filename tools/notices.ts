// Writes dist/NOTICES.txt: the licences of the packages and crates that dist/ has built in.
import type { Metafile } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TARGET } from "./target.js";

/** A name, and the folder that holds its licence. */
type Part = [name: string, folder: string];

function packages(bundles: Metafile[]): Part[] {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const found = inputs.map((file) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file));
  return found.flatMap((match): Part[] => (match?.[1] ? [[match[1], match[0]]] : []));
}

function crates(): Part[] {
  const cargo = (...args: string[]): string =>
    execFileSync("cargo", [...args, "--locked", "--features", "web"], {
      encoding: "utf8",
      maxBuffer: 1e8,
    });
  const linked = cargo(
    "tree",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    `--target=${TARGET}`,
  );
  const metadata: {
    packages: { name: string; version: string; source: unknown; manifest_path: string }[];
  } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`));
  return metadata.packages
    .filter(
      ({ name, version, source }) => source && `\n${linked}`.includes(`\n${name} v${version}`),
    )
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/** Where there is a choice of licence, the MIT one. */
function licence(folder: string): string {
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const file = files.find((each) => /mit/i.test(each)) ?? files[0];
  return file
    ? readFileSync(join(folder, file), "utf8").trim()
    : "Its package holds no licence file.";
}

/** Pyodide's package holds neither its own licence, nor that of the CPython inside it. */
function python(): [name: string, notice: string][] {
  const read = (file: string): string => readFileSync(file, "utf8").trimEnd();
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  const pyodide = [
    `queenstep-python.js holds Pyodide ${version}, bundled but not otherwise changed. Its source`,
    `is at https://github.com/pyodide/pyodide/tree/${version}, under this licence.`,
  ];
  const cpython = [
    "queenstep-python.js holds CPython, as Pyodide patches it to run on WebAssembly. The notices",
    "of the libraries inside it are at https://docs.python.org/3/license.html.",
  ];
  const notice = (lines: string[], file: string): string =>
    [...lines, "", read(`tracers/python/licences/${file}`)].join("\n");
  return [
    ["pyodide", notice(pyodide, "pyodide.txt")],
    ["CPython", notice(cpython, "cpython.txt")],
  ];
}

export function writeNotices(bundles: Metafile[]): void {
  const parts = [...new Map([...packages(bundles), ...crates()])];
  const found = parts.map(([name, folder]) => [name, licence(folder)] as const);
  const notices = new Map([...found, ...python()]);
  const sections = [...notices].map(([name, notice]) => `== ${name}\n\n${notice}\n`);
  writeFileSync(
    "dist/NOTICES.txt",
    ["Queenstep is built with the following.\n", ...sections].join("\n"),
  );
}
