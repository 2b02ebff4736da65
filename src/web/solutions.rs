//! The solutions of N-Queens. Sizes come as text, since an integer argument would turn 8.9 into 8.

use wasm_bindgen::prelude::*;

use super::convert::Thrown;
use crate::problems::queens::{census, solve};

#[wasm_bindgen(js_name = listSolutions)]
pub fn list_solutions(n: &str) -> Thrown<Vec<u8>> {
    Ok(solve::solutions(solve::listed_size(n)?))
}

#[wasm_bindgen(js_name = rowsByColumn)]
pub fn rows_by_column(n: &str) -> Thrown<Vec<String>> {
    Ok(solve::rows_by_column(solve::listed_size(n)?))
}

#[wasm_bindgen]
pub struct Census(census::Census);

#[wasm_bindgen]
impl Census {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str, given: &str) -> Thrown<Self> {
        Ok(Self(census::Census::read(n, given)?))
    }

    pub fn work(&mut self, budget: u32) -> bool {
        self.0.work(budget.into())
    }

    pub fn progress(&self) -> f64 {
        self.0.progress
    }

    pub fn solutions(&self) -> f64 {
        self.0.solutions as f64
    }
}
