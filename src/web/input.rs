//! Setups, links and pasted text on their way in.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, rust, typed};
use crate::problems::queens::{given, solve};
use crate::problems::{Entry, PROBLEMS, Setup};
use crate::read::link::{self, Pairs};
use crate::read::{self, Error, Input};
use crate::study::mistakes::{self, Lore, MISTAKES};

/// All that is fixed when the engine is built. The build writes it out as a module.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Catalogue {
    problems: &'static [&'static Entry],
    mistakes: &'static [Lore],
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
        fields: setup.fields,
    }))
}

/// Takes text, since an integer argument would turn 8.9 into 8.
#[wasm_bindgen(js_name = solveNQueens, unchecked_return_type = "string[][]")]
pub fn solve_n_queens(n: &str) -> Thrown<JsValue> {
    Ok(plain(&solve::solve_typed(n)?))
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

#[wasm_bindgen(js_name = checkFile)]
pub fn check_file(bytes: f64, text: &str, input: Ts<Input>) -> Thrown<()> {
    let checked = read::check_file(bytes as usize, text, rust(input)?);
    Ok(checked.map_err(|cause| Error::new("file", cause))?)
}

/// The puzzles of one text, kept here because a file can hold a hundred thousand.
#[wasm_bindgen]
pub struct Puzzles(Vec<read::Puzzle>);

#[wasm_bindgen]
impl Puzzles {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Thrown<Self> {
        Ok(Self(
            read::sudokus(text, &mut read::Report::default())
                .map_err(|cause| Error::new("grid", cause))?,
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
