//! A method's running cost in cells read or lookups made.
//!
//! Tallies cannot give it, since it is not the same in a mirror. So one walk goes ahead and
//! notes the cost at intervals, and a reading walks back to the nearest note.

use crate::run::{Run, Until};
use crate::search::Search;

const INTERVAL: u64 = 2_048;
/// All of n = 12, and the start of larger boards.
const MAX_STEP: u64 = 1 << 24;

pub(crate) struct Meter {
    scout: Box<dyn Run>,
    spent: u64,
    /// The cost at each multiple of `INTERVAL`.
    notes: Vec<u64>,
}

fn cost(run: &dyn Run) -> Option<u64> {
    run.problem().cost(run.at().event)
}

impl Meter {
    /// None for a problem that has no such cost.
    pub(crate) fn new(search: &Search) -> Option<Self> {
        let scout = search.setup.start.clone();
        let spent = cost(&*scout)?;
        Some(Self {
            scout,
            spent,
            notes: vec![spent],
        })
    }

    /// Walks ahead until `budget` is spent. True once there is no more to do for `step`.
    pub(crate) fn work(&mut self, step: u64, budget: &mut u64) -> bool {
        while step <= MAX_STEP && self.notes.len() as u64 <= step / INTERVAL {
            if *budget == 0 {
                return false;
            }
            for _ in 0..INTERVAL {
                if self.scout.advance(1, Until::End) == 0 {
                    return true;
                }
                self.spent += cost(&*self.scout).unwrap_or(0);
            }
            self.notes.push(self.spent);
            *budget = budget.saturating_sub(4 * INTERVAL);
        }
        true
    }

    /// The cost up to where `search` stands, if the walk ahead has got that far.
    pub(crate) fn read(&self, search: &Search) -> Option<u64> {
        let mut run = search.run.clone();
        let mut total = *self
            .notes
            .get(usize::try_from(run.step() / INTERVAL).ok()?)?;
        for _ in 0..run.step() % INTERVAL {
            total += cost(&*run)?;
            run.advance(-1, Until::End);
        }
        Some(total)
    }
}
