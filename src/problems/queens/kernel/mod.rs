//! Counts the nodes of a queens subtree without visiting them in order.

mod scalar;

/// The most rows that one call to [`count`] may fill.
pub(crate) const MAX_ROWS: usize = 12;

/// A row still to fill.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenRow {
    /// Where the row is on the board.
    pub row: u32,
    /// Bit `c` is set when no standing queen attacks column `c`.
    pub free: u32,
}

/// The size of a subtree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nodes {
    /// The queens that the row-by-row search places.
    pub places: u64,
    /// The ways to fill every row.
    pub solutions: u64,
}

/// Counts the search that fills `rows`: at most [`MAX_ROWS`], top row first.
pub(crate) fn count(rows: &[OpenRow]) -> Nodes {
    scalar::count(rows)
}
