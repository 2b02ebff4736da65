//! Which problem a pasted example is for.

use std::cmp::Reverse;

use super::{Entry, PROBLEMS, Setup};
use crate::read::{self, Input, link};

/// The problem that takes all of `text` and needs nothing more. A list alone suits several, and
/// gets the first of them.
pub(crate) fn problem_for(text: &str) -> Option<&'static Entry> {
    let rated = PROBLEMS
        .iter()
        .filter_map(|&entry| Some((entry, fit(entry, text)?)));
    rated.min_by_key(|(_, fit)| *fit).map(|(entry, _)| entry)
}

/// If the text is a whole input for the problem: how many required fields it fills, and how many
/// of those were guessed. The best fit sorts first.
fn fit(entry: &Entry, text: &str) -> Option<(Reverse<usize>, usize)> {
    let imported = read::import(text, &entry.slots(), None, 1).ok()?;
    let is_optional = |input| {
        matches!(
            input,
            Input::Method | Input::Goal | Input::Switch | Input::Squares
        )
    };
    let required = entry
        .fields
        .iter()
        .filter(|field| !is_optional(field.input));
    let is_given = |key| link::find(&imported.fields, key).is_some();
    // A list of numbers can be read as queens too, which is seldom what an example means.
    let has_queens = entry
        .fields
        .iter()
        .any(|field| field.input == Input::Squares && is_given(field.key));
    let is_whole = required.clone().all(|field| is_given(field.key)) && imported.unused.is_empty();
    // Nearly any text could be a word or a list, so only a Sudoku may come without names.
    let is_named = text.contains('=') && imported.guesses < required.clone().count();
    let is_example = is_named || !imported.puzzles.is_empty();
    if !is_example || !is_whole {
        return None;
    }
    let mut pairs = imported.fields.clone();
    pairs.push(("problem".into(), entry.id.into()));
    Setup::from_pairs(&pairs).ok()?;
    let filled = if has_queens { 0 } else { required.count() };
    Some((Reverse(filled), imported.guesses))
}

#[cfg(test)]
mod tests {
    use super::problem_for;

    #[test]
    fn an_example_names_its_problem_and_other_text_names_none() {
        for (text, problem) in [
            (
                "Input: candidates = [3,4,9], target = 13",
                Some("combination-sum"),
            ),
            (
                r#"board = [["M","O"],["N","O"]], word = "MOON""#,
                Some("word-search"),
            ),
            ("nums = [1,3,0,2]", Some("permutations")),
            ("n = 6", Some("queens")),
            ("..3./...1/4.../.2..", Some("sudoku")),
            ("hello", None),
            ("1,2,3", None),
            ("target = 7", None),
            ("candidates = [3,-4], target = 13", None),
        ] {
            assert_eq!(problem_for(text).map(|entry| entry.id), problem, "{text}");
        }
    }
}
