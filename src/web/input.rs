//! Setups, links and pasted text on their way in.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, rust, typed};
use crate::problems::queens::given;
use crate::problems::{self, Entry, PROBLEMS, Setup};
use crate::read::link::{self, Pairs};
use crate::read::{self, Error, Slot};
use crate::show::About;
use crate::study::mistakes::{self, MISTAKES, MistakeDescription};

/// All that is fixed when the engine is built. The build writes it out as a module.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Catalogue {
    problems: &'static [&'static Entry],
    mistakes: &'static [MistakeDescription],
    max_mistake_n: usize,
    max_input_bytes: usize,
}

#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    typed(&Catalogue {
        problems: PROBLEMS,
        mistakes: &MISTAKES,
        max_mistake_n: mistakes::MAX_N,
        max_input_bytes: read::MAX_BYTES,
    })
}

/// A setup that is known to be valid.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(crate) struct Settled {
    problem: &'static str,
    /// Every field of the problem, as a link writes it.
    #[tsify(type = "[string, string][]")]
    fields: Pairs,
    /// The keys that a link must spell out.
    #[tsify(type = "[string, string][]")]
    pairs: Pairs,
    /// Why the real listings cannot run it, if they cannot.
    beyond_listings: Option<&'static str>,
    about: About,
}

#[wasm_bindgen]
pub fn settle(
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] link: JsValue,
) -> Thrown<Ts<Settled>> {
    let setup = Setup::from_pairs(&rust::<Pairs>(link)?)?;
    Ok(typed(&Settled {
        problem: setup.entry.id,
        pairs: setup.pairs(),
        beyond_listings: setup.start.problem().beyond_listings(),
        about: setup.start.problem().about(setup.start.at().goal),
        fields: setup.fields,
    }))
}

#[wasm_bindgen(js_name = squaresWithin)]
pub fn squares_within(squares: &str, n: usize) -> String {
    given::within(squares, n)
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

/// The id of the problem that a text is an example for, if it is one.
#[wasm_bindgen(js_name = problemFor)]
pub fn problem_for(text: &str) -> Option<String> {
    problems::problem_for(text).map(|entry| entry.id.into())
}

/// What a text gives the problem of a link. It stays here, since a file can hold a hundred thousand
/// puzzles.
#[wasm_bindgen]
pub struct Imported(read::Imported);

#[wasm_bindgen]
impl Imported {
    /// `chosen` is the key of the field that the text is in, and `n` the board's size.
    pub fn text(text: &str, problem: &str, n: usize, chosen: Option<String>) -> Thrown<Self> {
        let slots = slots_of(problem);
        let chosen = slots
            .iter()
            .copied()
            .find(|slot| Some(slot.0) == chosen.as_deref());
        let imported = read::import(text, &slots, chosen, n);
        Ok(Self(imported.map_err(|cause| Error::new("text", cause))?))
    }

    pub fn file(text: &str, problem: &str, n: usize, bytes: f64) -> Thrown<Self> {
        let imported = read::import_file(bytes as usize, text, &slots_of(problem), n);
        Ok(Self(imported.map_err(|cause| Error::new("file", cause))?))
    }

    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn fields(&self) -> JsValue {
        plain(&self.0.fields)
    }

    pub fn summary(&self) -> String {
        self.0.summary()
    }

    /// Whether every value went to a field by its name, and none was left over.
    #[wasm_bindgen(js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.0.unused.is_empty() && self.0.guesses == 0
    }

    pub fn puzzles(&self) -> usize {
        self.0.puzzles.len()
    }

    pub fn title(&self, index: usize) -> Option<String> {
        self.0.puzzles.get(index)?.title.clone()
    }

    pub fn grid(&self, index: usize) -> Option<String> {
        self.0.puzzles.get(index).map(read::Puzzle::written)
    }
}

fn slots_of(problem: &str) -> Vec<Slot> {
    let entry = PROBLEMS.iter().find(|entry| entry.id == problem);
    entry.unwrap_or(&PROBLEMS[0]).slots()
}
