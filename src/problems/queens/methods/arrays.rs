//! Three boolean arrays. A diagonal's index is row - col + n - 1, so that none is negative.

use super::{EVERY_SQUARE, LINES, NAMES, Safety, mark};
use crate::problems::queens::MAX_N;
use crate::problems::queens::board::{Board, Touch};
use crate::search::{Counts, Reason, Square};
use crate::show::{Cell, Layout, Light, Variable};

#[derive(Clone)]
pub(crate) struct Arrays {
    n: usize,
    cols: [bool; MAX_N],
    diagonals: [bool; 2 * MAX_N - 1],
    antidiagonals: [bool; 2 * MAX_N - 1],
}

impl Arrays {
    fn set(&mut self, Square { row, col }: Square, taken: bool) {
        self.cols[col] = taken;
        self.diagonals[row + self.n - 1 - col] = taken;
        self.antidiagonals[row + col] = taken;
    }
}

impl Safety for Arrays {
    const NUMBERING: &str = EVERY_SQUARE;
    const TRIES_EVERY_SQUARE: bool = true;
    const IS_SYMMETRIC: bool = true;

    fn tally(board: &Board) -> Option<Counts> {
        board.tally_by_rows(Self::TRIES_EVERY_SQUARE)
    }

    fn new(n: usize, given: &[Square]) -> Self {
        let mut arrays = Self {
            n,
            cols: [false; _],
            diagonals: [false; _],
            antidiagonals: [false; _],
        };
        given.iter().for_each(|&queen| arrays.set(queen, true));
        arrays
    }

    fn attack(&self, Square { row, col }: Square) -> Option<Reason> {
        if self.cols[col] {
            Some(Reason::Column)
        } else if self.diagonals[row + self.n - 1 - col] {
            Some(Reason::Diagonal)
        } else if self.antidiagonals[row + col] {
            Some(Reason::Antidiagonal)
        } else {
            None
        }
    }

    fn place(&mut self, queen: Square, _next_row: usize) {
        self.set(queen, true);
    }

    fn take_back(&mut self, queen: Square) {
        self.set(queen, false);
    }

    fn variables(&self, _board: &Board, touch: Option<Touch>) -> Vec<Variable> {
        let n = self.n;
        let arrays = [
            (&self.cols[..n], 0, "col"),
            (&self.diagonals[..2 * n - 1], n - 1, "row - col + n - 1"),
            (&self.antidiagonals[..2 * n - 1], 0, "row + col"),
        ];
        let mut variables = Vec::new();
        for (((array, offset, formula), line), name) in arrays.into_iter().zip(LINES).zip(NAMES) {
            let cell = |(index, &taken): (usize, &bool)| {
                let key = index as i32 - offset as i32;
                Cell {
                    index: Some(index),
                    faint: !taken,
                    mark: mark(self, touch, line, key),
                    light: Some(Light::Line(line, key)),
                    ..Cell::new(if taken { "T" } else { "F" })
                }
            };
            let cells = array.iter().enumerate().map(cell).collect();
            variables.push(Variable::new(name, Layout::Array, cells).noted(formula));
        }
        variables
    }
}
