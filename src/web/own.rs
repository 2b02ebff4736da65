//! The exam of a learner's own program.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, rust, typed};
use super::source::Source;
use crate::read::Error;
use crate::study::own::{self, OnShow, Order, Reopening, Report, Request, Traced};

#[wasm_bindgen]
pub struct Exam(own::Exam);

#[wasm_bindgen]
impl Exam {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<Request>) -> Thrown<Self> {
        Ok(Self(own::Exam::new(rust(request)?)?))
    }

    /// The run that it needs next. There is none once it has been sat.
    pub fn order(&mut self) -> Option<Ts<Order>> {
        self.0.order().map(typed)
    }

    /// Takes the answer to the last order.
    pub fn take(&mut self, traced: Ts<Traced>, events: &[i32], values: Vec<i32>) -> Thrown<()> {
        self.0.take(rust(traced)?, events, values);
        Ok(())
    }

    pub fn report(&self) -> Thrown<Ts<Report>> {
        let unsat = || Error::new("exam", "it has not been sat.");
        Ok(typed(&self.0.report().ok_or_else(unsat)?))
    }

    pub fn source(&self) -> Option<Source> {
        self.0.source().map(Source)
    }

    #[wasm_bindgen(js_name = faultSource)]
    pub fn fault_source(&self) -> Option<Source> {
        self.0.fault_source().map(Source)
    }

    #[wasm_bindgen(js_name = onShow)]
    pub fn on_show(&self) -> Option<Ts<OnShow>> {
        self.0.on_show().as_ref().map(typed)
    }

    /// Sit it again afterwards.
    pub fn replay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] setup: JsValue,
    ) -> Thrown<()> {
        Ok(self.0.replay(&rust(setup)?)?)
    }

    pub fn read(&mut self, reading: &str) {
        self.0.read(reading);
    }
}

/// The run of a saved replay.
#[wasm_bindgen]
pub fn reopen(saved: Ts<Reopening>, events: &[i32], values: Vec<i32>) -> Thrown<Source> {
    Ok(Source(own::reopen(rust(saved)?, events, values)?))
}
