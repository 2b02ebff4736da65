//! Puzzles written a row a line, among titles, puzzles on one line, and `.sdk` sections.

use super::cell::{DIGITS, between_bars, digits, mark_digit};
use super::{Puzzle, no_puzzle, one_line, wrong_length};
use crate::read::Report;
use crate::read::table::{Reader, Row, Table};
use crate::read::text::{Line, check_line_lengths, count, is_one_of, lines, quote};

/// Sections of a saved game that look like puzzles but are not.
const SAVED_STATE: &[&str] = &["state", "pencilmarks", "colours", "colors", "solution"];

pub(super) fn read(text: &str, report: &mut Report) -> Result<Vec<Puzzle>, String> {
    check_line_lengths(text)?;
    let mut reader = Reader::new(lines(text), DIGITS);
    // In a sheet, 16 cells on a line are a row and its margins.
    let is_sheet = reader.separator.is_some() && lines(text).nth(3).is_some();
    let mut puzzles = Vec::new();
    let mut is_skipping = false;
    for line in lines(text) {
        let section = section_name(line.text);
        if let Some(name) = section {
            add(reader.close(), &mut puzzles, report)?;
            is_skipping = is_one_of(name, SAVED_STATE) && !puzzles.is_empty();
        }
        if is_skipping {
            report.omit("the saved state");
        } else if section.is_some_and(|name| is_one_of(name, &["puzzle"])) {
            continue;
        } else if line.text.starts_with('#') && !is_sheet || line.is_comment() {
            add(comment(line, &mut reader, report), &mut puzzles, report)?;
        } else if let Some((name, cells)) = one_line::read(line, is_sheet, report)? {
            add(reader.close(), &mut puzzles, report)?;
            let above = reader.open.title.take();
            report.omit_lines(above.filter(|_| name.is_some()));
            let title = name.or(above.map(|line| line.text));
            puzzles.push(Puzzle::new(title.unwrap_or(""), cells)?);
        } else if let Some(cells) = between_bars(line.text) {
            add(reader.push_row(Row { line, cells }), &mut puzzles, report)?;
        } else {
            add(reader.push(line, report), &mut puzzles, report)?;
        }
    }
    add(reader.close(), &mut puzzles, report)?;
    report.omit_lines(reader.open.title);
    if puzzles.is_empty() {
        return Err(no_puzzle());
    }
    Ok(puzzles)
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(|mark: char| mark.is_alphabetic() && mark_digit(mark).is_none())
        .then_some(name)
}

/// Between two puzzles a comment is a title. Of an `.sdk` file's lettered headers, only D is.
fn comment<'a>(line: Line<'a>, reader: &mut Reader<'a>, report: &mut Report) -> Option<Table<'a>> {
    let rows = &reader.open.rows;
    let height = rows.iter().filter(|row| !row.could_be_rule()).count();
    let is_between = rows
        .last()
        .is_none_or(|row| height.is_multiple_of(if row.cells.len() < 9 { 4 } else { 9 }));
    let title = match line.text.as_bytes() {
        [b'#', b'D', b' ', ..] => Some(&line.text[3..]),
        [b'#', b'A'..=b'Z', b' ', ..] => None,
        _ => Some(line.text),
    };
    match title.filter(|_| is_between) {
        Some(text) => reader.push_title(Line { text, ..line }, report),
        None => {
            report.omit_text(line.text);
            None
        }
    }
}

/// Adds the puzzles of a table that has ended.
fn add(table: Option<Table>, puzzles: &mut Vec<Puzzle>, report: &mut Report) -> Result<(), String> {
    let Some(mut table) = table else {
        return Ok(());
    };
    let is_wide = table
        .rows
        .iter()
        .any(|row| row.cells.len() >= 9 && !is_date(row));
    let is_title = |row: &Row| {
        is_date(row)
            || !row.is_empty()
                && row.cells.len() < if is_wide { 5 } else { 3 }
                && !row.line.text.contains(['\t', '.'])
    };
    let numbers: Vec<Line> = table
        .rows
        .extract_if(.., |row| is_title(row))
        .map(|row| row.line)
        .collect();
    report.omit_lines(numbers);
    table.strip(DIGITS, report);
    if table
        .rows
        .iter()
        .all(|row| row.is_empty() || row.could_be_rule())
    {
        return Ok(());
    }
    let is_small = table.filled_columns().len() < 7 && (table.width() < 9 || table.rows.len() < 9);
    let size = if is_small { 4 } else { 9 };
    table.fit_columns(size)?;
    table.fit_rows(size)?;
    let cells = checked_cells(&table, size)?;
    let mut title = table.title.map(|line| line.text);
    for grid in cells.chunks(size * size) {
        puzzles.push(Puzzle::new(title.take().unwrap_or(""), grid.to_vec())?);
    }
    Ok(())
}

fn is_date(row: &Row) -> bool {
    let text = row.line.text.trim();
    let lengths = || text.split(['-', '/']).map(str::len);
    text.len() == 10 && (lengths().eq([4, 2, 2]) || lengths().eq([2, 2, 4]))
}

fn checked_cells(table: &Table, size: usize) -> Result<Vec<u8>, String> {
    let (width, height) = (table.width(), table.rows.len());
    if width > size && height > 1 && table.rows.iter().all(|row| row.cells.len() == width) {
        return Err(format!(
            "The table has {width} columns of cells. \
             A Sudoku has 9 or 4: remove the others, or head its own A to I."
        ));
    }
    let mut cells = Vec::new();
    for row in &table.rows {
        let place = || format!("Line {}", row.line.number);
        cells.extend(digits(&row.cells, place)?);
        if row.cells.len() < size && row.line.text.contains('\t') {
            let found = count(row.cells.len(), "cell");
            return Err(format!(
                "{} has {found}, so some empty ones were lost. \
                 Copy the whole table, or put 0 in each blank.",
                place()
            ));
        } else if row.cells.len() != size {
            return Err(wrong_length(&place(), row.cells.len()));
        }
    }
    if !height.is_multiple_of(size) {
        let (line, found) = (table.rows[0].line.number, count(height, "row"));
        let end = table
            .end
            .map(|end| format!(" It ends at {}.", quote(end.text)));
        let end = end.unwrap_or_default();
        return Err(format!(
            "The grid at line {line} has {found} of {size} cells. It needs {size} rows.{end}"
        ));
    }
    Ok(cells)
}
