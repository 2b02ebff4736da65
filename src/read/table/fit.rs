//! Cutting a sheet's empty margins from a grid whose blanks may be empty too.

use std::ops::Range;

use super::{Row, Table};

impl<'a> Table<'a> {
    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }

    /// The cells of a column that are not empty.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn first_filled(&self, column: usize) -> Option<&'a str> {
        self.column(column).next()
    }

    pub fn filled_columns(&self) -> Range<usize> {
        span(self.width(), |column| self.first_filled(column).is_some())
    }

    pub fn filled_rows(&self) -> Range<usize> {
        span(self.rows.len(), |row| !self.rows[row].is_empty())
    }

    /// Whether blanks have a mark, so that no empty cell is part of the grid.
    pub fn marks_blanks(&self) -> bool {
        let columns = self.filled_columns().len();
        let is_full = |row: &Row| row.is_empty() || 4 * row.filled().count() > 3 * columns;
        columns > 1 && self.rows.iter().all(is_full)
    }

    /// A row that ends early stays short: it may have lost its first cells as well as its last.
    pub fn keep_columns(&mut self, columns: &[usize]) {
        if columns.iter().copied().eq(0..self.width()) {
            return;
        }
        for row in &mut self.rows {
            row.cells = columns
                .iter()
                .filter_map(|&column| row.cells.get(column).copied())
                .collect();
        }
    }

    /// Leaves `size` columns, if the others are empty. Rows of unequal length stay as they are.
    pub fn fit_columns(&mut self, size: usize) -> Result<(), String> {
        let (width, filled) = (self.width(), self.filled_columns());
        let is_even = self
            .rows
            .iter()
            .all(|row| row.is_empty() || row.cells.len() == width);
        if filled.len() <= size && size < width && (is_even || self.marks_blanks()) {
            let kept =
                window(filled, width, size).ok_or_else(|| unclear("columns on both sides"))?;
            self.keep_columns(&Vec::from_iter(kept));
        }
        Ok(())
    }

    /// Leaves one or more grids of `size` rows, if the other rows hold nothing.
    pub fn fit_rows(&mut self, size: usize) -> Result<(), String> {
        self.rows
            .retain(|row| !row.is_empty() || row.cells.len() >= size);

        let height = self.rows.len();
        let filled = span(height, |row| !self.rows[row].is_spare());
        if height <= size {
            return Ok(());
        }
        if filled.len() <= size {
            let under_labels = (self.is_headed && filled.end <= size).then_some(0..size);
            let kept = under_labels.or(window(filled, height, size));
            let kept = kept.ok_or_else(|| unclear("rows above and below"))?;
            self.rows.truncate(kept.end);
            self.rows.drain(..kept.start);
            return Ok(());
        }
        // Spare rows are spacing between two grids, or between the bands of boxes.
        let is_banded = self.is_banded(size);
        let mut kept = 0;
        self.rows.retain(|row| {
            let stays = !row.is_spare() || !is_banded && kept % size != 0;
            kept += usize::from(stays);
            stays
        });
        Ok(())
    }

    /// Whether the other rows make whole grids, with spare rows only between their bands.
    fn is_banded(&self, size: usize) -> bool {
        let runs = || self.rows.split(Row::is_spare).map(<[Row]>::len);
        let total: usize = runs().sum();
        total == size
            || total.is_multiple_of(size) && runs().all(|run| run.is_multiple_of(size.isqrt()))
    }
}

/// From the first place that is filled to the last.
fn span(length: usize, is_filled: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..length).find(|&place| is_filled(place));
    let last = (0..length).rfind(|&place| is_filled(place));
    first.unwrap_or(0)..last.map_or(0, |last| last + 1)
}

/// The `size` places out of `length` that hold all the filled ones, if there is just one choice.
fn window(filled: Range<usize>, length: usize, size: usize) -> Option<Range<usize>> {
    let start = filled.end.saturating_sub(size);
    (start == filled.start.min(length - size)).then_some(start..start + size)
}

fn unclear(margins: &str) -> String {
    format!(
        "The grid has empty {margins}, so its edge is unclear. \
         Put 0 in its top left and bottom right cells if they are blank."
    )
}
