//! What a problem must provide: its rules.

use std::ops::Range;

use super::{Counts, Reason};

/// The rules of a backtracking problem, at the node that the choices so far lead to.
///
/// Two laws make stepping back possible: a node's candidates and conflicts depend only on the
/// path to it, and `take_back` exactly inverts `place`.
pub(crate) trait Problem {
    /// The candidates here, tried in ascending order. Empty at a leaf.
    fn candidates(&self) -> Range<usize>;

    /// Whether trying this candidate is a step at all.
    fn offers(&self, _candidate: usize) -> bool {
        true
    }

    /// The first rule that refuses the candidate, if any does.
    fn conflict(&self, candidate: usize) -> Option<Reason>;

    fn place(&mut self, candidate: usize);

    fn take_back(&mut self, candidate: usize);

    fn solved(&self) -> bool;

    /// Every step below this node, when they can be counted in a few milliseconds.
    fn tally(&self) -> Option<Counts> {
        None
    }

    /// A small number for what is left to do here. Nodes with the same key have the same tally.
    fn key(&self) -> Option<usize> {
        None
    }

    /// Whether a key or a tally lets the whole search be counted in about a second.
    fn is_quick_to_count(&self) -> bool {
        self.key().is_some()
    }

    /// `Some(last)` if replacing each choice `c` of a path by `last - c` keeps its tally.
    fn mirror(&self) -> Option<usize> {
        None
    }
}
