//! What a bug does at one size, found by running the program with it and without.

use serde::Serialize;

use super::program::Program;
use super::{Bug, Lore};
use crate::walk::Event;
use crate::words::{counted, grouped};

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

impl Verdict {
    pub(super) fn of(lore: &'static Lore, n: usize) -> Self {
        let mut right_steps = Vec::new();
        let right = Program::run(lore, false, n, &mut |program| {
            right_steps.push((program.at.event, program.reads));
            false
        });
        let mut parting = None;
        let wrong = Program::run(lore, true, n, &mut |program| {
            let step = program.at.counts.steps();
            let parts = |&(event, reads): &(Event, u64)| {
                event != program.at.event
                    || (program.has(Bug::ScanAll) && reads != program.reads)
                    || program.went_negative
                    || (program.at.counts.solutions > 0 && program.answer(0) != right.answer(0))
            };
            if parting.is_none() && right_steps.get(step as usize).is_none_or(parts) {
                parting = Some(step);
            }
            false
        });
        let last = wrong.at.counts.steps();
        Self {
            parting: parting.or((last < right.at.counts.steps()).then_some(last)),
            summary: summary(&wrong, &right),
            answers: wrong.answers(),
            expected: right.answers(),
        }
    }
}

fn summary(wrong: &Program, right: &Program) -> String {
    let (answers, expected, n) = (wrong.answers(), right.answers(), wrong.n);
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
    } else if wrong.went_negative {
        "Python returns the right answer. Java throws before it returns anything.".into()
    } else if wrong.has(Bug::ScanAll) && wrong.reads > right.reads {
        let (spent, needed) = (counted(wrong.reads, "cell"), grouped(right.reads));
        format!("The answer is right, but it reads {spent} where {needed} would do.")
    } else {
        format!("n = {n} hides this bug: the answer is right. Try another size.")
    }
}
