//! What a bug does at one size, found by running the program with it and without.

use serde::Serialize;

use super::program::Program;
use super::{Bug, Lore};
use crate::search::Event;
use crate::show::{counted, grouped};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Verdict {
    /// What the faulty Python program returns, and what it should.
    pub answers: Vec<Vec<String>>,
    pub expected: Vec<Vec<String>>,
    /// The first step at which the runs differ: in the step, in the stored answers, in the cells
    /// read, or because Java throws.
    pub parting: Option<u64>,
    pub summary: String,
}

/// A program at its end, and what it returns.
struct Outcome {
    program: Program,
    answers: Vec<Vec<String>>,
}

impl Outcome {
    /// `observer` also gets the first stored answer, as it is at that step.
    fn of(
        lore: &'static Lore,
        faulty: bool,
        n: usize,
        mut observer: impl FnMut(&Program, Option<&Vec<String>>),
    ) -> Self {
        let mut answers = Vec::new();
        let program = Program::run(lore, faulty, n, &mut |program| {
            if program.at.event == Event::Solution {
                answers.push(program.rows());
            }
            // With no copy made, a stored answer is the live board.
            if let Some(first) = answers.first_mut().filter(|_| program.has(Bug::NoCopy)) {
                *first = program.rows();
            }
            observer(program, answers.first());
        });
        if program.has(Bug::NoCopy) {
            answers.fill(program.rows());
        }
        Self { program, answers }
    }
}

impl Verdict {
    pub(super) fn of(lore: &'static Lore, n: usize) -> Self {
        let mut right_steps = Vec::new();
        let right = Outcome::of(lore, false, n, |program, _| {
            right_steps.push((program.at.event, program.reads));
        });
        let mut parting = None;
        let wrong = Outcome::of(lore, true, n, |program, first| {
            let step = program.at.step();
            let parts = |&(event, reads): &(Event, u64)| {
                event != program.at.event
                    || (program.has(Bug::ScanAll) && reads != program.reads)
                    || program.java_throws_at.is_some()
                    || (first.is_some() && first != right.answers.first())
            };
            if parting.is_none() && right_steps.get(step as usize).is_none_or(parts) {
                parting = Some(step);
            }
        });
        let last = wrong.program.at.step();
        Self {
            parting: parting.or((last < right.program.at.step()).then_some(last)),
            summary: summary(&wrong, &right),
            answers: wrong.answers,
            expected: right.answers,
        }
    }
}

fn summary(wrong: &Outcome, right: &Outcome) -> String {
    let (answers, expected) = (&wrong.answers, &right.answers);
    let (wrong, right, n) = (&wrong.program, &right.program, wrong.program.n);
    if answers != expected {
        let valid = answers
            .iter()
            .filter(|answer| expected.contains(answer))
            .count();
        let quality = match answers.len() - valid {
            0 => String::new(),
            invalid => format!(", {} of them wrong", grouped(invalid as u64)),
        };
        let found = counted(answers.len() as u64, "board");
        let wanted = counted(expected.len() as u64, "board");
        format!("It returns {found}{quality}. The right answer has {wanted}.")
    } else if wrong.java_throws_at.is_some() {
        "Python returns the right answer. Java throws before it returns anything.".into()
    } else if wrong.has(Bug::ScanAll) && wrong.reads > right.reads {
        let (spent, needed) = (counted(wrong.reads, "cell"), grouped(right.reads));
        format!("The answer is right, but it reads {spent} where {needed} would do.")
    } else {
        format!("n = {n} hides this bug: the answer is right. Try another size.")
    }
}
