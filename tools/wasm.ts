// Compiles the crate, generates its bindings, and puts the wasm into a module as text.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeCatalogue } from "./catalogue";
import { hashOfFiles } from "./hash";
import { run, runNode } from "./run";
import { TARGET } from "./target.js";

const OUT = "generated";
/** What decides the generated modules, besides the compiled wasm. */
const RECIPE = ["tools/wasm.ts", "tools/catalogue.ts", "tools/bindgen/src/main.rs"];
/** Functions with similar names have similar code, which gzips better side by side. */
const PASSES = ["-Os", "--reorder-functions-by-name", "--strip-producers"];

/** Returns the path of the wasm. */
function compile(profile: string): string {
  const folder = process.env["CARGO_TARGET_DIR"] ?? "target";
  const crates = join(process.env["CARGO_HOME"] ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = [
    "-Ctarget-feature=+simd128",
    // Even a build for size inlines large `#[inline]` functions, which adds 30 kB to the page. This
    // lowers LLVM's limit on their size from its default of 325.
    "-Cllvm-args=-inlinehint-threshold=60",
    // The page puts the stack back after a trap.
    "-Clink-arg=--export=__stack_pointer",
    // A panic names its source file, which must not name the builder's folders.
    ...(existsSync(crates) ? readdirSync(crates) : []).map(
      (registry) => `--remap-path-prefix=${join(crates, registry)}=crates`,
    ),
  ];
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "web", "--target", TARGET];
  const build = ["--locked", "--profile", profile, "--target-dir", folder];
  process.env["CARGO_ENCODED_RUSTFLAGS"] = flags.join("\x1f");
  run("cargo", "rustc", ...crate, ...build);
  delete process.env["CARGO_ENCODED_RUSTFLAGS"];
  return `${folder}/${TARGET}/${profile}/queenstep.wasm`;
}

/** `quick` leaves out the slow optimisations, for work on the page. */
export async function buildWasm(quick: boolean): Promise<void> {
  // First, so that the folders to leave out of the wasm exist.
  run("cargo", "fetch", "--locked", "--quiet", "--target", TARGET);
  const compiled = compile(quick ? "quick" : "release");

  const stamp = `// ${hashOfFiles(compiled, ...RECIPE)}`;
  const [wasm, stamped] = [`${OUT}/engine.wasm`, `${OUT}/catalogue.ts`];
  if (existsSync(stamped) && readFileSync(stamped, "utf8").startsWith(stamp)) return;

  run("cargo", "run", "--locked", "--quiet", "--package", "bindgen-step", "--", compiled, OUT);
  if (!quick) runNode("binaryen/bin/wasm-opt", ...PASSES, wasm, "-o", wasm);
  // Hex is longer than base64, but keeps each byte apart, so it is an eighth smaller once gzipped.
  const text = readFileSync(wasm, "hex");
  writeFileSync(`${OUT}/engine.ts`, `export const HEX: string = "${text}";\n`);
  await writeCatalogue(OUT, stamp);
}
