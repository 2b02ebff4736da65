//! A walk of any problem. Only the stepping loop is compiled once for each; all that is built
//! on it is compiled once.

use crate::counts::Counts;
use crate::problem::Show;
use crate::walk::{Event, Goal, Position, Walk};

/// Where a move may stop short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Only at either end of the search.
    End,
    /// At the first step that is not a conflict.
    Turn,
}

pub(crate) trait Run: Send + Sync {
    fn at(&self) -> &Position;

    fn problem(&self) -> &dyn Show;

    fn upcoming(&self) -> Option<Event>;

    /// Moves up to `steps` steps, back if negative, and returns the signed distance moved.
    fn advance(&mut self, steps: i64, until: Until) -> i64;

    /// From the step that arrived at this node, jumps to the last step below it.
    fn skip_forward(&mut self, tally: Counts);

    /// From the last step below this node, jumps to the step that arrived at it.
    fn skip_backward(&mut self, tally: Counts);

    /// Makes a candidate of this node the current event, without counting the steps to it.
    /// For looking at a node, or for tallying its subtree.
    fn visit(&mut self, candidate: usize);

    fn fork(&self) -> Box<dyn Run>;
}

pub(crate) fn start(
    problem: impl Show + Clone + Send + Sync + 'static,
    goal: Goal,
) -> Box<dyn Run> {
    Box::new(Walk::new(problem, goal))
}

impl<P: Show + Clone + Send + Sync + 'static> Run for Walk<P> {
    fn at(&self) -> &Position {
        &self.at
    }

    fn problem(&self) -> &dyn Show {
        &self.problem
    }

    fn upcoming(&self) -> Option<Event> {
        Walk::upcoming(self)
    }

    fn advance(&mut self, steps: i64, until: Until) -> i64 {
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

    fn skip_forward(&mut self, tally: Counts) {
        self.at.counts = self.at.counts.plus(tally);
        self.at.event = self.event_before(usize::MAX);
    }

    fn skip_backward(&mut self, tally: Counts) {
        self.at.counts = self.at.counts.between(tally);
        self.at.event = self.arrival();
    }

    fn visit(&mut self, candidate: usize) {
        self.at.event = if self.problem.conflict(candidate).is_some() {
            Event::Conflict(candidate)
        } else {
            self.place(candidate);
            Event::Place(candidate)
        };
    }

    fn fork(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Run> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

impl dyn Run {
    pub(crate) fn step(&self) -> u64 {
        self.at().counts.steps()
    }

    /// The candidates of this node that are steps, in order.
    pub(crate) fn offered(&self) -> Vec<usize> {
        let problem = self.problem();
        let offered = |&candidate: &usize| problem.offers(candidate);
        problem.candidates().filter(offered).collect()
    }
}
