//! The lines along which a queen attacks.

use crate::search::{Reason, Square};

/// The lines that a search must test, in the order it tests them.
pub(crate) const LINES: [Reason; 3] = [Reason::Column, Reason::Diagonal, Reason::Antidiagonal];

/// The listings' names for the state of each of `LINES`.
pub(crate) const NAMES: [&str; 3] = ["cols", "diagonals", "antidiagonals"];

impl Square {
    /// The line along which a queen here attacks `other`.
    pub(crate) fn line_to(self, other: Self) -> Option<Reason> {
        let shared = |&line: &Reason| self != other && self.key(line) == other.key(line);
        LINES.into_iter().chain([Reason::Row]).find(shared)
    }
}

/// The pairs of queens that attack each other, the earlier of each first.
pub(crate) fn clashes(queens: &[Square]) -> Vec<(Square, Square)> {
    let mut pairs = Vec::new();
    for (index, &queen) in queens.iter().enumerate() {
        let attackers = queens[..index]
            .iter()
            .filter(|other| other.line_to(queen).is_some());
        pairs.extend(attackers.map(|&other| (other, queen)));
    }
    pairs
}
