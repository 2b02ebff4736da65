//! Backtracking, one step at a time, in either direction: try, place, explore, take back.
//!
//! Nothing is recorded. The path is the explicit stack, and the last event says where in the
//! top frame's loop the search stands. From those two, both the next step and the one before
//! follow.

use super::{Counts, Event, Goal, Position, Problem};

/// Where a move may stop short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Only at either end of the search.
    End,
    /// At the first step that is not a conflict.
    Turn,
}

/// A depth-first search of `P`, candidates in ascending order.
#[derive(Clone)]
pub(crate) struct Walk<P> {
    pub problem: P,
    pub at: Position,
}

impl<P: Problem> Walk<P> {
    pub(crate) fn new(problem: P, goal: Goal) -> Self {
        let at = Position::start(goal);
        Self { problem, at }
    }

    /// Takes the next step. False after the last.
    fn forward(&mut self) -> bool {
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
    fn backward(&mut self) -> bool {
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

    /// Moves up to `steps` steps, back if negative, and returns the signed distance moved.
    pub(crate) fn advance(&mut self, steps: i64, until: Until) -> i64 {
        let stops = |event| until == Until::Turn && !matches!(event, Event::Conflict(_));
        let mut moved = 0;
        while moved < steps && self.forward() {
            moved += 1;
            if stops(self.at.event) {
                return moved;
            }
        }
        while moved > steps && self.backward() {
            moved -= 1;
            if stops(self.at.event) {
                return moved;
            }
        }
        moved
    }

    /// From the step that arrived at this node, jumps to the last step below it.
    pub(crate) fn skip_forward(&mut self, tally: Counts) {
        self.at.counts = self.at.counts.plus(tally);
        self.at.event = self.event_before(usize::MAX);
    }

    /// From the last step below this node, jumps to the step that arrived at it.
    pub(crate) fn skip_backward(&mut self, tally: Counts) {
        self.at.counts = self.at.counts.between(tally);
        self.at.event = self.arrival();
    }

    /// Makes a candidate of this node the current event, without counting the steps to it.
    pub(crate) fn visit(&mut self, candidate: usize) {
        self.at.event = if self.problem.conflict(candidate).is_some() {
            Event::Conflict(candidate)
        } else {
            self.place(candidate);
            Event::Place(candidate)
        };
    }

    /// What the next step will be.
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
    fn event_before(&self, limit: usize) -> Event {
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
    fn arrival(&self) -> Event {
        match self.at.path.last() {
            Some(&last) => Event::Place(last),
            None => Event::Start,
        }
    }

    fn place(&mut self, candidate: usize) {
        self.problem.place(candidate);
        self.at.path.push(candidate);
    }

    fn take_back(&mut self, candidate: usize) {
        self.problem.take_back(candidate);
        self.at.path.pop();
    }
}
