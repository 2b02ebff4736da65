//! Safe squares that a search does not go on from.

use super::failure::values_on_line;
use super::{Fault, FaultKind, Trial};
use crate::search::{Event, Square};
use crate::study::own::course::Course;
use crate::study::own::trace::{Beat, Pulse};

pub(super) struct Miss {
    pub square: Square,
    /// The node that it would have been under, and the step at which it is passed over.
    pub node: usize,
    pub step: usize,
    /// Whether the program looked at it and said no.
    pub is_refused: bool,
}

/// Every miss under a legal position, in the order of the steps.
pub(super) fn misses(course: &Course) -> impl Iterator<Item = Miss> {
    let last = course.last_step();
    let at_step = move |step: usize| match course.steps[step].event {
        Event::Conflict(_) => refused(course, step),
        Event::Backtrack(_) => untried(course, course.node(step - 1), step),
        _ => None,
    };
    let at_end = move || {
        let standing = course.lineage(course.node(last));
        let mut nodes = standing.into_iter().rev().chain([0]);
        let miss = nodes.find_map(|node| untried(course, node, last));
        miss.filter(|_| !course.is_cut)
    };
    let on_the_way = (1..=last).filter_map(at_step);
    on_the_way.chain(std::iter::once_with(at_end).flatten())
}

/// The safe squares of a node's next line that never get a queen.
fn passed_over(course: &Course, node: usize) -> Vec<Square> {
    let queens = course.queens(node);
    let is_safe = |square: Square| queens.iter().all(|queen| queen.line_to(square).is_none());
    let mut squares = course.next_line(node);
    squares.retain(|&square| is_safe(square) && !course.places(node, square));
    if squares.is_empty() || course.is_legal(node) {
        squares
    } else {
        Vec::new()
    }
}

fn refused(course: &Course, step: usize) -> Option<Miss> {
    let (square, node) = (course.steps[step].square, course.steps[step].parent);
    passed_over(course, node).contains(&square).then_some(Miss {
        square,
        node,
        step,
        is_refused: true,
    })
}

fn untried(course: &Course, node: usize, step: usize) -> Option<Miss> {
    let mut squares = passed_over(course, node).into_iter();
    Some(Miss {
        square: squares.find(|&square| !course.tries(node, square))?,
        node,
        step,
        is_refused: false,
    })
}

/// A right program may fix its first queen, and its last may never be seen. So a miss on those
/// lines tells nothing, unless it is a refusal in a search that comes near no solution at all.
pub(super) fn has_telling_miss(course: &Course, n: usize) -> bool {
    let level = |miss: &Miss| course.lineage(miss.node).len();
    let is_barren =
        course.counts().solutions == 0 && misses(course).all(|miss| level(&miss) + 1 < n);
    misses(course).any(|miss| (1..n - 1).contains(&level(&miss)) || miss.is_refused && is_barren)
}

pub(super) fn fault(trial: &Trial, miss: &Miss) -> Fault {
    let mut fault = trial.fault_at(FaultKind::Missed, miss.step, String::new());
    if let Some(beat) = leaving_beat(trial, miss.node).filter(|_| !miss.is_refused) {
        fault.line = Some(trial.run.trace.line(beat));
        fault.beat = fault.beat.max(beat);
    }
    let (line, square) = (fault.line.unwrap_or(0), miss.square);
    fault.message = if miss.is_refused {
        let values = values_on_line(trial, line, fault.beat);
        format!("Line {line} skips {square}, which is safe: no queen attacks it.{values}")
    } else if trial.code.is_loop(line) {
        format!("The loop on line {line} ends without trying {square}, which is safe.")
    } else {
        format!("Line {line} returns with {square} untried, which is safe.")
    };
    fault
}

/// Where the call that tries a node's children gives up: at its loop, if that runs out.
fn leaving_beat(trial: &Trial, node: usize) -> Option<usize> {
    let (trace, course) = (&trial.run.trace, &trial.course);
    let last_child = course.children(node).last();
    let last_child = last_child.map(|child| &course.steps[child]);
    let from = last_child.map_or(course.steps[node].beat, |child| child.since);
    let recurses =
        |beat: &&Beat| beat.pulse == Pulse::Call && trace.calls[beat.call as usize].outer.is_some();
    let call = match last_child {
        Some(_) => trace.beats[from].call,
        None => trace.beats[from..].iter().find(recurses)?.call,
    };
    let until = trace.calls[call as usize].ended?;
    let mut own_beats = (from + 1..until).filter(|&beat| trace.beats[beat].call == call);
    let is_own_loop = |&beat: &usize| {
        let line = trace.line(beat);
        trial.code.is_loop(line) && last_child.is_none_or(|child| line <= trace.line(child.since))
    };
    own_beats
        .clone()
        .rfind(is_own_loop)
        .or(own_beats.next_back())
}
