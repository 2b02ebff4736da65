//! Where a search stands: its path, its last event, and its counts.

use super::{Counts, Kind};

/// The step that has just been taken, with the candidate it concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Step 0.
    Start,
    Place(usize),
    Conflict(usize),
    Backtrack(usize),
    Solution,
}

impl Event {
    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            Self::Start => None,
            Self::Place(_) => Some(Kind::Place),
            Self::Conflict(_) => Some(Kind::Conflict),
            Self::Backtrack(_) => Some(Kind::Backtrack),
            Self::Solution => Some(Kind::Solution),
        }
    }

    pub(crate) fn candidate(self) -> Option<usize> {
        match self {
            Self::Place(candidate) | Self::Conflict(candidate) | Self::Backtrack(candidate) => {
                Some(candidate)
            }
            Self::Start | Self::Solution => None,
        }
    }
}

/// When a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    All,
    First,
}

impl Goal {
    /// As a link writes it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::First => "first",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The candidates placed and not yet taken back.
    pub path: Vec<usize>,
    pub event: Event,
    pub counts: Counts,
    pub goal: Goal,
}

impl Position {
    pub(crate) fn start(goal: Goal) -> Self {
        Self {
            path: Vec::new(),
            event: Event::Start,
            counts: Counts::default(),
            goal,
        }
    }

    pub(crate) fn step(&self) -> u64 {
        self.counts.steps()
    }

    /// The depth of the running call. At a place, the recursive call is yet to be made.
    pub(crate) fn frame_depth(&self) -> usize {
        self.path.len() - usize::from(matches!(self.event, Event::Place(_)))
    }

    /// Moves on to a step that is known, as a recording's are.
    pub(crate) fn take(&mut self, event: Event) {
        match event {
            Event::Place(candidate) => self.path.push(candidate),
            Event::Backtrack(_) => drop(self.path.pop()),
            _ => {}
        }
        if let Some(kind) = event.kind() {
            *self.counts.of(kind) += 1;
        }
        self.event = event;
    }

    /// Moves back one step, to the event `before`.
    pub(crate) fn undo(&mut self, before: Event) {
        match self.event {
            Event::Place(_) => drop(self.path.pop()),
            Event::Backtrack(candidate) => self.path.push(candidate),
            _ => {}
        }
        if let Some(kind) = self.event.kind() {
            *self.counts.of(kind) -= 1;
        }
        self.event = before;
    }
}
