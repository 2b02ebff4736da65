//! What a problem must provide: its rules, and how to show them.

use std::ops::Range;

use crate::counts::Counts;
use crate::inspect::{Frame, Variable};
use crate::scene::{Scene, View};
use crate::step::{Answer, Choice, Reason, Step};
use crate::walk::Event;

/// The rules of a backtracking problem, at the node that the choices so far lead to.
///
/// Two laws make stepping back possible: a node's candidates and conflicts depend only on the
/// path to it, and `take_back` exactly inverts `place`.
pub(crate) trait Problem {
    /// The candidates here, as indices below 256, tried in ascending order. Empty at a leaf.
    fn candidates(&self) -> Range<usize>;

    /// Whether trying this candidate is a step at all.
    #[inline(always)]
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

    /// `Some(last)` if replacing each choice `c` of a path by `last - c` keeps its tally.
    fn mirror(&self) -> Option<usize> {
        None
    }
}

/// A problem in words and pictures. An `event` is the step that has just been taken.
pub(crate) trait Show: Problem {
    /// What a candidate of this node stands for.
    fn choice(&self, candidate: usize) -> Choice;

    /// The choices that stand, oldest first.
    fn path(&self) -> Vec<Choice>;

    /// The answer at a solved node.
    fn answer(&self) -> Answer;

    /// Puts a step in the problem's own terms, if `choice` and `reason` are not those.
    fn restate(&self, _step: &mut Step) {}

    /// Each row's queen, for the problem that has queens.
    fn queens(&self) -> Option<Vec<Option<usize>>> {
        None
    }

    /// One plain sentence: what happened, and why.
    fn narrate(&self, event: Event) -> String;

    /// The picture as lines of text, for a screen reader.
    fn describe(&self) -> Vec<String>;

    /// The recursive call at `depth`, which is working on `choice`, if on any.
    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame;

    /// The state, named as the listings name it.
    fn variables(&self, event: Event) -> Vec<Variable>;

    /// The cells read or lookups made for this step, where methods differ in that.
    fn cost(&self, _event: Event) -> Option<u64> {
        None
    }

    fn draw(&self, event: Event, view: &View) -> Scene;
}
