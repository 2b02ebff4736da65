//! A board drawn as text or copied from a spreadsheet, and which of its marks is the queen.

use super::{MAX_N, Position, too_large};
use crate::read::table::{Alphabet, Reader, Table, characters};
use crate::read::text::{Line, count, is_one_of, is_rule, is_variation, quote, single, to_ascii};
use crate::read::{Report, number};

pub(super) const SQUARES: Alphabet = Alphabet {
    is_mark: |character| mark(character).is_some(),
    is_cell: |cell| cell_mark(cell).is_some(),
    are_labels: |_| false,
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Queen,
    Blank,
    /// A queen on some boards, and an empty, attacked or reserved square on others.
    Either(char),
}

fn mark(character: char) -> Option<Mark> {
    let character = to_ascii(character);
    let is_in = |marks: &str| marks.contains(character.to_ascii_lowercase());
    if is_in("q♛♕👑👸") {
        Some(Mark::Queen)
    } else if is_in("._-0·∙⋅□☐⬜⬛░▒") {
        Some(Mark::Blank)
    } else {
        is_in("1xo*#@+×•●○■").then_some(Mark::Either(character.to_ascii_uppercase()))
    }
}

fn cell_mark(cell: &str) -> Option<Mark> {
    if let Some(character) = single(cell.trim_end_matches(is_variation)) {
        mark(character)
    } else if is_one_of(cell, &["", "false", "null", "none"]) {
        Some(Mark::Blank)
    } else if is_one_of(cell, &["true"]) {
        Some(Mark::Queen)
    } else {
        mark(char::from(b'0' + number::padded_digit(cell)?))
    }
}

pub(super) fn is_drawn(text: &str) -> bool {
    characters(text).all(|cell| cell == " " || cell_mark(cell).is_some())
}

/// The first board in these lines.
pub(super) fn drawn(lines: &[Line], report: &mut Report) -> Result<Position, String> {
    let lines: Vec<Line> = lines
        .iter()
        .flat_map(|&line| {
            joined_rows(line.text)
                .into_iter()
                .map(move |text| Line { text, ..line })
        })
        .collect();
    let mut tables = Reader::new(lines.iter().copied(), SQUARES)
        .tables(&lines, report)
        .into_iter();
    let Some(mut table) = tables.next() else {
        let text = lines
            .iter()
            .find(|line| !line.is_blank())
            .map_or("", |line| line.text);
        return Err(format!(
            "{} is not a board. Give rows of Q and ., a list of columns, or squares such as b4 d5.",
            quote(text)
        ));
    };
    table.strip(SQUARES, report);
    let size = size(&table);
    let is_stacked = table.rows.len().is_multiple_of(size)
        && table
            .rows
            .get(size)
            .is_some_and(|next| next.line.number > table.rows[size - 1].line.number + 1);
    if is_stacked {
        table.rows.truncate(size);
    }
    if is_stacked || tables.next().is_some() {
        report.omit("what follows the first board");
    }
    table.fit_columns(size)?;
    table.fit_rows(size)?;
    // Seen from Black's side, a chess board has file a last and rank 1 on top.
    let mut files = table.labels.iter().filter(|label| !label.is_empty()).rev();
    if table.top_label == Some("1") && files.next() == Some(&"a") && files.next() == Some(&"b") {
        table.rows.reverse();
        report.explain("Turned the board round from Black's side.".into());
    }
    let rows: Vec<Vec<&str>> = table.rows.into_iter().map(|row| row.cells).collect();
    read(&rows, report).map_err(|error| match table.end {
        Some(end) if rows.len() < size => format!("{error} It ends at {}.", quote(end.text)),
        _ => error,
    })
}

/// The side of the board in a table that may have empty margins.
fn size(table: &Table) -> usize {
    let (columns, rows) = (table.filled_columns(), table.filled_rows());
    let (width, height) = (table.width(), table.rows.len());
    // A queen in every row shows where the edges are.
    let is_solved = rows.len() >= 4
        && rows.len() == columns.len()
        && table.rows[rows].iter().all(|row| !row.is_empty());
    let size = if table.marks_blanks() && (width != height || columns.len() > 2)
        || is_solved && width != height
    {
        columns.len()
    } else if height < columns.len().max(4) || !table.labels.is_empty() {
        width
    } else {
        width.min(height)
    };
    size.max(1)
}

/// The rows of `.Q../...Q/Q.../..Q.`, or of the same with spaces or commas between them.
fn joined_rows(line: &str) -> Vec<&str> {
    let slashed: Vec<&str> = line.trim().split_terminator('/').collect();
    if slashed.len() > 1 && 2 * slashed.iter().filter(|part| is_drawn(part)).count() > slashed.len()
    {
        return slashed;
    }
    let parts = line
        .split([' ', ',', ';', '"', '\t', '|'])
        .filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.collect();
    let is_row = |part: &&str| {
        is_drawn(part) && cell_mark(part).is_none() && characters(part).count() == parts.len()
    };
    if parts.len() > 1 && parts.iter().all(is_row) && !is_rule(line) {
        return parts;
    }
    vec![line]
}

pub(super) fn read(rows: &[Vec<impl AsRef<str>>], report: &mut Report) -> Result<Position, String> {
    let n = rows.len();
    if n > MAX_N || rows.iter().any(|row| row.len() > MAX_N) {
        return Err(too_large());
    }
    let mut marks = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        for cell in row.iter().map(|cell| cell.as_ref().trim()) {
            let fault = || {
                format!(
                    "Row {number} has {}. Write Q for a queen and . for an empty square.",
                    quote(cell)
                )
            };
            marks.push(cell_mark(cell).ok_or_else(fault)?);
        }
    }
    if let Some(index) = rows.iter().position(|row| row.len() != n) {
        let (number, squares) = (index + 1, count(rows[index].len(), "square"));
        return Err(format!(
            "Row {number} has {squares}, but the board has {}. It must be square.",
            count(n, "row")
        ));
    }
    let queen = queen_mark(&marks)?;
    let is_other = |mark: &&Mark| **mark != queen && **mark != Mark::Blank;
    match (queen, marks.iter().find(is_other)) {
        (Mark::Either(mark), _) => report.explain(format!("Took each {mark} for a queen.")),
        (_, Some(Mark::Either(mark))) => {
            report.explain(format!("Took each {mark} for an empty square."))
        }
        _ => {}
    }
    let taken = (0..marks.len()).filter(|&index| marks[index] == queen);
    Position::new(n, taken.map(|index| (index / n, index % n)).collect())
}

fn queen_mark(marks: &[Mark]) -> Result<Mark, String> {
    let mut others = marks.iter().copied().filter(|&mark| mark != Mark::Blank);
    let Some(first) = others.next().filter(|_| !marks.contains(&Mark::Queen)) else {
        return Ok(Mark::Queen);
    };
    let tally = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let (blanks, firsts) = (tally(Mark::Blank), tally(first));
    match others.find(|&mark| mark != first) {
        None if blanks > 0 || marks.len() == 1 => Ok(first),
        // Of just two marks, as in `OXOO`, the queen is the rarer.
        Some(second) if firsts + tally(second) == marks.len() && firsts != tally(second) => {
            Ok(std::cmp::min_by_key(first, second, |&mark| tally(mark)))
        }
        _ => Err("It is unclear which mark is the queen. Write Q for a queen.".into()),
    }
}
