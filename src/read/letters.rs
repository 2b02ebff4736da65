//! A word-search grid.

use super::Report;
use super::fields::{SEPARATORS, fields, separator_of};
use super::literal::{self, Literal};
use super::string::json_string;
use super::table::{Alphabet, Labelled, NOTES, Reader, Row, headed, split};
use super::text::{
    Line, admit, check_line_lengths, count, has_word, is_one_of, is_rule, lines, quote, single,
};

pub(crate) const MAX_SIDE: usize = 12;
/// How many lines are looked at: a full grid with rules, titles and notes.
const MAX_LINES: usize = 100;
const NAMES: &[&str] = &["grid", "board", "letters", "rows", "row"];

const LETTERS: Alphabet = Alphabet {
    is_mark: |_| false,
    is_cell: |cell| single(cell).is_some(),
    are_labels,
};

type Grid = Vec<Vec<char>>;

/// A rectangle of up to 12 by 12 characters, in the case they were typed in.
pub(crate) fn letters(text: &str, report: &mut Report) -> Result<Grid, String> {
    let text = admit(text)?;
    let grid = match literal::only(text, report)? {
        Some(found) => match found.literal.unwrapped(NAMES, report)? {
            list @ Literal::Group(_) => from_list(list)?,
            scalar => from_text(&scalar.text(), report)?,
        },
        None => from_text(text, report)?,
    };
    check_shape(&grid)?;
    Ok(grid)
}

/// Rows joined by `/` when that reads back the same, and otherwise JSON.
pub(crate) fn write_letters(grid: &[Vec<char>]) -> String {
    let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
    let plain = rows.join("/");
    if letters(&plain, &mut Report::default()).is_ok_and(|read| read == grid) {
        return plain;
    }
    let rows: Vec<String> = rows.iter().map(|row| json_string(row)).collect();
    format!("[{}]", rows.join(","))
}

/// Digits are labels only beside letters.
fn are_labels(series: &[Labelled]) -> bool {
    let is_digit = |cell: &str| cell.starts_with(|mark: char| mark.is_ascii_digit());
    series.iter().all(|(label, cells)| {
        let mut others = cells.iter().filter(|cell| *cell != label);
        is_digit(label) && others.clone().next().is_some() && !others.any(|cell| is_digit(cell))
    })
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

/// Each cell's one character. A lone cell is the whole row.
fn row_letters(cells: &[impl AsRef<str>], number: usize) -> Result<Vec<char>, String> {
    if let [word] = cells {
        return Ok(word.as_ref().chars().take(MAX_SIDE + 1).collect());
    }
    let letter = |cell: &str| {
        let found = if cell.is_empty() {
            "an empty cell".into()
        } else {
            quote(cell)
        };
        single(cell).ok_or(format!(
            "Row {number} has {found}. Each cell holds one character."
        ))
    };
    cells.iter().map(|cell| letter(cell.as_ref())).collect()
}

fn from_list(list: Literal) -> Result<Grid, String> {
    let row = |(row, number): (Literal, usize)| match row {
        Literal::Group(_) => row_letters(&row.texts(MAX_SIDE + 1), number),
        _ => row_letters(&[row.text()], number),
    };
    list.values().zip(1..=MAX_SIDE + 1).map(row).collect()
}

fn from_text(text: &str, report: &mut Report) -> Result<Grid, String> {
    check_line_lengths(text)?;
    let (comments, mut kept): (Vec<Line>, Vec<Line>) = lines(text)
        .filter(|line| !line.is_blank())
        .take(MAX_LINES + 1)
        .partition(|line| line.is_comment());
    if comments.len() + kept.len() > MAX_LINES {
        return Err(too_large("rows"));
    }
    report.omit_lines(comments);
    if kept.len() > 1 {
        kept.retain(|line| line.has_content());
    }
    if let [only] = kept[..] {
        let rows = rows_of_one_line(only.text);
        return rows
            .into_iter()
            .zip(1..)
            .map(|(row, number)| row_letters(&cells(row), number))
            .collect();
    }
    let rows = if kept.iter().filter(|line| is_spaced(line.text)).count() > 1 {
        spaced_rows(&kept, report)?
    } else {
        kept.retain(|line| !is_rule(line.text) || line.text.trim().chars().all(|mark| mark == '-'));
        word_rows(&kept, report)
    };
    rows.iter()
        .zip(1..)
        .map(|(row, number)| row_letters(&row.cells, number))
        .collect()
}

fn cells(row: &str) -> Vec<&str> {
    let is_whole = |&separator: &char| fields(row, separator).eq([row]);
    if !row.contains(char::is_whitespace) && SEPARATORS.iter().all(is_whole) {
        return vec![row];
    }
    let mut cells = split(row, separator_of(row), LETTERS);
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if let [word] = &mut cells[..] {
        *word = fields(word, ',').next().unwrap_or(word);
    }
    cells
}

/// Whether a line is mostly single characters, set apart.
fn is_spaced(line: &str) -> bool {
    let mut cells = cells(line);
    cells.retain(|cell| !cell.is_empty());
    let singles = cells
        .iter()
        .flat_map(|cell| cell.split(' '))
        .filter(|cell| single(cell).is_some())
        .count();
    singles > 1 && 2 * singles >= cells.len() && !is_rule(line)
}

/// `QUEA/UEXT/SENS`, or the same with spaces or commas between rows.
fn rows_of_one_line(line: &str) -> Vec<&str> {
    if line.contains('/') {
        line.trim().split_terminator('/').take(MAX_LINES).collect()
    } else if is_spaced(line) {
        vec![line]
    } else {
        cells(line)
    }
}

fn spaced_rows<'a>(lines: &[Line<'a>], report: &mut Report) -> Result<Vec<Row<'a>>, String> {
    let mut tables = Reader::new(lines.iter().copied(), LETTERS)
        .tables(lines, report)
        .into_iter();
    let mut table = tables.next().unwrap_or_default();
    // A line that interrupts the rows is a mistyped one. So is one as long, with no word, at their edge.
    let is_row = |line: &Line| {
        let letters = line.text.matches(char::is_alphanumeric).count();
        let is_like =
            |row: &Row| row.line.number.abs_diff(line.number) == 1 && row.cells.len() == letters;
        !has_word(line.text) && table.rows.iter().any(is_like)
    };
    let interruption = table.end.filter(|_| tables.next().is_some());
    if let Some(line) = interruption.or(table.title.into_iter().chain(table.end).find(is_row)) {
        return Err(format!(
            "{} is not a row of single letters.",
            quote(line.text)
        ));
    }
    table.strip(LETTERS, report);
    table.keep_columns(&Vec::from_iter(table.filled_columns()));
    table.rows.retain(|row| !row.is_empty());
    Ok(table.rows)
}

/// Rows that are each one word, perhaps between captions or beside notes.
fn word_rows<'a>(lines: &[Line<'a>], report: &mut Report) -> Vec<Row<'a>> {
    let has_notes = |line: &Line| {
        cells(line.text)
            .iter()
            .skip(1)
            .any(|name| is_one_of(name, NOTES))
    };
    if lines.iter().take(2).any(has_notes)
        && let Some(rows) = headed(lines, &[NAMES], report)
    {
        return rows;
    }
    let mut rows: Vec<Row> = lines
        .iter()
        .map(|&line| Row {
            line,
            cells: cells(line.text),
        })
        .collect();
    let shape = |word: &str| (word.chars().count(), word.contains(char::is_lowercase));
    let usual = shape(rows.get(rows.len() / 2).map_or("", |row| row.cell(0)));
    for row in &mut rows {
        let is_noted = shape(row.cell(0)) == usual && shape(row.cell(1)) != usual;
        if is_noted && row.cells.len() > 1 && separator_of(row.line.text).is_some() {
            row.cells.truncate(1);
            report.omit("notes");
        }
    }
    let width = rows
        .iter()
        .rfind(|row| !is_prose(row))
        .map_or(0, |row| row.cell(0).chars().count());
    while rows.len() > 1 && is_caption(&rows[0], &rows[1], width) {
        report.omit_text(rows.remove(0).line.text);
    }
    while let [.., above, last] = &rows[..]
        && is_prose(last)
        && is_caption(last, above, width)
    {
        report.omit_text(last.line.text);
        rows.pop();
    }
    rows
}

fn is_prose(row: &Row) -> bool {
    row.cells.len() > 1 || row.cell(0).contains(' ') || row.cell(0).ends_with(':')
}

/// Whether a line at the grid's edge is a title or a note, and could not be a mistyped row.
fn is_caption(row: &Row, neighbour: &Row, width: usize) -> bool {
    let length: usize = row.filled().map(|cell| cell.chars().count()).sum();
    let is_apart = row.line.number.abs_diff(neighbour.line.number) > 1;
    if is_prose(row) {
        return width > 0 && (is_apart || length != width || row.line.text.contains(':'));
    }
    is_apart && length.abs_diff(width) > 1
}
