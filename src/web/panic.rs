//! What a panic said. The wasm can only trap, so the message waits here for JavaScript to ask.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

thread_local! {
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

#[wasm_bindgen(start, private)]
pub fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| MESSAGE.set(Some(panic.to_string()))));
}

#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    MESSAGE.take()
}
