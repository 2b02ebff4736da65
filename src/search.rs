//! The public search: a walk, with its steps put into words that programs can read.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use crate::counts::Kind;
use crate::error::Error;
use crate::run::{Run, Until};
use crate::seek::{Seek, Target};
use crate::setup::Setup;
use crate::step::{Choice, Reason, Snapshot, Step};
use crate::walk::Event;

/// Moves up to this long are cheaper to walk than to count.
const WALKING_DISTANCE: u64 = 20_000;

/// A backtracking search as an iterator over its steps, which also runs backwards and seeks.
///
/// It goes depth first, candidates in ascending order, and records nothing: its memory does not
/// grow with the steps taken.
///
/// ```
/// use queenstep::{Kind, Search, Setup};
///
/// let mut search = Search::new(Setup::queens(8)?);
/// let first = search.find(|step| step.kind == Kind::Solution).unwrap();
/// assert_eq!(first.step, 982);
/// assert_eq!(search.back(), Some(first));
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Search {
    pub(crate) setup: Arc<Setup>,
    pub(crate) run: Box<dyn Run>,
}

impl Search {
    /// The search at step 0.
    pub fn new(setup: Setup) -> Self {
        let run = setup.start.clone();
        let setup = Arc::new(setup);
        Self { setup, run }
    }

    /// Undoes the last step and returns it, or `None` at step 0.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.last_step()?;
        self.run.advance(-1, Until::End);
        Some(undone)
    }

    /// Moves many steps at once, back if negative, and returns the signed distance moved. That
    /// is less than asked only at an end of the search.
    pub fn advance(&mut self, steps: i64) -> i64 {
        if steps.unsigned_abs() <= WALKING_DISTANCE {
            return self.run.advance(steps, Until::End);
        }
        let from = self.run.step();
        *self = Seek::new(self, Target::Step(from.saturating_add_signed(steps))).finish();
        self.run.step() as i64 - from as i64
    }

    /// Goes to a step, skipping whole subtrees by counting them.
    ///
    /// A step past the end is an error, and leaves the search where it was.
    ///
    /// ```
    /// let mut search = queenstep::Search::new(queenstep::Setup::queens(12)?);
    /// search.seek(10_974_256)?;
    /// assert_eq!(search.snapshot().counts.solutions, 14_200);
    /// assert!(search.seek(10_974_257).is_err());
    /// # Ok::<(), queenstep::Error>(())
    /// ```
    pub fn seek(&mut self, step: u64) -> Result<(), Error> {
        let landed = Seek::new(self, Target::Step(step)).finish();
        let last = landed.run.step();
        if last < step {
            let allowed = format!("0 to {last}, the last step of this search");
            return Err(Error::expected("step", &allowed, &step.to_string()));
        }
        *self = landed;
        Ok(())
    }

    /// The number of the last step. Refused for all solutions of N-Queens past n = 16.
    pub fn total_steps(&self) -> Result<u64, Error> {
        self.setup.check_countable()?;
        Ok(Seek::new(self, Target::End).finish().run.step())
    }

    /// The whole state at this step.
    pub fn snapshot(&self) -> Snapshot {
        let problem = self.run.problem();
        Snapshot {
            problem: self.setup.entry.id,
            step: self.run.step(),
            done: self.run.upcoming().is_none(),
            last: self.last_step(),
            path: problem.path(),
            counts: self.run.at().counts,
            queens: problem.queens(),
        }
    }

    /// The same setup, somewhere else.
    pub(crate) fn with(&self, run: Box<dyn Run>) -> Self {
        let setup = Arc::clone(&self.setup);
        Self { setup, run }
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        let problem = self.run.problem();
        let mut step = Step::bare(self.run.step(), self.run.at().event.kind()?);
        step.choice = self.choice();
        step.reason = self.reason();
        step.solution = (step.kind == Kind::Solution).then(|| problem.answer());
        problem.restate(&mut step);
        Some(step)
    }

    /// What the last step placed, refused or took back.
    pub(crate) fn choice(&self) -> Option<Choice> {
        let problem = self.run.problem();
        match self.run.at().event {
            Event::Place(_) => problem.path().pop(),
            Event::Conflict(candidate) | Event::Backtrack(candidate) => {
                Some(problem.choice(candidate))
            }
            Event::Start | Event::Solution => None,
        }
    }

    /// The test that failed, if the last step is a conflict.
    pub(crate) fn reason(&self) -> Option<Reason> {
        match self.run.at().event {
            Event::Conflict(candidate) => self.run.problem().conflict(candidate),
            _ => None,
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match self.run.advance(1, Until::End) {
            0 => None,
            _ => self.last_step(),
        }
    }
}

impl FusedIterator for Search {}

impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Search({}&step={})", self.setup, self.run.step())
    }
}
