//! The binding: the only code that knows of JavaScript or a canvas. It converts, and nothing more.

// wasm-bindgen wants `pub`, but no Rust code outside can reach this module.
#![allow(private_interfaces)]

mod canvas;
mod convert;
mod engine;
mod input;
mod panic;
mod picture;
mod study;
mod tree;
