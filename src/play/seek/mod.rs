//! Reaching a step by skipping counted subtrees, a slice of work at a time.
//!
//! A seek is a walk that asks, on entering each subtree, whether its tally is known: from the
//! index, or because the problem can count it at once. If so, and the target is not inside, it
//! jumps over. Otherwise it steps in, and on leaving it knows the tally and tells the index.
//! So no count is ever started that could fail to end, and going back works like going forward.

mod cache;
mod index;

use std::cmp::Ordering;

use super::{Search, Seek, Source, Target};
use crate::read::Error;
use crate::search::{Counts, Event, Goal, Until};
use crate::show::grouped;
use index::{Index, Lookup};

/// No seek goes further. It is a little short of 2^53, where JavaScript's whole numbers end.
const HORIZON: u64 = 9_000_000_000_000_000;

/// A unit of work is one step walked, or this many places counted by the problem.
const PLACES_PER_UNIT: u64 = 4;
/// What stopping at a step to compare it with the target costs, in units.
const TURN_COST: u64 = 4;

/// Refuses the step at which a seek has landed, if that is only because it could go no further.
pub(crate) fn check_horizon(step: u64) -> Result<(), Error> {
    if step < HORIZON {
        return Ok(());
    }
    let most = grouped(HORIZON);
    let cause = format!("this search goes on past step {most}, and no more can be counted.");
    Err(Error::new("step", cause))
}

/// A subtree that this seek entered at one end and has not yet left.
struct Entered {
    counts: Counts,
    key: Option<usize>,
    /// Whether the index can know anything below it.
    indexed: bool,
}

pub(super) struct CountingSeek {
    search: Search,
    target: Target,
    forward: bool,
    from: u64,
    entered: Vec<Entered>,
    index_key: String,
    finished: bool,
}

impl CountingSeek {
    pub(crate) fn new(search: &Search, target: Target) -> Self {
        let search = match target {
            Target::Step(step) if step < search.at().step() / 2 => {
                search.with(search.setup.start.clone())
            }
            _ => search.clone(),
        };
        Self {
            forward: target.compare(search.walk.at()) == Ordering::Less,
            from: search.at().step(),
            index_key: search.setup.to_string(),
            entered: Vec::new(),
            finished: false,
            search,
            target,
        }
    }

    pub(crate) fn finish(mut self) -> Search {
        self.work(&mut { u64::MAX });
        self.search
    }

    /// As if sibling subtrees were all the same size.
    fn share_of_tree_behind(&self) -> f64 {
        let mut node = self.search.setup.start.clone();
        let (mut behind, mut share) = (0.0, 1.0);
        for &chosen in &self.search.walk.at().path {
            let mut siblings = node.offered();
            siblings.retain(|&sibling| node.problem().conflict(sibling).is_none());
            share /= siblings.len() as f64;
            behind += share * siblings.partition_point(|&sibling| sibling < chosen) as f64;
            node.visit(chosen);
        }
        // A mirrored second half is free.
        let effort = node.problem().mirror().map_or(1.0, |_| 2.0);
        f64::min(behind * effort, 0.99)
    }

    fn go_forward(&mut self, index: &mut Index) -> u64 {
        let mut cost = 0;
        if let Event::Start | Event::Place(_) = self.search.walk.at().event {
            cost += self.enter(index);
        }
        let stride = self.target.stride(self.search.walk.at());
        let moved = self.search.walk.advance(stride, Until::Turn);
        let at = self.search.walk.at();
        let mut counts = at.counts;
        match at.event {
            _ if moved == 0 => {
                self.finished = true;
                if at.goal == Goal::All {
                    self.leave(index, counts, None);
                }
            }
            Event::Backtrack(child) => {
                counts.backtracks -= 1;
                self.leave(index, counts, Some(child));
            }
            _ => {}
        }
        cost + moved.unsigned_abs()
    }

    fn go_backward(&mut self, index: &mut Index) -> u64 {
        let at = self.search.walk.at();
        let stride = self.target.stride(at);
        match at.event {
            Event::Backtrack(_) => {
                self.search.walk.advance(-1, Until::End);
                return self.enter(index);
            }
            Event::Place(_) => self.leave(index, at.counts, None),
            Event::Start => self.finished = true,
            _ => {}
        }
        self.search
            .walk
            .advance(-stride, Until::Turn)
            .unsigned_abs()
    }

    /// At one end of the current node's subtree: jumps to the other end if that is possible.
    fn enter(&mut self, index: &mut Index) -> u64 {
        let walk = &mut self.search.walk;
        let (at, mirror, key) = (walk.at(), walk.problem().mirror(), walk.problem().key());
        let lookup = match (key, self.entered.last()) {
            (Some(key), _) => index.look_up_key(key),
            (_, Some(parent)) if !parent.indexed => Lookup::Nothing,
            _ => index.look_up(&at.path, mirror),
        };
        self.entered.push(Entered {
            key,
            counts: at.counts,
            // A mirror image can turn up below a node after the node was looked up.
            indexed: lookup != Lookup::Nothing || mirror.is_some(),
        });
        let (tally, cost) = match lookup {
            Lookup::Tally(tally) => (tally, 0),
            _ => match walk.problem().tally() {
                Some(tally) => (tally, tally.places / PLACES_PER_UNIT),
                None => return 0,
            },
        };
        let (first, last) = match self.forward {
            true => (at.counts, at.counts.plus(tally)),
            false => (at.counts.between(tally), at.counts),
        };
        let ends_inside = at.goal == Goal::First && tally.solutions > 0
            || self.forward && last.steps() >= HORIZON;
        if !ends_inside && !self.target.is_inside(&at.path, first, last) {
            match self.forward {
                true => walk.skip_forward(tally),
                false => walk.skip_backward(tally),
            }
        }
        cost
    }

    /// At the far end of the subtree of the current node, or of its `child`.
    fn leave(&mut self, index: &mut Index, counts: Counts, child: Option<usize>) {
        let Some(entered) = self.entered.pop() else {
            return;
        };
        let tally = counts.between(entered.counts);
        if let Some(key) = entered.key {
            index.record_key(key, tally);
        } else if index.wants(tally) {
            let walk = &self.search.walk;
            let mut path = walk.at().path.clone();
            path.extend(child);
            index.record(&path, walk.problem().mirror(), tally);
        }
    }
}

impl Seek for CountingSeek {
    fn work(&mut self, budget: &mut u64) -> bool {
        let key = std::mem::take(&mut self.index_key);
        cache::with_index(&key, |index| {
            while !self.finished && *budget > 0 {
                let cost = match (self.target.compare(self.search.walk.at()), self.forward) {
                    (Ordering::Less, true) if self.search.at().step() < HORIZON => {
                        self.go_forward(index)
                    }
                    (Ordering::Greater, false) => self.go_backward(index),
                    _ => {
                        self.finished = true;
                        0
                    }
                };
                *budget = budget.saturating_sub(cost + TURN_COST);
            }
        });
        self.index_key = key;
        self.finished
    }

    /// Exact for a step; otherwise a guess from the place in the tree.
    fn progress(&self) -> f64 {
        match self.target {
            _ if self.finished => 1.0,
            Target::Step(step) => {
                let covered = self.search.at().step().abs_diff(self.from);
                covered as f64 / step.abs_diff(self.from).max(1) as f64
            }
            _ => self.share_of_tree_behind(),
        }
    }

    fn source(&self) -> &dyn Source {
        &self.search
    }
}
