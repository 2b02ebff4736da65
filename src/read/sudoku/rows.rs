//! Gathering rows into puzzles, when some rows may be spacing or column numbers.

use super::{Puzzle, no_puzzle};
use crate::read::text::count;

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub line: u32,
    pub cells: [u8; 9],
    /// It holds nothing, so it is either a row of blanks or no row at all.
    pub doubtful: bool,
}

impl Row {
    pub fn new(line: usize, digits: &[u8], doubtful: bool) -> Self {
        let mut cells = [0; 9];
        cells[..digits.len()].copy_from_slice(digits);
        Self {
            line: line as u32,
            cells,
            doubtful,
        }
    }
}

/// The puzzles read so far, and the rows since the last title.
#[derive(Default)]
pub(super) struct Gathered<'a> {
    pub puzzles: Vec<Puzzle>,
    pub rows: Vec<Row>,
    pub title: &'a str,
    /// The rows start right under column labels, so none above the first clue is spacing.
    pub under_header: bool,
}

impl Gathered<'_> {
    /// Turns the rows, of `size` cells each, into puzzles.
    pub fn close(&mut self, size: usize) -> Result<(), String> {
        if self.rows.iter().any(|row| !row.doubtful) {
            for grid in self.without_header(size)?.chunks(size) {
                let mut cells = Vec::with_capacity(size * size);
                grid.iter()
                    .for_each(|row| cells.extend_from_slice(&row.cells[..size]));
                self.puzzles
                    .push(Puzzle::new(std::mem::take(&mut self.title), cells)?);
            }
        }
        self.rows.clear();
        self.under_header = false;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Puzzle>, String> {
        if self.puzzles.is_empty() {
            Err(no_puzzle())
        } else {
            Ok(self.puzzles)
        }
    }

    /// A first row of 1 to 9 is column numbers if it is one too many, or if the clues repeat it.
    fn without_header(&self, size: usize) -> Result<Vec<Row>, String> {
        let whole = whole_grids(&self.rows, size, self.under_header);
        let first = self.rows.iter().position(|row| !row.doubtful).unwrap_or(0);
        let (top, below) = (self.rows[first].cells, &self.rows[first + 1..]);
        // Numbers from 0 may stop short of a last column that is empty.
        let is_short = top[0] == 0 && self.rows.iter().all(|row| row.cells[size - 1] == 0);
        if !(1..size - usize::from(is_short && whole.is_err()))
            .all(|col| top[col] == top[col - 1] + 1)
        {
            return whole;
        }
        let repeats = |row: &Row| (0..size).any(|col| top[col] != 0 && row.cells[col] == top[col]);
        if whole.is_ok() && !below.iter().take(size - 1).any(repeats) {
            return whole;
        }
        whole_grids(below, size, true).or(whole)
    }
}

/// The rows that belong to puzzles, a multiple of `size` in number.
fn whole_grids(rows: &[Row], size: usize, under_header: bool) -> Result<Vec<Row>, String> {
    let is_sure = |row: &Row| !row.doubtful;
    let first = rows.iter().position(is_sure).ok_or_else(no_puzzle)?;
    let end = rows.iter().rposition(is_sure).unwrap_or(first) + 1;
    let line = rows[first].line;
    let wrong_count = |found| {
        let found = count(found, "row");
        format!("The grid at line {line} has {found} of {size} cells. It needs {size} rows.")
    };
    if end - first < size {
        if rows.len() < size {
            return Err(wrong_count(rows.len()));
        }
        let (highest, lowest) = (end.saturating_sub(size), first.min(rows.len() - size));
        if highest < lowest && !(under_header && highest == 0) {
            return Err(format!(
                "The grid at line {line} has empty rows above and below, so its edge is unclear. \
                 Put 0 in its top left and bottom right cells if they are blank."
            ));
        }
        return Ok(rows[highest..highest + size].to_vec());
    }
    let mut kept: Vec<Row> = rows.iter().copied().filter(is_sure).collect();
    if kept.len() == size || kept.len().is_multiple_of(size) && only_between_boxes(rows, size) {
        return Ok(kept);
    }
    kept.clear();
    let mut rest = &rows[first..end];
    while let Some(start) = rest.iter().position(is_sure) {
        let grid = rest
            .get(start..start + size)
            .filter(|grid| !grid[size - 1].doubtful);
        kept.extend_from_slice(grid.ok_or_else(|| wrong_count(end - first))?);
        rest = &rest[start + size..];
    }
    Ok(kept)
}

fn only_between_boxes(rows: &[Row], size: usize) -> bool {
    let mut sure = 0;
    rows.iter().all(|row| {
        sure += usize::from(!row.doubtful);
        !row.doubtful || sure % size.isqrt() == 0
    })
}
