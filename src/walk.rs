//! Backtracking, one step at a time, in either direction: try, place, explore, take back.
//!
//! Nothing is recorded. The path is the explicit stack, and the last event says where in the
//! top frame's loop the search stands. From those two, both the next step and the one before
//! follow.

use crate::counts::{Counts, Kind};
use crate::problem::Problem;

/// The step that has just been taken, with the candidate it concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Step 0.
    Start,
    Place(usize),
    Conflict(usize),
    Backtrack(usize),
    Solution,
}

impl Event {
    #[inline(always)]
    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            Self::Start => None,
            Self::Place(_) => Some(Kind::Place),
            Self::Conflict(_) => Some(Kind::Conflict),
            Self::Backtrack(_) => Some(Kind::Backtrack),
            Self::Solution => Some(Kind::Solution),
        }
    }

    pub(crate) fn candidate(self) -> Option<usize> {
        match self {
            Self::Place(candidate) | Self::Conflict(candidate) | Self::Backtrack(candidate) => {
                Some(candidate)
            }
            Self::Start | Self::Solution => None,
        }
    }
}

/// When a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    All,
    First,
}

/// Where a search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The candidates placed and not yet taken back.
    pub path: Vec<usize>,
    pub event: Event,
    pub counts: Counts,
    pub goal: Goal,
}

/// A depth-first search of `P`, candidates in ascending order.
#[derive(Clone)]
pub(crate) struct Walk<P> {
    pub problem: P,
    pub at: Position,
}

impl<P: Problem> Walk<P> {
    pub(crate) fn new(problem: P, goal: Goal) -> Self {
        let at = Position {
            path: Vec::new(),
            event: Event::Start,
            counts: Counts::default(),
            goal,
        };
        Self { problem, at }
    }

    /// Takes the next step. False after the last.
    #[inline(always)]
    pub(crate) fn forward(&mut self) -> bool {
        let Some(event) = self.upcoming() else {
            return false;
        };
        match event {
            Event::Place(candidate) => self.place(candidate),
            Event::Backtrack(candidate) => self.take_back(candidate),
            _ => {}
        }
        if let Some(kind) = event.kind() {
            *self.at.counts.of(kind) += 1;
        }
        self.at.event = event;
        true
    }

    /// Undoes the last step. False at step 0.
    #[inline(always)]
    pub(crate) fn backward(&mut self) -> bool {
        let Some(kind) = self.at.event.kind() else {
            return false;
        };
        *self.at.counts.of(kind) -= 1;
        self.at.event = match self.at.event {
            Event::Conflict(candidate) => self.event_before(candidate),
            Event::Place(candidate) => {
                self.take_back(candidate);
                self.event_before(candidate)
            }
            Event::Backtrack(candidate) => {
                self.place(candidate);
                self.event_before(usize::MAX)
            }
            Event::Solution | Event::Start => self.arrival(),
        };
        true
    }

    /// What the next step will be.
    #[inline(always)]
    pub(crate) fn upcoming(&self) -> Option<Event> {
        let mut untried = self.problem.candidates();
        match self.at.event {
            Event::Conflict(tried) | Event::Backtrack(tried) => untried.start = tried + 1,
            Event::Start | Event::Place(_) if self.problem.solved() => {
                return Some(Event::Solution);
            }
            Event::Solution if self.at.goal == Goal::First => return None,
            _ => {}
        }
        for candidate in untried {
            if self.problem.offers(candidate) {
                return Some(match self.problem.conflict(candidate) {
                    Some(_) => Event::Conflict(candidate),
                    None => Event::Place(candidate),
                });
            }
        }
        self.at.path.last().map(|&last| Event::Backtrack(last))
    }

    /// The last thing that happens at this node before `limit` is tried.
    #[inline(always)]
    pub(crate) fn event_before(&self, limit: usize) -> Event {
        let all = self.problem.candidates();
        for candidate in (all.start..all.end.min(limit)).rev() {
            if self.problem.offers(candidate) {
                return match self.problem.conflict(candidate) {
                    Some(_) => Event::Conflict(candidate),
                    None => Event::Backtrack(candidate),
                };
            }
        }
        if self.problem.solved() {
            Event::Solution
        } else {
            self.arrival()
        }
    }

    /// The step that led to this node.
    #[inline(always)]
    pub(crate) fn arrival(&self) -> Event {
        match self.at.path.last() {
            Some(&last) => Event::Place(last),
            None => Event::Start,
        }
    }

    #[inline(always)]
    pub(crate) fn place(&mut self, candidate: usize) {
        self.problem.place(candidate);
        self.at.path.push(candidate);
    }

    #[inline(always)]
    fn take_back(&mut self, candidate: usize) {
        self.problem.take_back(candidate);
        self.at.path.pop();
    }
}
