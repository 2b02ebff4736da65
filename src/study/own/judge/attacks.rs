//! Queens that attack each other, and that a search goes on from.

use super::{Fault, FaultKind, Trial};
use crate::problems::queens::narration::attack;
use crate::search::{Event, Kind, Reason, Square};
use crate::study::own::course::Course;
use crate::study::own::trace::{Trace, Value};

/// A queen is in the grid within this many beats of its square being taken up.
const BEATS_TO_PLACE: usize = 200;
const ROW_LETTERS: usize = 200;

/// The step that first places an attacked queen and does not take it straight back.
pub(super) fn first(course: &Course) -> Option<usize> {
    let goes_on = |step: usize| course.steps[step].undone != Some(step + 1);
    let mut places = course.of_kind(Kind::Place);
    places.find(|&step| !course.is_legal(step) && goes_on(step))
}

pub(super) fn fault(trial: &Trial, step: usize) -> Option<Fault> {
    let stride = &trial.course.steps[step];
    let (square, line) = (stride.square, trial.line_of(step));
    let mut queens = trial.course.queens(stride.parent).into_iter();
    let attack = queens.find_map(|queen| Some(attack(queen, queen.line_to(square)?)))?;
    let message = format!(
        "Line {line} places a queen at {square} and the search goes on, but {attack}. \
         No test refused it."
    );
    Some(trial.fault_at(FaultKind::Attacked, step, message))
}

/// Whether it ever passes over a square that only a diagonal attacks, before the last queen.
pub(super) fn prunes_diagonals(course: &Course, n: usize) -> bool {
    course.of_kind(Kind::Place).any(|node| {
        let queens = course.queens(node);
        let is_on_diagonals_only = |square: Square| {
            let lines = || queens.iter().filter_map(|queen| queen.line_to(square));
            let is_diagonal = |line| matches!(line, Reason::Diagonal | Reason::Antidiagonal);
            lines().count() > 0 && lines().all(is_diagonal)
        };
        let is_pruned = |square: Square| {
            let has_gone_past = course.steps[node].undone.is_some() || course.tries(node, square);
            is_on_diagonals_only(square) && has_gone_past && !course.places(node, square)
        };
        queens.len() + 1 < n && course.next_line(node).into_iter().any(is_pruned)
    })
}

/// Whether a run with no solution stops on its last line, as if it had found one.
pub(super) fn stops_on_last_line(course: &Course, n: usize) -> bool {
    let mut steps = course.steps[1..].iter();
    let last = steps.rfind(|step| !matches!(step.event, Event::Backtrack(_)));
    last.is_some_and(|step| course.queens(step.parent).len() + 1 == n)
}

/// Whether it fills the board once, with no solution, and leaves those queens standing.
pub(super) fn settles_for_first_board(course: &Course, n: usize) -> bool {
    let last = course.last_step();
    let mut places = course.of_kind(Kind::Place);
    let first_full = places.find(|&step| course.lineage(step).len() == n);
    first_full == Some(last) && !course.is_legal(last)
}

/// A grid that holds one row n times gains a whole column with its first queen.
pub(super) fn shared_rows(trial: &Trial, n: usize) -> Option<Fault> {
    let (trace, course) = (&trial.run.trace, &trial.course);
    let step = course.of_kind(Kind::Place).next()?;
    let stride = &course.steps[step];
    let next = course.steps.get(step + 1);
    let until = next.map_or(stride.beat, |next| next.since.max(stride.beat));
    let mut beats = stride.since.max(1)..=until.min(stride.since + BEATS_TO_PLACE);
    let (beat, name) = beats.find_map(|beat| {
        let mut names = trace.names(beat).into_iter();
        let name = names.find(|&name| gains_column(trace, name, beat, n) == Some(true))?;
        Some((beat, trace.values.text(name)))
    })?;
    let (line, square) = (trace.line(beat), stride.square);
    let message = format!(
        "Line {line} places a queen at {square}, and `{name}` gains one in every row: \
         its rows are all the same list. Make each row separately."
    );
    Some(Fault {
        line: Some(line),
        ..trial.fault_at(FaultKind::Attacked, step, message)
    })
}

fn gains_column(trace: &Trace, name: usize, beat: usize, n: usize) -> Option<bool> {
    let has_equal_rows = |grid: Value| {
        let is_row = |row: &Value| row.is_sequence() && row.length() >= n;
        let rows = grid.members().filter(is_row);
        let rows: Vec<String> = rows.map(|row| row.shown(ROW_LETTERS)).collect();
        n > 1 && rows.len() >= n && rows.iter().all(|row| *row == rows[0])
    };
    let (before, after) = (trace.value(name, beat - 1)?, trace.value(name, beat)?);
    let (old_row, new_row) = (before.members().next()?, after.members().next()?);
    Some(old_row.differences(new_row) == 1 && has_equal_rows(before) && has_equal_rows(after))
}
