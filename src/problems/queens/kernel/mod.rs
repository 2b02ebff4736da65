//! Counts the nodes of a queens subtree without visiting them in order.
//!
//! The kernel knows no board. It is told which rows are still to fill and which
//! of their squares are free, so given queens and board sizes are just masks.
//! Large subtrees go to [`batch`], which places several queens at once with
//! SIMD, and small ones to the recursion in [`scalar`].

mod batch;
mod lanes;
mod scalar;
#[cfg(test)]
mod tests;

use wide::{u16x8, u32x4};

/// How many rows to count in one call on a board `n` wide: a couple of milliseconds' worth.
///
/// More rows count faster, but the index stops above them, so each seek has more to recount.
pub(crate) fn quick_rows(n: usize) -> usize {
    match n {
        // These counts are over so soon that the engine's warming up is a large part of them.
        // With few calls it optimizes only the kernel.
        14 | 15 => 13,
        // On a wide board the queens above leave the last rows few squares, so more rows fit.
        _ => usize::max(12, 8 + n / 4),
    }
}

/// Batches only pay where one instruction shuffles a vector's bytes.
const HAS_SHUFFLE: bool = cfg!(any(
    target_feature = "simd128",
    target_feature = "ssse3",
    all(target_arch = "aarch64", target_feature = "neon"),
));

/// A row still to fill.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenRow {
    /// Where the row is on the board.
    pub row: u32,
    /// Bit `c` is set when no standing queen attacks column `c`.
    pub free: u32,
}

impl OpenRow {
    /// How many columns a diagonal moves between this row and `below`.
    fn gap_to(self, below: Self) -> u32 {
        below.row.wrapping_sub(self.row)
    }
}

/// The size of a subtree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nodes {
    /// The queens that the row-by-row search places.
    pub places: u64,
    /// The ways to fill every row.
    pub solutions: u64,
}

/// Counts the search that fills `rows`, which are distinct and top row first.
///
/// A call cannot be interrupted. Any number of rows gives the right answer, but
/// past [`quick_rows`] it may take a long time.
pub(crate) fn count(rows: &[OpenRow]) -> Nodes {
    if !HAS_SHUFFLE || branches_little(rows) {
        return scalar::count(rows);
    }
    batch::count::<u16x8>(rows)
        .or_else(|| batch::count::<u32x4>(rows))
        .unwrap_or_else(|| scalar::count(rows))
}

/// Whether the top rows offer so few choices that batches would stay too empty
/// to beat recursion.
fn branches_little(rows: &[OpenRow]) -> bool {
    let choices = rows.iter().take(4).map(|row| row.free.count_ones());
    choices.product::<u32>() < 64
}
