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
            puzzles.extend(grids(reader.close(), report)?);
            is_skipping = is_one_of(name, SAVED_STATE) && !puzzles.is_empty();
        }
        let ended = if is_skipping {
            report.omit("the saved state");
            None
        } else if section.is_some_and(|name| is_one_of(name, &["puzzle"])) {
            None
        } else if line.text.starts_with('#') && !is_sheet || line.is_comment() {
            comment(line, &mut reader, report)
        } else if is_numeric_title(line.text.trim_matches(' ')) {
            reader.push_title(line, report)
        } else if let Some((name, cells)) = one_line::read(line, is_sheet, report)? {
            puzzles.extend(grids(reader.close(), report)?);
            let above = reader.open.title.take();
            report.omit_lines(above.filter(|_| name.is_some()));
            let title = name.or(above.map(|line| line.text));
            puzzles.push(Puzzle::new(title.unwrap_or(""), cells)?);
            None
        } else if let Some(cells) = between_bars(line.text) {
            reader.push_row(Row { line, cells })
        } else {
            reader.push(line, report)
        };
        puzzles.extend(grids(ended, report)?);
    }
    puzzles.extend(grids(reader.close(), report)?);
    report.omit_lines(reader.open.title);
    if puzzles.is_empty() {
        return Err(no_puzzle());
    }
    Ok(puzzles)
}

/// A serial number or a date, which is made of cells but is no row.
fn is_numeric_title(text: &str) -> bool {
    let lengths = || text.split(['-', '/']).map(str::len);
    let is_date = text.len() == 10 && (lengths().eq([4, 2, 2]) || lengths().eq([2, 2, 4]));
    is_date || text.len() < 4 && text.parse::<u16>().is_ok()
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

/// The puzzles of a table that has ended.
fn grids(table: Option<Table>, report: &mut Report) -> Result<Vec<Puzzle>, String> {
    let Some(mut table) = table.filter(|table| !table.rows.iter().all(Row::is_spare)) else {
        return Ok(Vec::new());
    };
    table.strip(DIGITS, report);
    let has_room_for_nine = table.width() >= 9 && !(4..9).contains(&table.rows.len());
    let is_large = has_room_for_nine || table.filled_columns().len() > 6;
    let size = if is_large { 9 } else { 4 };
    table.fit_columns(size)?;
    table.fit_rows(size)?;
    let mut title = table.title.map(|line| line.text);
    let puzzle = |cells: &[u8]| Puzzle::new(title.take().unwrap_or(""), cells.to_vec());
    checked_cells(&table, size)?
        .chunks(size * size)
        .map(puzzle)
        .collect()
}

fn checked_cells(table: &Table, size: usize) -> Result<Vec<u8>, String> {
    let (width, height) = (table.width(), table.rows.len());
    if width > size
        && width != 9
        && height > 1
        && table.rows.iter().all(|row| row.cells.len() == width)
    {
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
