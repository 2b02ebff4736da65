//! One beat of a learner's run, with the step that it belongs to.

use std::rc::Rc;

use super::{board, calls, variables, words};
use crate::play::{Moment, Recorded, mark_of};
use crate::search::{Event, Goal, Position, Snapshot, Step};
use crate::show::{Frame, Scene, Variable, View, numbered};
use crate::study::own::course::{Course, Stride};
use crate::study::own::lab::Run;

#[derive(Clone)]
pub(super) struct Instant {
    problem: &'static str,
    pub run: Rc<Run>,
    pub course: Rc<Course>,
    pub at: Position,
    pub beat: usize,
    /// Whether it stands on its step, and not on a later line.
    pub is_on_step: bool,
}

impl Instant {
    pub(super) fn start(problem: &'static str, run: &Rc<Run>, course: &Rc<Course>) -> Self {
        Self {
            problem,
            run: Rc::clone(run),
            course: Rc::clone(course),
            at: Position::start(Goal::All),
            beat: 0,
            is_on_step: true,
        }
    }

    pub(super) fn arrive(&mut self, at: &Position) {
        self.at.clone_from(at);
        self.beat = self.stride().beat;
        self.is_on_step = true;
    }

    pub(super) fn step(&self) -> usize {
        self.at.step() as usize
    }

    pub(super) fn stride(&self) -> &Stride {
        &self.course.steps[self.step()]
    }

    /// The step, unless the run has gone on to a later line.
    pub(super) fn event(&self) -> Event {
        if self.is_on_step {
            self.at.event
        } else {
            Event::Start
        }
    }

    /// A few letters for the node that a step places or refuses.
    pub(super) fn label(&self, step: usize) -> String {
        let Stride { square, call, .. } = self.course.steps[step];
        match self.course.board.as_ref().map(|board| board.sweep) {
            Some(Some(sweep)) => sweep.index(square).to_string(),
            Some(None) => format!("{},{}", square.row, square.col),
            None => words::short_call(&self.run.trace, call),
        }
    }
}

impl Recorded for Instant {
    fn at(&self) -> &Position {
        &self.at
    }

    fn mark(&self) -> &'static str {
        mark_of(self.at.event, None)
    }

    fn levels(&self) -> Vec<String> {
        match &self.course.board {
            Some(board) => match board.sweep {
                Some(sweep) => (0..board.n)
                    .map(|level| sweep.name(board.n, level))
                    .collect(),
                None => numbered("queen", 1..=board.n),
            },
            None => numbered("depth", 1..=self.course.depth.max(1)),
        }
    }

    fn apply(&mut self, event: Event) {
        self.at.take(event);
        self.beat = self.stride().beat;
    }
}

impl Moment for Instant {
    fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot {
            problem: self.problem,
            step: self.at.step(),
            done: self.step() == self.course.last_step(),
            last: self
                .at
                .event
                .kind()
                .map(|kind| Step::bare(self.at.step(), kind)),
            path: Vec::new(),
            counts: self.at.counts,
            queens: None,
        };
        match &self.course.board {
            Some(followed) => board::complete(self, followed, &mut snapshot),
            None => calls::complete(self, &mut snapshot),
        }
        snapshot
    }

    fn narrate(&self) -> String {
        let sentence = match &self.course.board {
            _ if !self.is_on_step => words::beat(&self.run.trace, self.beat),
            Some(followed) => board::narrate(self, followed),
            None => calls::narrate(self),
        };
        sentence + &words::ending(self)
    }

    fn describe(&self, _quiz: bool) -> Vec<String> {
        match &self.course.board {
            Some(followed) => board::describe(self, followed),
            None => calls::describe(self),
        }
    }

    fn frames(&self) -> Vec<Frame> {
        variables::frames(&self.run.trace, self.beat)
    }

    fn variables(&self) -> Vec<Variable> {
        variables::variables(self)
    }

    fn draw(&self, view: &View) -> Scene {
        match &self.course.board {
            Some(followed) => board::draw(self, followed, view),
            None => calls::draw(self, view),
        }
    }
}
