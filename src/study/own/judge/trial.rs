//! A recorded run on one input, with its steps.

use std::rc::Rc;

use super::{Fault, FaultKind, boards, cases};
use crate::problems::Setup;
use crate::problems::queens::ENTRY as QUEENS;
use crate::read::link;
use crate::study::own::code::Code;
use crate::study::own::course::{Course, Sought};
use crate::study::own::lab::{Awaited, Lab, Run};
use crate::study::own::launch::Launch;
use crate::study::own::trace::Pulse;

pub(super) struct Trial<'a> {
    pub code: &'a Code,
    pub launch: Launch,
    pub setup: Setup,
    pub run: Rc<Run>,
    pub course: Rc<Course>,
}

impl<'a> Trial<'a> {
    pub(super) fn record(lab: &'a Lab, launch: &Launch, setup: &Setup) -> Awaited<Self> {
        let (run, code) = (lab.record(launch.order(setup))?, &lab.code);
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
    pub(super) fn place(&self) -> String {
        match (&self.course.board, self.launch.is_fixed()) {
            // A script's size is only a guess until it has filled its board.
            (Some(board), true) if self.course.depth == board.n => format!(" at n = {}", board.n),
            (_, true) => String::new(),
            _ => cases::named(&self.setup),
        }
    }

    /// A queen that is placed by passing a longer list is placed on the caller's line.
    pub(super) fn line_of(&self, step: usize) -> usize {
        let (trace, beat) = (&self.run.trace, self.course.steps[step].beat);
        trace.line(beat - usize::from(trace.beats[beat].pulse == Pulse::Call))
    }

    /// At a step, on the line of that step.
    pub(super) fn fault_at(&self, kind: FaultKind, step: usize, message: String) -> Fault {
        let beat = self.course.steps[step].beat;
        Fault {
            kind,
            line: Some(self.line_of(step)).filter(|&line| line > 0),
            step: Some(step),
            message,
            beat,
        }
    }

    /// Where the run ends, which is all that can be said of a result that is simply wrong.
    pub(super) fn fault_at_end(&self, kind: FaultKind, message: String) -> Fault {
        let (trace, step) = (&self.run.trace, self.course.last_step());
        let last_line = (1..=trace.last_beat()).rfind(|&beat| trace.line(beat) > 0);
        Fault {
            kind,
            line: last_line.map(|beat| trace.line(beat)),
            step: last_line.and(Some(step)),
            message,
            beat: last_line.unwrap_or(0).max(self.course.steps[step].beat),
        }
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
