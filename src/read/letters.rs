//! A word-search grid.

use super::fields::{fields, separator_of};
use super::literal::{self, Literal};
use super::number::{follow_labels, is_series, label};
use super::string::json_string;
use super::text::{
    Line, admit, check_line_lengths, count, is_bar, is_one_of, is_rule, lines, quote, single,
};

pub(crate) const MAX_SIDE: usize = 12;
/// How many lines, and cells of a line, are looked at: a full grid with titles and notes.
const MAX_SCANNED: usize = 100;
const NAMES: &[&str] = &["grid", "board", "letters", "rows", "row"];

/// A rectangle of up to 12 by 12 characters, in the case they were typed in.
pub(crate) fn letters(text: &str) -> Result<Vec<Vec<char>>, String> {
    let text = admit(text)?;
    let grid = match literal::find(text)? {
        Some(found) => match found.literal.unwrapped(NAMES)? {
            list @ Literal::Group(_) => from_list(list)?,
            scalar => from_text(&scalar.text())?,
        },
        None => from_text(text)?,
    };
    check_shape(&grid)?;
    Ok(grid)
}

/// Rows joined by `/` when that reads back the same, and otherwise JSON.
pub(crate) fn write_letters(grid: &[Vec<char>]) -> String {
    let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
    let plain = rows.join("/");
    if letters(&plain).is_ok_and(|read| read == grid) {
        return plain;
    }
    let rows: Vec<String> = rows.iter().map(|row| json_string(row)).collect();
    format!("[{}]", rows.join(","))
}

fn check_shape(grid: &[Vec<char>]) -> Result<(), String> {
    let width = grid.first().map_or(0, Vec::len);
    if grid.iter().all(Vec::is_empty) {
        return Err("There are no letters. Write rows like QUEA/UEXT/SENS.".into());
    }
    if grid.len() > MAX_SIDE {
        return Err(too_large("rows"));
    }
    if grid.iter().any(|row| row.len() > MAX_SIDE) {
        return Err(too_large("columns"));
    }
    match grid.iter().position(|row| row.len() != width) {
        Some(index) => Err(format!(
            "Row {} has {}, but row 1 has {width}. All rows must be the same length.",
            index + 1,
            count(grid[index].len(), "letter")
        )),
        None => Ok(()),
    }
}

fn too_large(what: &str) -> String {
    format!("The grid has more than {MAX_SIDE} {what}. The most is {MAX_SIDE} by {MAX_SIDE}.")
}

fn letter(cell: &str, row: usize) -> Result<char, String> {
    single(cell).ok_or_else(|| {
        let found = if cell.is_empty() {
            "an empty cell".into()
        } else {
            quote(cell)
        };
        format!(
            "Row {} has {found}. Each cell holds one character.",
            row + 1
        )
    })
}

fn from_list(list: Literal) -> Result<Vec<Vec<char>>, String> {
    let row = |(index, mut row): (usize, Literal)| {
        if let (Some(only @ Literal::Quoted(_)), None) = (row.first(), row.values().nth(1)) {
            row = only;
        }
        if !row.is_group() {
            return Ok(row.text().chars().take(MAX_SIDE + 1).collect());
        }
        row.values()
            .take(MAX_SIDE + 1)
            .map(|cell| letter(&cell.text(), index))
            .collect()
    };
    list.values()
        .take(MAX_SIDE + 1)
        .enumerate()
        .map(row)
        .collect()
}

struct Row<'a> {
    line: Line<'a>,
    cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    fn new(line: Line<'a>) -> Self {
        let cells = match separator_of(line.text) {
            Some(separator) => fields(line.text, separator).take(MAX_SCANNED).collect(),
            None => words(line.text),
        };
        Self { line, cells }
    }

    fn filled(&self) -> Vec<&'a str> {
        self.cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty())
            .collect()
    }

    /// Whether it is mostly single characters, set apart.
    fn is_spaced(&self) -> bool {
        let filled = self.filled();
        let singles = filled.iter().filter(|cell| single(cell).is_some()).count();
        singles >= 2 && 2 * singles >= filled.len()
    }

    fn is_prose(&self) -> bool {
        let has_gaps =
            self.filled().len() > 1 || self.filled().iter().any(|cell| cell.contains(' '));
        !self.is_spaced() && (has_gaps || self.line.text.trim_end().ends_with(':'))
    }

    fn marks(&self) -> usize {
        self.cells.iter().map(|cell| cell.chars().count()).sum()
    }
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|mark: char| mark.is_whitespace() || is_bar(mark));
    let words = words.filter(|word| !word.is_empty()).take(MAX_SCANNED);
    words
        .map(|word| fields(word, ',').next().unwrap_or(word))
        .collect()
}

fn from_text(text: &str) -> Result<Vec<Vec<char>>, String> {
    check_line_lengths(text)?;
    let is_frame =
        |line: Line| is_rule(line.text) && line.text.chars().any(|mark| mark != '-' && mark != ' ');
    let kept =
        lines(text).filter(|&line| !line.is_blank() && !line.is_comment() && !is_frame(line));
    let mut rows: Vec<Row> = kept.take(MAX_SCANNED + 1).map(Row::new).collect();
    if rows.len() > MAX_SCANNED {
        return Err(too_large("rows"));
    }
    rows.retain(|row| !row.filled().is_empty());
    if let [only] = &rows[..] {
        rows = rows_of_one_line(only.line);
    } else {
        drop_notes(&mut rows);
        drop_captions(&mut rows);
    }
    if rows.iter().any(Row::is_spaced) && rows.iter().all(|row| row.cells.len() > 1) {
        drop_margins(&mut rows);
        let top = rows[0].line.number;
        let above = lines(text).take_while(|line| line.number < top);
        if let Some(line) = above
            .filter(|line| !line.is_blank() && !is_rule(line.text))
            .last()
        {
            let header = Row::new(line).cells;
            for row in &mut rows {
                follow_labels(&header, &mut row.cells);
            }
        }
    }
    let letters = |(index, row): (usize, &Row)| match row.filled()[..] {
        [word] if !word.contains(' ') => Ok(word.chars().take(MAX_SIDE + 1).collect()),
        _ => row.cells.iter().map(|cell| letter(cell, index)).collect(),
    };
    rows.iter().enumerate().map(letters).collect()
}

/// `QUEA/UEXT/SENS`, or the same with spaces or commas between rows.
fn rows_of_one_line(line: Line) -> Vec<Row> {
    let whole = Row::new(line);
    let parts = if line.text.contains('/') {
        line.text
            .trim()
            .split_terminator('/')
            .take(MAX_SCANNED)
            .collect()
    } else if whole.is_spaced() {
        return vec![whole];
    } else {
        whole.filled()
    };
    parts
        .into_iter()
        .map(|text| Row::new(Line { text, ..line }))
        .collect()
}

/// Drops the notes beside rows that are each one word in a table's first column.
fn drop_notes(rows: &mut [Row]) {
    let shape = |word: &str| {
        (
            word.chars().count(),
            word.bytes().any(|byte| byte.is_ascii_lowercase()),
        )
    };
    let Some(usual) = rows.get(rows.len() / 2).map(|row| shape(row.cells[0])) else {
        return;
    };
    for row in rows {
        if let [word, note, ..] = row.cells[..]
            && usual.0 > 1
            && shape(word) == usual
            && shape(note) != usual
            && !row.is_spaced()
            && separator_of(row.line.text).is_some()
            && label(word).is_none()
            && !is_one_of(word, NAMES)
        {
            row.cells.truncate(1);
        }
    }
}

/// Drops titles above the grid and notes below it, but nothing that could be a mistyped row.
fn drop_captions(rows: &mut Vec<Row>) {
    let is_spaced = rows.iter().filter(|row| row.is_spaced()).count() >= 2;
    let is_sure = |row: &Row| {
        if is_spaced {
            row.is_spaced()
        } else {
            !row.is_prose()
        }
    };
    let Some(width) = rows.iter().rfind(|row| is_sure(row)).map(Row::marks) else {
        return;
    };
    let is_caption = |row: &Row, neighbour: &Row| {
        let is_apart = row.line.number.abs_diff(neighbour.line.number) > 1;
        let is_other_width = row.marks() != width;
        !is_sure(row) && (is_apart || is_other_width || row.line.text.contains(':'))
    };
    while rows.len() > 1 && is_caption(&rows[0], &rows[1]) {
        rows.remove(0);
    }
    while let [.., above, last] = &rows[..]
        && is_caption(last, above)
    {
        rows.pop();
    }
    // A one-word title shows only by its length and the empty line under it.
    if let [title, first, second, ..] = &rows[..]
        && title.line.number + 1 < first.line.number
        && first.line.number + 1 == second.line.number
        && !title.is_spaced()
        && title.marks().abs_diff(first.marks()) > 1
    {
        rows.remove(0);
    }
}

/// Drops what a table has around its letters: numbering, notes and empty columns.
fn drop_margins(rows: &mut Vec<Row>) {
    let has_digit = |cells: &[&str]| {
        cells
            .iter()
            .any(|cell| single(cell).is_some_and(|mark| mark.is_ascii_digit()))
    };
    let is_numbering = |cells: &[&str]| has_digit(cells) && is_series(cells);
    let only_letters = |rows: &[Row]| rows.iter().all(|row| !has_digit(&row.cells[1..]));
    if let [header, body @ ..] = &rows[..]
        && !body.is_empty()
        && only_letters(body)
    {
        let has_corner =
            header.filled().len() < body[0].filled().len() && has_digit(&body[0].cells);
        if is_numbering(&header.filled()) || has_corner && is_series(&header.filled()) {
            rows.remove(0);
        }
    }
    let has_letters = |&index: &usize| {
        rows.iter().any(|row| {
            row.cells
                .get(index)
                .is_some_and(|cell| single(cell).is_some())
        })
    };
    let first = (0..MAX_SCANNED).find(has_letters).unwrap_or(0);
    let last = (0..MAX_SCANNED).rfind(has_letters).unwrap_or(0);
    let left: Vec<&str> = rows
        .iter()
        .filter_map(|row| row.cells.get(first).copied())
        .collect();
    let start = first + usize::from(is_numbering(&left) && only_letters(rows));
    for row in rows {
        row.cells.truncate(last + 1);
        row.cells.drain(..start.min(row.cells.len()));
    }
}
