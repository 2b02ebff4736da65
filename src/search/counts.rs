//! The four kinds of step, and tallies of them.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A candidate is accepted, and the search goes one level deeper.
    Place,
    /// A candidate is refused.
    Conflict,
    /// A choice is taken back, after its subtree.
    Backtrack,
    /// The choices that stand are an answer.
    Solution,
}

impl Kind {
    /// As steps and listings write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Conflict => "conflict",
            Self::Backtrack => "backtrack",
            Self::Solution => "solution",
        }
    }
}

/// How many steps of each kind a stretch of the search holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counts {
    /// Candidates accepted.
    pub places: u64,
    /// Candidates refused.
    pub conflicts: u64,
    /// Choices taken back.
    pub backtracks: u64,
    /// Answers found.
    pub solutions: u64,
}

impl Counts {
    /// All the steps, of whatever kind.
    pub fn steps(&self) -> u64 {
        self.places + self.conflicts + self.backtracks + self.solutions
    }

    fn combine(self, other: Self, operation: fn(u64, u64) -> u64) -> Self {
        Self {
            places: operation(self.places, other.places),
            conflicts: operation(self.conflicts, other.conflicts),
            backtracks: operation(self.backtracks, other.backtracks),
            solutions: operation(self.solutions, other.solutions),
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }

    /// The steps between two points of one search, whichever comes first.
    pub(crate) fn between(self, other: Self) -> Self {
        self.combine(other, u64::abs_diff)
    }

    pub(crate) fn of(&mut self, kind: Kind) -> &mut u64 {
        match kind {
            Kind::Place => &mut self.places,
            Kind::Conflict => &mut self.conflicts,
            Kind::Backtrack => &mut self.backtracks,
            Kind::Solution => &mut self.solutions,
        }
    }

    pub(crate) fn get(mut self, kind: Kind) -> u64 {
        *self.of(kind)
    }
}
