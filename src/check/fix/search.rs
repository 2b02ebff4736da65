//! Trying edits until one is proved, in three rounds.

use std::rc::Rc;

use serde::Serialize;

use super::budget::{Budget, MOST_EDITS};
use super::edit::{Edit, applied};
use super::explanation::explained;
use super::order::order;
use super::screen::{Screen, Shortfall};
use crate::check::protocol::{Cause, NextRun, ProgramText, RunRequest, RunResult};
use crate::check::runs::{Needed, Pending, Run, Runs};
use crate::check::verdict::{self, Choice, Fault, Judgement, Verdict};

/// The second round gives this many edits this many times the work.
const SLOW_EDITS: usize = 12;
const SLOW_WORK_FACTOR: usize = 30;
/// An edit that passes this many inputs first is given that work at once.
const PROMISING_CASES: usize = 4;
/// The third round tries a second edit after each of this many.
const FIRST_EDITS: usize = 3;
/// C++ pays mostly by the batch, so the first is large enough to hold most fixes.
const FIRST_BATCH: usize = 64;
const LARGEST_BATCH: usize = 300;
/// The two runs diverge early, and no picture shows more.
const MENDED_EVENTS: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Single,
    /// Those that ran out of work, in case the program is only slow.
    Slow,
    /// A second edit on top of those that got further than the original.
    Pairs,
}

/// The run that a search needs next.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct FixRequest {
    pub run: NextRun,
    /// The programs that are next to be tried, if they have not been announced before.
    pub batch: Vec<ProgramText>,
    pub tried: usize,
    /// It grows when a round begins.
    pub total: usize,
}

pub(crate) struct Mended {
    /// The kind of slip that its first edit mends.
    pub slip: String,
    /// The mended program's recording on the failing input.
    pub run: Rc<Run>,
}

/// Ask for a `request`, have it run, and `take` the result, until there is no request left.
pub(crate) struct FixSearch {
    runs: Runs,
    choice: Choice,
    judgement: Judgement,
    screen: Screen,
    edits: Vec<Edit>,
    round: Round,
    budget: Budget,
    /// The candidates of all rounds so far, each as the indexes of its edits.
    candidates: Vec<Vec<usize>>,
    /// One for each candidate that has been tried. There is none if the judge turned it down.
    shortfalls: Vec<Option<Shortfall>>,
    /// How many candidates have been announced.
    announced: usize,
    /// The runs of the candidate that is being tried.
    current: Option<Runs>,
    needed: Option<Box<Needed>>,
    /// What a proved edit says is wrong, and the program with that edit.
    pub found: Option<(Fault, Mended)>,
}

impl FixSearch {
    /// There is none unless a run of the program has gone wrong.
    pub(crate) fn new(
        runs: &Runs,
        choice: &Choice,
        judgement: &Judgement,
        edits: &[Edit],
    ) -> Option<Self> {
        let order = order(edits, judgement, &runs.code)?;
        let language = &runs.program.language;
        let singles = order.reached.iter().take(MOST_EDITS);
        Some(Self {
            runs: runs.clone(),
            choice: choice.clone(),
            judgement: judgement.clone(),
            screen: Screen::new(runs, judgement)?,
            round: Round::Single,
            budget: Budget::new(language),
            candidates: singles.map(|&at| vec![at]).collect(),
            edits: order.edits,
            shortfalls: Vec::new(),
            announced: 0,
            current: None,
            needed: None,
            found: None,
        })
    }

    pub(crate) fn request(&mut self) -> Option<FixRequest> {
        self.needed = self.proceed().err();
        Some(FixRequest {
            run: self.needed.as_ref()?.next_run(),
            batch: self.next_batch(),
            tried: self.shortfalls.len(),
            total: self.candidates.len(),
        })
    }

    pub(crate) fn take(&mut self, result: RunResult, events: &[i32], values: Vec<i32>) {
        if let Some(needed) = self.needed.take() {
            let run = needed.runs.add(needed.request, result, events, values);
            self.budget.charge(&run);
        }
    }

    fn next_batch(&mut self) -> Vec<ProgramText> {
        let tried = self.shortfalls.len();
        if tried < self.announced {
            return Vec::new();
        }
        let size = (2 * tried).clamp(FIRST_BATCH, LARGEST_BATCH);
        self.announced = self.candidates.len().min(tried + size);
        (tried..self.announced).map(|at| self.program(at)).collect()
    }

    fn edits_of(&self, candidate: usize) -> Vec<&Edit> {
        let indexes = self.candidates[candidate].iter();
        indexes.map(|&at| &self.edits[at]).collect()
    }

    fn program(&self, candidate: usize) -> ProgramText {
        ProgramText {
            language: self.runs.program.language.clone(),
            source: applied(&self.runs.program.source, &self.edits_of(candidate)),
        }
    }

    fn proceed(&mut self) -> Pending<()> {
        while self.found.is_none() {
            let tried = self.shortfalls.len();
            if self.current.is_none() && self.budget.is_spent() {
                self.candidates.truncate(tried);
                self.announced = tried;
            }
            if tried < self.candidates.len() {
                self.try_candidate(tried)?;
                continue;
            }
            let (round, candidates) = match self.round {
                Round::Single => (Round::Slow, self.slow_edits()),
                Round::Slow => (Round::Pairs, self.pairs()?),
                Round::Pairs => break,
            };
            self.round = round;
            self.candidates.extend(candidates);
            self.budget = Budget::new(&self.runs.program.language);
        }
        Ok(())
    }

    fn try_candidate(&mut self, at: usize) -> Pending<()> {
        let runs = (self.current.take()).unwrap_or_else(|| Runs::from(self.program(at)));
        self.current = Some(runs.clone());
        let work_factor = match self.round {
            Round::Slow => SLOW_WORK_FACTOR,
            Round::Single | Round::Pairs => 1,
        };
        let mut shortfall = self.screen.shortfall(&runs, work_factor)?;
        if shortfall.is_some_and(|it| it.is_out_of_work && it.passed >= PROMISING_CASES) {
            shortfall = self.screen.shortfall(&runs, SLOW_WORK_FACTOR)?;
        }
        if shortfall.is_none() && self.is_proved(&runs)? {
            self.found = self.mend(&runs, at)?;
        }
        self.shortfalls.push(shortfall);
        self.current = None;
        Ok(())
    }

    /// Whether the judge calls it right for the same problem, with no input left out as too slow.
    fn is_proved(&self, runs: &Runs) -> Pending<bool> {
        let again = verdict::judge(runs, &self.choice, None)?;
        let (before, after) = (&self.judgement.subject, &again.subject);
        let is_same = match (&before.exercise, &after.exercise) {
            (Some(one), Some(other)) if !before.is_queens() => one.title == other.title,
            _ => after.is_queens(),
        };
        Ok(again.verdict == Verdict::Right && is_same && !again.is_partial)
    }

    fn mend(&self, runs: &Runs, candidate: usize) -> Pending<Option<(Fault, Mended)>> {
        let Some((_, faulty)) = &self.judgement.faulty_run else {
            return Ok(None);
        };
        let run = runs.run(RunRequest {
            record: true,
            most_events: Some(MENDED_EVENTS),
            ..faulty.request.clone()
        })?;
        let edits = self.edits_of(candidate);
        let fault = explained(&self.judgement, &self.runs, &edits, &run);
        let slip = edits[0].slip.clone();
        // A program that fails only now and then has not been mended.
        let is_steady = run.cause() != Some(Cause::Exception);
        Ok((fault.filter(|_| is_steady)).map(|fault| (fault, Mended { slip, run })))
    }

    fn slow_edits(&self) -> Vec<Vec<usize>> {
        let tried = self.candidates.iter().zip(&self.shortfalls);
        // An edit that runs away on a tiny input is endless, and more work would only fill memory.
        let is_tiny = self.screen.is_failing_input_tiny(&self.judgement);
        let may_be_slow = |it: Shortfall| it.is_out_of_work && (it.passed > 0 || !is_tiny);
        let slow = tried.filter(|(_, shortfall)| shortfall.is_some_and(may_be_slow));
        slow.take(SLOW_EDITS).map(|it| it.0.clone()).collect()
    }

    fn pairs(&self) -> Pending<Vec<Vec<usize>>> {
        let Some(original) = self.screen.shortfall(&self.runs, 1)? else {
            return Ok(Vec::new());
        };
        let nearer = |(candidate, shortfall): (&Vec<usize>, &Option<Shortfall>)| {
            let distance = shortfall.as_ref()?.distance();
            (distance < original.distance()).then_some((distance, candidate[0]))
        };
        let tried = self.candidates.iter().zip(&self.shortfalls);
        let mut firsts: Vec<(usize, usize)> = tried.filter_map(nearer).collect();
        firsts.sort_unstable();
        // The likeliest of them may be right although another gets further by chance.
        let likeliest = firsts.iter().map(|it| it.1).min();
        let nearest = firsts.iter().map(|it| it.1);
        let nearest = nearest.filter(|&first| Some(first) != likeliest);
        let firsts: Vec<usize> = likeliest.into_iter().chain(nearest).collect();
        let mut pairs = Vec::new();
        for (second, edit) in self.edits.iter().enumerate() {
            let firsts = firsts.iter().take(FIRST_EDITS);
            let disjoint = firsts.filter(|&&first| !self.edits[first].overlaps(edit));
            pairs.extend(disjoint.map(|&first| vec![first, second]));
        }
        pairs.truncate(MOST_EDITS / 2);
        Ok(pairs)
    }
}
