//! Takes the panic messages out of the wasm.
//!
//! With no hook set, a panic in wasm prepares a message, has nowhere to print it, and traps. Here
//! it just traps. Every check stays; what goes is the code that reports one, and the source
//! paths, which name the builder's folders. Nightly Rust calls this `panic = "immediate-abort"`.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// The standard library's ways into a panic, as parts of their names. None of them returns.
const ENTRIES: [&str; 11] = [
    "core::panicking::",
    "core::cell::panic_already_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::copy_from_slice_impl::len_mismatch_fail",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
    "alloc::raw_vec::handle_error",
];

/// A `Location` is four words: its path's address and length, a line and a column.
const LOCATION: usize = 16;

pub(crate) fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_entry)
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = segment.kind
        {
            erase_locations(&mut segment.value, address as usize);
        }
    }
}

/// Plain or mangled, a name may carry its crate's hash, as in `core[c593]::panicking::panic`.
fn is_entry(name: &str) -> bool {
    let name = rustc_demangle::demangle(name).to_string();
    let Some((first, rest)) = name.split_once("::") else {
        return false;
    };
    let name = format!("{}::{rest}", first.split('[').next().unwrap_or(first));
    ENTRIES.iter().any(|entry| name.starts_with(entry))
}

/// Zeroes each `Location` in `data`, which is loaded at `address`, and the path it points to.
fn erase_locations(data: &mut [u8], address: usize) {
    let records = (0..=data.len().saturating_sub(LOCATION)).step_by(4);
    let found: Vec<_> = records
        .filter_map(|at| Some([at..at + LOCATION, path_of(data, address, at)?]))
        .collect();
    for range in found.into_iter().flatten() {
        data[range].fill(0);
    }
}

/// Where the path lies, if the words at `at` point to one.
fn path_of(data: &[u8], address: usize, at: usize) -> Option<Range<usize>> {
    let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let start = word(at)?.checked_sub(address)?;
    let end = start.checked_add(word(at + 4)?)?;
    // The compiler ends these paths, and no other text, with a zero byte.
    let path = data.get(start..=end)?.strip_suffix(b".rs\0")?;
    (!path.iter().any(u8::is_ascii_control)).then_some(start..end)
}
