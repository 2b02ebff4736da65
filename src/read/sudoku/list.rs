//! Puzzles as JSON or as a list in a program.

use super::cell::{DIGITS, digit, digits, mark_digit};
use super::{Puzzle, from_text, no_puzzle, not_a_cell, pencil_marks, wrong_length};
use crate::read::Report;
use crate::read::literal::{self, Literal};
use crate::read::table::split;
use crate::read::text::{admit, count, is_one_of, lines};

const PUZZLE_KEYS: &[&str] = &[
    "puzzle", "puzzles", "board", "grid", "quiz", "quizzes", "question", "cells", "clues", "givens",
];
const TITLE_KEYS: &[&str] = &["title", "name"];
const SOLUTION_KEYS: &[&str] = &["solution", "solutions", "solved", "answer"];
/// How far a list that is plainly too long is counted, and an object searched.
const MAX_COUNTED: usize = 1000;

/// Adds the puzzles of every literal in the text. Text without one adds nothing.
pub(super) fn read(
    mut text: &str,
    puzzles: &mut Vec<Puzzle>,
    report: &mut Report,
) -> Result<(), String> {
    while let Some(found) = literal::find(text, report)? {
        // `[Puzzle]` is a section, not a list.
        if !found.literal.text().contains([',', '"', '\'', '[', ' ']) {
            break;
        }
        visit(found.literal, "", puzzles, report)?;
        text = found.rest;
    }
    report.omit_lines(lines(text).take(MAX_COUNTED));
    Ok(())
}

fn visit(
    value: Literal,
    title: &str,
    puzzles: &mut Vec<Puzzle>,
    report: &mut Report,
) -> Result<(), String> {
    if !value.is_group() {
        let text = value.text();
        // Most are a bare puzzle, and a large file has a hundred thousand.
        if let Some(cells) = text
            .chars()
            .map(mark_digit)
            .collect::<Option<Vec<u8>>>()
            .filter(|cells| cells.len() == 81)
        {
            puzzles.push(Puzzle::new(title, cells)?);
            return Ok(());
        }
        let mut found = from_text(admit(&text)?, report)?;
        if !title.is_empty() {
            found[0] = Puzzle::new(title, found[0].cells.clone())?;
        }
        puzzles.append(&mut found);
        return Ok(());
    }
    if value.is_object() {
        return visit_object(value, title, puzzles, report);
    }
    let first = value.first().ok_or_else(no_puzzle)?;
    let cells = if is_row(first) {
        grid(value)?
    } else if first.is_group() || first.text().len() >= 16 {
        return value
            .values()
            .try_for_each(|entry| visit(entry, "", puzzles, report));
    } else {
        cells(value, "The list")?
    };
    if !matches!(cells.len(), 16 | 81) {
        return Err(wrong_length("The list", cells.len()));
    }
    puzzles.push(Puzzle::new(title, cells)?);
    Ok(())
}

/// Without a known key, every value that holds a puzzle counts, and the others are left out.
fn visit_object(
    object: Literal,
    title: &str,
    puzzles: &mut Vec<Puzzle>,
    report: &mut Report,
) -> Result<(), String> {
    let name = object.get(TITLE_KEYS).map(Literal::text);
    let title = name.as_deref().unwrap_or(title);
    if let Some(puzzle) = object.get(PUZZLE_KEYS) {
        object.omit_other_keys(&[PUZZLE_KEYS, TITLE_KEYS].concat(), report);
        return visit(puzzle, title, puzzles, report);
    }
    let before = puzzles.len();
    let mut fault = None;
    for (index, (key, value)) in object.entries().enumerate() {
        let found = puzzles.len();
        if index > MAX_COUNTED && found == before {
            break;
        }
        if !is_one_of(key, SOLUTION_KEYS) && value.text().len() >= 16 {
            match visit(value, title, puzzles, &mut Report::default()) {
                Err(error) if puzzles.len() > found => return Err(error),
                Err(error) if value.is_group() => fault = fault.or(Some(error)),
                _ => {}
            }
        }
        if puzzles.len() == found {
            report.omit_text(key);
        }
    }
    if puzzles.len() == before {
        return Err(fault.unwrap_or_else(no_puzzle));
    }
    Ok(())
}

/// Whether this is one row, as opposed to one cell or a whole puzzle.
fn is_row(value: Literal) -> bool {
    if value.is_group() {
        let is_cell = |cell: Literal| !cell.is_group() && !is_row(cell) && cell.text().len() < 16;
        return !value.is_object()
            && value.first().is_none_or(is_cell)
            && value.values().nth(15).is_none();
    }
    let text = value.text();
    let is_blank_word = text.starts_with(char::is_alphabetic) && digit(&text).is_some();
    (4..=60).contains(&text.len()) && split(&text, None, DIGITS).len() < 16 && !is_blank_word
}

fn grid(list: Literal) -> Result<Vec<u8>, String> {
    let size = list.values().take(MAX_COUNTED).count();
    if size != 4 && size != 9 {
        return Err(format!(
            "The list has {}. A Sudoku has 9 or 4.",
            count(size, "row")
        ));
    }
    let mut all = Vec::new();
    for (row, number) in list.values().zip(1..) {
        let place = format!("Row {number}");
        let cells = cells(row, &place)?;
        if cells.len() != size {
            return Err(wrong_length(&place, cells.len()));
        }
        all.extend(cells);
    }
    Ok(all)
}

/// The digits of a list, or of a row in a string.
fn cells(row: Literal, place: &str) -> Result<Vec<u8>, String> {
    if !row.is_group() {
        let mut text = row.text();
        if matches!(text.len(), 4 | 9) {
            text = text.replace(' ', ".").into();
        }
        return digits(&split(&text, None, DIGITS), || place.into());
    }
    let read = |entry: Literal| match entry {
        Literal::Group(_) => Err(pencil_marks(place)),
        _ => digit(entry.text().trim()).ok_or_else(|| not_a_cell(place, &entry.text())),
    };
    row.values().take(MAX_COUNTED).map(read).collect()
}
