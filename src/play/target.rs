//! The places a seek can aim for.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::search::{Counts, Event, Kind, Position};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Target {
    Step(u64),
    /// The k-th step of a kind, counting from 1.
    Nth(Kind, u64),
    /// The step that places or refuses the last candidate of this path.
    Node(Vec<usize>),
    /// The step that takes back the last candidate of this path.
    Undo(Vec<usize>),
    End,
}

/// In search order, a node's own solution comes before its candidates and its backtrack after.
const BEFORE_CANDIDATES: isize = -1;
const AFTER_CANDIDATES: isize = isize::MAX;

fn address(path: &[usize], tail: [Option<isize>; 2]) -> impl Iterator<Item = isize> {
    let path = path.iter().map(|&candidate| candidate as isize);
    path.chain(tail.into_iter().flatten())
}

/// A key that sorts steps in search order.
fn address_of(at: &Position) -> impl Iterator<Item = isize> {
    let tail = match at.event {
        Event::Start | Event::Place(_) => [None, None],
        Event::Solution => [Some(BEFORE_CANDIDATES), None],
        Event::Conflict(candidate) => [Some(candidate as isize), None],
        Event::Backtrack(candidate) => [Some(candidate as isize), Some(AFTER_CANDIDATES)],
    };
    address(&at.path, tail)
}

impl Target {
    /// `Less` if `at` comes before the target.
    pub(crate) fn compare(&self, at: &Position) -> Ordering {
        match self {
            Self::Step(step) => at.counts.steps().cmp(step),
            Self::Nth(kind, nth) => match at.counts.get(*kind).cmp(nth) {
                Ordering::Equal if at.event.kind() != Some(*kind) => Ordering::Greater,
                order => order,
            },
            Self::Node(path) => address_of(at).cmp(address(path, [None, None])),
            Self::Undo(path) => address_of(at).cmp(address(path, [Some(AFTER_CANDIDATES), None])),
            Self::End => Ordering::Less,
        }
    }

    /// How many conflicts in a row can be walked from `at` without passing the target.
    pub(crate) fn stride(&self, at: &Position) -> i64 {
        match self {
            Self::Step(step) => at.counts.steps().abs_diff(*step).min(i64::MAX as u64) as i64,
            Self::Nth(Kind::Conflict, _) | Self::Node(_) => 1,
            _ => i64::MAX,
        }
    }

    /// Whether the target is below the node at `path`, whose steps follow `first` up to `last`.
    pub(crate) fn is_inside(&self, path: &[usize], first: Counts, last: Counts) -> bool {
        match self {
            Self::Step(step) => first.steps() < *step && *step <= last.steps(),
            Self::Nth(kind, nth) => first.get(*kind) < *nth && *nth <= last.get(*kind),
            Self::Node(node) | Self::Undo(node) => {
                node.len() > path.len() && node.starts_with(path)
            }
            Self::End => false,
        }
    }
}
