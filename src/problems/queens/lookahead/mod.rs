//! The methods that look ahead. Forward checking keeps each empty row's safe squares, and refuses a
//! queen that would leave a row with none. Fewest-first also fills the tightest row next.

mod domains;
mod narration;
mod show;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::board::Board;
use crate::search::{Problem, Reason, Square};
use domains::Domains;

/// Which empty row is filled next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowOrder {
    Top,
    /// Minimum remaining values. The top row wins a tie.
    Fewest,
}

/// A candidate is a column of the board's `row`.
#[derive(Clone)]
pub(super) struct Lookahead {
    board: Board,
    order: RowOrder,
    safe: Domains,
    /// Each call has its own copy of the safe squares, so there is nothing to undo.
    callers: Vec<Domains>,
}

impl Lookahead {
    pub(super) fn new(mut board: Board, order: RowOrder) -> Self {
        let safe = Domains::of(board.n, &board.given);
        board.row = safe.next_row(order).unwrap_or(board.n);
        Self {
            board,
            order,
            safe,
            callers: Vec::new(),
        }
    }

    /// The top row that a queen in this column would leave with no safe square.
    fn emptied_by(&self, col: usize) -> Option<usize> {
        self.safe.emptied_by(self.board.square(col))
    }

    /// A bit for each safe column of the row being filled.
    fn columns(&self) -> u32 {
        self.safe.columns(self.board.row)
    }

    /// Whether this is the row's last safe square, and each of them would empty a row.
    fn ends_dead_end(&self, col: usize) -> bool {
        let is_refused = |col| !self.offers(col) || self.emptied_by(col).is_some();
        col + 1 == self.candidates().end && self.candidates().all(is_refused)
    }
}

impl RowOrder {
    /// None on a full board.
    pub(super) fn next_row(self, n: usize, queens: &[Square]) -> Option<usize> {
        Domains::of(n, queens).next_row(self)
    }
}

impl Problem for Lookahead {
    fn candidates(&self) -> Range<usize> {
        match self.columns() {
            0 => 0..0,
            safe => safe.trailing_zeros() as usize..safe.ilog2() as usize + 1,
        }
    }

    fn offers(&self, col: usize) -> bool {
        self.columns() >> col & 1 == 1
    }

    fn conflict(&self, col: usize) -> Option<Reason> {
        self.emptied_by(col).map(|_| Reason::Wipeout)
    }

    fn place(&mut self, col: usize) {
        self.callers.push(self.safe);
        self.safe.prune(self.board.place(col));
        self.board.row = self.safe.next_row(self.order).unwrap_or(self.board.n);
    }

    fn take_back(&mut self, _col: usize) {
        self.board.take_back();
        self.safe = self.callers.pop().unwrap_or(self.safe);
    }

    fn solved(&self) -> bool {
        self.board.is_full()
    }

    /// A mirror keeps every row's number of safe squares, and so the order of the rows.
    fn mirror(&self) -> Option<usize> {
        self.board.given.is_empty().then_some(self.board.n - 1)
    }
}
