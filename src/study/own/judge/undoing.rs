//! Whether something that was never undone explains a fault.

use std::ops::RangeInclusive;

use super::marks::{Leftover, MAX_STEPS, leftovers};
use super::misses::{Miss, misses};
use super::{Fault, FaultKind, Trial};
use crate::search::{Event, Kind, Square};
use crate::study::own::trace::Value;

/// One miss can meet a leftover by chance, so this many must all be explained.
const CHECKED_MISSES: usize = 20;

/// The leftover that makes a safe square look attacked, if that explains the run.
pub(super) fn behind_miss(trial: &Trial, miss: &Miss) -> Option<Fault> {
    let Trial {
        run, course, code, ..
    } = trial;
    let all = leftovers(trial);
    let is_explained = |miss: Miss| {
        all.iter()
            .any(|left| haunts(trial, left, miss.square, miss.step))
    };
    let early = misses(course).take_while(|miss| miss.step < MAX_STEPS);
    if !early.take(CHECKED_MISSES).all(is_explained) {
        return None;
    }
    let (square, stride) = (miss.square, &course.steps[miss.step]);
    let line = run.trace.line(stride.beat);
    let (deed, from) = match miss.is_refused {
        true => (format!("Line {line} skips"), stride.since),
        false => ("It passes over".into(), course.steps[miss.node].beat),
    };
    // The test that refuses may call a helper, which reads the mark.
    let next = course.steps.get(miss.step + 1).filter(|_| miss.is_refused);
    let until = next.map_or(stride.beat, |next| next.since.max(stride.beat));
    let is_suspect = |left: &&Leftover| {
        haunts(trial, left, square, miss.step)
            && is_read(trial, left.name, from..=until)
            && is_heeded(trial, &all, left, square)
    };
    let likelihood = |left: &&Leftover| {
        let is_on_line = code.names(line, run.trace.values.text(left.name));
        let along = left.queen.line_to(square);
        let is_key = along.is_some_and(|along| left.mark.text == left.queen.key(along).to_string());
        (is_on_line, is_key, left.undone)
    };
    let left = all.iter().filter(is_suspect).max_by_key(likelihood)?;
    let why = left.in_words(&run.trace);
    let message = format!("{deed} {square}, which is safe: {why}.");
    Some(trial.fault_at(FaultKind::NotUndone, miss.step, message))
}

/// The leftover that gets into a stored solution.
pub(super) fn in_solution(trial: &Trial, step: usize) -> Option<Fault> {
    let (trace, course) = (&trial.run.trace, &trial.course);
    if step > MAX_STEPS {
        return None;
    }
    let (beat, standing) = (course.steps[step].beat, course.queens(course.node(step)));
    let next = course.steps.get(step + 1);
    let until = next.map_or(beat, |next| next.beat.saturating_sub(1).max(beat));
    let is_stale = |left: &Leftover| {
        // What a solution adds to the list of answers is meant to stay.
        let is_answer = course.steps[left.undone - 1].event == Event::Solution
            || left.mark.text.starts_with(['[', '(']);
        !is_answer
            && left.undone < step
            && !standing.contains(&left.queen)
            && left.is_there(trace, beat)
    };
    let is_stored = |left: &Leftover| {
        trace.value(left.name, beat).is_some_and(Value::is_sequence)
            && is_read(trial, left.name, beat..=until)
    };
    let left = leftovers(trial)
        .into_iter()
        .filter(is_stale)
        .find(is_stored)?;
    let (line, why) = (trace.line(beat), left.in_words(trace));
    let message = format!("Line {line} stores this solution, but {why}.");
    Some(trial.fault_at(FaultKind::NotUndone, step, message))
}

/// Whether a queen that is gone would attack a square, and its mark is still there at a step.
fn haunts(Trial { run, course, .. }: &Trial, left: &Leftover, square: Square, step: usize) -> bool {
    let reaches = left.queen == square || left.queen.line_to(square).is_some();
    left.undone < step && reaches && left.is_there(&run.trace, course.steps[step].since)
}

/// A stale entry that the search never reads lets queens stand where it reaches.
fn is_heeded(trial: &Trial, all: &[Leftover], left: &Leftover, missed: Square) -> bool {
    let bearing = |queen: Square, square: Square| {
        let side = (queen.row.cmp(&square.row), queen.col.cmp(&square.col));
        (queen.line_to(square), side)
    };
    let ignores = |step: usize| {
        let square = trial.course.steps[step].square;
        all.iter().any(|other| {
            other.name == left.name
                && bearing(other.queen, square) == bearing(left.queen, missed)
                && haunts(trial, other, square, step)
        })
    };
    let places = trial.course.of_kind(Kind::Place);
    !places.take_while(|&step| step < MAX_STEPS).any(ignores)
}

/// Whether a line in a stretch of the run names the variable.
fn is_read(Trial { run, code, .. }: &Trial, name: usize, mut beats: RangeInclusive<usize>) -> bool {
    beats.any(|beat| code.names(run.trace.line(beat), run.trace.values.text(name)))
}
