//! Three methods race to the first solution of one board.
//!
//! Steps would be no fair clock, since only the plain search counts attacked squares as steps.
//! So on each tick every method tries one queen: a place, or a wipeout.

mod lane;
mod standings;
#[cfg(test)]
mod tests;

use crate::play::Search;
use crate::problems::Setup;
use crate::read::Error;
use lane::Lane;
pub(crate) use standings::Standings;

/// Each adds one idea to the one before.
const RUNNERS: [Runner; 3] = [
    Runner {
        method: "sets",
        name: "Plain",
        textbook: "Backtracking",
        looks_ahead: false,
    },
    Runner {
        method: "forward",
        name: "Forward",
        textbook: "Forward checking",
        looks_ahead: true,
    },
    Runner {
        method: "fewest",
        name: "Fewest",
        textbook: "Minimum remaining values (MRV)",
        looks_ahead: true,
    },
];

/// What a tick costs besides its steps, in a seek's units.
const TICK_COST: u64 = 8;

struct Runner {
    method: &'static str,
    name: &'static str,
    textbook: &'static str,
    looks_ahead: bool,
}

pub(crate) struct Race {
    start: Vec<Lane>,
    lanes: Vec<Lane>,
    clock: u64,
    target: u64,
    /// Whether a method that finishes ends the move.
    halts: bool,
}

impl Race {
    /// On the board of a link for N-Queens, whatever its method and goal.
    pub(crate) fn new(link: &[(String, String)]) -> Result<Self, Error> {
        let mut lanes = Vec::new();
        for runner in &RUNNERS {
            let own = [
                ("problem", "queens"),
                ("method", runner.method),
                ("goal", "first"),
            ];
            let own = own.map(|(key, value)| (key.into(), value.into()));
            let setup = Setup::from_pairs(&[link, &own].concat())?;
            lanes.push(Lane::new(Search::new(setup), runner.looks_ahead));
        }
        Ok(Self {
            start: lanes.clone(),
            lanes,
            clock: 0,
            target: 0,
            halts: false,
        })
    }

    /// Sets the time that `work` moves to. With `halts`, it stops short where a method finishes.
    pub(crate) fn aim(&mut self, target: u64, halts: bool) {
        if target < self.clock / 2 {
            self.lanes.clone_from(&self.start);
            self.clock = 0;
        }
        self.target = target;
        self.halts = halts;
    }

    /// Works until `budget` units are spent. True once it has arrived, or the race is over.
    pub(crate) fn work(&mut self, budget: &mut u64) -> bool {
        while !self.has_arrived() && *budget > 0 {
            let finished = self.finished();
            self.clock = if self.clock < self.target {
                self.clock + 1
            } else {
                self.clock - 1
            };
            let spent: u64 = self
                .lanes
                .iter_mut()
                .map(|lane| lane.follow(self.clock))
                .sum();
            *budget = budget.saturating_sub(spent + TICK_COST);
            if self.halts && self.finished() > finished {
                self.target = self.clock;
            }
        }
        self.has_arrived()
    }

    /// A method's search as it stands on the clock.
    pub(crate) fn search(&self, lane: usize) -> Option<Search> {
        self.lanes.get(lane).map(Lane::shown)
    }

    fn has_arrived(&self) -> bool {
        self.clock == self.target || (self.clock < self.target && self.is_over())
    }

    fn finished(&self) -> usize {
        self.lanes.iter().filter(|lane| lane.is_finished).count()
    }

    fn is_over(&self) -> bool {
        self.finished() == self.lanes.len()
    }
}
