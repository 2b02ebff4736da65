//! Values across the boundary, as plain JSON data.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(super) type Thrown<T> = Result<T, JsError>;

pub(super) fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    // Only a count past 2^53 could fail, and no search gets that far.
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

pub(super) fn all_typed<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(typed).collect()
}

pub(super) fn rust<T: DeserializeOwned>(value: impl Into<JsValue>) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value.into())?)
}
