//! Readers of what users type, paste and drop. They know shapes, not the rules of a problem.
//!
//! An error is a sentence or two for the user, naming the cause. Input that can be read in two
//! ways is refused. Every reader takes linear time, and `docs/input.md` lists the forms.

mod decode;
mod fields;
mod items;
mod letters;
mod literal;
mod number;
mod position;
mod string;
mod sudoku;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use decode::decode;
pub(crate) use items::{Value, items, write_items};
pub(crate) use letters::{MAX_SIDE, letters, write_letters};
pub(crate) use number::parse as number;
#[cfg(test)]
use position::Position;
pub(crate) use position::position;
pub(crate) use sudoku::{Puzzle, sudokus};

/// The most that any reader takes: 10 MB.
pub(crate) const MAX_BYTES: usize = 10 * 1024 * 1024;
