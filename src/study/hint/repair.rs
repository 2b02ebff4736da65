//! Completing a position, as a backtracking problem: first keep or lift each of its queens, and
//! then fill the open rows. The row with the fewest safe squares goes first, which ends a hopeless
//! position far sooner than filling from the top does.

use std::ops::Range;

use crate::problems::queens::lines::attacked_columns;
use crate::problems::queens::placement::Placement;
use crate::search::{Problem, Reason, Square};

/// The candidates for a queen that the user placed. After those, a candidate is a column.
const KEEP: usize = 0;
const LIFT: usize = 1;

pub(super) struct Repair {
    n: usize,
    /// No two of them attack each other.
    placed: Vec<Square>,
    /// How many of them may be lifted.
    pub lifts: usize,
    pub lifted: Vec<Square>,
    /// The queens that were kept, and then those that were added.
    standing: Vec<Square>,
    /// For each row, a bit for each safe column. There is an entry before the first queen stands,
    /// and one after each.
    safe: Vec<Vec<u32>>,
    /// The row to fill next, once each placed queen is kept or lifted.
    row: usize,
}

impl Repair {
    pub(super) fn new(placement: &Placement, lifts: usize) -> Self {
        let whole_row = u32::MAX >> (32 - placement.n);
        Self {
            n: placement.n,
            placed: placement.queens.clone(),
            lifts,
            lifted: Vec::new(),
            standing: Vec::new(),
            safe: vec![vec![whole_row; placement.n]],
            row: 0,
        }
    }

    /// For a solved node.
    pub(super) fn added(&self) -> &[Square] {
        &self.standing[self.placed.len() - self.lifted.len()..]
    }

    fn depth(&self) -> usize {
        self.standing.len() + self.lifted.len()
    }

    fn safe(&self) -> &[u32] {
        &self.safe[self.standing.len()]
    }

    fn stand(&mut self, queen: Square) {
        let without_attacked = |(row, &safe): (usize, &u32)| safe & !attacked_columns(queen, row);
        let safe = self.safe().iter().enumerate().map(without_attacked);
        self.safe.push(safe.collect());
        self.standing.push(queen);
    }

    fn pick_row(&mut self) {
        let filled: u64 = self.standing.iter().map(|queen| 1 << queen.row).sum();
        let open = (0..self.n).filter(|row| filled >> row & 1 == 0);
        let tightest = open.min_by_key(|&row| self.safe()[row].count_ones());
        self.row = tightest.unwrap_or(0);
    }
}

impl Problem for Repair {
    fn candidates(&self) -> Range<usize> {
        match self.depth() < self.placed.len() {
            true => KEEP..LIFT + usize::from(self.lifted.len() < self.lifts),
            false if self.solved() => 0..0,
            false => 0..self.n,
        }
    }

    fn offers(&self, candidate: usize) -> bool {
        self.depth() < self.placed.len() || self.safe()[self.row] >> candidate & 1 == 1
    }

    fn conflict(&self, _candidate: usize) -> Option<Reason> {
        None
    }

    fn place(&mut self, candidate: usize) {
        match self.placed.get(self.depth()) {
            Some(&queen) if candidate == LIFT => self.lifted.push(queen),
            Some(&queen) => self.stand(queen),
            None => self.stand(Square::new(self.row, candidate)),
        }
        self.pick_row();
    }

    fn take_back(&mut self, candidate: usize) {
        if self.depth() <= self.placed.len() && candidate == LIFT {
            self.lifted.pop();
        } else {
            self.standing.pop();
            self.safe.pop();
        }
        self.pick_row();
    }

    fn solved(&self) -> bool {
        self.standing.len() == self.n
    }
}
