//! The four ways to know whether a square is safe. Each keeps its own state, and only that.

mod arrays;
mod bitmask;
mod scan;
mod sets;

use super::board::{Board, Touch};
use super::lines::{LINES, NAMES};
use crate::search::{Counts, Event, Kind, Reason, Square};
use crate::show::Variable;
pub(super) use {arrays::Arrays, bitmask::Bitmask, scan::Scan, sets::Sets};

/// The numbering of the methods that try every square of each row.
const EVERY_SQUARE: &str = "every-square";

/// How a method tells a safe square. What decides its steps has no default, so that a new method
/// cannot take over a shortcut that is false for it.
pub(super) trait Safety: Clone + Send + Sync + 'static {
    /// Shared by the methods that take the same steps.
    const NUMBERING: &str;
    /// False for a method that never looks at an attacked square.
    const TRIES_EVERY_SQUARE: bool;
    /// Whether a position and its left-right mirror have the same tally.
    const IS_SYMMETRIC: bool;
    const COST_UNIT: &str = "lookups";

    fn new(n: usize, given: &[Square]) -> Self;

    /// Every step below this position, if they can be counted at once.
    fn tally(board: &Board) -> Option<Counts>;

    fn offers(&self, _square: Square) -> bool {
        true
    }

    /// The first line on which the square is attacked.
    fn attack(&self, square: Square) -> Option<Reason>;

    fn place(&mut self, queen: Square, next_row: usize);

    fn take_back(&mut self, queen: Square);

    fn variables(&self, board: &Board, touch: Option<Touch>) -> Vec<Variable>;

    /// The cells read or lookups made for a step. By default one a line, up to the first hit.
    fn cost(&self, board: &Board, event: Event) -> u64 {
        match event {
            Event::Place(_) => LINES.len() as u64,
            Event::Conflict(col) => {
                let failed = self.attack(board.square(col));
                1 + LINES
                    .iter()
                    .take_while(|&&line| Some(line) != failed)
                    .count() as u64
            }
            _ => 0,
        }
    }
}

/// How a step marks one key of one line's state: added, removed, or the hit that refused it.
fn mark(method: &impl Safety, touch: Option<Touch>, line: Reason, key: i32) -> Option<Kind> {
    let Touch { kind, square } = touch.filter(|touch| touch.square.key(line) == key)?;
    (kind != Kind::Conflict || method.attack(square) == Some(line)).then_some(kind)
}
