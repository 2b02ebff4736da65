//! The Python listings of www/listings/mistakes, line for line, with the bug as a switch.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Bug, Lore, MAX_N};
use crate::counts::Counts;
use crate::square::{LINES, Square};
use crate::step::Reason;
use crate::walk::{Event, Goal, Position};

/// A key in a set or a slot in an array, with the queen that put it there.
pub(super) type Entry = (i32, Square);

/// Called at every step, step 0 included. Returns true to stop the program there.
pub(super) type Observer<'a> = &'a mut dyn FnMut(&Program) -> bool;

#[derive(Clone)]
pub(super) struct Program {
    pub lore: &'static Lore,
    /// None runs the program as it should have been.
    pub bug: Option<Bug>,
    pub n: usize,
    pub at: Position,
    cells: [[bool; MAX_N]; MAX_N],
    /// `cols`, `diagonals` and `antidiagonals`.
    pub taken: [Vec<Entry>; 3],
    /// The test that failed at a conflict, and the queen it found.
    pub refusal: Option<(Reason, Square)>,
    /// The cells that the last scan read, and how many all scans have.
    pub read: Vec<Square>,
    pub reads: u64,
    /// Whether an index has been negative yet.
    pub went_negative: bool,
    copies: Vec<[[bool; MAX_N]; MAX_N]>,
}

impl Program {
    /// Runs until the observer stops it, or to the end.
    pub(super) fn run(lore: &'static Lore, faulty: bool, n: usize, observer: Observer) -> Self {
        let mut program = Self {
            lore,
            bug: faulty.then_some(lore.bug),
            n,
            at: Position {
                path: Vec::new(),
                event: Event::Start,
                counts: Counts::default(),
                goal: Goal::All,
            },
            cells: Default::default(),
            taken: Default::default(),
            refusal: None,
            read: Vec::new(),
            reads: 0,
            went_negative: false,
            copies: Vec::new(),
        };
        if !observer(&program) {
            let _ = program.backtrack(0, observer);
        }
        program
    }

    /// Continues with whether a solution was found.
    fn backtrack(&mut self, row: usize, observer: Observer) -> ControlFlow<(), bool> {
        if row == self.n {
            self.copies.push(self.cells);
            self.step(Event::Solution, observer)?;
            return Continue(true);
        }
        for col in 0..self.n {
            let square = Square::new(row, col);
            self.refusal = self.test(square);
            if self.refusal.is_some() {
                self.step(Event::Conflict(col), observer)?;
                continue;
            }
            self.place(square);
            self.step(Event::Place(col), observer)?;
            if self.backtrack(row + 1, observer)? && self.has(Bug::EarlyReturn) {
                return Continue(true);
            }
            self.undo(square);
            self.step(Event::Backtrack(col), observer)?;
        }
        Continue(false)
    }

    fn step(&mut self, event: Event, observer: Observer) -> ControlFlow<()> {
        self.at.event = event;
        if let Some(kind) = event.kind() {
            *self.at.counts.of(kind) += 1;
        }
        if observer(self) {
            Break(())
        } else {
            Continue(())
        }
    }

    pub(super) fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    pub(super) fn scans(&self) -> bool {
        self.lore.method == "scan"
    }

    fn test(&mut self, square: Square) -> Option<(Reason, Square)> {
        if self.scans() {
            return self.scan(square);
        }
        for (line, taken) in LINES.into_iter().zip(&self.taken) {
            if line == Reason::Antidiagonal && self.has(Bug::OneDiagonal) {
                continue;
            }
            self.went_negative |= self.has(Bug::NegativeIndex) && square.key(line) < 0;
            let key = self.key(square, line);
            if let Some(&(_, queen)) = taken.iter().find(|(taken, _)| *taken == key) {
                return Some((line, queen));
            }
        }
        None
    }

    fn scan(&mut self, square: Square) -> Option<(Reason, Square)> {
        self.read.clear();
        for (line, down, right) in [
            (Reason::Column, -1, 0),
            (Reason::Diagonal, -1, -1),
            (Reason::Diagonal, 1, 1),
            (Reason::Antidiagonal, -1, 1),
            (Reason::Antidiagonal, 1, -1),
        ] {
            if down > 0 && !self.has(Bug::ScanAll) {
                continue;
            }
            for distance in 1.. {
                let row = square.row.wrapping_add_signed(down * distance);
                let cell = Square::new(row, square.col.wrapping_add_signed(right * distance));
                if cell.row >= self.n || cell.col >= self.n {
                    break;
                }
                self.read.push(cell);
                self.reads += 1;
                if self.holds_queen(cell) {
                    return Some((line, cell));
                }
            }
        }
        None
    }

    /// The set's key, or the array's slot.
    pub(super) fn key(&self, square: Square, line: Reason) -> i32 {
        let (key, n) = (square.key(line), self.n as i32);
        match (line, self.bug) {
            (Reason::Diagonal, Some(Bug::AbsDiagonal)) => key.abs(),
            (Reason::Diagonal, Some(Bug::NegativeIndex)) => key.rem_euclid(2 * n - 1),
            _ => key,
        }
    }

    fn place(&mut self, queen: Square) {
        self.at.path.push(queen.col);
        self.write(queen, true);
        self.release(queen);
        for (index, line) in LINES.into_iter().enumerate() {
            let entry = (self.key(queen, line), queen);
            self.taken[index].push(entry);
        }
    }

    fn undo(&mut self, queen: Square) {
        self.at.path.pop();
        if !self.has(Bug::NoUndo) {
            self.write(queen, false);
        }
        if !self.has(Bug::PartialUndo) {
            self.release(queen);
        }
    }

    fn release(&mut self, queen: Square) {
        for (index, line) in LINES.into_iter().enumerate() {
            let key = self.key(queen, line);
            self.taken[index].retain(|(taken, _)| *taken != key);
        }
    }

    fn write(&mut self, square: Square, queen: bool) {
        for row in 0..self.n {
            if row == square.row || self.has(Bug::SharedRows) {
                self.cells[row][square.col] = queen;
            }
        }
    }

    pub(super) fn holds_queen(&self, square: Square) -> bool {
        self.cells[square.row][square.col]
    }

    /// The stored answers as they are now.
    pub(super) fn answers(&self) -> Vec<Vec<String>> {
        (0..self.copies.len())
            .map(|index| self.answer(index))
            .collect()
    }

    pub(super) fn answer(&self, index: usize) -> Vec<String> {
        let cells = if self.has(Bug::NoCopy) {
            &self.cells
        } else {
            &self.copies[index]
        };
        let letter = |&queen: &bool| if queen { 'Q' } else { '.' };
        let row = |row: &[bool; MAX_N]| row[..self.n].iter().map(letter).collect();
        cells[..self.n].iter().map(row).collect()
    }

    /// The square of the last step.
    pub(super) fn square(&self) -> Option<Square> {
        let depth = self.at.path.len();
        match self.at.event {
            Event::Place(col) => Some(Square::new(depth - 1, col)),
            Event::Conflict(col) | Event::Backtrack(col) => Some(Square::new(depth, col)),
            Event::Start | Event::Solution => None,
        }
    }

    /// The choices on the call stack, whatever the board says.
    pub(super) fn path(&self) -> Vec<Square> {
        let queen = |(row, &col)| Square::new(row, col);
        self.at.path.iter().enumerate().map(queen).collect()
    }

    pub(super) fn queens(&self) -> Vec<Square> {
        Square::all(self.n, self.n)
            .filter(|&square| self.holds_queen(square))
            .collect()
    }
}
