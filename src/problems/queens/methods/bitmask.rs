//! Three masks, one bit a column, that give all of a row's free squares at once.

use super::{LINES, NAMES, Safety};
use crate::problems::queens::board::{Board, Touch, safe_columns};
use crate::search::{Counts, Event, Kind, Reason, Square};
use crate::show::{Cell, Layout, Light, Variable};

/// One call's arguments. They are passed by value, so there is nothing to undo.
#[derive(Clone, Copy, Default)]
struct Masks {
    cols: u64,
    diagonals: u64,
    antidiagonals: u64,
    available: u64,
}

#[derive(Clone)]
pub(crate) struct Bitmask {
    /// For each row, the columns that the givens leave. A full board's row has none.
    allowed: Vec<u64>,
    current: Masks,
    callers: Vec<Masks>,
}

impl Safety for Bitmask {
    const NUMBERING: &str = "safe-squares";
    const TRIES_EVERY_SQUARE: bool = false;
    const IS_SYMMETRIC: bool = true;

    fn tally(board: &Board) -> Option<Counts> {
        board.tally_by_rows(Self::TRIES_EVERY_SQUARE)
    }

    fn new(n: usize, given: &[Square]) -> Self {
        let allowed = |row| u64::from(safe_columns(n, given.iter().copied(), row));
        let allowed: Vec<u64> = (0..n).map(allowed).chain([0]).collect();
        let first_row = Board::new(n, given.to_vec()).row;
        Self {
            current: Masks {
                available: allowed[first_row],
                ..Masks::default()
            },
            allowed,
            callers: Vec::new(),
        }
    }

    fn offers(&self, square: Square) -> bool {
        self.current.available >> square.col & 1 == 1
    }

    fn attack(&self, _square: Square) -> Option<Reason> {
        None
    }

    fn place(&mut self, queen: Square, next_row: usize) {
        let (bit, rows_down) = (1 << queen.col, next_row - queen.row);
        let cols = self.current.cols | bit;
        let diagonals = (self.current.diagonals | bit) << rows_down;
        let antidiagonals = (self.current.antidiagonals | bit) >> rows_down;
        self.callers.push(self.current);
        self.current = Masks {
            cols,
            diagonals,
            antidiagonals,
            available: self.allowed[next_row] & !(cols | diagonals | antidiagonals),
        };
    }

    fn take_back(&mut self, _queen: Square) {
        self.current = self.callers.pop().unwrap_or_default();
    }

    fn variables(&self, board: &Board, touch: Option<Touch>) -> Vec<Variable> {
        // At a place, the new masks are for a call that is yet to be made.
        let masks = match (touch.map(|touch| touch.kind), self.callers.last()) {
            (Some(Kind::Place), Some(&caller)) => caller,
            _ => self.current,
        };
        let row = touch.map_or(board.row, |touch| touch.square.row);
        let mut variables = Vec::new();
        let by_line = [masks.cols, masks.diagonals, masks.antidiagonals];
        for ((mask, line), name) in by_line.into_iter().zip(LINES).zip(NAMES) {
            let light = |col| Light::Line(line, Square::new(row, col).key(line));
            variables.push(Variable::new(
                name,
                Layout::Bits,
                bits(mask, board.n, light),
            ));
        }

        let bit = touch.map_or(0, |touch| 1 << touch.square.col);
        // The loop clears each bit once it has been explored, lowest first.
        let available = match touch {
            Some(Touch {
                kind: Kind::Place, ..
            }) => masks.available & !(bit - 1),
            Some(_) => masks.available & !(bit - 1) & !bit,
            None => masks.available,
        };
        let light = |col| Light::Square(Square::new(row, col));
        let mut available = bits(available, board.n, light);
        let mut bit = bits(bit, board.n, light);
        match touch {
            Some(Touch {
                kind: Kind::Place,
                square,
            }) => bit[square.col].mark = Some(Kind::Place),
            Some(Touch { kind, square }) => available[square.col].mark = Some(kind),
            // Outside the loop there is no bit, and the base case has neither.
            None if row == board.n => {
                available.clear();
                bit.clear();
            }
            None => bit.clear(),
        }
        variables.push(
            Variable::new("available", Layout::Bits, available).noted(format!("in row {row}")),
        );
        variables.push(Variable::new("bit", Layout::Bits, bit));
        variables
    }

    /// Each call that has a row to fill reads the three masks once.
    fn cost(&self, board: &Board, event: Event) -> u64 {
        match event {
            Event::Start | Event::Place(_) if !board.is_full() => LINES.len() as u64,
            _ => 0,
        }
    }
}

/// A mask's low `n` bits, column 0 first.
fn bits(mask: u64, n: usize, light: impl Fn(usize) -> Light) -> Vec<Cell> {
    let cell = |col| Cell {
        index: Some(col),
        faint: mask >> col & 1 == 0,
        light: Some(light(col)),
        ..Cell::new(mask >> col & 1)
    };
    (0..n).map(cell).collect()
}
