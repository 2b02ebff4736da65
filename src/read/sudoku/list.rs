//! Puzzles as JSON or as a list in a program.

use super::cell::{AnyWalk, field_digit};
use super::{Puzzle, from_text, no_puzzle, not_a_cell, wrong_length};
use crate::read::literal::{self, Literal};
use crate::read::text::{admit, count, is_one_of};

const PUZZLE_KEYS: &[&str] = &[
    "puzzle", "puzzles", "board", "grid", "quiz", "quizzes", "question", "cells", "clues", "givens",
];
/// How far a list that is plainly too long is counted, and an object searched.
const MAX_COUNTED: usize = 1000;
const SOLUTION_KEYS: &[&str] = &["solution", "solutions", "solved", "answer"];

/// Adds the puzzles of every literal in the text. Text without one adds nothing.
pub(super) fn read(mut text: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), String> {
    while let Some(found) = literal::find(text)? {
        // `[Puzzle]` is a section, not a list.
        if !found.literal.text().contains([',', '"', '\'', '[', ' ']) {
            break;
        }
        visit(found.literal, "", puzzles)?;
        text = found.rest;
    }
    Ok(())
}

fn visit(value: Literal, title: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), String> {
    if !value.is_group() {
        let (text, mut run) = (value.text(), AnyWalk::default());
        if matches!(text.len(), 16 | 81) && run.read(&text).is_empty() && run.length == text.len() {
            puzzles.push(Puzzle::new(title, run.cells)?);
            return Ok(());
        }
        let before = puzzles.len();
        puzzles.append(&mut from_text(admit(&text)?)?);
        if !title.is_empty() {
            puzzles[before] = Puzzle::new(title, std::mem::take(&mut puzzles[before].cells))?;
        }
        return Ok(());
    }
    let (key, first) = value.entries().next().ok_or_else(no_puzzle)?;
    if !key.is_empty() {
        return visit_object(value, title, puzzles);
    }
    let cells = if is_row(first) {
        grid(value)?
    } else if first.is_group() || first.text().len() >= 16 {
        return value
            .values()
            .try_for_each(|entry| visit(entry, "", puzzles));
    } else {
        let mut cells = Vec::new();
        match push_cells(value, &|| "The list".into(), &mut cells)? {
            16 | 81 => cells,
            length => return Err(wrong_length("The list", length)),
        }
    };
    puzzles.push(Puzzle::new(title, cells)?);
    Ok(())
}

fn visit_object(object: Literal, title: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), String> {
    let name = object.get(&["title", "name"]).map(Literal::text);
    let title = name.as_deref().unwrap_or(title);
    if let Some(puzzle) = object.get(PUZZLE_KEYS) {
        return visit(puzzle, title, puzzles);
    }
    // Under unknown keys, what is no puzzle is taken for other data.
    let before = puzzles.len();
    let mut fault = None;
    for (index, (key, value)) in object.entries().enumerate() {
        if index > MAX_COUNTED && puzzles.len() == before {
            break;
        }
        if !is_one_of(key, SOLUTION_KEYS) && value.text().len() >= 16 {
            let found = puzzles.len();
            match visit(value, title, puzzles) {
                Err(error) if puzzles.len() > found => return Err(error),
                Err(error) if value.is_group() => fault = fault.or(Some(error)),
                _ => {}
            }
        }
    }
    if puzzles.len() == before {
        Err(fault.unwrap_or_else(no_puzzle))
    } else {
        Ok(())
    }
}

/// Whether this is one row, as opposed to one cell or a whole puzzle.
fn is_row(value: Literal) -> bool {
    if value.is_group() {
        let is_cell = |(key, cell): (&str, Literal)| {
            key.is_empty() && !cell.is_group() && !is_row(cell) && cell.text().len() < 16
        };
        return value.entries().next().is_none_or(is_cell) && value.values().nth(15).is_none();
    }
    let text = value.text();
    let mut run = AnyWalk::default();
    run.read(&text);
    let is_word = text.starts_with(char::is_alphabetic) && field_digit(&text).is_some();
    (4..=60).contains(&text.len()) && run.length < 16 && !is_word
}

fn grid(list: Literal) -> Result<Vec<u8>, String> {
    let mut cells = Vec::with_capacity(81);
    let mut lengths = Vec::new();
    for (index, row) in list.values().enumerate() {
        if index == 100 {
            return Err("The list has more than 100 rows. A Sudoku has 9 or 4.".into());
        }
        lengths.push(push_cells(
            row,
            &|| format!("Row {}", index + 1),
            &mut cells,
        )?);
    }
    let size = lengths.len();
    if size != 4 && size != 9 {
        return Err(format!(
            "The list has {}. A Sudoku has 9 or 4.",
            count(size, "row")
        ));
    }
    match lengths.iter().position(|&length| length != size) {
        Some(index) => Err(wrong_length(&format!("Row {}", index + 1), lengths[index])),
        None => Ok(cells),
    }
}

/// Adds the cells of a list or a string, and says how many there were.
fn push_cells(
    row: Literal,
    place: &dyn Fn() -> String,
    cells: &mut Vec<u8>,
) -> Result<usize, String> {
    if !row.is_group() {
        let mut text = row.text();
        if matches!(text.len(), 4 | 9) && text.contains(' ') {
            text = text.replace(' ', ".").into();
        }
        let mut run = AnyWalk::default();
        if let Some(mark) = run.read(&text).chars().next() {
            return Err(not_a_cell(&place(), &mark.to_string()));
        }
        cells.extend_from_slice(&run.cells);
        return Ok(run.length);
    }
    let mut length = 0;
    for entry in row.values() {
        let text = entry.text();
        let digit = field_digit(text.trim()).filter(|_| !entry.is_group());
        let digit = digit.ok_or_else(|| not_a_cell(&place(), &text))?;
        length += 1;
        if length > MAX_COUNTED {
            return Err(format!(
                "{} has over {MAX_COUNTED} cells. A Sudoku has 81 or 16.",
                place()
            ));
        }
        cells.push(digit);
    }
    Ok(length)
}
