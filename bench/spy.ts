// Sees the wasm's memory from outside, so that the package needs no export for it.

export type Spied = typeof globalThis & { wasmBytes(): number };

/** Call before the wasm starts. It is also sent to the browser, so it refers to nothing else. */
export function spyOnWasm(): void {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
      super(module, imports);
      const memory = this.exports["memory"] as WebAssembly.Memory;
      (globalThis as Spied).wasmBytes = () => memory.buffer.byteLength;
    }
  };
}
