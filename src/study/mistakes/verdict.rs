//! What a bug does at one size, found by running the program with it and without.

use serde::Serialize;

use super::program::Program;
use super::{Bug, MistakeDescription};
use crate::search::{Event, Square};
use crate::show::{counted, grouped};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct MistakeOutcome {
    /// What the faulty Python program returns, and what it should.
    pub answers: Vec<Vec<String>>,
    pub expected: Vec<Vec<String>>,
    /// The first step at which the runs differ: in the step, in the stored answers, in the cells
    /// read, or because Java throws.
    pub divergence: Option<u64>,
    /// What differs at that step. It tells what happens and never why, so it gives no bug away.
    pub difference: String,
    /// The faulty program's first stored answer at that step, if that is what differs there.
    pub spoiled: Option<Vec<String>>,
    /// The step at which the Java program throws. The later ones are Python's alone.
    pub java_throws_at: Option<u64>,
    pub summary: String,
}

/// What the runs are compared by, at one step.
#[derive(Clone, Copy)]
struct Trace {
    event: Event,
    square: Option<Square>,
    reads: u64,
}

impl Trace {
    fn of(program: &Program) -> Self {
        Self {
            event: program.at.event,
            square: program.square(),
            reads: program.test.read.len() as u64,
        }
    }

    fn action(self) -> String {
        match (self.event, self.square) {
            (Event::Place(_), Some(square)) => format!("places a queen at {square}"),
            (Event::Conflict(_), Some(square)) => format!("refuses {square}"),
            (Event::Backtrack(_), Some(square)) => format!("backtracks from {square}"),
            _ => "stores a solution".into(),
        }
    }
}

/// A program at its end, and what it returns.
struct Outcome {
    program: Program,
    answers: Vec<Vec<String>>,
}

impl Outcome {
    /// `observer` also gets the first stored answer, as it is at that step.
    fn of(
        description: &'static MistakeDescription,
        faulty: bool,
        n: usize,
        mut observer: impl FnMut(&Program, Option<&Vec<String>>),
    ) -> Self {
        let mut answers = Vec::new();
        let program = Program::run(description, faulty, n, &mut |program| {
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

impl MistakeOutcome {
    pub(super) fn of(description: &'static MistakeDescription, n: usize) -> Self {
        let mut traces = Vec::new();
        let right = Outcome::of(description, false, n, |program, _| {
            traces.push(Trace::of(program))
        });
        let (mut divergence, mut spoiled) = (None, None);
        let wrong = Outcome::of(description, true, n, |program, first| {
            if divergence.is_none() {
                let step = program.at.step();
                let stored = first.zip(right.answers.first());
                let found = difference(program, traces.get(step as usize), stored);
                divergence = found.map(|difference| (step, difference));
                spoiled = first
                    .filter(|&now| program.has(Bug::NoCopy) && Some(now) != right.answers.first())
                    .cloned();
            }
        });
        let (divergence, difference) = divergence.or_else(|| early_end(&wrong, &right)).unzip();
        Self {
            divergence,
            difference: difference.unwrap_or_default(),
            spoiled,
            java_throws_at: wrong.program.java_throws_at,
            summary: summary(&wrong, &right),
            answers: wrong.answers,
            expected: right.answers,
        }
    }
}

/// How the faulty program's step differs from the right one, if it does. `stored` is each one's
/// first stored answer.
fn difference(
    program: &Program,
    right: Option<&Trace>,
    stored: Option<(&Vec<String>, &Vec<String>)>,
) -> Option<String> {
    let wrong = Trace::of(program);
    let Some(right) = right else {
        let action = wrong.action();
        return Some(format!(
            "This program {action}, but the correct search has finished."
        ));
    };
    if wrong.event != right.event {
        let (action, rightly) = (wrong.action(), right.action());
        return Some(format!(
            "This program {action}, but the correct search {rightly}."
        ));
    }
    let unseen = if program.has(Bug::ScanAll) && wrong.reads != right.reads {
        let (spent, needed) = (counted(wrong.reads, "cell"), right.reads);
        format!("this program reads {spent} to decide, and the correct search {needed}")
    } else if program.java_throws_at.is_some() {
        "this program uses a negative index, which Python allows and Java does not".into()
    } else {
        let (now, rightly) = stored?;
        let holds = |rows: &[String], at: Square| rows[at.row].as_bytes()[at.col] == b'Q';
        let mut squares = Square::all(program.n, program.n);
        let changed = squares.find(|&at| holds(now, at) != holds(rightly, at))?;
        let change = if holds(now, changed) {
            "gained a"
        } else {
            "lost its"
        };
        format!("the solution that this program stored has {change} queen at {changed}")
    };
    Some(format!("Each {}, but {unseen}.", wrong.action()))
}

fn early_end(wrong: &Outcome, right: &Outcome) -> Option<(u64, String)> {
    let last = wrong.program.at.step();
    let left = right.program.at.step().saturating_sub(last);
    let (action, more) = (Trace::of(&wrong.program).action(), counted(left, "step"));
    let difference = format!(
        "Each {action}, but this program then returns. The correct search has {more} to go."
    );
    (left > 0).then_some((last, difference))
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
