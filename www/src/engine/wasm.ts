// The only importer of the generated bindings.
import { PACKED } from "../../generated/packed";
import { initSync } from "../../generated/queenstep.js";
import { unpack } from "./unpack";

export * from "../../generated/queenstep.js";

let loaded = false;

/** Starts the wasm, once. It is synchronous so that importing is all the set-up there is. */
export function load(): void {
  if (loaded) return;
  if (typeof WebAssembly === "undefined") {
    throw new Error(
      "Queenstep needs WebAssembly, which this browser lacks or has switched off. " +
        "Use a current Chrome, Edge, Firefox or Safari.",
    );
  }
  try {
    initSync({ module: unpack(PACKED) });
  } catch (cause) {
    throw new Error(
      "Queenstep could not start its WebAssembly. It needs a current browser with wasm SIMD, " +
        "and 'wasm-unsafe-eval' in script-src if the page has a Content Security Policy.",
      { cause },
    );
  }
  loaded = true;
}

/** Gives a wasm object to `use`, and frees it afterwards. */
export function using<Owned extends { free(): void }, Result>(
  owned: Owned,
  use: (owned: Owned) => Result,
): Result {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}
