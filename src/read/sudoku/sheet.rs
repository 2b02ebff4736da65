//! Puzzles written one field a cell, where an empty field is a blank.

use super::cell::{AnyWalk, digit, field_digit};
use super::layout::{self, Record, is_cell, is_text, named_columns};
use super::rows::{Gathered, Row};
use super::{Puzzle, not_a_cell, plain, wrong_length};
use crate::read::fields::{SEPARATORS, fields};
use crate::read::number;
use crate::read::text::{Line, is_bar, is_dashes, is_one_of, is_rule, lines, single};

/// How many lines show what kind of sheet this is.
const SAMPLE: usize = 60;
const MAX_COLUMNS: usize = 40;

/// `None` if the text is not a table of cells.
pub(super) fn read(text: &str) -> Option<Result<Vec<Puzzle>, String>> {
    // A saved game's pencil marks look like a table.
    if lines(text)
        .take(SAMPLE)
        .any(|line| is_one_of(line.text.trim(), &["[puzzle]"]))
    {
        return None;
    }
    SEPARATORS.into_iter().find_map(|separator| {
        let sample = lines(text).filter(|line| !line.is_blank() || line.text.contains('\t'));
        let sample = sample
            .filter(|&line| !is_drawn(line) && !line.is_comment())
            .take(SAMPLE);
        let sample: Vec<Record> = sample
            .map(|line| record(line, separator, Vec::new()))
            .collect();
        let is_row = |record: &&Record| {
            let is_short = |field: &&&str| field.is_empty() || is_cell(field);
            record.fields.len() < MAX_COLUMNS && record.fields.iter().filter(is_short).count() >= 4
        };
        let rows = sample.iter().filter(is_row);
        let has_one_liner = sample
            .iter()
            .flat_map(|record| &record.fields)
            .any(|field| is_one_liner(field));
        let is_sheet =
            rows.clone().count() >= 2 && rows.clone().any(Record::has_cells) && !has_one_liner;
        let result = is_sheet.then(|| Sheet::new(&sample, separator)?.read(text))?;
        if result.is_err() && rows.clone().any(is_more_than_a_row) {
            return Some(plain::read(text).or(result));
        }
        Some(result)
    })
}

/// Separators may also stand between boxes, or between all the cells of a small puzzle.
fn is_more_than_a_row(record: &Record) -> bool {
    let is_run = |field: &&str| is_text(field) && AnyWalk::default().read(field).is_empty();
    record.fields.len() >= 16 || record.fields.iter().any(is_run)
}

fn is_one_liner(field: &str) -> bool {
    matches!(field.len(), 16 | 81) && field.chars().all(|mark| digit(mark).is_some())
}

/// A rule, as opposed to a row of single dashes.
fn is_drawn(line: Line) -> bool {
    is_rule(line.text)
        && (line.text.contains("--")
            || line.text.contains(['+', '='])
            || line
                .text
                .contains(|mark: char| !mark.is_ascii() && !is_bar(mark)))
}

fn record<'a>(line: Line<'a>, separator: char, mut reused: Vec<&'a str>) -> Record<'a> {
    reused.clear();
    let is_divider = |field: &&str| single(field).is_some_and(is_bar);
    reused.extend(
        fields(line.text, separator)
            .take(MAX_COLUMNS)
            .filter(|field| !is_divider(field)),
    );
    Record {
        line: line.number,
        fields: reused,
    }
}

struct Sheet {
    separator: char,
    columns: Vec<usize>,
    /// Rows stop at their last clue.
    trimmed: bool,
    /// Blanks are empty fields, not zeros or dots.
    sparse: bool,
    /// Blanks are dashes, so a row of them under the header belongs to the puzzle.
    dashed: bool,
}

impl Sheet {
    fn new(sample: &[Record], separator: char) -> Result<Self, String> {
        let columns = match sample.iter().find_map(named_columns) {
            Some(columns) => columns,
            None => layout::columns(sample)?,
        };
        let body = || sample.iter().filter(|record| record.has_cells());
        let is_short =
            |record: &&Record| columns.iter().any(|&column| column >= record.fields.len());
        let has_gap = |record: &Record| {
            columns
                .iter()
                .any(|&column| record.fields.get(column) == Some(&""))
        };
        let sparse = body().any(has_gap);
        let ends_empty = |record: &Record| record.fields.last() == Some(&"");
        let short = body().filter(is_short).count();
        let trimmed = sparse && (short > 1 || short == 1 && !body().any(ends_empty));
        let dashed = body().any(|record| {
            columns.iter().any(|&column| record.field(column) == "-")
                && record
                    .fields
                    .iter()
                    .any(|field| is_cell(field) && *field != "-")
        });
        Ok(Self {
            separator,
            columns,
            trimmed,
            sparse,
            dashed,
        })
    }

    fn read(&self, text: &str) -> Result<Vec<Puzzle>, String> {
        let size = self.columns.len();
        let mut gathered = Gathered::default();
        let mut reused = Vec::new();
        // The fault in the last line that was taken for a title, should a row turn out to be missing.
        let mut suspect = None;
        let mut lines = lines(text);
        while let Some(line) = lines.next() {
            let is_units = gathered.under_header
                && gathered.rows.is_empty()
                && !self.dashed
                && is_dashes(line.text);
            if is_units || is_drawn(line) || line.is_comment() {
                continue;
            }
            let record = record(line, self.separator, reused);
            if let Some(value) = self.stray_text(&record) {
                let fault = record
                    .fields
                    .iter()
                    .any(|field| is_cell(field))
                    .then_some((line.number, value));
                close(&mut gathered, size, fault.or(suspect))?;
                suspect = fault;
                gathered.under_header = named_columns(&record).is_some();
                if !gathered.under_header {
                    gathered.title = record
                        .fields
                        .iter()
                        .find(|field| is_text(field))
                        .unwrap_or(&"");
                }
            } else {
                let is_last = self.separator == '\t' && lines.rest.trim_start().is_empty();
                gathered.rows.extend(self.row(&record, is_last)?);
            }
            reused = record.fields;
        }
        close(&mut gathered, size, suspect)?;
        gathered.finish()
    }

    /// The text that keeps a record from being a row.
    fn stray_text<'a>(&self, record: &Record<'a>) -> Option<&'a str> {
        let first = record.field(0);
        let is_title = self.columns[0] > 0
            && is_text(first)
            && record.fields[1..].iter().all(|field| field.is_empty())
            && number::label(first).is_none();
        if is_title || is_one_of(first, &["total", "sum"]) {
            return Some(first);
        }
        self.columns
            .iter()
            .map(|&column| record.field(column))
            .find(|field| is_text(field))
    }

    /// Pasting may trim the tabs off the end of the last line.
    fn row(&self, record: &Record, is_last: bool) -> Result<Option<Row>, String> {
        let mut cells = [0; 9];
        let (mut present, mut filled) = (0, false);
        for (cell, &column) in cells.iter_mut().zip(&self.columns) {
            *cell = field_digit(record.field(column)).unwrap_or(0);
            present += usize::from(column < record.fields.len());
            filled |= !record.field(column).is_empty();
        }
        let is_whole = present == self.columns.len() || self.trimmed;
        if filled && !is_whole && !(is_last && self.sparse) {
            return Err(wrong_length(&format!("Line {}", record.line), present));
        }
        let is_numbered = self.columns[0] > 0 && is_cell(record.field(self.columns[0] - 1));
        let is_row = filled || is_whole && (self.sparse || is_numbered);
        Ok(is_row.then(|| Row::new(record.line, &cells, !filled && !is_numbered)))
    }
}

fn close(
    gathered: &mut Gathered,
    size: usize,
    suspect: Option<(usize, &str)>,
) -> Result<(), String> {
    let fault = |(line, value)| not_a_cell(&format!("Line {line}"), value);
    gathered
        .close(size)
        .map_err(|error| suspect.map_or(error, fault))
}
