//! A position as JSON or as a list in a program.

use super::board::{self, SQUARES};
use super::{MAX_N, Position, from_text, squares, too_large};
use crate::read::literal::Literal;
use crate::read::table::characters;
use crate::read::text::quote;
use crate::read::{Report, number};

const KEYS: &[&str] = &["queens", "board", "given", "solution", "columns", "cols"];

pub(super) fn read(
    value: Literal,
    is_tuple: bool,
    n: usize,
    report: &mut Report,
) -> Result<Position, String> {
    if is_pair(value) && (is_tuple || value.is_object()) {
        return Position::new(n, vec![pair(value)?]);
    }
    if value.is_object() {
        let size = value
            .get(&["n", "size"])
            .and_then(|size| number::whole(&size.text()));
        return read(
            value.unwrapped(KEYS, report)?,
            false,
            size.unwrap_or(n),
            report,
        );
    }
    if !value.is_group() {
        return from_text(&value.text(), n, report);
    }
    let entries: Vec<Literal> = value.values().take(MAX_N * MAX_N + 1).collect();
    let Some(&first) = entries.first() else {
        return Position::new(n, Vec::new());
    };
    if first.is_group()
        && !is_pair(first)
        && is_whole_board(first)
        && !entries.get(1).is_some_and(|&next| is_pair(next))
    {
        if entries.len() > 1 {
            report.omit("what follows the first board");
        }
        read(first, false, n, report)
    } else if entries.len() > MAX_N * MAX_N {
        Err(too_large())
    } else if entries.iter().take(2).any(|&entry| is_pair(entry)) {
        Position::new(n, entries.into_iter().map(pair).collect::<Result<_, _>>()?)
    } else if first.is_group() {
        let rows: Vec<_> = entries.iter().map(|row| row.texts(MAX_N + 1)).collect();
        board::read(&rows, report)
    } else {
        let texts = value.texts(entries.len());
        let words: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        from_words(&words, matches!(first, Literal::Quoted(_)), n, report)
    }
}

/// Whether a list's first entry is a board among others, and not the first row of one.
fn is_whole_board(first: Literal) -> bool {
    let cells = first.texts(MAX_N + 1);
    let marks = cells.iter().filter(|cell| (SQUARES.is_cell)(cell.trim()));
    first.is_object()
        || first.first().is_some_and(Literal::is_group)
        || 2 * marks.count() <= cells.len()
        || cells.iter().any(|cell| number::whole(cell) > Some(1))
}

fn from_words(
    words: &[&str],
    is_quoted: bool,
    n: usize,
    report: &mut Report,
) -> Result<Position, String> {
    let top = words[0];
    // `"."` and `"10"` may start a list of columns, but `"...."` and `"0100"` are rows.
    let is_long = top.chars().count() >= words.len().min(3) && !top.starts_with("-1");
    if !is_long || !board::is_drawn(top) || !is_quoted && number::parse(top).is_some() {
        return squares::from_words(words, n, report);
    }
    let rows: Vec<_> = words
        .iter()
        .map(|row| row_cells(row, words.len()))
        .collect();
    board::read(&rows, report)
}

/// A space is a blank square if the row needs it to be long enough.
fn row_cells(row: &str, size: usize) -> Vec<&str> {
    let keeps_spaces = row.chars().count() == size;
    let cells = characters(row).filter(|&cell| keeps_spaces || cell != " ");
    cells.take(MAX_N + 1).collect()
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
        (value.first(), value.values().nth(1))
    };
    let index = |entry: Option<Literal>| number::whole(&entry?.text());
    let square = index(row).zip(index(col)).filter(|_| is_pair(value));
    square.ok_or_else(|| {
        format!(
            "{} is not a square. Give its row and column, counting from 0.",
            quote(&value.text())
        )
    })
}
