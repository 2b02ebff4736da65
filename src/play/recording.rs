//! A finite run held in memory, for a program that cannot be walked backwards.
//!
//! The tape holds every step's event, and now and then a copy of the program's state. Moving
//! needs only the events. To show a step, the copy before it is brought forward.

use std::cmp::Ordering;
use std::rc::Rc;

use super::{Branch, Landed, Moment, Seek, Source, Target};
use crate::search::{Event, Position};

/// The steps between two copies of the state.
const INTERVAL: usize = 256;

/// A program's state at a step.
pub(crate) trait Recorded: Moment + Clone + 'static {
    fn at(&self) -> &Position;

    fn mark(&self) -> &'static str;

    /// A name for each level that the program's tree can have.
    fn levels(&self) -> Vec<String>;

    /// Does again what the program did at its next step.
    fn apply(&mut self, event: Event);

    /// Notes that this step is the last, if it cannot tell.
    fn finish(&mut self) {}
}

struct Tape<State> {
    /// Each step's event and mark, from step 0.
    steps: Vec<(Event, &'static str)>,
    copies: Vec<State>,
}

#[derive(Clone)]
pub(crate) struct Recording<State> {
    tape: Rc<Tape<State>>,
    at: Position,
}

impl<State: Recorded> Recording<State> {
    /// `run` must report the state at every step, from step 0.
    pub(crate) fn of(run: impl FnOnce(&mut dyn FnMut(&State))) -> Self {
        let (mut steps, mut copies) = (Vec::new(), Vec::new());
        run(&mut |state| {
            if steps.len().is_multiple_of(INTERVAL) {
                copies.push(state.clone());
            }
            steps.push((state.at().event, state.mark()));
        });
        Self {
            at: copies[0].at().clone(),
            tape: Rc::new(Tape { steps, copies }),
        }
    }

    fn step(&self) -> usize {
        self.at.step() as usize
    }

    /// On the target, or at the end.
    pub(crate) fn go(&self, target: &Target) -> Self {
        let is_before = |at: &Position| target.compare(at) == Ordering::Less;
        let copies = &self.tape.copies;
        let passed = copies.partition_point(|copy| is_before(copy.at()));
        let mut moved = Self {
            tape: Rc::clone(&self.tape),
            at: copies[passed.saturating_sub(1)].at().clone(),
        };
        while is_before(&moved.at) && moved.advance(1) != 0 {}
        moved
    }
}

impl<State: Recorded> Source for Recording<State> {
    fn at(&self) -> &Position {
        &self.at
    }

    fn mark(&self) -> &'static str {
        self.tape.steps[self.step()].1
    }

    fn moment(&self) -> Box<dyn Moment> {
        let (step, steps) = (self.step(), &self.tape.steps);
        let mut state = self.tape.copies[step / INTERVAL].clone();
        for &(event, _) in &steps[step - step % INTERVAL + 1..=step] {
            state.apply(event);
        }
        if step + 1 == steps.len() {
            state.finish();
        }
        Box::new(state)
    }

    fn fork(&self) -> Box<dyn Source> {
        Box::new(self.clone())
    }

    fn advance(&mut self, steps: i64) -> i64 {
        let (from, last) = (self.step() as i64, self.tape.steps.len() as i64 - 1);
        let to = from.saturating_add(steps).clamp(0, last);
        for step in from + 1..=to {
            self.at.take(self.tape.steps[step as usize].0);
        }
        for step in (to..from).rev() {
            self.at.undo(self.tape.steps[step as usize].0);
        }
        to - from
    }

    fn start_seek(&self, target: Target) -> Box<dyn Seek> {
        Box::new(Landed(Box::new(self.go(&target))))
    }

    fn visit(&self, path: &[usize]) -> Box<dyn Source> {
        Box::new(self.go(&Target::Node(path.to_vec())))
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let mut reader = self.go(&Target::Node(path.to_vec()));
        let mut branches = Vec::new();
        while reader.advance(1) != 0 && reader.at.path.starts_with(path) {
            let (candidate, refused) = match reader.at.event {
                Event::Conflict(candidate) => (candidate, true),
                Event::Place(candidate) => (candidate, false),
                _ => continue,
            };
            branches.push(Branch {
                candidate,
                label: candidate.to_string(),
                refused,
            });
            if !refused {
                reader = reader.go(&Target::Undo(reader.at.path.clone()));
            }
        }
        branches
    }

    fn levels(&self) -> Vec<String> {
        self.tape.copies[0].levels()
    }
}
