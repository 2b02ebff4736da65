// What the crate is compiled for. It is plain JavaScript because prepare.js imports it.
export const TARGET = "wasm32-unknown-unknown";
