//! A table whose header names its columns, as in `items,notes` or `row,col`.

use super::Row;
use crate::read::Report;
use crate::read::fields::{fields, separator_of};
use crate::read::text::{Line, is_dashes, is_one_of};

pub(crate) const NOTES: &[&str] = &["note", "notes", "remark", "remarks", "comment", "comments"];
/// How far down a header is looked for.
const MAX_TITLES: usize = 3;
const MAX_COLUMNS: usize = 100;

/// The rows under the first header that has a name from each list of `wanted`, with just those
/// columns. `lines` must have no blank ones.
pub(crate) fn headed<'a>(
    lines: &[Line<'a>],
    wanted: &[&[&str]],
    report: &mut Report,
) -> Option<Vec<Row<'a>>> {
    let (top, columns) = (0..lines.len().min(MAX_TITLES + 1))
        .find_map(|top| Some((top, named_columns(lines[top].text, wanted)?)))?;
    let separator = separator_of(lines[top].text);
    let mut body = &lines[top + 1..];
    // Among other symbols, a dash is one more.
    let has_value = |line: &Line| line.text.contains(char::is_alphanumeric);
    if let [units, below @ ..] = body
        && is_dashes(units.text)
        && below.iter().all(has_value)
    {
        body = below;
    }
    if body.is_empty() {
        return None;
    }
    report.omit_lines(lines[..=top].iter().copied());
    let mut rows = Vec::new();
    for &line in body {
        let all = cells(line.text, separator, wanted.len());
        let all = Row { line, cells: all };
        let cells = columns.iter().map(|&column| all.cell(column)).collect();
        let row = Row { line, cells };
        if all.filled().count() > row.filled().count() {
            report.omit("other columns");
        }
        rows.push(row);
    }
    Some(rows)
}

fn named_columns(header: &str, wanted: &[&[&str]]) -> Option<Vec<usize>> {
    let names = cells(header, separator_of(header), wanted.len());
    let column = |known: &&[&str]| names.iter().position(|name| is_one_of(name, known));
    wanted.iter().map(column).collect()
}

/// Without a separator, spaces part the cells only if several columns are wanted.
fn cells(line: &str, separator: Option<char>, wanted: usize) -> Vec<&str> {
    match separator {
        Some(separator) => fields(line, separator).take(MAX_COLUMNS).collect(),
        None if wanted > 1 => line.split_whitespace().take(MAX_COLUMNS).collect(),
        None => fields(line, '\n').collect(),
    }
}
