//! What the page can ask of a running program, and how a search answers.

use serde::{Deserialize, Serialize};

use crate::counts::Kind;
use crate::inspect::{Frame, Variable};
use crate::run::Until;
use crate::scene::{Scene, View};
use crate::search::Search;
use crate::seek::Target;
use crate::step::{Reason, Snapshot};
use crate::walk::{Event, Position};
use crate::words::counted;

/// A search, or a faulty program.
pub(crate) trait Debuggee {
    fn at(&self) -> &Position;

    fn state(&self) -> Snapshot;

    /// The marker of the line of code that is running.
    fn mark(&self) -> &'static str;

    fn narrate(&self) -> String;

    fn describe(&self) -> Vec<String>;

    /// Outermost first.
    fn frames(&self) -> Vec<Frame>;

    fn variables(&self) -> Vec<Variable>;

    fn draw(&self, view: &View) -> Scene;

    /// Moves `steps` steps, back if negative. With `skip_conflicts`, conflicts are passed over
    /// and not counted. A step whose mark is a breakpoint ends the move.
    fn play(&mut self, steps: i64, skip_conflicts: bool, breakpoints: &[String]) -> Halt;
}

/// Why a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Halt {
    Arrived,
    Breakpoint,
    /// The start, when going back.
    End,
}

/// A move that depends on where the search stands.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Jump {
    /// One step, but a whole subtree counts as none.
    Over,
    /// To the caller's frame.
    Out,
    Solution,
    Backtrack,
}

impl Jump {
    /// None when going back to a kind of step that has not happened.
    pub(crate) fn target(self, at: &Position, forward: bool) -> Option<Target> {
        let nth = |kind| {
            let so_far = at.counts.get(kind);
            let before = so_far - u64::from(at.event.kind() == Some(kind));
            match forward {
                true => Some(Target::Nth(kind, so_far + 1)),
                false => (before > 0).then_some(Target::Nth(kind, before)),
            }
        };
        let (step, path) = (at.counts.steps(), &at.path);
        Some(match (self, at.event, forward) {
            (Self::Solution, ..) => nth(Kind::Solution)?,
            (Self::Backtrack, ..) => nth(Kind::Backtrack)?,
            (Self::Over, Event::Place(_), true) => Target::Undo(path.clone()),
            (Self::Over, Event::Backtrack(undone), false) => {
                Target::Node([path, &[undone][..]].concat())
            }
            (Self::Over, _, true) => Target::Step(step + 1),
            (Self::Over, _, false) => Target::Step(step.saturating_sub(1)),
            (Self::Out, _, true) => Target::Undo(path[..frame_depth(at)].to_vec()),
            (Self::Out, _, false) => Target::Node(path[..frame_depth(at)].to_vec()),
        })
    }
}

/// The depth of the running call. At a place, the recursive call is yet to be made.
pub(crate) fn frame_depth(at: &Position) -> usize {
    at.path.len() - usize::from(matches!(at.event, Event::Place(_)))
}

pub(crate) fn mark_of(event: Event, reason: Option<Reason>) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Place(_) => "place",
        Event::Conflict(_) => reason.map_or("", Reason::name),
        Event::Backtrack(_) => "backtrack",
        Event::Solution => "solution",
    }
}

impl Debuggee for Search {
    fn at(&self) -> &Position {
        self.run.at()
    }

    fn state(&self) -> Snapshot {
        self.snapshot()
    }

    fn mark(&self) -> &'static str {
        mark_of(self.at().event, self.reason())
    }

    fn narrate(&self) -> String {
        let sentence = self.run.problem().narrate(self.at().event);
        if self.run.upcoming().is_some() {
            return sentence;
        }
        let steps = counted(self.run.step(), "step");
        let ending = match (self.at().counts.solutions, self.setup.field("goal")) {
            (0, _) => format!("no solution exists, as {steps} have shown"),
            (_, Some("first")) => format!("it stops at its first solution, after {steps}"),
            (found, _) => format!("{} in {steps}", counted(found, "solution")),
        };
        format!("{sentence} The search is done: {ending}.")
    }

    fn describe(&self) -> Vec<String> {
        self.run.problem().describe()
    }

    fn frames(&self) -> Vec<Frame> {
        let problem = self.run.problem();
        let (path, tried) = (problem.path(), self.choice());
        let frame = |depth| problem.frame(depth, path.get(depth).or(tried.as_ref()));
        (0..=frame_depth(self.at())).map(frame).collect()
    }

    fn variables(&self) -> Vec<Variable> {
        self.run.problem().variables(self.at().event)
    }

    fn draw(&self, view: &View) -> Scene {
        self.run.problem().draw(self.at().event, view)
    }

    fn play(&mut self, steps: i64, skip_conflicts: bool, breakpoints: &[String]) -> Halt {
        if !skip_conflicts && breakpoints.is_empty() {
            return match self.run.advance(steps, Until::End) == steps {
                true => Halt::Arrived,
                false => Halt::End,
            };
        }
        let mut left = steps.unsigned_abs();
        while left > 0 {
            if self.run.advance(steps.signum(), Until::End) == 0 {
                return Halt::End;
            }
            if !breakpoints.is_empty() && breakpoints.iter().any(|mark| mark == self.mark()) {
                return Halt::Breakpoint;
            }
            let skipped = skip_conflicts && matches!(self.at().event, Event::Conflict(_));
            left -= u64::from(!skipped);
        }
        Halt::Arrived
    }
}

#[cfg(test)]
mod tests;
