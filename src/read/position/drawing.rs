//! A board drawn as text or copied from a spreadsheet, with its titles, rules and labels.

use super::board::{self, characters, is_cell, is_drawn, is_mark};
use super::{MAX_N, Position, too_large};
use crate::read::fields::{fields, separator_of};
use crate::read::number::{self, follow_labels, is_series};
use crate::read::text::{has_word, is_bar, is_rule, lines, quote};

/// How many lines, and cells of a line, are looked at: the largest board with rules and labels.
const MAX_SCANNED: usize = 4 * MAX_N;

type Row<'a> = Vec<&'a str>;

/// The first board in the text.
pub(super) fn read(text: &str, n: usize) -> Result<Position, String> {
    let kept = lines(text)
        .filter(|line| !line.is_comment())
        .take(2 * MAX_SCANNED);
    let mut drawn: Vec<&str> = Vec::new();
    for line in kept {
        let parts = joined_rows(line.text);
        if parts.is_empty() {
            drawn.push(line.text)
        } else {
            drawn.extend(parts)
        }
    }
    let (above, mut rows, below) = first_board(&drawn);
    if rows.is_empty() {
        return Err(format!(
            "{} is not a board. Give rows of Q and ., a list of columns, or squares such as b4 d5.",
            quote(text)
        ));
    }
    if rows.iter().any(|row| row.len() >= MAX_SCANNED) {
        return Err(too_large());
    }
    let labels = cells(above);
    let columns = labels.iter().filter_map(|cell| number::label(cell)).count();
    if columns > 2
        && rows.len() == columns + 1
        && rows[0].contains(&"-")
        && is_dashes(&filled(&rows[0]))
    {
        rows.remove(0);
    }
    let starts_at_rank_one = matches!(rows[0][..], ["1", ..] | [.., "1"]);
    let is_numbered = drop_side_labels(&mut rows);
    if has_blank_marks(&rows) {
        drop_margins(&mut rows);
    } else {
        square_up(&mut rows, n, columns < 3 && has_word(above));
    }
    for labels in [labels, cells(below)] {
        let mut fits = false;
        for row in &mut rows {
            fits |= follow_labels(&labels, row);
        }
        if fits {
            // Seen from Black's side, a chess board has file a last and rank 1 on top.
            if is_numbered && starts_at_rank_one && matches!(filled(&labels)[..], [.., "b", "a"]) {
                rows.reverse();
            }
            break;
        }
    }
    board::read(&rows).map_err(|error| match rows.first() {
        Some(row) if rows.len() < row.len() && has_word(below) => {
            format!("{error} It ends at {}.", quote(below))
        }
        _ => error,
    })
}

/// The rows of `.Q../...Q/Q.../..Q.`, or of the same with spaces or commas between them.
fn joined_rows(line: &str) -> Vec<&str> {
    let parts: Vec<&str> = line
        .trim()
        .split_terminator('/')
        .take(MAX_SCANNED)
        .collect();
    if parts.len() > 1 && 2 * parts.iter().filter(|part| is_drawn(part)).count() > parts.len() {
        return parts;
    }
    let parts = line
        .split([' ', ',', ';', '"', '\t', '|'])
        .filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.take(MAX_SCANNED).collect();
    let is_square = parts
        .iter()
        .all(|part| is_drawn(part) && !is_cell(part) && characters(part).count() == parts.len());
    if parts.len() > 1 && is_square && !is_rule(line) {
        parts
    } else {
        Vec::new()
    }
}

fn cells(line: &str) -> Row<'_> {
    if let Some(separator) = separator_of(line) {
        let split: Row = fields(line, separator).take(MAX_SCANNED).collect();
        // Bars may be only a frame, around cells that are spaced or run together.
        let is_run =
            |field: &&str| is_drawn(field) && !is_cell(field) && number::whole(field).is_none();
        if !split.iter().any(is_run) && (split.len() > 2 || separator != '|') {
            return split;
        }
    }
    let words =
        line.split(|mark: char| mark.is_whitespace() || is_bar(mark) || ",;\"".contains(mark));
    let words: Row = words
        .filter(|word| !word.is_empty())
        .take(MAX_SCANNED)
        .collect();
    let mut cells = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let is_edge = words.len() > 1 && (index == 0 || index + 1 == words.len());
        let is_label =
            is_edge && word.len() <= 2 && !word.starts_with('0') && number::whole(word).is_some();
        let is_one_cell = words.len() > 3 && is_cell(word);
        if is_label || is_one_cell || !is_nearly_drawn(word) {
            cells.push(word);
        } else {
            cells.extend(characters(word).take(MAX_SCANNED));
        }
    }
    cells
}

/// A row with one wrong character is still a row, so that the message can name it.
fn is_nearly_drawn(word: &str) -> bool {
    let strays = word.chars().filter(|&mark| !is_mark(mark)).count();
    strays == 0 || strays == 1 && word.chars().count() > 3
}

fn filled<'a>(row: &[&'a str]) -> Row<'a> {
    row.iter()
        .copied()
        .filter(|cell| !cell.is_empty())
        .collect()
}

fn is_spare(cells: &[&str]) -> bool {
    cells.iter().all(|cell| cell.is_empty())
}

fn is_dashes(cells: &[&str]) -> bool {
    cells.iter().all(|cell| *cell == "-")
}

/// Whether these cells are a row of the board, as opposed to a title or column labels.
fn is_row(row: &[&str]) -> bool {
    let is_note = |cell: &&str| has_word(cell) && !is_cell(cell) && number::label(cell).is_none();
    let mut filled = filled(row);
    if row.len() > 4 && row.last().is_some_and(is_note) {
        filled.pop();
    }
    if filled.len() > 2 && is_series(&filled) {
        return false;
    }
    let marks = filled.iter().filter(|cell| is_cell(cell)).count();
    // In a sheet, a row may hold just its label, a queen, or nothing.
    let is_sparse = row.len() > 1 && filled.len() <= 3 && row.contains(&"");
    let is_label = |cell: &&str| cell.len() <= 2 && number::label(cell).is_some();
    2 * marks > filled.len()
        || is_sparse && (filled.iter().all(is_label) || marks > 0 && !is_note(&filled[0]))
}

/// The board's rows, between the nearest lines of text above and below them.
fn first_board<'a>(drawn: &[&'a str]) -> (&'a str, Vec<Row<'a>>, &'a str) {
    let (mut above, mut below) = ("", "");
    let uses_dashes = drawn
        .iter()
        .any(|line| line.contains('-') && !is_rule(line) && !has_word(line));
    let mut rows: Vec<Row> = Vec::new();
    for line in drawn {
        let row = cells(line);
        if is_rule(line) && !(uses_dashes && is_dashes(&filled(&row))) {
            continue;
        }
        if row.is_empty() {
            // An empty line parts two boards, once the first is whole.
            if rows
                .first()
                .is_some_and(|first| rows.len() >= first.len() && !first.contains(&""))
            {
                break;
            }
        } else if is_row(&row) {
            rows.push(row);
        } else if rows.iter().all(|row| is_spare(row)) {
            rows.clear();
            above = line;
        } else {
            below = line;
            break;
        }
    }
    // Rules of plain dashes show by their length.
    if let Some(width) = rows.iter().find(|row| !is_dashes(row)).map(Vec::len) {
        rows.retain(|row| !is_dashes(row) || row.len() == width);
    }
    (above, rows, below)
}

/// Drops row numbers and notes from either side, and tells whether there were any.
fn drop_side_labels(rows: &mut [Row]) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_labels = |index: usize| {
        let column: Row = rows
            .iter()
            .filter_map(|row| row.get(index).copied())
            .collect();
        let column = filled(&column);
        let is_notes = column.iter().all(|cell| !is_cell(cell))
            && (column.len() > 1 || column.iter().any(|cell| has_word(cell)));
        is_notes || is_series(&column) && (column.len() > 2 || width > rows.len())
    };
    let start = (0..width.min(2))
        .rfind(|&index| is_labels(index))
        .map_or(0, |index| index + 1);
    let end = (start + 1..width)
        .find(|&index| is_labels(index) && index + 3 >= width)
        .unwrap_or(width);
    for row in rows {
        row.truncate(end);
        row.drain(..start.min(row.len()));
    }
    start > 0 || end < width
}

/// Whether empty squares have a mark, so that empty cells are not part of the board.
fn has_blank_marks(rows: &[Row]) -> bool {
    let cells = rows.concat();
    2 * filled(&cells).len() > cells.len() && rows.iter().any(|row| filled(row).len() > 1)
}

fn drop_margins(rows: &mut Vec<Row>) {
    rows.retain(|row| !is_spare(row));
    let start = rows
        .iter()
        .filter_map(|row| row.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    let end = rows
        .iter()
        .filter_map(|row| row.iter().rposition(|cell| !cell.is_empty()))
        .max()
        .unwrap_or(0);
    for row in rows {
        row.truncate(end + 1);
        row.drain(..start);
    }
}

/// Makes a sheet of empty cells square, where its size is beyond doubt.
fn square_up(rows: &mut Vec<Row>, n: usize, is_titled: bool) {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_trimmed = rows
        .iter()
        .any(|row| row.len() < width && row.last().is_some_and(|cell| !cell.is_empty()));
    if is_trimmed && rows.len() >= width {
        let size = rows.len();
        rows.iter_mut().for_each(|row| row.resize(size, ""));
        return;
    }
    let size = width.min(rows.len());
    let taken = rows.iter().filter(|row| !is_spare(row)).count();
    if width == rows.len() {
        return;
    }
    let span = rows
        .iter()
        .skip_while(|row| is_spare(row))
        .take_while(|row| !is_spare(row));
    if size >= 4 && taken == size && span.count() == size {
        // A queen in every row shows where the board's edges are.
        let mut cropped = rows.clone();
        drop_margins(&mut cropped);
        if cropped.iter().all(|row| row.len() == size) {
            *rows = cropped;
            return;
        }
    }
    if is_titled && rows.len() > width && is_spare(&rows[0]) {
        rows.remove(0);
        while rows.len() > width && is_spare(&rows[0]) {
            // With spare rows at both ends, the board's top is unclear.
            if is_spare(&rows[rows.len() - 1]) {
                return;
            }
            rows.remove(0);
        }
    }
    let ends_clear = rows[size..].iter().all(|row| is_spare(row))
        && rows.iter().all(|row| is_spare(&row[size.min(row.len())..]));
    if size == n && ends_clear {
        rows.truncate(size);
        rows.iter_mut().for_each(|row| row.truncate(size));
    }
}
