//! Sudoku puzzles. Only their shape is checked here, not whether the clues clash.

mod cell;
mod grid;
mod list;
mod one_line;

use super::Report;
use super::text::{admit, count, lines, quote};

const MAX_TITLE: usize = 80;
/// How many lines of a text that was refused are searched for pencil marks.
const MAX_SEARCHED: usize = 60;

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
            title.trim_matches(|mark: char| mark.is_whitespace() || "#/%,;:|\"[]".contains(mark));
        let title = (!title.is_empty()).then(|| title.chars().take(MAX_TITLE).collect());
        Ok(Self { title, cells })
    }

    pub(crate) fn written(&self) -> String {
        self.cells
            .iter()
            .map(|digit| char::from(b'0' + digit))
            .collect()
    }
}

/// Every puzzle in the text, in order. There is at least one.
pub(crate) fn sudokus(text: &str, report: &mut Report) -> Result<Vec<Puzzle>, String> {
    let text = admit(text)?;
    let mut puzzles = Vec::new();
    let mut list_report = report.clone();
    match list::read(text, &mut puzzles, &mut list_report) {
        Ok(()) if puzzles.is_empty() => from_text(text, report),
        Ok(()) => {
            *report = list_report;
            Ok(puzzles)
        }
        // The brackets may only have been part of a title.
        Err(error) if puzzles.is_empty() => from_text(text, report).map_err(|_| error),
        Err(error) => Err(error),
    }
    .map_err(|error| {
        let pencilled = lines(text)
            .take(MAX_SEARCHED)
            .find(|line| cell::has_pencil_marks(line.text));
        pencilled.map_or(error, |line| pencil_marks(&format!("Line {}", line.number)))
    })
}

fn from_text(text: &str, report: &mut Report) -> Result<Vec<Puzzle>, String> {
    match cell::among_spaces(text) {
        Some(cells) => Ok(vec![Puzzle::new("", cells)?]),
        None => grid::read(text, report),
    }
}

/// `place` is where, such as "Line 3".
fn not_a_cell(place: &str, value: &str) -> String {
    let value = quote(value);
    format!("{place} has {value}, which is not a Sudoku cell. Use 1 to 9, and . or 0 for a blank.")
}

fn pencil_marks(place: &str) -> String {
    format!("{place} has pencil marks: several digits in one cell. Copy the puzzle without them.")
}

fn wrong_length(place: &str, cells: usize) -> String {
    let cells = count(cells, "cell");
    format!("{place} has {cells}. A Sudoku has 81, in 9 rows of 9, or 16, in 4 rows of 4.")
}

fn no_puzzle() -> String {
    "There is no Sudoku here. Give 81 cells, or 9 rows of 9, with . or 0 for a blank.".into()
}
