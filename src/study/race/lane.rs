//! One method in the race.

use crate::play::{Search, Source};
use crate::search::{Event, Until};

/// What a step costs, in a seek's units. One that looks ahead reads every empty row.
const PLAIN_STEP_COST: u64 = 2;
const AHEAD_STEP_COST: u64 = 16;

/// Its search stands one try ahead of the clock, or at its end. So it is known to have finished on
/// the tick of its last try, though steps may follow that.
#[derive(Clone)]
pub(super) struct Lane {
    search: Search,
    /// Whether its conflicts are wipeouts, which are tries, and not attacked squares.
    looks_ahead: bool,
    pub is_finished: bool,
}

impl Lane {
    pub(super) fn new(search: Search, looks_ahead: bool) -> Self {
        let mut lane = Self {
            search,
            looks_ahead,
            is_finished: false,
        };
        lane.follow(0);
        lane
    }

    /// The queens that it has tried by the clock.
    pub(super) fn tried(&self) -> u64 {
        self.tried_ahead()
            .saturating_sub(u64::from(!self.is_finished))
    }

    /// The search on the last of those, or at its end.
    pub(super) fn shown(&self) -> Search {
        let mut lane = self.clone();
        if !self.is_finished {
            lane.back_to(self.tried());
        }
        lane.search
    }

    /// Moves to a time on the clock, and returns the units of work that took.
    pub(super) fn follow(&mut self, clock: u64) -> u64 {
        let from = self.search.at().step();
        if self.tried() > clock {
            self.back_to(clock + 1);
            self.is_finished = false;
        }
        while !self.is_finished && self.tried_ahead() <= clock {
            self.is_finished = self.step(1) == 0;
        }
        let cost = if self.looks_ahead {
            AHEAD_STEP_COST
        } else {
            PLAIN_STEP_COST
        };
        cost * self.search.at().step().abs_diff(from)
    }

    fn tried_ahead(&self) -> u64 {
        let counts = self.search.at().counts;
        counts.places
            + if self.looks_ahead {
                counts.conflicts
            } else {
                0
            }
    }

    /// To the step that made this many tries.
    fn back_to(&mut self, tries: u64) {
        let is_after = |lane: &Self| match lane.search.at().event {
            Event::Start => false,
            Event::Conflict(_) if !lane.looks_ahead => true,
            Event::Place(_) | Event::Conflict(_) => lane.tried_ahead() > tries,
            Event::Backtrack(_) | Event::Solution => true,
        };
        while is_after(self) {
            self.step(-1);
        }
    }

    /// Attacked squares are passed over.
    fn step(&mut self, direction: i64) -> i64 {
        let steps = if self.looks_ahead { 1 } else { i64::MAX };
        self.search.walk.advance(steps * direction, Until::Turn)
    }
}
