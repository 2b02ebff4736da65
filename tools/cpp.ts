// The options for the C++ tracer's bundle, which holds its parser and the C++ that it compiles.
import type { BuildOptions, Plugin } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const TRACER = "tracers/cpp";

const gzippedWasm: Plugin = {
  name: "gzipped-wasm",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path)),
      loader: "binary",
    }));
  },
};

export function cppOptions(): BuildOptions {
  const files = readdirSync(TRACER, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(h|hpp|cpp)$/.test(file))
    .sort()
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(`${TRACER}/${file}`, "utf8")]);
  const define = { CPP_FILES: JSON.stringify(Object.fromEntries(files)) };
  return { format: "esm", platform: "node", plugins: [gzippedWasm], define };
}
