//! One program's exam: the runs that it asks for, its verdict, and the run on show.

mod report;
mod saved;

use std::rc::Rc;

use serde::Deserialize;

use super::course::{Course, Sought, find_board};
use super::judge::{self, Judgement};
use super::lab::{Awaited, Lab, Run};
use super::replay::Replay;
use super::wire::{Order, Traced};
use crate::play::Source;
use crate::problems::{Entry, PROBLEMS, Setup};
use crate::read::Error;
use crate::read::link::{self, Pairs};
pub(crate) use report::Report;
pub(crate) use saved::{OnShow, Reopening, reopen};

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Request {
    pub source: String,
    pub language: String,
    /// The input to replay if nothing is wrong.
    #[cfg_attr(feature = "web", tsify(type = "[string, string][]"))]
    pub setup: Pairs,
    /// Otherwise the problem follows the names of the program's functions.
    #[serde(default)]
    pub problem: Option<String>,
    /// The user's own call, which gets no verdict.
    #[serde(default)]
    pub call: Option<String>,
    /// The user's choice of board.
    #[serde(default)]
    pub reading: Option<String>,
}

/// A recorded run with its steps.
struct Shown {
    setup: Setup,
    run: Rc<Run>,
    course: Rc<Course>,
}

/// Ask for an `order`, have it run, and `take` the answer, until there is no order left.
pub(crate) struct Exam {
    lab: Lab,
    problem: Option<&'static Entry>,
    call: Option<String>,
    reading: Option<String>,
    /// The input to show.
    setup: Setup,
    ordered: Option<Order>,
    judgement: Option<Judgement>,
    shown: Option<Shown>,
}

impl Exam {
    pub(crate) fn new(request: Request) -> Result<Self, Error> {
        let named = |id: String| link::one_of("problem", &id, PROBLEMS, |entry| entry.id).copied();
        Ok(Self {
            lab: Lab::new(&request.source, &request.language),
            problem: request.problem.map(named).transpose()?,
            call: request.call,
            reading: request.reading,
            setup: Setup::from_pairs(&request.setup)?,
            ordered: None,
            judgement: None,
            shown: None,
        })
    }

    pub(crate) fn order(&mut self) -> Option<&Order> {
        self.ordered = self.proceed().err().map(|order| *order);
        self.ordered.as_ref()
    }

    pub(crate) fn take(&mut self, traced: Traced, events: &[i32], values: Vec<i32>) {
        if let Some(order) = self.ordered.take() {
            self.lab.add(order, traced, events, values);
        }
    }

    /// Shows another input, which may take another order. The verdict stays.
    pub(crate) fn replay(&mut self, setup: &Pairs) -> Result<(), Error> {
        self.setup = Setup::from_pairs(setup)?;
        self.shown = None;
        self.lab.forget_unused();
        Ok(())
    }

    /// Shows the same run under another reading of its board.
    pub(crate) fn read(&mut self, reading: &str) {
        self.reading = Some(reading.into());
        self.shown = None;
        self.order();
    }

    fn proceed(&mut self) -> Awaited<()> {
        if self.judgement.is_none() {
            let judgement = judge::judge(&self.lab, self.problem, self.call.as_deref())?;
            if let Some((setup, _)) = &judgement.faulty_run {
                self.setup = setup.clone();
            }
            self.judgement = Some(judgement);
        }
        if self.shown.is_none() {
            self.shown = self.record()?;
            self.lab.forget_unused();
        }
        Ok(())
    }

    fn record(&self) -> Awaited<Option<Shown>> {
        let Some(Judgement {
            launch: Some(launch),
            entry,
            ..
        }) = &self.judgement
        else {
            return Ok(None);
        };
        let setup = fitted(&self.setup, entry);
        let run = self.lab.record(launch.order(&setup))?;
        let code = &self.lab.code;
        let sought = judge::sought(launch, &setup, &run, code);
        let board = sought.and_then(|sought| match self.reading.clone() {
            None => run.board(code, &sought),
            reading => find_board(&run.trace, code, &Sought { reading, ..sought }).map(Rc::new),
        });
        let course = board.unwrap_or_else(|| Rc::new(Course::of_calls(&run.trace)));
        let own_size = course.board.as_ref().filter(|_| launch.is_fixed());
        let setup = own_size
            .and_then(|board| Setup::queens(board.n).ok())
            .unwrap_or(setup);
        Ok(Some(Shown { setup, run, course }))
    }

    /// At step 0. There is none if no line of the program ran.
    pub(crate) fn source(&self) -> Option<Box<dyn Source>> {
        Some(Box::new(self.new_replay()?))
    }

    /// At the fault, if the run on show is the one that goes wrong.
    pub(crate) fn fault_source(&self) -> Option<Box<dyn Source>> {
        let mut replay = self.new_replay()?;
        let (step, beat) = self.fault_on_show()?;
        replay.rest_at(step, beat);
        Some(Box::new(replay))
    }

    fn new_replay(&self) -> Option<Replay> {
        let Shown { setup, run, course } = self.shown.as_ref()?;
        (run.trace.last_beat() > 0).then(|| Replay::new(setup.entry.id, run, course))
    }

    /// The fault's step and beat. Another reading numbers the steps differently.
    fn fault_on_show(&self) -> Option<(usize, usize)> {
        let (judgement, shown) = (self.judgement.as_ref()?, self.shown.as_ref()?);
        let (fault, (_, run)) = (judgement.fault.as_ref()?, judgement.faulty_run.as_ref()?);
        let is_same = |&step: &usize| {
            shown
                .course
                .steps
                .get(step)
                .is_some_and(|at| at.beat == fault.beat)
        };
        let step = fault
            .step
            .filter(is_same)
            .unwrap_or(shown.course.step_at(fault.beat));
        Rc::ptr_eq(run, &shown.run).then_some((step, fault.beat))
    }
}

/// The setup, if it is of this problem. Otherwise the problem's own, with the same n if it can be.
fn fitted(setup: &Setup, entry: &'static Entry) -> Setup {
    if setup.entry.id == entry.id {
        return setup.clone();
    }
    let problem = ("problem".to_owned(), entry.id.to_owned());
    let n = setup.fields.iter().filter(|(key, _)| key == "n").cloned();
    let sized: Pairs = n.chain([problem.clone()]).collect();
    let fitted = Setup::from_pairs(&sized).or_else(|_| Setup::from_pairs(&[problem]));
    fitted.unwrap_or_else(|_| setup.clone())
}
