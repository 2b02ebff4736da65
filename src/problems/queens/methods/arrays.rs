//! Three boolean arrays. A diagonal's index is row - col + n - 1, so that none is negative.

use super::{Method, NAMES, mark};
use crate::inspect::{Cell, Layout, Light, Variable};
use crate::problems::queens::MAX_N;
use crate::problems::queens::board::{Board, Touch};
use crate::square::{LINES, Square};
use crate::step::Reason;

#[derive(Clone)]
pub(crate) struct Arrays {
    n: usize,
    cols: [bool; MAX_N],
    diagonals: [bool; 2 * MAX_N - 1],
    antidiagonals: [bool; 2 * MAX_N - 1],
}

impl Arrays {
    #[inline(always)]
    fn set(&mut self, Square { row, col }: Square, taken: bool) {
        self.cols[col] = taken;
        self.diagonals[row + self.n - 1 - col] = taken;
        self.antidiagonals[row + col] = taken;
    }
}

impl Method for Arrays {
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

    #[inline(always)]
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

    #[inline(always)]
    fn place(&mut self, queen: Square, _next_row: usize) {
        self.set(queen, true);
    }

    #[inline(always)]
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
