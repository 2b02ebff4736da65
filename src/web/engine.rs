//! A search or a faulty program, and a seek in progress.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, all_typed, plain, rust, typed};
use super::input::fields_of;
use super::picture::Picture;
use crate::debugger::{Debuggee, Halt, Jump};
use crate::inspect::{Frame, Variable};
use crate::link::Pairs;
use crate::mistakes::{Replay, Verdict};
use crate::scene::View;
use crate::search::Search;
use crate::seek::{Seek, Target};
use crate::setup::Setup;
use crate::step::{Snapshot, Step};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Engine {
    /// With a mistake, the correct search of the same board, which stays at step 0.
    search: Search,
    mistake: Option<Replay>,
}

impl From<Search> for Engine {
    fn from(search: Search) -> Self {
        let mistake = None;
        Self { search, mistake }
    }
}

impl Engine {
    pub(super) fn search(&self) -> &Search {
        &self.search
    }

    fn subject(&self) -> &dyn Debuggee {
        match &self.mistake {
            Some(replay) => replay,
            None => &self.search,
        }
    }
}

#[wasm_bindgen]
impl Engine {
    /// From a program's setup object.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &JsValue) -> Thrown<Self> {
        Ok(Search::new(Setup::from_fields(&fields_of(setup)?)?).into())
    }

    /// From a link's keys, of which it ignores those that are not the problem's.
    #[wasm_bindgen(js_name = fromPairs)]
    pub fn from_pairs(
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] pairs: JsValue,
    ) -> Thrown<Self> {
        Ok(Search::new(Setup::from_pairs(&rust::<Pairs>(pairs)?)?).into())
    }

    #[wasm_bindgen(js_name = withMistake)]
    pub fn with_mistake(&self, id: &str) -> Thrown<Self> {
        let n = self.search.snapshot().queens.map_or(0, |rows| rows.len());
        Ok(Self {
            search: self.search.clone(),
            mistake: Some(Replay::new(id, n)?),
        })
    }

    pub fn verdict(&self) -> Option<Ts<Verdict>> {
        Some(typed(&self.mistake.as_ref()?.verdict()))
    }

    /// Every field of the setup, as a link writes it.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn fields(&self) -> JsValue {
        plain(&self.search.setup.fields)
    }

    /// The fields that a link must spell out.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn pairs(&self) -> JsValue {
        plain(&self.search.setup.pairs())
    }

    #[wasm_bindgen(js_name = checkCountable)]
    pub fn check_countable(&self) -> Thrown<()> {
        Ok(self.search.setup.check_countable()?)
    }

    pub fn fork(&self) -> Self {
        self.clone()
    }

    /// The board at a node of the tree. Its step number and counts mean nothing.
    pub fn preview(&self, path: &[usize]) -> Self {
        self.search.with(self.search.setup.visit(path)).into()
    }

    pub fn next(&mut self) -> Option<Ts<Step>> {
        self.search.next().as_ref().map(typed)
    }

    pub fn back(&mut self) -> Option<Ts<Step>> {
        self.search.back().as_ref().map(typed)
    }

    pub fn advance(&mut self, steps: f64) -> f64 {
        self.search.advance(steps as i64) as f64
    }

    pub fn play(&mut self, steps: f64, skip_conflicts: bool, breakpoints: Vec<String>) -> Ts<Halt> {
        let subject: &mut dyn Debuggee = match &mut self.mistake {
            Some(replay) => replay,
            None => &mut self.search,
        };
        typed(&subject.play(steps as i64, skip_conflicts, &breakpoints))
    }

    pub fn target(&self, jump: Ts<Jump>, forward: bool) -> Thrown<Option<Ts<Target>>> {
        let target = rust::<Jump>(jump)?.target(self.subject().at(), forward);
        Ok(target.as_ref().map(typed))
    }

    pub fn seek(&self, target: Ts<Target>) -> Thrown<Journey> {
        let target: Target = rust(target)?;
        let Some(mut replay) = self.mistake.clone() else {
            return Ok(Journey(Way::Seeking(Seek::new(&self.search, target))));
        };
        replay.go(&target);
        Ok(Journey(Way::Replayed(Box::new(Self {
            search: self.search.clone(),
            mistake: Some(replay),
        }))))
    }

    pub fn step(&self) -> f64 {
        self.subject().at().counts.steps() as f64
    }

    pub fn solutions(&self) -> f64 {
        self.subject().at().counts.solutions as f64
    }

    pub fn snapshot(&self) -> Ts<Snapshot> {
        typed(&self.subject().state())
    }

    pub fn mark(&self) -> String {
        self.subject().mark().into()
    }

    pub fn narrate(&self) -> String {
        self.subject().narrate()
    }

    pub fn describe(&self) -> Vec<String> {
        self.subject().describe()
    }

    pub fn frames(&self) -> Vec<Ts<Frame>> {
        all_typed(&self.subject().frames())
    }

    /// With the values that stand for the view's pointed square flagged.
    pub fn variables(&self, view: Ts<View>) -> Thrown<Vec<Ts<Variable>>> {
        let (mut variables, view) = (self.subject().variables(), rust::<View>(view)?);
        if let Some(square) = view.pointer {
            variables
                .iter_mut()
                .for_each(|variable| variable.point_at(square));
        }
        Ok(all_typed(&variables))
    }

    pub fn draw(&self, view: Ts<View>) -> Thrown<Picture> {
        Ok(self.subject().draw(&rust(view)?).into())
    }
}

enum Way {
    Seeking(Seek),
    Replayed(Box<Engine>),
}

/// A seek on a copy of an engine.
#[wasm_bindgen]
pub struct Journey(Way);

#[wasm_bindgen]
impl Journey {
    /// Does `budget` units of work, a few nanoseconds each. True once it has landed.
    pub fn work(&mut self, budget: u32) -> bool {
        match &mut self.0 {
            Way::Seeking(seek) => seek.work(&mut budget.into()),
            Way::Replayed(_) => true,
        }
    }

    pub fn progress(&self) -> f64 {
        match &self.0 {
            Way::Seeking(seek) => seek.progress(),
            Way::Replayed(_) => 1.0,
        }
    }

    /// Where it has got to.
    pub fn engine(&self) -> Engine {
        match &self.0 {
            Way::Seeking(seek) => seek.search().clone().into(),
            Way::Replayed(engine) => (**engine).clone(),
        }
    }
}
