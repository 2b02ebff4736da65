//! The build's steps that need a Rust library, so that no tool has to download a binary.

mod pack;
mod panics;

use std::error::Error;
use std::fs;

use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: xtask bind <file.wasm> <folder> | xtask (pack | trap) <from> <to>";

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [task, wasm, folder] if task == "bind" => bind(wasm, folder),
        [task, from, to] if task == "pack" => Ok(fs::write(to, pack::pack(&fs::read(from)?)?)?),
        [task, from, to] if task == "trap" => trap(from, to),
        _ => Err(USAGE.into()),
    }
}

/// Writes the JavaScript bindings, and the wasm that goes with them.
fn bind(wasm: &str, folder: &str) -> Outcome<()> {
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// For a module that needs no bindings.
fn trap(from: &str, to: &str) -> Outcome<()> {
    let mut module = walrus::Module::from_file(from)?;
    panics::trap_at_once(&mut module);
    Ok(module.emit_wasm_file(to)?)
}
