mod file;
mod fuzz;
mod import;
mod items;
mod layouts;
mod letters;
mod position;
mod sudoku;

use crate::read::{self, Position, Puzzle, Report, Value};

/// Checks every case before failing. What is expected is the result, or, after a
/// `!`, a part of the message.
fn check(cases: &[(&str, &str)], read: impl Fn(&str) -> Result<String, String>) {
    let mut failures = String::new();
    for &(text, expected) in cases {
        let result = read(text);
        let passes = match (&result, expected.strip_prefix('!')) {
            (Ok(found), None) => found == expected,
            (Err(message), Some(part)) => message.contains(part),
            _ => false,
        };
        if !passes {
            failures += &format!("\n{text:?}\n  gave {result:?}\n  not {expected:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

fn sudokus(text: &str) -> Result<Vec<Puzzle>, String> {
    read::sudokus(text, &mut Report::default())
}

fn letters(text: &str) -> Result<Vec<Vec<char>>, String> {
    read::letters(text, &mut Report::default())
}

fn items(text: &str) -> Result<Vec<Value>, String> {
    read::items(text, &mut Report::default())
}

fn position(text: &str, n: usize) -> Result<Position, String> {
    read::position(text, n, &mut Report::default())
}
