//! Sudoku puzzles. Only their shape is checked here, not whether the clues clash.

mod cell;
mod layout;
mod list;
mod one_line;
mod plain;
mod rows;
mod sheet;
mod spaced;

use super::text::{admit, check_line_lengths, count, quote};

const MAX_TITLE: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub title: Option<String>,
    /// 81 or 16 digits, row by row, with 0 for a blank.
    pub cells: Vec<u8>,
}

impl Puzzle {
    /// `cells` must number 81 or 16.
    fn new(title: &str, cells: Vec<u8>) -> Result<Self, String> {
        if cells.len() == 16
            && let Some(index) = cells.iter().position(|&digit| digit > 4)
        {
            let (row, digit) = (index / 4 + 1, cells[index]);
            return Err(format!(
                "Row {row} has a {digit}, but a 4x4 Sudoku takes 1 to 4."
            ));
        }
        let title =
            title.trim_matches(|mark: char| mark.is_whitespace() || "#/%,;:|\"".contains(mark));
        let title = (!title.is_empty()).then(|| title.chars().take(MAX_TITLE).collect());
        Ok(Self { title, cells })
    }
}

/// Every puzzle in the text, in order. There is at least one.
pub(crate) fn sudokus(text: &str) -> Result<Vec<Puzzle>, String> {
    let text = admit(text)?;
    let mut puzzles = Vec::new();
    match list::read(text, &mut puzzles) {
        Ok(()) if puzzles.is_empty() => from_text(text),
        Ok(()) => Ok(puzzles),
        // The brackets may only have been part of a title.
        Err(error) if puzzles.is_empty() => from_text(text).map_err(|_| error),
        Err(error) => Err(error),
    }
}

fn from_text(text: &str) -> Result<Vec<Puzzle>, String> {
    check_line_lengths(text)?;
    sheet::read(text).unwrap_or_else(|| plain::read(text))
}

/// `place` is where, such as "Line 3".
fn not_a_cell(place: &str, value: &str) -> String {
    format!(
        "{place} has {}, which is not a Sudoku cell. Use 1 to 9, and . or 0 for a blank.",
        quote(value)
    )
}

fn wrong_length(place: &str, cells: usize) -> String {
    format!(
        "{place} has {}. A Sudoku has 81, in 9 rows of 9, or 16, in 4 rows of 4.",
        count(cells, "cell")
    )
}

fn no_puzzle() -> String {
    "There is no Sudoku here. Give 81 cells, or 9 rows of 9, with . or 0 for a blank.".into()
}
