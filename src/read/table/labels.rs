//! The labels and notes around a grid's cells.

use std::ops::Range;

use super::{Alphabet, Labelled, Row, Table};
use crate::read::Report;
use crate::read::number::whole;
use crate::read::text::{is_one_of, single};

/// A label's series, and its place there: `c` is 3, and so are `3` and `col3`.
fn label(text: &str) -> Option<(&str, usize)> {
    let text = text.trim_end_matches([':', ')', '.']);
    if let Some(letter) = single(text).filter(char::is_ascii_alphabetic) {
        return Some(("a to z", letter as usize % 32));
    }
    let number = text.trim_start_matches(|mark: char| mark.is_alphabetic() || " _".contains(mark));
    Some((&text[..text.len() - number.len()], whole(number)?))
}

/// Whether this could label a row. `Grid 1` is a title.
pub(super) fn is_label(text: &str) -> bool {
    let is_series = |name: &str| name.len() <= 1 || is_one_of(name, &["a to z", "row", "rank"]);
    label(text)
        .is_some_and(|(name, place)| is_series(name.trim_end_matches([' ', '_'])) && place < 100)
}

/// Whether these count up from 0 or 1, perhaps several times over, or down to it.
fn is_series<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let places: Option<Vec<usize>> = labels.map(|text| Some(label(text)?.1)).collect();
    let mut places = places.unwrap_or_default();
    if places.first() > places.last() {
        places.reverse();
    }
    let follows = |pair: &[usize]| {
        pair[1].checked_sub(1) == Some(pair[0]) || pair[1] == places[0] && pair[0] >= 3
    };
    matches!(places[..], [0, 1, ..] | [1, 2, ..]) && places.windows(2).all(follows)
}

/// Where the first column's label stands, then the second's and so on, if these are mostly labels.
fn labelled_columns(cells: &[&str]) -> Option<Vec<usize>> {
    let labels: Vec<_> = cells.iter().map(|cell| label(cell)).collect();
    let &(series, _) = labels.iter().flatten().rfind(|(_, place)| *place == 1)?;
    let column = |place| {
        labels
            .iter()
            .position(|&label| label == Some((series, place)))
    };
    let first = usize::from(column(0).is_none());
    let columns: Vec<usize> = (first..).map_while(column).collect();
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    // Numbers in any other order are cells.
    let is_ordered = !series.is_empty()
        || is_series(filled.clone().copied().filter(|cell| whole(cell).is_some()));
    (columns.len() > 1 && 2 * columns.len() > filled.count() && is_ordered).then_some(columns)
}

/// Whether a line is column labels, and cannot be a row.
pub(super) fn is_header(row: &Row, alphabet: Alphabet) -> bool {
    if row.filled().all(alphabet.is_cell) {
        return false;
    }
    labelled_columns(&row.cells).is_some_and(|columns| {
        let mut labels = columns.iter().map(|&column| row.cell(column));
        // `2, 1` may be a row's number and a cell.
        labels.any(|label| {
            !(alphabet.is_cell)(label) && (columns.len() > 2 || whole(label).is_none())
        })
    })
}

impl<'a> Table<'a> {
    /// Drops the labels and notes, and puts the columns in the order of their labels.
    pub fn strip(&mut self, alphabet: Alphabet, report: &mut Report) {
        self.drop_rules();
        if !self.is_headed {
            self.take_header(alphabet);
        }
        let kept = self.drop_sides(alphabet, report);
        let Some(mut columns) = labelled_columns(&self.labels) else {
            return self.keep_columns(&Vec::from_iter(kept));
        };
        report.omit("column labels");
        if columns.len() == kept.len() {
            // Labels need not stand exactly above their columns.
            let leftmost = columns.iter().copied().min().unwrap_or(0);
            columns
                .iter_mut()
                .for_each(|column| *column = *column - leftmost + kept.start);
        } else if self.labels.len() < self.filled_columns().end {
            // They do not say what the other columns are, so none is dropped.
            return self.keep_columns(&Vec::from_iter(kept));
        }
        if kept
            .clone()
            .any(|column| !columns.contains(&column) && self.first_filled(column).is_some())
        {
            report.omit("other columns");
        }
        self.keep_columns(&columns);
    }

    /// A line of dashes is a row only where other rows have dashes for blanks.
    fn drop_rules(&mut self) {
        let (rules, rows): (Vec<&Row>, Vec<&Row>) =
            self.rows.iter().partition(|row| row.could_be_rule());
        let Some(first) = rows.first().filter(|_| !rules.is_empty()) else {
            return;
        };
        let width = first.cells.len();
        let mut blanks = vec!["-", "_", "*"];
        blanks.retain(|stroke| rows.iter().any(|row| row.cells.contains(stroke)));
        let is_row = |row: &Row| row.cells.len() == width && blanks.contains(&row.cell(0));
        self.rows.retain(|row| !row.could_be_rule() || is_row(row));
    }

    /// Takes a first row such as 1, 2, 3 for labels, if the rows below show that it is.
    fn take_header(&mut self, alphabet: Alphabet) {
        let top = self.filled_rows().start;
        if let [first, below @ ..] = &self.rows[top..]
            && let Some(columns) = labelled_columns(&first.cells)
            && self.is_under(first, &columns, below, alphabet)
        {
            self.labels = first.cells.clone();
            self.is_headed = true;
            self.rows.drain(..=top);
        }
    }

    fn is_under(&self, header: &Row, columns: &[usize], below: &[Row], alphabet: Alphabet) -> bool {
        let body = || below.iter().filter(|row| !row.is_empty());
        let cells = |row: &Row| row.filled().filter(|cell| (alphabet.is_cell)(cell)).count();
        let filled = self.filled_columns();
        let spans_all = filled.len() <= header.filled().count() + 1
            || body().all(|row| cells(row) == columns.len());
        // Labels above numbered rows leave the corner empty.
        let left = || body().map(|row| row.cell(filled.start));
        let is_numbered = is_series(left()) && left().all(|label| whole(label).is_some());
        let has_corner = !columns.contains(&filled.start)
            || body().all(|row| row.cells.len() > header.cells.len());
        let column = |&at: &usize| {
            (
                header.cell(at),
                below.iter().map(|row| row.cell(at)).collect(),
            )
        };
        let labelled: Vec<Labelled> = columns.iter().map(column).collect();
        spans_all && (is_numbered && has_corner || (alphabet.are_labels)(&labelled))
    }

    /// The columns that are left between the row labels and the notes.
    fn drop_sides(&mut self, alphabet: Alphabet, report: &mut Report) -> Range<usize> {
        let mut kept = 0..self.width();
        let mut is_numbered = false;
        for column in self.filled_columns() {
            if self.is_numbering(column, &kept, alphabet) && !is_numbered {
                self.top_label = self.first_filled(column);
                is_numbered = true;
            } else if self.is_notes(column, alphabet) {
                report.omit("notes");
            } else {
                break;
            }
            kept.start = column + 1;
        }
        for column in (kept.start + 1..self.filled_columns().end).rev() {
            if self.is_numbering(column, &kept, alphabet) {
                self.top_label = self.first_filled(column);
            } else if self.is_notes(column, alphabet) {
                report.omit("notes");
            } else if self.first_filled(column).is_some() {
                break;
            } else {
                continue;
            }
            kept.end = column;
        }
        if self.top_label.is_some() {
            report.omit("row labels");
            self.rows.retain(|row| !row.is_empty());
        }
        kept
    }

    fn is_numbering(&self, column: usize, kept: &Range<usize>, alphabet: Alphabet) -> bool {
        let rows = || self.rows.iter().filter(|row| !row.is_empty());
        let beside = |row: &Row<'a>| {
            kept.clone()
                .filter(|&at| at != column)
                .map(|at| row.cell(at))
                .filter(|cell| (alphabet.is_cell)(cell))
                .collect()
        };
        let labelled =
            || -> Vec<Labelled> { rows().map(|row| (row.cell(column), beside(row))).collect() };
        is_series(rows().map(|row| row.cell(column)))
            && (!self.column(column).all(alphabet.is_cell) || (alphabet.are_labels)(&labelled()))
    }

    /// One stray character in a column is a faulty cell, not a note.
    fn is_notes(&self, column: usize, alphabet: Alphabet) -> bool {
        let (cells, others): (Vec<&str>, Vec<&str>) = self
            .column(column)
            .partition(|cell| (alphabet.is_cell)(cell));
        let is_text = |cell: &&str| single(cell).is_none() && whole(cell).is_none();
        others.len() > cells.len() && (others.len() > 1 || others.iter().any(is_text))
    }
}
