//! A walk whose problem is known only at run time. The stepping loop is compiled for each
//! problem, and all that is built on it is compiled once.

use crate::search::{Counts, Event, Goal, Position, Until, Walk};
use crate::show::Show;

/// `Walk` has the meaning of each method.
pub(crate) trait AnyWalk: Send + Sync {
    fn at(&self) -> &Position;

    fn problem(&self) -> &dyn Show;

    fn upcoming(&self) -> Option<Event>;

    fn advance(&mut self, steps: i64, until: Until) -> i64;

    /// Takes up to `most` steps into `records`. True if it stops at one that has no such form.
    fn advance_packing(&mut self, most: u64, records: &mut Vec<[u8; 4]>) -> bool;

    fn skip_forward(&mut self, tally: Counts);

    fn skip_backward(&mut self, tally: Counts);

    fn visit(&mut self, candidate: usize);

    fn fork(&self) -> Box<dyn AnyWalk>;
}

pub(super) fn walk(
    problem: impl Show + Clone + Send + Sync + 'static,
    goal: Goal,
) -> Box<dyn AnyWalk> {
    Box::new(Walk::new(problem, goal))
}

impl<P: Show + Clone + Send + Sync + 'static> AnyWalk for Walk<P> {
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
        Walk::advance(self, steps, until)
    }

    fn advance_packing(&mut self, most: u64, records: &mut Vec<[u8; 4]>) -> bool {
        for _ in 0..most {
            if Walk::advance(self, 1, Until::End) == 0 {
                break;
            }
            if !self.problem.pack(self.at.event, records) {
                return true;
            }
        }
        false
    }

    fn skip_forward(&mut self, tally: Counts) {
        Walk::skip_forward(self, tally);
    }

    fn skip_backward(&mut self, tally: Counts) {
        Walk::skip_backward(self, tally);
    }

    fn visit(&mut self, candidate: usize) {
        Walk::visit(self, candidate);
    }

    fn fork(&self) -> Box<dyn AnyWalk> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn AnyWalk> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

impl dyn AnyWalk {
    /// The candidates of this node that are steps, in order.
    pub(crate) fn offered(&self) -> Vec<usize> {
        let problem = self.problem();
        let offered = |&candidate: &usize| problem.offers(candidate);
        problem.candidates().filter(offered).collect()
    }
}
