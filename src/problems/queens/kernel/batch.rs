//! Counts a subtree a vector of positions at a time.
//!
//! Recursion loses its time to mispredicted branches, and a count does not care
//! about order. So each row has a queue of the positions that still have a
//! square to try there. A [`pass`] takes a batch of them, one to a lane, and
//! places each one's leftmost untried queen. Without a branch, it packs the
//! positions that have another square back into their queue, and the new
//! positions that have any into the queue of the next row.
//!
//! A new position's places are counted as it is made. So one that leaves the row
//! after next no square is never queued, which saves about a sixth of the work.
//!
//! The next queue is drained as soon as it holds a full batch. Passes are
//! therefore mostly full, and no queue ever holds two batches.

use std::cell::RefCell;

use bytemuck::cast;

use super::lanes::{Lanes, Packing, VECTOR};
use super::{Nodes, OpenRow};

/// The bytes that one pass takes from each array of a queue.
const BATCH: usize = 64 * VECTOR;

/// Room for two batches, and for a whole vector to be stored at their end.
const CAPACITY: usize = 2 * BATCH + VECTOR;

/// One queue for each row of the largest board, and one below the last row.
const DEPTH: usize = u32::BITS as usize + 1;

thread_local! {
    /// Kept so that a call need not clear any memory. Empty between calls.
    static QUEUES: RefCell<[Queue; DEPTH]> = const { RefCell::new([Queue::EMPTY; DEPTH]) };
}

/// Counts the search that fills `rows`, if there are several and they suit lanes of `V`.
pub(super) fn count<V: Lanes>(rows: &[OpenRow]) -> Option<Nodes> {
    let [first, _, ..] = rows else { return None };
    if !fits::<V>(rows) {
        return None;
    }
    let mut nodes = Nodes {
        places: first.free.count_ones().into(),
        solutions: 0,
    };
    QUEUES.with_borrow_mut(|queues| {
        queues[0].start::<V>(first.free);
        for top in 0..rows.len() {
            drain::<V>(&rows[top..], &mut queues[top..], V::LANE, &mut nodes);
        }
    });
    Some(nodes)
}

/// Whether a lane holds every mask, and can be shifted by every gap.
fn fits<V: Lanes>(rows: &[OpenRow]) -> bool {
    let bits = 8 * V::LANE as u32;
    rows.len() < DEPTH
        && rows.iter().all(|row| row.free.unbounded_shr(bits) == 0)
        && rows.windows(2).all(|pair| pair[0].gap_to(pair[1]) < bits)
}

/// Runs passes over the first row until its queue is shorter than `least`.
fn drain<V: Lanes>(rows: &[OpenRow], queues: &mut [Queue], least: usize, nodes: &mut Nodes) {
    let ([row, next, later @ ..], [queue, queues_below @ ..]) = (rows, queues) else {
        return;
    };
    // Nothing is free below the last row, so no position is ever queued for the last.
    let nowhere = OpenRow {
        row: next.row + 1,
        free: 0,
    };
    let after = *later.first().unwrap_or(&nowhere);
    let ahead = [Ahead::<V>::new(*row, *next), Ahead::new(*next, after)];
    let are_adjacent = row.gap_to(after) == 2;
    while queue.len >= least {
        let places = match are_adjacent {
            true => pass::<V, true>(queue, &mut queues_below[0], ahead),
            false => pass::<V, false>(queue, &mut queues_below[0], ahead),
        };
        nodes.places += places;
        if later.is_empty() {
            nodes.solutions += places;
        } else if queues_below[0].len >= BATCH {
            drain::<V>(&rows[1..], queues_below, BATCH, nodes);
        }
    }
}

/// A row as the one above sees it.
#[derive(Clone, Copy)]
struct Ahead<V> {
    gap: u32,
    free: V,
}

impl<V: Lanes> Ahead<V> {
    fn new(above: OpenRow, row: OpenRow) -> Self {
        Self {
            gap: above.gap_to(row),
            free: V::repeat(row.free),
        }
    }
}

/// Places one queen in each position of the last batch of `queue`, and returns
/// how many safe squares those queens leave in the next row.
///
/// A wasm engine only swaps in optimized code between calls, so this loop has
/// to stay in a function that returns often.
#[inline(never)]
fn pass<V: Lanes, const ARE_ADJACENT: bool>(
    queue: &mut Queue,
    below: &mut Queue,
    [mut next, mut after]: [Ahead<V>; 2],
) -> u64 {
    if ARE_ADJACENT {
        // A shift by a constant takes one instruction, and by a variable five.
        (next.gap, after.gap) = (1, 1);
    }
    let (start, end) = (queue.len.saturating_sub(BATCH), queue.len);
    // The spare lanes of the last vector must leave nothing in either queue.
    queue.store(end, Positions::<V>::without_diagonals(!V::EMPTY, V::EMPTY));

    let (mut at, mut parents_end, mut children_end) = (start, start, below.len);
    let mut places = 0;
    while at < end {
        let mut parents = queue.load::<V>(at);
        let children = parents.place(next);
        places += cast::<V, u128>(children.untried).count_ones();
        let is_dead_end = children.seen_from(after, V::EMPTY).untried.zero_lanes();
        let packings = Packing::nonzero(parents.untried, children.untried & !is_dead_end);
        parents_end = queue.pack(parents_end, parents, packings.0);
        children_end = below.pack(children_end, children, packings.1);
        at += VECTOR;
    }
    (queue.len, below.len) = (parents_end, children_end);
    places.into()
}

/// Positions that wait on the same row, one to a lane, as masks of its squares.
#[derive(Clone, Copy)]
struct Positions<V> {
    columns: V,
    diagonals: V,
    antidiagonals: V,
    /// The safe squares that have not had a queen yet.
    untried: V,
}

impl<V: Lanes> Positions<V> {
    /// Positions with no diagonal attacked.
    #[inline(always)]
    fn without_diagonals(columns: V, untried: V) -> Self {
        Self {
            columns,
            diagonals: V::EMPTY,
            antidiagonals: V::EMPTY,
            untried,
        }
    }

    /// Takes each lane's leftmost untried square, and returns the positions
    /// that a queen there leaves for the next row.
    #[inline(always)]
    fn place(&mut self, next: Ahead<V>) -> Self {
        let queens = self.untried & (V::EMPTY - self.untried);
        self.untried = self.untried ^ queens;
        self.seen_from(next, queens)
    }

    /// The same positions for a lower row, with `queens` added to this one.
    #[inline(always)]
    fn seen_from(&self, Ahead { gap, free }: Ahead<V>, queens: V) -> Self {
        let columns = self.columns | queens;
        let diagonals = (self.diagonals | queens) << gap;
        let antidiagonals = (self.antidiagonals | queens) >> gap;
        let untried = free & !(columns | diagonals | antidiagonals);
        Self {
            columns,
            diagonals,
            antidiagonals,
            untried,
        }
    }
}

/// The positions that have an untried square in one row.
///
/// Lengths and offsets are in bytes, so that one queue serves lanes of any width.
struct Queue {
    /// An array of [`CAPACITY`] bytes for each field of [`Positions`]. They lie
    /// end to end so that an access needs one bounds check and one address.
    arrays: [u8; 4 * CAPACITY],
    len: usize,
}

impl Queue {
    const EMPTY: Self = Self {
        arrays: [0; _],
        len: 0,
    };

    /// Queues the position in which no queen has been placed.
    fn start<V: Lanes>(&mut self, free: u32) {
        self.store(
            0,
            Positions::<V>::without_diagonals(V::EMPTY, V::repeat(free)),
        );
        self.len = if free == 0 { 0 } else { V::LANE };
    }

    /// The vector at `at` in one of the arrays.
    ///
    /// In a build for size, closures and slicing with `[..]` stay calls, which make a pass twenty
    /// times slower. These accessors are inlined.
    #[inline(always)]
    fn vector(&mut self, array: usize, at: usize) -> &mut [u8; VECTOR] {
        assert!(at <= CAPACITY - VECTOR);
        if let Some((_, rest)) = self.arrays.split_at_mut_checked(array * CAPACITY + at)
            && let Some(vector) = rest.first_chunk_mut()
        {
            return vector;
        }
        unreachable!()
    }

    #[inline(always)]
    fn load<V: Lanes>(&mut self, at: usize) -> Positions<V> {
        Positions {
            columns: cast(*self.vector(0, at)),
            diagonals: cast(*self.vector(1, at)),
            antidiagonals: cast(*self.vector(2, at)),
            untried: cast(*self.vector(3, at)),
        }
    }

    #[inline(always)]
    fn store<V: Lanes>(&mut self, at: usize, positions: Positions<V>) {
        *self.vector(0, at) = cast(positions.columns);
        *self.vector(1, at) = cast(positions.diagonals);
        *self.vector(2, at) = cast(positions.antidiagonals);
        *self.vector(3, at) = cast(positions.untried);
    }

    /// Stores the positions that `packing` keeps side by side, and
    /// returns where they end. Overwrites a whole vector however few they are.
    #[inline(always)]
    fn pack<V: Lanes>(&mut self, at: usize, positions: Positions<V>, packing: Packing) -> usize {
        let packed = Positions {
            columns: packing.apply(positions.columns),
            diagonals: packing.apply(positions.diagonals),
            antidiagonals: packing.apply(positions.antidiagonals),
            untried: packing.apply(positions.untried),
        };
        self.store(at, packed);
        at + packing.len
    }
}
