// Compiles the crate, generates its bindings, and packs the wasm into a module.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { run, runNode } from "./run";

const TARGET = "wasm32-unknown-unknown";
const OUT = "www/generated";

/** `quick` leaves out the slow optimisations, for work on the page. */
export function buildWasm(quick: boolean): void {
  const profile = quick ? "quick" : "release";
  const folder = process.env["CARGO_TARGET_DIR"] ?? "target";
  // Given here as well as in .cargo/, since a RUSTFLAGS variable would replace those flags.
  const simd = ["-C", "target-feature=+simd128"];
  const crate = ["--lib", "--crate-type", "cdylib", "--features", "web", "--target", TARGET];
  run(
    "cargo",
    "rustc",
    "--locked",
    "--profile",
    profile,
    "--target-dir",
    folder,
    ...crate,
    "--",
    ...simd,
  );

  const compiled = `${folder}/${TARGET}/${profile}/queenstep.wasm`;
  const hash = createHash("sha256").update(readFileSync(compiled));
  const stamp = `// ${hash.update(readFileSync("scripts/wasm.ts")).digest("hex")}`;
  const packed = `${OUT}/packed.ts`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  run("cargo", "run", "--locked", "--quiet", "--package", "xtask", "--", compiled, OUT);
  const wasm = `${OUT}/queenstep_bg.wasm`;
  if (!quick) runNode("binaryen/bin/wasm-opt", "-Oz", "--strip-producers", wasm, "-o", wasm);
  // Deflated before it becomes text: base64 hides repeats from a server's gzip.
  const text = deflateRawSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(packed, `${stamp}\nexport const PACKED: string = "${text}";\n`);
}
