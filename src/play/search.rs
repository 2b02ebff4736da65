//! The public search: a walk, with its steps put into words that programs can read.

use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::seek::{CountingSeek, check_horizon};
use super::{Branch, Moment, Seek, Source, Target, mark_of};
use crate::problems::{AnyWalk, Setup};
use crate::read::Error;
use crate::search::{Choice, Event, Goal, Kind, Position, Reason, Snapshot, Step, Until};
use crate::show::{Frame, Scene, Variable, View, counted, grouped};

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
    pub(crate) walk: Box<dyn AnyWalk>,
}

impl Search {
    /// The search at step 0.
    pub fn new(setup: Setup) -> Self {
        let walk = setup.start.clone();
        let setup = Arc::new(setup);
        Self { setup, walk }
    }

    /// Undoes the last step and returns it, or `None` at step 0.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.last_step()?;
        self.walk.advance(-1, Until::End);
        Some(undone)
    }

    /// Moves many steps at once, back if negative, and returns the signed distance moved. That
    /// is less than asked only at an end of the search.
    pub fn advance(&mut self, steps: i64) -> i64 {
        if steps.unsigned_abs() <= WALKING_DISTANCE {
            return self.walk.advance(steps, Until::End);
        }
        let from = self.at().step();
        *self = CountingSeek::new(self, Target::Step(from.saturating_add_signed(steps))).finish();
        self.at().step() as i64 - from as i64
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
        let landed = CountingSeek::new(self, Target::Step(step)).finish();
        let last = landed.at().step();
        check_horizon(last)?;
        if last < step {
            return Err(past_the_end(step, last));
        }
        *self = landed;
        Ok(())
    }

    /// The number of the last step. Refused for all solutions of N-Queens past n = 16, and for a
    /// search of 9e15 steps or more.
    pub fn total_steps(&self) -> Result<u64, Error> {
        self.check_countable()?;
        Ok(CountingSeek::new(self, Target::End).finish().at().step())
    }

    /// The whole state at this step.
    pub fn snapshot(&self) -> Snapshot {
        let problem = self.walk.problem();
        let mut snapshot = Snapshot {
            problem: self.setup.entry.id,
            step: self.at().step(),
            done: self.walk.upcoming().is_none(),
            last: self.last_step(),
            path: problem.path(),
            counts: self.walk.at().counts,
            queens: None,
        };
        problem.complete(&mut snapshot);
        snapshot
    }

    /// The same setup, somewhere else.
    pub(crate) fn with(&self, walk: Box<dyn AnyWalk>) -> Self {
        let setup = Arc::clone(&self.setup);
        Self { setup, walk }
    }

    /// What the last step placed, refused or took back.
    pub(crate) fn choice(&self) -> Option<Choice> {
        let problem = self.walk.problem();
        match self.walk.at().event {
            Event::Place(_) => problem.path().pop(),
            Event::Conflict(candidate) | Event::Backtrack(candidate) => {
                Some(problem.choice(candidate))
            }
            Event::Start | Event::Solution => None,
        }
    }

    /// The test that failed, if the last step is a conflict.
    fn reason(&self) -> Option<Reason> {
        match self.walk.at().event {
            Event::Conflict(candidate) => self.walk.problem().conflict(candidate),
            _ => None,
        }
    }
}

pub(crate) fn past_the_end(step: u64, last: u64) -> Error {
    let allowed = format!("0 to {last}, the last step of this search");
    let (wanted, last) = (grouped(step), grouped(last));
    let sentence = format!("There is no step {wanted}. This search ends at step {last}.");
    Error::expected("step", &allowed, &step.to_string()).said(sentence)
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match self.walk.advance(1, Until::End) {
            0 => None,
            _ => self.last_step(),
        }
    }
}

impl FusedIterator for Search {}

impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "Search({}&step={})",
            self.setup,
            self.at().step()
        )
    }
}

impl Source for Search {
    fn at(&self) -> &Position {
        self.walk.at()
    }

    fn mark(&self) -> &'static str {
        mark_of(self.at().event, self.reason())
    }

    fn moment(&self) -> Box<dyn Moment> {
        Box::new(self.clone())
    }

    fn last_step(&self) -> Option<Step> {
        let problem = self.walk.problem();
        let mut step = Step::bare(self.at().step(), self.walk.at().event.kind()?);
        step.choice = self.choice();
        step.reason = self.reason();
        step.solution = (step.kind == Kind::Solution).then(|| problem.answer());
        problem.restate(&mut step);
        Some(step)
    }

    fn skips_next(&self) -> bool {
        let problem = self.walk.problem();
        let mut untried = problem.candidates();
        if let Event::Conflict(tried) | Event::Backtrack(tried) = self.at().event {
            untried.start = tried + 1;
        }
        untried.next().is_some_and(|next| !problem.offers(next))
    }

    fn fork(&self) -> Box<dyn Source> {
        Box::new(self.clone())
    }

    fn advance(&mut self, steps: i64) -> i64 {
        Search::advance(self, steps)
    }

    fn advance_packing(&mut self, most: u64, records: &mut Vec<[u8; 4]>) -> bool {
        self.walk.advance_packing(most, records)
    }

    fn start_seek(&self, target: Target) -> Box<dyn Seek> {
        Box::new(CountingSeek::new(self, target))
    }

    fn visit(&self, path: &[usize]) -> Box<dyn Source> {
        Box::new(self.with(self.setup.visit(path)))
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let node = self.setup.visit(path);
        let branch = |candidate| Branch {
            candidate,
            label: node.problem().label(candidate),
            refused: node.problem().conflict(candidate).is_some(),
        };
        node.offered().into_iter().map(branch).collect()
    }

    fn levels(&self) -> Vec<String> {
        self.setup.start.problem().levels()
    }

    fn check_countable(&self) -> Result<(), Error> {
        // Only keys can count as far as the horizon, and they get there at once.
        if self.walk.problem().key().is_some() {
            check_horizon(CountingSeek::new(self, Target::End).finish().at().step())?;
        }
        self.setup.check_countable()
    }

    fn is_quick_to_count(&self) -> bool {
        self.walk.problem().is_quick_to_count()
    }

    fn cost(&self) -> Option<u64> {
        self.walk.problem().cost(self.at().event)
    }
}

impl Moment for Search {
    fn snapshot(&self) -> Snapshot {
        Search::snapshot(self)
    }

    fn narrate(&self) -> String {
        let at = self.at();
        let sentence = self.walk.problem().narrate(at.event);
        if self.walk.upcoming().is_some() {
            return sentence;
        }
        let steps = counted(at.step(), "step");
        let proviso = self.walk.problem().proviso();
        let ending = match (at.counts.solutions, at.goal) {
            (0, _) => format!("no solution exists{proviso}, as {steps} have shown"),
            (_, Goal::First) => format!("it stops at its first solution{proviso}, after {steps}"),
            (found, Goal::All) => format!("{}{proviso} in {steps}", counted(found, "solution")),
        };
        format!("{sentence} The search is done: {ending}.")
    }

    fn describe(&self, quiz: bool) -> Vec<String> {
        match quiz {
            true => self.walk.problem().describe_for_quiz(),
            false => self.walk.problem().describe(),
        }
    }

    fn frames(&self) -> Vec<Frame> {
        let problem = self.walk.problem();
        let (path, tried) = (problem.path(), self.choice());
        let frame = |depth| problem.frame(depth, path.get(depth).or(tried.as_ref()));
        let lacks_call = self.at().event == Event::Solution && !problem.has_base_call();
        let calls = self.at().frame_depth() + usize::from(!lacks_call);
        (0..calls).map(frame).collect()
    }

    fn variables(&self) -> Vec<Variable> {
        self.walk.problem().variables(self.at().event)
    }

    fn draw(&self, view: &View) -> Scene {
        self.walk.problem().draw(self.at().event, view)
    }
}
