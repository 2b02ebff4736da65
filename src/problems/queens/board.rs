//! Which queens stand where, and which row comes next.

use super::kernel::{self, OpenRow};
use super::lines::LINES;
use crate::search::{Attacker, Counts, Event, Kind, Reason, Square};

#[derive(Clone)]
pub(crate) struct Board {
    pub n: usize,
    /// Top row first.
    pub given: Vec<Square>,
    /// The search's own queens, top row first.
    pub placed: Vec<Square>,
    /// The row to fill next, or `n` on a full board.
    pub row: usize,
    /// A bit for each row that holds a given.
    given_rows: u64,
}

/// The square that a step concerned, and what the step did there.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub kind: Kind,
    pub square: Square,
}

impl Board {
    pub(crate) fn new(n: usize, given: Vec<Square>) -> Self {
        let given_rows: u64 = given.iter().map(|queen| 1 << queen.row).sum();
        Self {
            n,
            given,
            placed: Vec::new(),
            row: given_rows.trailing_ones() as usize,
            given_rows,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.row == self.n
    }

    pub(crate) fn square(&self, col: usize) -> Square {
        Square::new(self.row, col)
    }

    /// The first row below `row` that holds no given.
    pub(crate) fn open_row_after(&self, row: usize) -> usize {
        row + 1 + (self.given_rows >> (row + 1)).trailing_ones() as usize
    }

    pub(crate) fn place(&mut self, col: usize) -> Square {
        let queen = self.square(col);
        self.placed.push(queen);
        self.row = self.open_row_after(self.row);
        queen
    }

    pub(crate) fn take_back(&mut self) -> Option<Square> {
        let queen = self.placed.pop()?;
        self.row = queen.row;
        Some(queen)
    }

    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.given.iter().chain(&self.placed).copied()
    }

    pub(crate) fn columns(&self) -> Vec<Option<usize>> {
        let mut columns = vec![None; self.n];
        for queen in self.queens() {
            columns[queen.row] = Some(queen.col);
        }
        columns
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        let row = |queen| (0..self.n).map(move |col| if Some(col) == queen { 'Q' } else { '.' });
        self.columns()
            .into_iter()
            .map(row)
            .map(String::from_iter)
            .collect()
    }

    pub(crate) fn touch(&self, event: Event) -> Option<Touch> {
        let square = match event {
            Event::Place(_) => *self.placed.last()?,
            Event::Conflict(col) | Event::Backtrack(col) => self.square(col),
            Event::Start | Event::Solution => return None,
        };
        let kind = event.kind()?;
        Some(Touch { kind, square })
    }

    /// Top row first.
    pub(crate) fn attackers(&self, square: Square) -> Vec<Attacker> {
        let attacker = |(row, col): (usize, Option<usize>)| {
            let line = Square::new(row, col?).line_to(square)?;
            col.map(|col| Attacker { row, col, line })
        };
        self.columns()
            .into_iter()
            .enumerate()
            .filter_map(attacker)
            .collect()
    }

    /// In the order that the lines are tested.
    pub(crate) fn attackers_by_line(&self, square: Square) -> Vec<(Square, Reason)> {
        let on = |line| {
            let queen = self
                .queens()
                .find(|queen| queen.line_to(square) == Some(line))?;
            Some((queen, line))
        };
        LINES.into_iter().filter_map(on).collect()
    }

    /// A bit for each safe column of a row.
    pub(crate) fn safe_columns(&self, row: usize) -> u32 {
        safe_columns(self.n, self.queens(), row)
    }

    /// The steps below this position of a search that fills the rows from the top, and refuses
    /// only attacked squares. None if too many rows are left for the kernel.
    pub(super) fn tally_by_rows(&self, tries_every_square: bool) -> Option<Counts> {
        if self.n - self.given.len() - self.placed.len() > kernel::quick_rows(self.n) {
            return None;
        }
        let open = (self.row..self.n).filter(|row| self.given_rows >> row & 1 == 0);
        let open_row = |row| OpenRow {
            row: row as u32,
            free: self.safe_columns(row),
        };
        let nodes = kernel::count(&open.map(open_row).collect::<Vec<_>>());
        // Every node but a full board tries one whole row, and what it does not place it refuses.
        let tried = (1 + nodes.places - nodes.solutions) * self.n as u64;
        Some(Counts {
            places: nodes.places,
            conflicts: if tries_every_square {
                tried - nodes.places
            } else {
                0
            },
            backtracks: nodes.places,
            solutions: nodes.solutions,
        })
    }
}

/// A bit for each column of `row` that none of `queens` attacks from another row.
pub(crate) fn safe_columns(n: usize, queens: impl Iterator<Item = Square>, row: usize) -> u32 {
    let attacked = queens.fold(0, |attacked, queen| {
        let (bit, distance) = (1_u64 << queen.col, queen.row.abs_diff(row));
        attacked | bit | bit << distance | bit >> distance
    });
    (((1 << n) - 1) & !attacked) as u32
}
