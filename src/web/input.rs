//! Setups, links and pasted text on their way in.

use js_sys::{Array, JSON, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, all_typed, plain, rust};
use crate::error::Error;
use crate::link::{self, Pairs};
use crate::problems::{PROBLEMS, queens};
use crate::read;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

/// A program's value as the text that a link would hold, so that one reader serves both. Numbers
/// must come this way too: an integer argument would turn 8.9 into 8.
fn text_of(field: &str, value: &JsValue) -> Result<String, Error> {
    let text = match value.is_object() {
        true => JSON::stringify(value)
            .ok()
            .and_then(|json| json.as_string()),
        false => to_text(value).ok(),
    };
    text.ok_or_else(|| Error::new(field, "expected text, a number or a plain array."))
}

pub(super) fn fields_of(setup: &JsValue) -> Result<Pairs, Error> {
    if !setup.is_object() || setup.is_array() {
        let found = text_of("setup", setup)?;
        return Err(Error::expected(
            "setup",
            "an object such as { n: 8 }",
            &found,
        ));
    }
    let mut fields = Pairs::new();
    for entry in Object::entries(setup.unchecked_ref::<Object>()).iter() {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        if !value.is_undefined() {
            let text = text_of(&name, &value)?;
            fields.push((name, text));
        }
    }
    Ok(fields)
}

#[wasm_bindgen(js_name = solveNQueens, unchecked_return_type = "string[][]")]
pub fn solve_n_queens(n: &JsValue) -> Thrown<JsValue> {
    Ok(plain(&queens::solve_typed(&text_of("n", n)?)?))
}

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "[string, string][]")]
pub fn read_link(text: &str) -> Thrown<JsValue> {
    Ok(plain(&link::read(text)?))
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] pairs: JsValue,
) -> Thrown<String> {
    Ok(link::write(&rust::<Pairs>(pairs)?))
}

#[derive(Serialize, Tsify)]
pub(crate) struct ProblemInfo {
    id: &'static str,
    name: &'static str,
    #[tsify(type = "[string, string][]")]
    defaults: &'static [(&'static str, &'static str)],
    #[tsify(type = "string[]")]
    methods: &'static [&'static str],
}

#[wasm_bindgen]
pub fn problems() -> Vec<Ts<ProblemInfo>> {
    let infos = PROBLEMS.iter().map(|entry| ProblemInfo {
        id: entry.id,
        name: entry.name,
        defaults: entry.defaults,
        methods: entry.methods,
    });
    all_typed(&infos.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    read::MAX_BYTES
}

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Thrown<String> {
    Ok(read::decode(bytes).map_err(|cause| Error::new("file", cause))?)
}

/// The puzzles of one text, kept here because a file can hold a hundred thousand.
#[wasm_bindgen]
pub struct Puzzles(Vec<read::Puzzle>);

#[wasm_bindgen]
impl Puzzles {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Thrown<Self> {
        Ok(Self(
            read::sudokus(text).map_err(|cause| Error::new("grid", cause))?,
        ))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn title(&self, index: usize) -> Option<String> {
        self.0.get(index)?.title.clone()
    }

    pub fn grid(&self, index: usize) -> Option<String> {
        let digits = self.0.get(index)?.cells.iter();
        Some(digits.map(|digit| char::from(b'0' + digit)).collect())
    }
}
