//! What placing a queen wrote into a variable, and taking it back did not rub out.

use std::ops::RangeInclusive;

use super::diagnosis::{Miss, misses};
use super::{Fault, FaultKind, Trial};
use crate::search::{Event, Kind, Square};
use crate::study::own::trace::Value;

/// A fault of this kind shows early, and each step looked at costs a look at every variable.
const MAX_STEPS: usize = 400;
const LETTERS: usize = 20;

/// One thing that a variable holds, such as a member of a set or a cell of a grid.
#[derive(Clone, PartialEq)]
struct Atom {
    /// Such as `[1][2]`. Empty for a member of a set, or a bit.
    place: String,
    text: String,
}

fn atoms(value: Value, place: &str, all: &mut Vec<Atom>) {
    let mut add = |text: String| {
        all.push(Atom {
            place: place.into(),
            text,
        })
    };
    match value.number() {
        Some(mask) if place.is_empty() => (0..31)
            .filter(|bit| mask >> bit & 1 == 1)
            .for_each(|bit| add(format!("bit {bit}"))),
        _ if value.is_set() => value
            .members()
            .for_each(|member| add(member.shown(LETTERS))),
        _ if value.is_map() => {
            let mut members = value.members();
            while let Some((key, entry)) = members.next().zip(members.next()) {
                all.push(Atom {
                    place: format!("{place}[{}]", key.shown(LETTERS)),
                    text: entry.shown(LETTERS),
                });
            }
        }
        _ if value.is_sequence() && place.matches('[').count() < 2 => {
            for (index, member) in value.members().enumerate() {
                atoms(member, &format!("{place}[{index}]"), all);
            }
        }
        _ => add(value.shown(LETTERS)),
    }
}

/// A mark that outlives its queen.
struct Leftover {
    name: usize,
    atom: Atom,
    queen: Square,
    /// The step that took the queen back.
    undone: usize,
}

impl Leftover {
    fn is_there(&self, trial: &Trial, beat: usize) -> bool {
        held(trial, self.name, beat).contains(&self.atom)
    }

    /// Such as `` `cols` still holds 3 from the queen taken back at step 9``.
    fn in_words(&self, trial: &Trial) -> String {
        let (name, Atom { place, text }) = (trial.run.trace.values.text(self.name), &self.atom);
        let Self { queen, undone, .. } = self;
        format!(
            "`{name}{place}` still holds {text} from the queen at {queen}, taken back at step {undone}"
        )
    }
}

fn held(trial: &Trial, name: usize, beat: usize) -> Vec<Atom> {
    let mut all = Vec::new();
    if let Some(value) = trial.run.trace.value(name, beat) {
        atoms(value, "", &mut all);
    }
    all
}

fn leftovers(trial: &Trial) -> Vec<Leftover> {
    let Trial { run, course, .. } = trial;
    let mut all = Vec::new();
    for step in course
        .of_kind(Kind::Place)
        .take_while(|&step| step < MAX_STEPS)
    {
        let place = &course.steps[step];
        let Some(undone) = place.undone else { continue };
        // Placing is over when the next candidate is taken up, and so is taking back.
        let next_since = |step: usize| {
            let next = course
                .steps
                .get(step + 1)
                .filter(|next| !matches!(next.event, Event::Backtrack(_)));
            next.map_or(course.steps[step].beat, |next| next.since)
                .max(course.steps[step].beat)
        };
        let (before, placed) = (place.since.saturating_sub(1), next_since(step));
        let depth = run.trace.call_at(place.since).depth;
        for name in run.trace.names(before) {
            let is_number = run
                .trace
                .value(name, before)
                .is_some_and(|value| !value.is_container());
            // A call's own numbers die with it, and its loop's variable is no mark.
            let is_own = |beat| {
                run.trace
                    .stack(beat)
                    .take_while(|call| call.depth >= depth)
                    .any(|call| call.slot(name).is_some())
            };
            if is_number && (is_own(before) || is_own(placed)) {
                continue;
            }
            let (old, left) = (
                held(trial, name, before),
                held(trial, name, next_since(undone)),
            );
            let new = held(trial, name, placed)
                .into_iter()
                .filter(|atom| !old.contains(atom) && left.contains(atom));
            all.extend(new.map(|atom| Leftover {
                name,
                atom,
                queen: place.square,
                undone,
            }));
        }
    }
    all
}

/// Whether a line in a stretch of the run names the variable.
fn is_read(Trial { run, code, .. }: &Trial, name: usize, mut beats: RangeInclusive<usize>) -> bool {
    beats.any(|beat| code.names(run.trace.line(beat), run.trace.values.text(name)))
}

/// The leftover that makes a safe square look attacked, if that explains the run.
pub(super) fn behind_miss(trial: &Trial, miss: &Miss) -> Option<Fault> {
    let Trial {
        run, course, code, ..
    } = trial;
    let all = leftovers(trial);
    let haunts = |left: &Leftover, square: Square, step: usize| {
        let reaches = left.queen == square || left.queen.line_to(square).is_some();
        left.undone < step && reaches && left.is_there(trial, course.steps[step].since)
    };
    let is_explained = |miss: Miss| all.iter().any(|left| haunts(left, miss.square, miss.step));
    if !misses(course)
        .take_while(|miss| miss.step < MAX_STEPS)
        .take(20)
        .all(is_explained)
    {
        return None;
    }
    let stride = &course.steps[miss.step];
    let from = if miss.is_refused {
        stride.since
    } else {
        course.steps[miss.node].beat
    };
    // A stale entry that the search never reads would let queens stand where it reaches.
    let is_heeded = |left: &Leftover| {
        let bearing = |queen: Square, square: Square| {
            (
                queen.line_to(square),
                queen.row.cmp(&square.row),
                queen.col.cmp(&square.col),
            )
        };
        let ignores = |step: usize| {
            let square = course.steps[step].square;
            let is_alike = |other: &&Leftover| {
                other.name == left.name
                    && bearing(other.queen, square) == bearing(left.queen, miss.square)
            };
            all.iter()
                .filter(is_alike)
                .any(|other| haunts(other, square, step))
        };
        !course
            .of_kind(Kind::Place)
            .take_while(|&step| step < MAX_STEPS)
            .any(ignores)
    };
    let line = run.trace.line(stride.beat);
    let suspects = all.iter().filter(|left| {
        haunts(left, miss.square, miss.step)
            && is_read(trial, left.name, from..=stride.beat)
            && is_heeded(left)
    });
    let key_matches = |left: &Leftover| {
        left.queen
            .line_to(miss.square)
            .is_some_and(|along| left.atom.text == left.queen.key(along).to_string())
    };
    let left = suspects.max_by_key(|left| {
        (
            code.names(line, run.trace.values.text(left.name)),
            key_matches(left),
            left.undone,
        )
    })?;
    let deed = if miss.is_refused {
        format!("Line {line} skips")
    } else {
        "It passes over".into()
    };
    let message = format!(
        "{deed} {}, which is safe: {}.",
        miss.square,
        left.in_words(trial)
    );
    Some(Fault::at_step(
        FaultKind::NotUndone,
        run,
        course,
        miss.step,
        message,
    ))
}

/// The leftover that gets into a stored solution.
pub(super) fn in_solution(trial: &Trial, step: usize) -> Option<Fault> {
    let Trial { run, course, .. } = trial;
    if step > MAX_STEPS {
        return None;
    }
    let (beat, standing) = (course.steps[step].beat, course.queens(course.node(step)));
    let until = course
        .steps
        .get(step + 1)
        .map_or(beat, |next| next.beat.saturating_sub(1).max(beat));
    let is_stored = |left: &Leftover| {
        let is_container = run
            .trace
            .value(left.name, beat)
            .is_some_and(|value| value.is_sequence());
        let is_stale =
            left.undone < step && !standing.contains(&left.queen) && left.is_there(trial, beat);
        is_container
            && is_stale
            && !left.atom.text.starts_with(['[', '('])
            && is_read(trial, left.name, beat..=until)
    };
    let was_stored = |left: &Leftover| course.steps[left.undone - 1].event == Event::Solution;
    let left = leftovers(trial)
        .into_iter()
        .find(|left| !was_stored(left) && is_stored(left))?;
    let message = format!(
        "Line {} stores this solution, but {}.",
        run.trace.line(beat),
        left.in_words(trial)
    );
    Some(Fault::at_step(
        FaultKind::NotUndone,
        run,
        course,
        step,
        message,
    ))
}
