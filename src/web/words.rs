//! Numbers and errors, so that the page words them as the engine does.

use wasm_bindgen::prelude::*;

use crate::read::Error;
use crate::{play, show};

/// Takes digits, since a number may be too large for a float.
#[wasm_bindgen(js_name = groupDigits)]
pub fn group_digits(digits: &str) -> String {
    show::grouped(digits)
}

#[wasm_bindgen]
pub fn counted(number: f64, noun: &str) -> String {
    show::counted(number as u64, noun)
}

#[wasm_bindgen]
pub fn abbreviated(number: f64) -> String {
    show::abbreviated(number as u64)
}

#[wasm_bindgen(unchecked_return_type = "Error")]
pub fn expected(key: &str, allowed: &str, found: &str) -> JsValue {
    Error::expected(key, allowed, found).into()
}

#[wasm_bindgen(js_name = pastTheEnd, unchecked_return_type = "Error")]
pub fn past_the_end(step: f64, last: f64) -> JsValue {
    play::past_the_end(step as u64, last as u64).into()
}
