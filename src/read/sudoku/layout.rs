//! Which columns of a spreadsheet hold the puzzle.

use super::cell::field_digit;
use super::{not_a_cell, wrong_length};
use crate::read::number;
use crate::read::text::count;

pub(super) struct Record<'a> {
    pub line: usize,
    pub fields: Vec<&'a str>,
}

impl<'a> Record<'a> {
    pub fn field(&self, column: usize) -> &'a str {
        self.fields.get(column).copied().unwrap_or("")
    }

    /// Whether it has cells, and not just a number in a title.
    pub fn has_cells(&self) -> bool {
        let cells = self.fields.iter().filter(|field| is_cell(field)).count();
        let first = self.fields.iter().find(|field| !field.is_empty());
        cells > 1 || cells == 1 && first.is_some_and(|field| is_cell(field) || field.len() <= 2)
    }
}

pub(super) fn is_cell(field: &str) -> bool {
    !field.is_empty() && field_digit(field).is_some()
}

pub(super) fn is_text(field: &str) -> bool {
    field_digit(field).is_none()
}

/// The columns named `A` to `I` or `c1` to `c9`, in that order.
pub(super) fn named_columns(record: &Record) -> Option<Vec<usize>> {
    let stem = |field: &'_ str| {
        field
            .trim_end_matches(|mark: char| mark.is_ascii_digit())
            .len()
    };
    let last = record
        .fields
        .iter()
        .rfind(|field| is_text(field) && number::label(field) == Some(3))?;
    let column = |place| {
        let is_named = |field: &&str| {
            is_text(field) && stem(field) == stem(last) && number::label(field) == Some(place)
        };
        record.fields.iter().position(is_named)
    };
    let first = usize::from(column(0).is_none());
    let columns: Vec<usize> = (first..).map_while(column).collect();
    matches!(columns.len(), 4 | 9).then_some(columns)
}

/// The puzzle's columns, judging by the first records of the sheet.
pub(super) fn columns(sample: &[Record]) -> Result<Vec<usize>, String> {
    let body: Vec<&Record> = sample.iter().filter(|record| record.has_cells()).collect();
    let tally = |column, is: fn(&str) -> bool| {
        body.iter()
            .filter(|record| is(record.field(column)))
            .count()
    };
    let is_notes = |&column: &usize| tally(column, is_text) > tally(column, is_cell);
    let is_filled = |column: &usize| tally(*column, is_cell) > 0 && !is_notes(column);
    let width = body
        .iter()
        .map(|record| record.fields.len())
        .max()
        .unwrap_or(0);

    let mut first = (0..width).find(is_filled).unwrap_or(0);
    let mut last = (0..width).rfind(is_filled).unwrap_or(0);
    let mut left = (0..first).rfind(is_notes).map_or(0, |notes| notes + 1);
    if is_numbering(&body, first, last) {
        left = first + 1;
        first = (left..width).find(is_filled).unwrap_or(left);
    } else if last == first + 9 && is_numbering(&body, last, first) {
        last -= 1;
    }
    // Past a gap or a column of notes lies something else, such as the solution.
    if last > first + 9 && is_filled(&(first + 8)) && !is_filled(&(first + 9)) {
        last = first + 8;
    }
    let right = (last + 1..width).find(is_notes).unwrap_or(width);
    let is_small = last < first + 4 && (right < left + 9 || sample.len() < 9);
    let size = if is_small { 4 } else { 9 };
    if last >= first + size || right < left + size {
        return Err(misfit(&body, size, left, right));
    }
    let (leftmost, rightmost) = (
        left.max((last + 1).saturating_sub(size)),
        first.min(right - size),
    );
    if leftmost < rightmost {
        return Err(
            "The grid has empty columns on both sides, so its edge is unclear. \
                    Put 0 in its top left and bottom right cells if they are blank."
                .into(),
        );
    }
    Ok((leftmost..leftmost + size).collect())
}

/// Whether `column` numbers the rows. A puzzle's own column can count 1 to 9 too, but then it is
/// not one too many, and its rows do not repeat it.
fn is_numbering(body: &[&Record], column: usize, far_end: usize) -> bool {
    let span = column.abs_diff(far_end);
    let size = if span > 4 { 9 } else { 4 };
    let has_corner = body
        .first()
        .is_some_and(|record| !is_cell(record.field(column)));
    let rows = &body[usize::from(has_corner)..];
    let rows = &rows[..size.min(rows.len())];
    let labels: Vec<&str> = rows.iter().map(|record| record.field(column)).collect();
    let repeats = |record: &&Record| {
        record.fields.len() > column + size
            && record.fields[column + 1..].contains(&record.field(column))
    };
    labels.len() == size && number::is_series(&labels) && (span >= size || rows.iter().any(repeats))
}

fn misfit(body: &[&Record], size: usize, left: usize, right: usize) -> String {
    let length = |record: &Record| record.fields.len().min(right).saturating_sub(left);
    let is_odd = |record: &&&Record| length(record) != size;
    if body.iter().filter(is_odd).count() == 1
        && let Some(odd) = body.iter().find(is_odd)
    {
        return wrong_length(&format!("Line {}", odd.line), length(odd));
    }
    let stray = |record: &&Record| {
        let value = record
            .fields
            .iter()
            .take(size)
            .find(|field| is_text(field))?;
        Some(not_a_cell(&format!("Line {}", record.line), value))
    };
    if body.iter().filter_map(stray).count() == 1 {
        return body.iter().find_map(stray).unwrap_or_default();
    }
    format!(
        "The table has {} of cells. A Sudoku has 9 or 4: remove the others, or head its own A to I.",
        count(right.saturating_sub(left), "column")
    )
}
