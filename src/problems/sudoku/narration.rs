//! Sudoku's steps in plain sentences.

use super::Sudoku;
use super::board::{Site, unit_name};
use crate::search::{Event, Problem};
use crate::show::counted;

pub(super) fn narrate(sudoku: &Sudoku, event: Event) -> String {
    match (event, sudoku.touched(event)) {
        (Event::Place(_), Some((site, digit))) => place(sudoku, site, digit),
        (Event::Conflict(_), Some((site, digit))) => conflict(sudoku, site, digit),
        (Event::Backtrack(_), Some((site, digit))) => backtrack(sudoku, site, digit),
        (Event::Solution, _) => "Solution: every row, column and box holds each digit once.".into(),
        _ if sudoku.solved() => "The clues already fill the grid.".into(),
        _ if sudoku.fewest => format!(
            "Fill {}, always the one with fewest legal digits next: minimum remaining values (MRV).",
            counted(sudoku.blanks.len() as u64, "empty cell")
        ),
        _ => format!(
            "Fill {} so that every row, column and box holds each digit once.",
            counted(sudoku.blanks.len() as u64, "empty cell")
        ),
    }
}

fn place(sudoku: &Sudoku, site: Site, digit: u8) -> String {
    let outcome = if sudoku.solved() {
        "and it fills the grid".into()
    } else if sudoku.fewest {
        let (next, legal) = (sudoku.cell(), sudoku.board.count_legal(sudoku.cell()));
        let next = next.square();
        format!("and {next} is next, with the fewest legal digits, {legal}")
    } else {
        format!("so the search moves on to {}", sudoku.cell().square())
    };
    let square = site.square();
    format!("Place {digit} at {square}: its row, column and box have no {digit}, {outcome}.")
}

fn conflict(sudoku: &Sudoku, site: Site, digit: u8) -> String {
    let Some((unit, holder)) = sudoku.board.clash(site, digit) else {
        return String::new();
    };
    let (square, unit) = (site.square(), unit_name(site, unit));
    let dead_end = match sudoku.is_dead_end(Event::Conflict(digit.into())) {
        true => "; no digit fits, a dead end",
        false => "",
    };
    format!("Conflict at {square}: {unit} already has its {digit}, at {holder}{dead_end}.")
}

fn backtrack(sudoku: &Sudoku, site: Site, digit: u8) -> String {
    let mut with_digit = sudoku.clone();
    with_digit.place(digit.into());
    let reason = if with_digit.solved() {
        "the solution is recorded".into()
    } else {
        let next = with_digit.cell();
        match with_digit.board.count_legal(next) {
            0 => format!("no digit fits {}", next.square()),
            _ => format!("every digit has been tried at {}", next.square()),
        }
    };
    let square = site.square();
    format!("Backtrack from {square}: {reason}, so the {digit} comes off.")
}

pub(super) fn describe(sudoku: &Sudoku) -> Vec<String> {
    let board = &sudoku.board;
    let word = |site: Site| match board.digit(site) {
        0 => "empty".into(),
        digit if sudoku.blanks.contains(&site) => format!("guess {digit}"),
        digit => digit.to_string(),
    };
    let words: Vec<String> = board.sites().map(word).collect();
    let line = |(row, words): (usize, &[String])| format!("Row {row}: {}.", words.join(", "));
    words.chunks(board.n).enumerate().map(line).collect()
}
