// Writes dist/NOTICES.txt: the licences of the packages and crates that dist/ has built in.
import type { Metafile } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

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

export function writeNotices(bundles: Metafile[]): void {
  const parts = [...new Map([...packages(bundles), ...crates()])];
  const sections = parts.map(([name, folder]) => `== ${name}\n\n${licence(folder)}\n`);
  writeFileSync(
    "dist/NOTICES.txt",
    ["Queenstep is built with the following.\n", ...sections].join("\n"),
  );
}
