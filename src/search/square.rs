//! Squares of a grid, and the lines through them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Choice, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Square {
    pub row: usize,
    pub col: usize,
}

impl Square {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The square that a choice is, if it is one.
    pub(crate) fn of(choice: &Choice) -> Option<Self> {
        match *choice {
            Choice::Square { row, col } => Some(Self::new(row, col)),
            _ => None,
        }
    }

    /// The number that all squares of one line share.
    pub(crate) fn key(self, line: Reason) -> i32 {
        let (row, col) = (self.row as i32, self.col as i32);
        match line {
            Reason::Column => col,
            Reason::Diagonal => row - col,
            Reason::Antidiagonal => row + col,
            _ => row,
        }
    }

    /// Every square of a grid, row by row.
    pub(crate) fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        (0..rows * cols).map(move |index| Self::new(index / cols, index % cols))
    }
}

impl From<Square> for Choice {
    fn from(Square { row, col }: Square) -> Self {
        Self::Square { row, col }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.col)
    }
}
