//! The plain recursion.

use super::{Nodes, OpenRow};

pub(super) fn count(rows: &[OpenRow]) -> Nodes {
    let mut nodes = Nodes::default();
    fill(rows, [0; 3], &mut nodes);
    nodes
}

fn fill(rows: &[OpenRow], [columns, diagonals, antidiagonals]: [u32; 3], nodes: &mut Nodes) {
    let Some((row, below)) = rows.split_first() else {
        nodes.solutions += 1;
        return;
    };
    let gap = below
        .first()
        .map_or(0, |next| next.row.wrapping_sub(row.row));
    let mut untried = row.free & !(columns | diagonals | antidiagonals);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        nodes.places += 1;
        let attacks = [
            columns | queen,
            (diagonals | queen).unbounded_shl(gap),
            (antidiagonals | queen).unbounded_shr(gap),
        ];
        fill(below, attacks, nodes);
    }
}
