//! Showing a run again from its recording alone, with no judge and no runtime.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Exam;
use crate::play::Source;
use crate::problems::PROBLEMS;
use crate::read::{Error, link};
use crate::study::own::course::{Course, Sought, find_board};
use crate::study::own::judge;
use crate::study::own::lab::Lab;
use crate::study::own::launch::survey;
use crate::study::own::replay::Replay;
use crate::study::own::wire::{Order, Traced};

/// What the exam found out about a recording. This is part of a stored format: docs/replays.md.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Framing {
    pub problem: String,
    /// The size that the program was given.
    pub size: Option<usize>,
    /// Where its board is. With none, its steps are calls.
    pub reading: Option<String>,
    /// The step and the beat at which it goes wrong.
    pub fault: Option<(usize, usize)>,
}

/// The run on show. Whoever made the runs still has its recording, and knows it by its order.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct OnShow {
    pub order: Order,
    pub framing: Framing,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Reopening {
    pub source: String,
    pub language: String,
    pub framing: Framing,
    pub traced: Traced,
}

impl Exam {
    /// There is none if no line of the program ran.
    pub(crate) fn on_show(&self) -> Option<OnShow> {
        let launch = self.judgement.as_ref()?.launch.as_ref()?;
        let shown = self.shown.as_ref()?;
        let sought = judge::sought(launch, &shown.setup, &shown.run, &self.lab.code);
        let board = shown.course.board.as_ref();
        (shown.run.trace.last_beat() > 0).then(|| OnShow {
            order: shown.run.order.clone(),
            framing: Framing {
                problem: shown.setup.entry.id.into(),
                size: sought.and_then(|sought| sought.n),
                reading: board.map(|board| board.reading.clone()),
                fault: self.fault_on_show(),
            },
        })
    }
}

/// At its fault, or else at step 0.
pub(crate) fn reopen(
    saved: Reopening,
    events: &[i32],
    values: Vec<i32>,
) -> Result<Box<dyn Source>, Error> {
    let framing = saved.framing;
    let entry = link::one_of("problem", &framing.problem, PROBLEMS, |entry| entry.id)?;
    let mut lab = Lab::new(&saved.source, &saved.language);
    // The lab files a run under an order, and here any will do.
    lab.add(survey(), saved.traced, events, values);
    let run = lab.run(survey()).expect("it has just been added");
    let board = framing.reading.and_then(|reading| {
        let sought = Sought {
            n: framing.size,
            reading: Some(reading),
            ..Sought::default()
        };
        find_board(&run.trace, &lab.code, &sought)
    });
    let course = Rc::new(board.unwrap_or_else(|| Course::of_calls(&run.trace)));
    let mut replay = Replay::new(entry.id, &run, &course);
    if let Some((step, beat)) = framing.fault {
        let beat = beat.min(run.trace.last_beat());
        // A later version may number the steps differently, but the beat is the recording's own.
        let is_same = course.steps.get(step).is_some_and(|at| at.beat == beat);
        replay.rest_at(if is_same { step } else { course.step_at(beat) }, beat);
    }
    Ok(Box::new(replay))
}
