//! A position as JSON or as a list in a program.

use std::borrow::Cow;

use super::board;
use super::{MAX_N, Position, from_text, squares, too_large};
use crate::read::literal::Literal;
use crate::read::number;
use crate::read::text::quote;

const KEYS: &[&str] = &[
    "queens",
    "board",
    "given",
    "solution",
    "solutions",
    "columns",
    "cols",
];

pub(super) fn read(value: Literal, is_tuple: bool, mut n: usize) -> Result<Position, String> {
    if value.is_object() {
        if value.get(&["row"]).is_some() {
            return Position::new(n, &[pair(value)?]);
        }
        n = value
            .get(&["n", "size"])
            .and_then(|size| number::whole(&size.text()))
            .unwrap_or(n);
        return read(value.unwrapped(KEYS)?, false, n);
    }
    if !value.is_group() {
        return from_text(&value.text(), n);
    }
    let entries: Vec<Literal> = value.values().take(MAX_N * MAX_N + 1).collect();
    let Some(&first) = entries.first() else {
        return Position::new(n, &[]);
    };
    if is_tuple && is_pair(value) {
        return Position::new(n, &[pair(value)?]);
    }
    if entries.iter().take(2).any(|&entry| is_pair(entry)) {
        if entries.len() > MAX_N * MAX_N {
            return Err(too_large());
        }
        let squares: Result<Vec<_>, _> = entries.into_iter().map(pair).collect();
        return Position::new(n, &squares?);
    }
    if !first.is_group() {
        let words: Vec<Cow<str>> = entries.iter().map(|entry| entry.text()).collect();
        return from_words(
            &words.iter().map(|word| &**word).collect::<Vec<_>>(),
            first,
            n,
        );
    }
    if is_whole_board(first) {
        return read(first, false, n);
    }
    let rows: Vec<Vec<Cow<str>>> = entries
        .iter()
        .take(MAX_N + 1)
        .map(|&row| cells(row))
        .collect();
    let rows: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| cell.trim()).collect())
        .collect();
    board::read(&rows)
}

/// Whether a list's first entry is a board among others, and not the first row of one.
fn is_whole_board(first: Literal) -> bool {
    if first.is_object() || first.first().is_some_and(Literal::is_group) {
        return true;
    }
    let cells = cells(first);
    let marks = cells
        .iter()
        .filter(|cell| board::is_cell(cell.trim()))
        .count();
    let is_column = |cell: &Cow<str>| number::whole(cell).is_some_and(|column| column > 1);
    2 * marks <= cells.len() || cells.iter().any(is_column)
}

fn cells(row: Literal<'_>) -> Vec<Cow<'_, str>> {
    row.values().take(MAX_N + 1).map(Literal::text).collect()
}

fn from_words(words: &[&str], first: Literal, n: usize) -> Result<Position, String> {
    let top = words[0];
    if top.len() > 8 * MAX_N {
        return Err(too_large());
    }
    // `"."` and `"10"` may start a list of columns, but `"...."` and `"0100"` are rows.
    let is_long = top.chars().count() >= words.len().min(3) && !top.starts_with("-1");
    let is_text = matches!(first, Literal::Quoted(_)) || number::parse(top).is_none();
    if is_long && is_text && board::is_drawn(top) {
        let rows = words
            .iter()
            .take(MAX_N + 1)
            .map(|word| row_cells(word, words.len()));
        return board::read(&rows.collect::<Vec<_>>());
    }
    squares::from_words(words, n)
}

/// A space is a blank square if the row needs it to be long enough.
fn row_cells(row: &str, size: usize) -> Vec<&str> {
    let keeps_spaces = row.chars().count() == size;
    let cells = board::characters(row).map(str::trim);
    cells
        .filter(|cell| keeps_spaces || !cell.is_empty())
        .take(MAX_N + 1)
        .collect()
}

fn is_pair(value: Literal) -> bool {
    let is_number = |entry: Literal| !entry.is_group() && number::parse(&entry.text()).is_some();
    if value.is_object() {
        return value.get(&["row"]).is_some();
    }
    value.values().take(3).count() == 2 && value.values().all(is_number)
}

fn pair(value: Literal) -> Result<(usize, usize), String> {
    let (row, col) = if value.is_object() {
        (value.get(&["row"]), value.get(&["col", "column"]))
    } else {
        (
            value.first(),
            value.values().nth(1).filter(|_| is_pair(value)),
        )
    };
    let index = |entry: Option<Literal>| number::whole(&entry?.text());
    index(row).zip(index(col)).ok_or_else(|| {
        format!(
            "{} is not a square. Give its row and column, counting from 0.",
            quote(&value.text())
        )
    })
}
