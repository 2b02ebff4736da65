//! The problems, one module each, and the setups that choose among them.

mod any_walk;
mod entry;
mod example;
mod own_values;
mod setup;
#[cfg(test)]
mod tests;

mod combination_sum;
mod items;
mod parentheses;
mod permutations;
pub(crate) mod queens;
mod subsets;
mod sudoku;
mod word_search;

pub(crate) use any_walk::AnyWalk;
use any_walk::walk;
pub(crate) use entry::Entry;
use entry::{Field, Fields, Method, Started};
pub(crate) use example::problem_for;
pub use setup::Setup;

/// The first is the default.
pub(crate) const PROBLEMS: &[&Entry] = &[
    &queens::ENTRY,
    &sudoku::ENTRY,
    &word_search::ENTRY,
    &permutations::ENTRY,
    &subsets::ENTRY,
    &combination_sum::ENTRY,
    &parentheses::ENTRY,
];
