//! Readers of what users type, paste and drop. They know shapes, not the rules of a problem.
//!
//! All of the input is used, or a `Report` says what was left out, or it is refused with a sentence
//! that names the cause. `table` finds the rows and cells, and `sudoku`, `letters`, `items` and
//! `position` give them a meaning. All take linear time, and `docs/learn/input.md` has the usual forms.

mod arguments;
mod assign;
mod error;
mod fields;
mod file;
mod import;
mod items;
mod letters;
pub(crate) mod link;
mod literal;
mod number;
mod position;
mod report;
mod string;
mod sudoku;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use assign::Slot;
pub use error::Error;
pub(crate) use file::import_file;
pub(crate) use import::{Imported, import, is_as_written, word};
pub(crate) use items::{Value, items, write_items};
pub(crate) use letters::{MAX_SIDE, letters, write_letters};
pub(crate) use number::parse as number;
#[cfg(test)]
use position::Position;
pub(crate) use position::position;
pub(crate) use report::Report;
pub(crate) use sudoku::{Puzzle, sudokus};

/// The most that any reader takes: 10 MB.
pub(crate) const MAX_BYTES: usize = 10 * 1024 * 1024;

/// What kind of value a field holds.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Input {
    /// A whole number from 1.
    Whole,
    Method,
    Goal,
    /// `on` or `off`.
    Switch,
    Squares,
    /// A text may hold many puzzles.
    Sudoku,
    Letters,
    Word,
    Items,
}
