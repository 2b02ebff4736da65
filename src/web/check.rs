//! Checking a learner's own program.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, rust, typed};
use super::source::Source;
use crate::check::{
    self, CheckRequest, Edit, Editable, Exercise, FileLine, FixRequest, NextRun, Parameters, Part,
    Places, Report, RunFacts, RunResult, SavedRecording, ShownRun, SolutionRun,
};
use crate::problems::Setup;
use crate::read::Error;
use crate::read::link::Pairs;

#[wasm_bindgen]
pub struct Check(check::Check);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<CheckRequest>) -> Thrown<Self> {
        Ok(Self(check::Check::new(rust(request)?)?))
    }

    /// The run that it needs next. There is none once it has its verdict and the run to show.
    pub fn request(&mut self) -> Option<Ts<NextRun>> {
        self.0.request().as_ref().map(typed)
    }

    /// Takes the result of the last request.
    pub fn take(&mut self, result: Ts<RunResult>, events: &[i32], values: Vec<i32>) -> Thrown<()> {
        self.0.take(rust(result)?, events, values);
        Ok(())
    }

    pub fn report(&self) -> Thrown<Ts<Report>> {
        let unfinished = || Error::new("check", "it still needs runs.");
        Ok(typed(&self.0.report().ok_or_else(unfinished)?))
    }

    pub fn source(&self) -> Option<Source> {
        self.0.source().map(Source)
    }

    #[wasm_bindgen(js_name = faultSource)]
    pub fn fault_source(&self) -> Option<Source> {
        self.0.fault_source().map(Source)
    }

    #[wasm_bindgen(js_name = shownRun)]
    pub fn shown_run(&self) -> Option<Ts<ShownRun>> {
        self.0.shown_run().as_ref().map(typed)
    }

    /// After each of these three, it may ask for more runs.
    #[wasm_bindgen(js_name = showSetup)]
    pub fn show_setup(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] setup: JsValue,
    ) -> Thrown<()> {
        Ok(self.0.show_setup(&rust(setup)?)?)
    }

    #[wasm_bindgen(js_name = showInput)]
    pub fn show_input(&mut self, input: String) {
        self.0.show_input(input);
    }

    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(&mut self) {
        self.0.show_fault();
    }

    pub fn read(&mut self, reading: &str) {
        self.0.read(reading);
    }

    /// There is nothing to edit unless a search for a fix is worth starting.
    pub fn editable(&self) -> Option<Ts<Editable>> {
        self.0.editable().as_ref().map(typed)
    }

    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Edit[]")] edits: JsValue,
    ) -> Thrown<Option<FixSearch>> {
        Ok(self.0.search(&rust::<Vec<Edit>>(edits)?).map(FixSearch))
    }

    /// Takes what a search has proved, and says whether there was anything.
    pub fn mend(&mut self, search: &mut FixSearch) -> bool {
        self.0.mend(&mut search.0)
    }
}

#[wasm_bindgen]
pub struct FixSearch(check::FixSearch);

#[wasm_bindgen]
impl FixSearch {
    /// The run that it needs next. There is none once it has proved a fix, or given up.
    pub fn request(&mut self) -> Option<Ts<FixRequest>> {
        self.0.request().as_ref().map(typed)
    }

    /// Takes the result of the last request.
    pub fn take(&mut self, result: Ts<RunResult>, events: &[i32], values: Vec<i32>) -> Thrown<()> {
        self.0.take(rust(result)?, events, values);
        Ok(())
    }
}

/// The run of a saved replay.
#[wasm_bindgen]
pub fn reopen(saved: Ts<SavedRecording>, events: &[i32], values: Vec<i32>) -> Thrown<Source> {
    Ok(Source(check::reopen(rust(saved)?, events, values)?))
}

/// What a run of an exercise's own solution tells.
#[wasm_bindgen(js_name = factsOf)]
pub fn facts_of(run: Ts<SolutionRun>, events: &[i32], values: Vec<i32>) -> Thrown<Ts<RunFacts>> {
    Ok(typed(&rust::<SolutionRun>(run)?.facts(events, values)))
}

/// An input that is written as LeetCode writes it, tidied.
#[wasm_bindgen(js_name = readInput)]
pub fn read_input(parameters: Ts<Parameters>, text: &str) -> Thrown<String> {
    let parameters: Parameters = rust(parameters)?;
    Ok(parameters.write(&parameters.read(text)?))
}

/// The input that is replayed if the user writes none.
#[wasm_bindgen(js_name = usualInput)]
pub fn usual_input(
    exercise: Ts<Exercise>,
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] setup: JsValue,
) -> Thrown<String> {
    let (exercise, setup): (Exercise, Pairs) = (rust(exercise)?, rust(setup)?);
    let arguments = exercise.usual_input(&Setup::from_pairs(&setup)?);
    Ok(exercise.parameters.write(&arguments))
}

/// Where a line of a text that was made of several files came from.
#[wasm_bindgen(js_name = locateLine)]
pub fn locate_line(
    #[wasm_bindgen(unchecked_param_type = "Part[]")] parts: JsValue,
    at: usize,
) -> Thrown<Option<Ts<FileLine>>> {
    let places = Places(rust::<Vec<Part>>(parts)?);
    Ok(places.locate(at).as_ref().map(typed))
}
