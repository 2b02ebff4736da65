// tools/cpp.ts puts these in the bundle.

/** Gzipped. */
declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

/** The text of each file in include/ and runtime/, by its path. */
declare const CPP_FILES: Record<string, string>;
