//! The first wrong step of a run whose result is wrong.

use super::failure::values_on_line;
use super::positions::{Reached, prunes_diagonals};
use super::{Fault, FaultKind, Trial, leftovers};
use crate::problems::queens::narration::attack;
use crate::search::{Event, Kind, Square};
use crate::study::own::course::{Course, Sweep};
use crate::study::own::trace::{Pulse, Value};

/// A safe square that the search does not go on from.
pub(super) struct Miss {
    pub square: Square,
    /// The node that it would have been under, and the step at which it is passed over.
    pub node: usize,
    pub step: usize,
    /// Whether the program looked at it and said no.
    pub is_refused: bool,
}

/// `has_extra` says that the result holds boards that are not solutions.
pub(super) fn first_wrong_step(trial: &Trial, reached: &Reached, has_extra: bool) -> Option<Fault> {
    if let Some(fault) = shared_rows(trial) {
        return Some(fault);
    }
    let miss = misses(&trial.course)
        .next()
        .filter(|_| !reached.is_complete());
    // A program may test its board only when it is full, and then an attack on the way is no fault.
    let minds_attacks = !reached.illegal.is_empty()
        || (has_extra || !reached.is_complete()) && prunes_diagonals(trial);
    let attacked = first_attacked(&trial.course).filter(|_| minds_attacks);
    match (attacked, miss) {
        (Some(step), miss) if miss.as_ref().is_none_or(|miss| step <= miss.step) => {
            attacked_fault(trial, step)
        }
        (_, Some(miss)) => {
            Some(leftovers::behind_miss(trial, &miss).unwrap_or_else(|| missed_fault(trial, &miss)))
        }
        _ if has_extra => reached
            .legal
            .iter()
            .find_map(|&step| leftovers::in_solution(trial, step)),
        _ => None,
    }
}

fn first_attacked(course: &Course) -> Option<usize> {
    let goes_on = |step: usize| {
        !matches!(
            course.steps.get(step + 1).map(|next| next.event),
            Some(Event::Backtrack(_))
        )
    };
    course
        .of_kind(Kind::Place)
        .find(|&step| !course.is_legal(step) && goes_on(step))
}

fn attacked_fault(trial: &Trial, step: usize) -> Option<Fault> {
    let Trial { run, course, .. } = trial;
    let stride = &course.steps[step];
    let (square, line) = (stride.square, run.trace.line(stride.beat));
    let queens = course.queens(stride.parent);
    let attack = queens
        .iter()
        .find_map(|&queen| Some(attack(queen, queen.line_to(square)?)))?;
    let message = format!(
        "Line {line} places a queen at {square} and the search goes on, but {attack}. No test refused it."
    );
    Some(Fault::at_step(
        FaultKind::Attacked,
        run,
        course,
        step,
        message,
    ))
}

/// Every miss under a legal position, in the order of the steps.
pub(super) fn misses(course: &Course) -> impl Iterator<Item = Miss> {
    let board = course
        .board
        .as_ref()
        .and_then(|board| Some((board.n, board.sweep?)));
    let last = course.last_step();
    let at_step = move |step: usize| {
        let (n, sweep) = board?;
        let stride = &course.steps[step];
        match stride.event {
            Event::Conflict(_) => {
                let (square, node) = (stride.square, stride.parent);
                passed_over(course, node, n, sweep).find(|&at| at == square)?;
                Some(Miss {
                    square,
                    node,
                    step,
                    is_refused: true,
                })
            }
            Event::Backtrack(_) => untried(course, course.node(step - 1), step, n, sweep),
            _ => None,
        }
    };
    let at_end = move || {
        let (n, sweep) = board.filter(|_| !course.is_cut())?;
        let standing = course
            .lineage(course.node(last))
            .into_iter()
            .rev()
            .chain([0]);
        standing
            .into_iter()
            .find_map(|node| untried(course, node, last, n, sweep))
    };
    (1..=last)
        .filter_map(at_step)
        .chain(std::iter::once_with(at_end).flatten())
}

/// The safe squares of a node's next line that never get a queen.
fn passed_over(
    course: &Course,
    node: usize,
    n: usize,
    sweep: Sweep,
) -> impl Iterator<Item = Square> {
    let queens = course.queens(node);
    let level = queens.len();
    let width = if level < n && (node == 0 || course.is_legal(node)) {
        n
    } else {
        0
    };
    let is_placed = move |square| {
        let mut children = course.children(node).map(|child| &course.steps[child]);
        children.any(|child| child.square == square && matches!(child.event, Event::Place(_)))
    };
    let squares = (0..width).map(move |index| sweep.square(n, level, index));
    squares.filter(move |&square| {
        queens.iter().all(|queen| queen.line_to(square).is_none()) && !is_placed(square)
    })
}

fn untried(course: &Course, node: usize, step: usize, n: usize, sweep: Sweep) -> Option<Miss> {
    let is_tried = |square| {
        course
            .children(node)
            .any(|child| course.steps[child].square == square)
    };
    let square = passed_over(course, node, n, sweep).find(|&square| !is_tried(square))?;
    Some(Miss {
        square,
        node,
        step,
        is_refused: false,
    })
}

/// Whether it misses a square on neither its first line nor its last. A right program may fix its
/// first queen, and its last may never be seen.
pub(super) fn misses_inside(Trial { course, .. }: &Trial) -> bool {
    let n = course.board.as_ref().map_or(0, |board| board.n);
    misses(course).any(|miss| (1..n - 1).contains(&course.lineage(miss.node).len()))
}

fn missed_fault(trial: &Trial, miss: &Miss) -> Fault {
    let Trial { run, course, .. } = trial;
    let mut fault = Fault::at_step(FaultKind::Missed, run, course, miss.step, String::new());
    let square = miss.square;
    if miss.is_refused {
        let line = run.trace.line(fault.beat);
        fault.message = format!(
            "Line {line} skips {square}, which is safe: no queen attacks it.{}",
            values_on_line(trial, line, fault.beat)
        );
        return fault;
    }
    fault.line = leaving_line(trial, miss.node).or(fault.line);
    let line = fault.line.unwrap_or(0);
    fault.message = match trial.code.is_loop(line) {
        true => format!("The loop on line {line} ends without trying {square}, which is safe."),
        false => format!("Line {line} returns with {square} untried, which is safe."),
    };
    fault
}

/// The line by which the call that tries a node's children gives up: its loop's, if that runs out.
fn leaving_line(
    Trial {
        run, course, code, ..
    }: &Trial,
    node: usize,
) -> Option<usize> {
    let trace = &run.trace;
    let last_child = course
        .children(node)
        .last()
        .map(|child| &course.steps[child]);
    let from = last_child.map_or(course.steps[node].beat, |child| child.since);
    let call = match last_child {
        Some(_) => trace.beats[from].call,
        None => {
            trace.beats[from..]
                .iter()
                .find(|beat| {
                    beat.pulse == Pulse::Call && trace.calls[beat.call as usize].outer.is_some()
                })?
                .call
        }
    };
    let until = trace.calls[call as usize].ended?;
    let lines = (from + 1..until)
        .filter(|&beat| trace.beats[beat].call == call)
        .map(|beat| trace.line(beat));
    let is_own_loop = |&line: &usize| {
        code.is_loop(line) && last_child.is_none_or(|child| line <= trace.line(child.since))
    };
    lines
        .clone()
        .rfind(is_own_loop)
        .or(lines.clone().next_back())
}

pub(super) fn has_shared_rows(trial: &Trial) -> bool {
    shared_rows(trial).is_some()
}

/// A grid that holds one row n times gains a whole column with its first queen.
fn shared_rows(Trial { run, course, .. }: &Trial) -> Option<Fault> {
    let (trace, n) = (&run.trace, course.board.as_ref()?.n);
    let step = course.of_kind(Kind::Place).next()?;
    let stride = &course.steps[step];
    let is_alike = |grid: Value| {
        let rows: Vec<String> = grid
            .members()
            .filter(|row| row.is_sequence() && row.length() >= n)
            .map(|row| row.shown(200))
            .collect();
        n > 1 && rows.len() >= n && rows.iter().all(|row| *row == rows[0])
    };
    let changes = |beat: usize, name: usize| {
        let (before, after) = (trace.value(name, beat - 1)?, trace.value(name, beat)?);
        let is_one_cell = before
            .members()
            .next()?
            .differences(after.members().next()?)
            == 1;
        (is_alike(before) && is_alike(after) && is_one_cell).then_some((beat, name))
    };
    let until = course
        .steps
        .get(step + 1)
        .map_or(stride.beat, |next| next.since.max(stride.beat));
    let mut beats = stride.since.max(1)..=until.min(stride.since + 200);
    let (beat, name) = beats.find_map(|beat| {
        trace
            .names(beat)
            .into_iter()
            .find_map(|name| changes(beat, name))
    })?;
    let (line, square, name) = (trace.line(beat), stride.square, trace.values.text(name));
    let message = format!(
        "Line {line} places a queen at {square}, and `{name}` gains one in every row: its rows are all the same list. Make each row separately."
    );
    Some(Fault {
        line: Some(line),
        ..Fault::at_step(FaultKind::Attacked, run, course, step, message)
    })
}
