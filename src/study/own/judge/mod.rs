//! The verdict on a program. It goes by the rules of the problem, never by our own order of steps,
//! and when it is unsure it says so: a right program must never be called wrong.

mod answers;
mod boards;
mod cases;
mod diagnosis;
mod entry;
mod failure;
mod leftovers;
mod others;
mod positions;
mod queens;
mod results;
mod scripts;
mod spoiled;

use std::rc::Rc;

use serde::Serialize;

use super::code::Code;
use super::course::{Course, Sought};
use super::lab::{Awaited, Lab, Run};
use super::launch::{Launch, survey};
use crate::problems::queens::ENTRY as QUEENS;
use crate::problems::{Entry, Setup};
use crate::read::link;
pub(crate) use answers::{Answers, Differences};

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

impl Fault {
    /// At a step, on the line of that step.
    fn at_step(kind: FaultKind, run: &Run, course: &Course, step: usize, message: String) -> Self {
        let beat = course.steps[step].beat;
        Self {
            kind,
            line: Some(run.trace.line(beat)).filter(|&line| line > 0),
            step: Some(step),
            message,
            beat,
        }
    }

    /// Where the run ends, which is all that can be said of a result that is simply wrong.
    fn at_end(kind: FaultKind, run: &Run, course: &Course, message: String) -> Self {
        let step = course.last_step();
        let last_line = (1..=run.trace.last_beat()).rfind(|&beat| run.trace.line(beat) > 0);
        Self {
            kind,
            line: last_line.map(|beat| run.trace.line(beat)),
            step: last_line.and(Some(step)),
            message,
            beat: last_line.unwrap_or(0).max(course.steps[step].beat),
        }
    }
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

/// A recorded run on one input, with its steps.
struct Trial<'a> {
    code: &'a Code,
    launch: Launch,
    setup: Setup,
    run: Rc<Run>,
    course: Rc<Course>,
}

impl<'a> Trial<'a> {
    fn record(lab: &'a Lab, launch: &Launch, setup: &Setup) -> Awaited<Self> {
        let (run, code) = (lab.run(launch.order(setup, true))?, &lab.code);
        let board = sought(launch, setup, &run, code).and_then(|sought| run.board(code, &sought));
        Ok(Self {
            code,
            launch: launch.clone(),
            setup: setup.clone(),
            course: board.unwrap_or_else(|| Rc::new(Course::of_calls(&run.trace))),
            run,
        })
    }

    /// Such as ` at n = 4` or ` for [1, 2]`, to follow "Wrong".
    fn place(&self) -> String {
        match (&self.course.board, self.launch.is_fixed()) {
            (Some(board), true) => format!(" at n = {}", board.n),
            (None, true) => String::new(),
            _ => cases::named(&self.setup),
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

/// What is known of a run's board, if it can have one.
pub(crate) fn sought(launch: &Launch, setup: &Setup, run: &Run, code: &Code) -> Option<Sought> {
    let is_other_work = matches!(launch, Launch::Call(_)) && !code.speaks_of_queens();
    if setup.entry.id != QUEENS.id || is_other_work {
        return None;
    }
    let n = link::find(&setup.fields, "n").and_then(|n| n.parse().ok());
    let n = n.filter(|_| !launch.is_fixed());
    Some(Sought {
        n,
        first_answer: n.and_then(|n| boards::first(run.result(), n)),
        ..Sought::default()
    })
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
        (.., Some((function, _))) => queens::judge_known(lab, function)?,
        _ => queens::judge_unknown(lab, functions)?,
    };
    Ok(Judgement { entry, ..judgement })
}
