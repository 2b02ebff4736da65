//! Advice on queens placed by hand.
//!
//! A hint comes from a solution that keeps as many of the queens as any does. No solution holds
//! those and a lifted queen as well, so later hints never put that queen back.

mod repair;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::problems::queens::placement::Placement;
use crate::search::{Event, Goal, Square, Until, Walk};
use crate::show::counted;
use repair::Repair;

/// A step here looks at every open row, which takes about this many units of work.
const STEP_COST: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum AdviceKind {
    /// Can the position be completed?
    Check,
    /// What should be done next?
    Hint,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Advice {
    pub sentence: String,
    /// The square to place a queen on, or to lift one from.
    pub square: Option<Square>,
}

/// Looks for a solution with no queen lifted, then with one, and so on.
pub(crate) struct Adviser {
    placement: Placement,
    kind: AdviceKind,
    walk: Walk<Repair>,
    /// Nothing until the work is done.
    pub advice: Option<Advice>,
}

impl Adviser {
    pub(crate) fn new(placement: Placement, kind: AdviceKind) -> Self {
        Self {
            walk: Walk::new(Repair::new(&placement, 0), Goal::First),
            advice: placement.objection().map(said),
            placement,
            kind,
        }
    }

    /// Works until `budget` units, a few nanoseconds each, are spent. True once there is advice.
    pub(crate) fn work(&mut self, budget: u64) -> bool {
        let mut steps = budget.div_ceil(STEP_COST) as i64;
        while steps > 0 && self.advice.is_none() {
            steps -= self.walk.advance(steps, Until::End).max(1);
            if self.walk.at.event == Event::Solution {
                self.advice = Some(self.on_solution());
            } else if self.walk.upcoming().is_none() {
                self.on_failure();
            }
        }
        self.advice.is_some()
    }

    fn on_failure(&mut self) {
        let lifts = self.walk.problem.lifts;
        if self.kind == AdviceKind::Check {
            let sentence = "No: the search tried every way to fill the other rows, and none works.";
            self.advice = Some(said(sentence));
        } else if lifts == self.placement.queens.len() {
            self.advice = Some(said(format!(
                "No solution exists for n = {}.",
                self.placement.n
            )));
        } else {
            self.walk = Walk::new(Repair::new(&self.placement, lifts + 1), Goal::First);
        }
    }

    fn on_solution(&self) -> Advice {
        let Repair { lifted, .. } = &self.walk.problem;
        let added = self.walk.problem.added().iter().min();
        let (square, sentence) = match (lifted.last(), added) {
            _ if self.kind == AdviceKind::Check => {
                return said("Yes: this position can be completed.");
            }
            (None, None) => return said("Every row has its queen: this is a solution."),
            (None, Some(&at)) => (at, format!("Try {at}: a solution goes through it.")),
            (Some(&at), _) if lifted.len() == 1 => (
                at,
                format!("Lift the queen at {at}: the others can be completed."),
            ),
            (Some(&at), _) => {
                let queens = counted(lifted.len() as u64, "queen");
                (at, format!("At least {queens} must go. Start with {at}."))
            }
        };
        let square = Some(square);
        Advice { sentence, square }
    }
}

fn said(sentence: impl Into<String>) -> Advice {
    Advice {
        sentence: sentence.into(),
        square: None,
    }
}
