// Prepares the Python part. Python is started here, with the tracer imported, and its memory saved.
import type { BuildOptions } from "esbuild";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hashOfFiles } from "./hash";

const TRACER = "tracers/python/tracer";
const PYODIDE = "node_modules/pyodide";
const OUT = "generated/python";

/** Pyodide is told that it is in a module worker, wherever it is. So it uses nothing of Node's. */
const OPTIONS: BuildOptions = {
  define: {
    process: "undefined",
    "globalThis.process": "undefined",
    "globalThis.importScripts": "undefined",
    "globalThis.self": "globalThis",
    "globalThis.WorkerGlobalScope": "Object",
    "import.meta.url": '"file:///"',
    location: '"file:///"',
  },
  inject: ["tracers/python/files.ts"],
  external: ["node:*", "ws"],
  loader: { ".gz": "binary", ".zip": "binary" },
  minify: true,
};

async function snapshot(sources: string[]): Promise<Uint8Array> {
  const { loadPyodide } = await import("pyodide");
  const config = {
    // Sets of strings then have the same order in every build.
    env: { PYTHONHASHSEED: "0" },
    _sysExecutable: "python",
    _makeSnapshot: true,
  };
  const pyodide = await loadPyodide(config);
  pyodide.FS.mkdirTree("/queenstep/tracer");
  for (const file of sources) {
    pyodide.FS.writeFile(`/queenstep/tracer/${file}`, readFileSync(`${TRACER}/${file}`));
  }
  pyodide.runPython("import sys; sys.path.append('/queenstep'); import tracer; sys.path.pop()");
  return pyodide.makeMemorySnapshot();
}

/** Resolves to the options that the part is bundled with. */
export async function preparePython(): Promise<BuildOptions> {
  const sources = readdirSync(TRACER).filter((file) => file.endsWith(".py"));
  const recipe = ["tools/python.ts", `${PYODIDE}/package.json`];
  const stamp = hashOfFiles(...recipe, ...sources.map((file) => `${TRACER}/${file}`));
  if (existsSync(`${OUT}/stamp`) && readFileSync(`${OUT}/stamp`, "utf8") === stamp) return OPTIONS;

  mkdirSync(OUT, { recursive: true });
  writeFileSync(`${OUT}/wasm.gz`, gzipSync(readFileSync(`${PYODIDE}/pyodide.asm.wasm`)));
  writeFileSync(`${OUT}/snapshot.gz`, gzipSync(await snapshot(sources)));
  writeFileSync(`${OUT}/stamp`, stamp);
  return OPTIONS;
}
