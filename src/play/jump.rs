//! The debugger's moves.

use serde::Deserialize;

use super::Target;
use crate::search::{Event, Kind, Position};

/// A move that depends on where the search stands.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Jump {
    /// One step, but a whole subtree counts as none.
    Over,
    /// To the caller's frame.
    Out,
    Solution,
    Backtrack,
}

impl Jump {
    /// None when going back to a kind of step that has not happened.
    pub(crate) fn target(self, at: &Position, forward: bool) -> Option<Target> {
        let nth = |kind| {
            let so_far = at.counts.get(kind);
            let before = so_far - u64::from(at.event.kind() == Some(kind));
            match forward {
                true => Some(Target::Nth(kind, so_far + 1)),
                false => (before > 0).then_some(Target::Nth(kind, before)),
            }
        };
        let (step, path) = (at.counts.steps(), &at.path);
        Some(match (self, at.event, forward) {
            (Self::Solution, ..) => nth(Kind::Solution)?,
            (Self::Backtrack, ..) => nth(Kind::Backtrack)?,
            (Self::Over, Event::Place(_), true) => Target::Undo(path.clone()),
            (Self::Over, Event::Backtrack(undone), false) => {
                Target::Node([path, &[undone][..]].concat())
            }
            (Self::Over, _, true) => Target::Step(step + 1),
            (Self::Over, _, false) => Target::Step(step.saturating_sub(1)),
            (Self::Out, _, true) => Target::Undo(path[..at.frame_depth()].to_vec()),
            (Self::Out, _, false) => Target::Node(path[..at.frame_depth()].to_vec()),
        })
    }
}
