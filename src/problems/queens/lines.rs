//! Queens that may stand anywhere: the lines along which they attack, and their board as text.

use crate::search::{Reason, Square};

/// The lines that a search must test, in the order it tests them.
pub(crate) const LINES: [Reason; 3] = [Reason::Column, Reason::Diagonal, Reason::Antidiagonal];

/// The listings' names for the state of each of `LINES`.
pub(crate) const NAMES: [&str; 3] = ["cols", "diagonals", "antidiagonals"];

impl Square {
    /// The line along which a queen here attacks `other`.
    pub(crate) fn line_to(self, other: Self) -> Option<Reason> {
        match (self.row.abs_diff(other.row), self.col.abs_diff(other.col)) {
            (0, 0) => None,
            (0, _) => Some(Reason::Row),
            (_, 0) => Some(Reason::Column),
            (rows, cols) if rows != cols => None,
            _ if (self.row < other.row) == (self.col < other.col) => Some(Reason::Diagonal),
            _ => Some(Reason::Antidiagonal),
        }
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

/// A board as rows of `Q` and `.`, whatever stands on it.
pub(crate) fn rows(n: usize, queens: &[Square]) -> Vec<String> {
    let letter = |row, col| {
        if queens.contains(&Square::new(row, col)) {
            'Q'
        } else {
            '.'
        }
    };
    (0..n)
        .map(|row| (0..n).map(|col| letter(row, col)).collect())
        .collect()
}

/// The same for a screen reader.
pub(crate) fn described(n: usize, queens: &[Square]) -> Vec<String> {
    let describe_row = |row| {
        let in_row = queens.iter().filter(|queen| queen.row == row);
        let columns: Vec<String> = in_row.map(|queen| queen.col.to_string()).collect();
        match columns.is_empty() {
            true => format!("Row {row}: empty."),
            false => format!("Row {row}: queen in column {}.", columns.join(" and ")),
        }
    };
    (0..n).map(describe_row).collect()
}
