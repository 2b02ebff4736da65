//! The bitmask recursion, one queen at a time.

use super::{Nodes, OpenRow};

/// The squares of one row that the queens placed above it attack.
#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u32,
    diagonals: u32,
    antidiagonals: u32,
}

pub(super) fn count(rows: &[OpenRow]) -> Nodes {
    let mut nodes = Nodes::default();
    match rows.split_first() {
        Some((&row, below)) => fill(row, below, row.free, Attacks::default(), &mut nodes),
        None => nodes.solutions = 1,
    }
    nodes
}

/// Places a queen on each `safe` square of `row` in turn, and fills `below`.
fn fill(row: OpenRow, below: &[OpenRow], mut safe: u32, attacks: Attacks, nodes: &mut Nodes) {
    let places = u64::from(safe.count_ones());
    nodes.places += places;
    let Some((&next, below)) = below.split_first() else {
        nodes.solutions += places;
        return;
    };
    let gap = row.gap_to(next);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        let attacks = Attacks {
            columns: attacks.columns | queen,
            diagonals: (attacks.diagonals | queen).unbounded_shl(gap),
            antidiagonals: (attacks.antidiagonals | queen).unbounded_shr(gap),
        };
        let safe_next = next.free & !(attacks.columns | attacks.diagonals | attacks.antidiagonals);
        if safe_next != 0 {
            fill(next, below, safe_next, attacks, nodes);
        }
    }
}
