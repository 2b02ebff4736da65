//! The list of problems. Each is one module, and the rest of the crate knows none of them.

mod combination_sum;
mod items;
mod parentheses;
mod permutations;
pub(crate) mod queens;
mod subsets;
mod sudoku;
#[cfg(test)]
mod tests;
mod word_search;

use crate::error::Error;
use crate::run::Run;
use crate::setup::{Fields, Setup};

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

pub(crate) struct Entry {
    /// As links and programs write it.
    pub id: &'static str,
    /// As the page shows it.
    pub name: &'static str,
    /// Each field with its default. Defaults are part of the link format: they never change.
    pub defaults: &'static [(&'static str, &'static str)],
    pub methods: &'static [&'static str],
    /// Reads the fields, and gives the search at step 0.
    pub start: fn(&mut Fields) -> Result<Box<dyn Run>, Error>,
    /// Refuses to count a search that is known to be too long.
    pub countable: fn(&Setup) -> Result<(), Error>,
}

impl Entry {
    pub(crate) fn default(&self, field: &str) -> &'static str {
        let found = self.defaults.iter().find(|(name, _)| *name == field);
        found.map_or("", |(_, value)| value)
    }
}
