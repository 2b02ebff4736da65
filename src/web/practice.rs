//! The bindings of both kinds of practice.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, all_typed, rust, typed};
use super::picture::Picture;
use crate::play::Search;
use crate::problems::Setup;
use crate::problems::queens::placement::{Judgement, Placement};
use crate::read::link::Pairs;
use crate::show::View;
use crate::study::hint::{self, Advice, AdviceKind};
use crate::study::practice::{self, Card, Face, Reply};

#[wasm_bindgen(js_name = readPlacement)]
pub fn read_placement(text: &str, n: usize) -> Thrown<Ts<Placement>> {
    Ok(typed(&Placement::read(text, n)?))
}

#[wasm_bindgen(js_name = judgePlacement)]
pub fn judge_placement(placement: Ts<Placement>) -> Thrown<Ts<Judgement>> {
    Ok(typed(&rust::<Placement>(placement)?.checked()?.judge()))
}

#[wasm_bindgen(js_name = drawPlacement)]
pub fn draw_placement(placement: Ts<Placement>, view: Ts<View>) -> Thrown<Picture> {
    Ok(rust::<Placement>(placement)?
        .checked()?
        .draw(&rust(view)?)
        .into())
}

#[wasm_bindgen]
pub struct Adviser(hint::Adviser);

#[wasm_bindgen]
impl Adviser {
    #[wasm_bindgen(constructor)]
    pub fn new(placement: Ts<Placement>, kind: Ts<AdviceKind>) -> Thrown<Self> {
        let placement = rust::<Placement>(placement)?.checked()?;
        Ok(Self(hint::Adviser::new(placement, rust(kind)?)))
    }

    pub fn work(&mut self, budget: u32) -> bool {
        self.0.work(budget.into())
    }

    pub fn advice(&self) -> Option<Ts<Advice>> {
        self.0.advice.as_ref().map(typed)
    }
}

#[wasm_bindgen]
pub struct Round(practice::Round);

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] link: JsValue,
        seed: u32,
    ) -> Thrown<Self> {
        let search = Search::new(Setup::from_pairs(&rust::<Pairs>(link)?)?);
        Ok(Self(practice::Round::new(&search, seed)))
    }

    pub fn restore(&mut self, answers: &str) -> Thrown<()> {
        Ok(self.0.restore(answers)?)
    }

    pub fn written(&self) -> String {
        self.0.written()
    }

    pub fn answer(&mut self, index: usize, reply: Ts<Reply>) -> Thrown<bool> {
        Ok(self.0.answer(index, rust(reply)?))
    }

    pub fn cards(&self) -> Vec<Ts<Card>> {
        all_typed(&self.0.cards())
    }

    pub fn draw(&self, index: usize, face: Ts<Face>, view: Ts<View>) -> Thrown<Option<Picture>> {
        let scene = self.0.draw(index, rust(face)?, rust(view)?);
        Ok(scene.map(Picture::from))
    }

    pub fn describe(&self, index: usize, face: Ts<Face>) -> Thrown<Option<Vec<String>>> {
        Ok(self.0.describe(index, rust(face)?))
    }
}
