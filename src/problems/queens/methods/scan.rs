//! No bookkeeping: look along the board's cells for a queen.

use super::{EVERY_SQUARE, Safety};
use crate::problems::queens::MAX_N;
use crate::problems::queens::board::{Board, Touch};
use crate::problems::queens::variables::board_cell;
use crate::search::{Counts, Event, Kind, Reason, Square};
use crate::show::{Layout, Variable};

/// Each line, with the column's change for one row up.
const UPWARDS: [(Reason, isize); 3] = [
    (Reason::Column, 0),
    (Reason::Diagonal, -1),
    (Reason::Antidiagonal, 1),
];

#[derive(Clone)]
pub(crate) struct Scan {
    n: usize,
    cells: [[bool; MAX_N]; MAX_N],
    /// Only a given queen can stand below the row being filled.
    looks_down: bool,
}

impl Scan {
    /// Walks outwards from `square`, telling `read` of each cell, until it meets a queen.
    fn look(&self, square: Square, mut read: impl FnMut(Reason, Square)) -> Option<Reason> {
        let directions: &[isize] = if self.looks_down { &[1, -1] } else { &[1] };
        for (line, sideways) in UPWARDS {
            for &up in directions {
                let mut cell = square;
                loop {
                    cell.row = cell.row.wrapping_add_signed(-up);
                    cell.col = cell.col.wrapping_add_signed(sideways * up);
                    if cell.row >= self.n || cell.col >= self.n {
                        break;
                    }
                    read(line, cell);
                    if self.cells[cell.row][cell.col] {
                        return Some(line);
                    }
                }
            }
        }
        None
    }
}

fn tested(touch: Option<Touch>) -> Option<Square> {
    Some(touch.filter(|touch| touch.kind != Kind::Backtrack)?.square)
}

impl Safety for Scan {
    const NUMBERING: &str = EVERY_SQUARE;
    const TRIES_EVERY_SQUARE: bool = true;
    const IS_SYMMETRIC: bool = true;
    const COST_UNIT: &str = "cells read";

    fn tally(board: &Board) -> Option<Counts> {
        board.tally_by_rows(Self::TRIES_EVERY_SQUARE)
    }

    fn new(n: usize, given: &[Square]) -> Self {
        let mut scan = Self {
            n,
            cells: [[false; _]; _],
            looks_down: !given.is_empty(),
        };
        given.iter().for_each(|&queen| scan.place(queen, 0));
        scan
    }

    fn attack(&self, square: Square) -> Option<Reason> {
        self.look(square, |_, _| {})
    }

    fn place(&mut self, queen: Square, _next_row: usize) {
        self.cells[queen.row][queen.col] = true;
    }

    fn take_back(&mut self, queen: Square) {
        self.cells[queen.row][queen.col] = false;
    }

    fn variables(&self, _board: &Board, touch: Option<Touch>) -> Vec<Variable> {
        let cell = |at: Square, mark| board_cell(at, self.cells[at.row][at.col], mark);
        let mut reads = Vec::new();
        if let Some(square) = tested(touch) {
            self.look(square, |line, read| reads.push((line, read)));
        }
        let hit = |at: Square| self.cells[at.row][at.col].then_some(Kind::Conflict);
        // All four are listed at every step, so that none moves about.
        let mut variables = Vec::new();
        for (line, _) in UPWARDS {
            let on_line = reads.iter().filter(|(each, _)| *each == line);
            let cells = on_line.map(|&(_, at)| cell(at, hit(at))).collect();
            let note = format!("{} read", line.name());
            variables.push(Variable::new("board", Layout::List, cells).noted(note));
        }
        let written = touch.filter(|touch| touch.kind != Kind::Conflict);
        let cells = Vec::from_iter(written.map(|touch| cell(touch.square, Some(touch.kind))));
        variables.push(Variable::new("board", Layout::List, cells).noted("written"));
        variables
    }

    fn cost(&self, board: &Board, event: Event) -> u64 {
        let mut reads = 0;
        if let Some(square) = tested(board.touch(event)) {
            self.look(square, |_, _| reads += 1);
        }
        reads
    }
}
