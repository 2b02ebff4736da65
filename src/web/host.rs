//! JavaScript's side of [`crate::host`].

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn to_number(text: &str) -> f64;
}

pub(crate) fn decimal(text: &str) -> Option<f64> {
    Some(to_number(text)).filter(|number| !number.is_nan() && !text.is_empty())
}

pub(crate) fn capitals(letter: char) -> String {
    JsString::from(letter.to_string()).to_upper_case().into()
}
