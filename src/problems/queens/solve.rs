//! The solutions alone, without their steps.

use super::Queens;
use super::board::Board;
use super::methods::Bitmask;
use crate::read::Error;
use crate::search::{Event, Goal, Until, Walk};

/// The largest board whose solutions fit comfortably in memory.
const MAX_LISTED_N: usize = 13;

/// The quickest walk through every solution of an empty board.
pub(super) struct Solutions(Walk<Queens<Bitmask>>);

impl Solutions {
    pub(super) fn new(n: usize) -> Self {
        Self(Walk::new(Queens::new(Board::new(n, Vec::new())), Goal::All))
    }

    /// Takes a step, and gives the board if that step is a solution. None after the last.
    pub(super) fn advance(&mut self) -> Option<Option<&Board>> {
        let moved = self.0.advance(1, Until::End) != 0;
        moved.then(|| (self.0.at.event == Event::Solution).then_some(&self.0.problem.board))
    }
}

/// Every way to place `n` queens, as rows of `Q` and `.`, in search order.
///
/// `n` runs from 1 to 13. For more, step through a [`Search`](crate::Search).
///
/// ```
/// let boards = queenstep::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    solve_typed(&n.to_string())
}

pub(crate) fn solve_typed(n: &str) -> Result<Vec<Vec<String>>, Error> {
    let Some(n) = n.parse().ok().filter(|n| (1..=MAX_LISTED_N).contains(n)) else {
        let allowed = format!(
            "a whole number from 1 to {MAX_LISTED_N} (for more, use Search or countSolutions)"
        );
        return Err(Error::expected("n", &allowed, n));
    };
    let mut solutions = Solutions::new(n);
    let mut boards = Vec::new();
    while let Some(solved) = solutions.advance() {
        boards.extend(solved.map(Board::rows));
    }
    Ok(boards)
}
