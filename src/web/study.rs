//! The teaching modes' bindings.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, all_typed, plain, rust, typed};
use super::picture::Picture;
use super::source::Source;
use crate::play::Search;
use crate::problems::Setup;
use crate::problems::queens::families;
use crate::problems::queens::hand::{Hand, Judgement};
use crate::read::link::Pairs;
use crate::show::View;
use crate::study::meter;
use crate::study::mistakes::{Mistake, Verdict};
use crate::study::practice::{self, Question, Reply};

#[wasm_bindgen(js_name = recordMistake)]
pub fn record_mistake(id: &str, n: usize) -> Thrown<Source> {
    Ok(Source(Mistake::new(id, n)?.record()))
}

#[wasm_bindgen(js_name = judgeMistake)]
pub fn judge_mistake(id: &str, n: usize) -> Thrown<Ts<Verdict>> {
    Ok(typed(&Mistake::new(id, n)?.verdict()))
}

#[wasm_bindgen(js_name = readHand)]
pub fn read_hand(text: &str, n: usize) -> Thrown<Ts<Hand>> {
    Ok(typed(&Hand::read(text, n)?))
}

#[wasm_bindgen(js_name = judgeHand)]
pub fn judge_hand(hand: Ts<Hand>) -> Thrown<Ts<Judgement>> {
    Ok(typed(&rust::<Hand>(hand)?.checked()?.judge()))
}

#[wasm_bindgen(js_name = drawHand)]
pub fn draw_hand(hand: Ts<Hand>, view: Ts<View>) -> Thrown<Picture> {
    Ok(rust::<Hand>(hand)?.checked()?.draw(&rust(view)?).into())
}

#[wasm_bindgen]
pub struct Meter(meter::Meter);

#[wasm_bindgen]
impl Meter {
    pub fn of(source: &Source) -> Option<Meter> {
        meter::Meter::new(&*source.0).map(Self)
    }

    pub fn work(&mut self, step: f64, budget: u32) -> bool {
        self.0.work(step as u64, &mut budget.into())
    }

    pub fn read(&self, source: &Source) -> Option<f64> {
        self.0.read(&*source.0).map(|cost| cost as f64)
    }
}

#[wasm_bindgen]
pub struct Families(families::Families);

#[wasm_bindgen]
impl Families {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Self {
        Self(families::Families::new(n))
    }

    pub fn work(&mut self, budget: u32) -> bool {
        self.0.work(budget.into())
    }

    pub fn count(&self) -> usize {
        self.0.heads.len()
    }

    pub fn solutions(&self) -> f64 {
        self.0.sorted as f64
    }

    /// Each member as its rows' columns.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn members(&self, index: usize) -> JsValue {
        let head = self.0.heads.get(index);
        plain(&head.map(|head| families::members(head)).unwrap_or_default())
    }
}

/// A round of practice questions.
#[wasm_bindgen]
pub struct Round(Vec<Question>);

#[wasm_bindgen(getter_with_clone)]
pub struct Marking {
    #[wasm_bindgen(readonly)]
    pub correct: bool,
    #[wasm_bindgen(readonly)]
    pub explanation: String,
    #[wasm_bindgen(readonly)]
    pub evidence: Option<Source>,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] link: JsValue,
        seed: u32,
    ) -> Thrown<Self> {
        let search = Search::new(Setup::from_pairs(&rust::<Pairs>(link)?)?);
        Ok(Self(practice::round(&search, seed)))
    }

    pub fn questions(&self) -> Vec<Ts<Question>> {
        all_typed(&self.0)
    }

    pub fn mark(&self, index: usize, reply: Ts<Reply>) -> Thrown<Option<Marking>> {
        let reply: Reply = rust(reply)?;
        let marking = self.0.get(index).map(|question| question.mark(&reply));
        Ok(marking.map(|marking| Marking {
            correct: marking.correct,
            explanation: marking.explanation,
            evidence: marking.evidence.map(|search| Source(Box::new(search))),
        }))
    }
}
