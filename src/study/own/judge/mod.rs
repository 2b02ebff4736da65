//! The verdict on a program. It goes by the rules of the problem, never by our own order of steps,
//! and when it is unsure it says so: a right program must never be called wrong.

mod answers;
mod attacks;
mod boards;
mod cases;
mod diagnosis;
mod entry;
mod failure;
mod flaws;
mod marks;
mod misses;
mod others;
mod positions;
mod queens;
mod results;
mod scripts;
mod spoiled;
mod trial;
mod undoing;

use std::rc::Rc;

use serde::Serialize;

use super::lab::{Awaited, Lab, Run};
use super::launch::{Launch, survey};
use crate::problems::queens::ENTRY as QUEENS;
use crate::problems::{Entry, Setup};

pub(crate) use answers::{Answers, Differences};
use trial::Trial;
pub(crate) use trial::sought;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ruling {
    Right,
    Wrong,
    Unjudged,
}

/// The first thing that goes wrong. docs/own-code.md says what each kind means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultKind {
    Syntax,
    Exception,
    Endless,
    Attacked,
    NotUndone,
    Missed,
    Answer,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Fault {
    pub kind: FaultKind,
    pub line: Option<usize>,
    pub step: Option<usize>,
    pub message: String,
    #[serde(skip)]
    pub beat: usize,
}

pub(crate) struct Judgement {
    pub entry: &'static Entry,
    pub verdict: Ruling,
    pub summary: String,
    pub fault: Option<Fault>,
    /// How to start the program, if it can be started.
    pub launch: Option<Launch>,
    /// The input that goes wrong, and the recording of that.
    pub faulty_run: Option<(Setup, Rc<Run>)>,
    pub differences: Differences,
    /// Whether it returns a count, and that is too high.
    is_overcount: bool,
}

impl Judgement {
    fn new(verdict: Ruling, launch: Option<&Launch>, summary: impl Into<String>) -> Self {
        Self {
            entry: &QUEENS,
            verdict,
            summary: summary.into(),
            fault: None,
            launch: launch.cloned(),
            faulty_run: None,
            differences: Differences::default(),
            is_overcount: false,
        }
    }

    fn unjudged(launch: Option<&Launch>, why: &str) -> Self {
        Self::new(Ruling::Unjudged, launch, format!("Not judged. {why}"))
    }

    fn wrong(trial: &Trial, summary: String, fault: Fault) -> Self {
        Self {
            fault: Some(fault),
            faulty_run: Some((trial.setup.clone(), Rc::clone(&trial.run))),
            ..Self::new(Ruling::Wrong, Some(&trial.launch), summary)
        }
    }
}

fn sized(n: usize) -> Setup {
    Setup::queens(n).expect("a judged size is a valid one")
}

/// Such as `n = 4 to 6`.
fn span(least: usize, most: usize) -> String {
    match least == most {
        true => format!("n = {least}"),
        false => format!("n = {least} to {most}"),
    }
}

pub(crate) fn judge(
    lab: &Lab,
    problem: Option<&'static Entry>,
    call: Option<&str>,
) -> Awaited<Judgement> {
    let survey = lab.run(survey())?;
    let functions = &survey.traced.functions;
    let known = entry::known(functions, problem);
    let entry = known
        .map(|(_, task)| task.entry())
        .or(problem)
        .unwrap_or(&QUEENS);
    let judgement = match (survey.failure(), call, known) {
        (Some(failure), ..) => failure::before_running(failure),
        (_, Some(call), _) => failure::own_call(lab, call)?,
        _ if entry.id != QUEENS.id => others::judge(lab, functions, entry)?,
        // A function that passes on `row + 1` takes a row and not n, whatever its name.
        (.., Some((function, _))) if !lab.code.counts_up(&function.name) => {
            queens::judge_known(lab, function)?
        }
        _ => queens::judge_unknown(lab, functions)?,
    };
    Ok(Judgement { entry, ..judgement })
}
