// Compiles the crate, generates its bindings, and packs the wasm into a module.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { base64Module, packedModule } from "./pack";
import { run, runNode, runXtask } from "./run";

const TARGET = "wasm32-unknown-unknown";
const OUT = "www/generated";
/** What decides the generated modules, besides the compiled wasm. */
const RECIPE = [
  "scripts/wasm.ts",
  "scripts/pack.ts",
  ...readdirSync("xtask/src").map((file) => `xtask/src/${file}`),
];

/** Returns the path of the package's wasm. */
function compile(name: string, profile: string, ...options: string[]): string {
  const folder = process.env["CARGO_TARGET_DIR"] ?? "target";
  const crate = ["--package", name, "--lib", "--crate-type", "cdylib", "--target", TARGET];
  const build = ["--locked", "--profile", profile, "--target-dir", folder];
  run("cargo", "rustc", ...crate, ...build, ...options);
  return `${folder}/${TARGET}/${profile}/${name}.wasm`;
}

function optimize(wasm: string): void {
  runNode("binaryen/bin/wasm-opt", "-Oz", "--strip-producers", wasm, "-o", wasm);
}

/** `quick` leaves out the slow optimisations, for work on the page. */
export function buildWasm(quick: boolean): void {
  // Given here as well as in .cargo/, since a RUSTFLAGS variable would replace those flags.
  const simd = ["-C", "target-feature=+simd128"];
  const profile = quick ? "quick" : "release";
  const engine = compile("queenstep", profile, "--features", "web", "--", ...simd);
  const unpacker = compile("unpack", "release");

  const hash = createHash("sha256");
  for (const file of [engine, unpacker, ...RECIPE]) hash.update(readFileSync(file));
  const stamp = `// ${hash.digest("hex")}`;
  const packed = `${OUT}/packed.ts`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  runXtask("trap", unpacker, `${OUT}/unpacker.wasm`);
  optimize(`${OUT}/unpacker.wasm`);
  writeFileSync(`${OUT}/unpacker.ts`, base64Module("UNPACKER", `${OUT}/unpacker.wasm`));

  runXtask("bind", engine, OUT);
  const wasm = `${OUT}/queenstep_bg.wasm`;
  if (!quick) optimize(wasm);
  writeFileSync(packed, `${stamp}\n${packedModule(wasm)}`);
}
