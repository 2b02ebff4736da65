//! Three sets: the columns, the row - col values and the row + col values that are taken.

use super::{EVERY_SQUARE, LINES, NAMES, Safety, mark};
use crate::problems::queens::board::{Board, Touch};
use crate::search::{Counts, Reason, Square};
use crate::show::{Cell, Layout, Light, Variable};

/// A set of whole numbers that span less than 64, as the keys of one kind of line do.
#[derive(Clone, Copy, Default)]
struct KeySet(u64);

impl KeySet {
    fn bit(key: i32) -> u64 {
        1 << key.rem_euclid(64)
    }

    fn contains(self, key: i32) -> bool {
        self.0 & Self::bit(key) != 0
    }

    fn insert(&mut self, key: i32) {
        self.0 |= Self::bit(key);
    }

    fn remove(&mut self, key: i32) {
        self.0 &= !Self::bit(key);
    }
}

#[derive(Clone, Default)]
pub(crate) struct Sets {
    cols: KeySet,
    diagonals: KeySet,
    antidiagonals: KeySet,
}

impl Safety for Sets {
    const NUMBERING: &str = EVERY_SQUARE;
    const TRIES_EVERY_SQUARE: bool = true;
    const IS_SYMMETRIC: bool = true;

    fn tally(board: &Board) -> Option<Counts> {
        board.tally_by_rows(Self::TRIES_EVERY_SQUARE)
    }

    fn new(_n: usize, given: &[Square]) -> Self {
        let mut sets = Self::default();
        given.iter().for_each(|&queen| sets.place(queen, 0));
        sets
    }

    fn attack(&self, square: Square) -> Option<Reason> {
        let (row, col) = (square.row as i32, square.col as i32);
        if self.cols.contains(col) {
            Some(Reason::Column)
        } else if self.diagonals.contains(row - col) {
            Some(Reason::Diagonal)
        } else if self.antidiagonals.contains(row + col) {
            Some(Reason::Antidiagonal)
        } else {
            None
        }
    }

    fn place(&mut self, queen: Square, _next_row: usize) {
        let (row, col) = (queen.row as i32, queen.col as i32);
        self.cols.insert(col);
        self.diagonals.insert(row - col);
        self.antidiagonals.insert(row + col);
    }

    fn take_back(&mut self, queen: Square) {
        let (row, col) = (queen.row as i32, queen.col as i32);
        self.cols.remove(col);
        self.diagonals.remove(row - col);
        self.antidiagonals.remove(row + col);
    }

    fn variables(&self, board: &Board, touch: Option<Touch>) -> Vec<Variable> {
        let n = board.n as i32;
        let sets = [
            (self.cols, 0..n, "col"),
            (self.diagonals, 1 - n..n, "row - col"),
            (self.antidiagonals, 0..2 * n - 1, "row + col"),
        ];
        let mut variables = Vec::new();
        for (((set, keys, formula), line), name) in sets.into_iter().zip(LINES).zip(NAMES) {
            let cell = |key| Cell {
                faint: !set.contains(key),
                mark: mark(self, touch, line, key),
                light: Some(Light::Line(line, key)),
                ..Cell::new(key)
            };
            let cells = keys
                .map(cell)
                .filter(|cell| !cell.faint || cell.mark.is_some());
            variables.push(Variable::new(name, Layout::Set, cells.collect()).noted(formula));
        }
        variables
    }
}
