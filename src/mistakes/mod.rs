//! The classic N-Queens bugs, run for real.
//!
//! A faulty program breaks the laws that let a search step back, so it is no `Problem`. It is a
//! plain recursion that can be stopped at any step, and it rewinds by running again.

mod lore;
mod program;
mod replay;
mod show;
mod verdict;

pub(crate) use lore::{Lore, MISTAKES};
pub(crate) use replay::Replay;
pub(crate) use verdict::Verdict;

/// Replaying a larger board for every frame would be felt.
pub(crate) const MAX_N: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
    NoUndo,
    PartialUndo,
    EarlyReturn,
    NegativeIndex,
    AbsDiagonal,
    OneDiagonal,
    NoCopy,
    SharedRows,
    ScanAll,
}

#[cfg(test)]
mod tests;
