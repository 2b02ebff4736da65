//! A faulty program under the debugger.

use std::cmp::Ordering;
use std::rc::Rc;

use super::program::Program;
use super::{MAX_N, MISTAKES, Verdict, show};
use crate::counts::Kind;
use crate::debugger::{Debuggee, Halt, frame_depth, mark_of};
use crate::error::Error;
use crate::inspect::{Frame, Variable};
use crate::scene::{Scene, View};
use crate::seek::Target;
use crate::step::{Answer, Attacker, Snapshot, Step};
use crate::walk::{Event, Position};

#[derive(Clone)]
pub(crate) struct Replay {
    program: Program,
    /// Each step's line of code, so that a move can be planned before it is replayed.
    marks: Rc<[&'static str]>,
    /// The step at which Java throws.
    throws_at: Option<u64>,
}

fn mark(program: &Program) -> &'static str {
    mark_of(program.at.event, program.refusal.map(|(line, _)| line))
}

impl Replay {
    pub(crate) fn new(id: &str, n: usize) -> Result<Self, Error> {
        let Some(lore) = MISTAKES.iter().find(|lore| lore.id == id) else {
            let ids = MISTAKES.map(|lore| lore.id).join(", ");
            return Err(Error::expected("mistake", &format!("one of {ids}"), id));
        };
        if !(1..=MAX_N).contains(&n) {
            let allowed = format!("1 to {MAX_N} for a mistake");
            return Err(Error::expected("n", &allowed, &n.to_string()));
        }
        let (mut marks, mut throws_at) = (Vec::new(), None);
        Program::run(lore, true, n, &mut |program| {
            marks.push(mark(program));
            throws_at = throws_at.or(program.went_negative.then(|| program.at.counts.steps()));
            false
        });
        Ok(Self {
            program: Program::run(lore, true, n, &mut |_| true),
            marks: marks.into(),
            throws_at,
        })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        Verdict::of(self.program.lore, self.program.n)
    }

    /// Runs the program again, to the target or to its end.
    pub(crate) fn go(&mut self, target: &Target) {
        self.program = Program::run(self.program.lore, true, self.program.n, &mut |program| {
            target.compare(&program.at) != Ordering::Less
        });
    }

    fn last_step(&self) -> Option<Step> {
        let (program, at) = (&self.program, self.at());
        let mut step = Step::bare(at.counts.steps(), at.event.kind()?);
        (step.row, step.col) = program
            .square()
            .map(|square| (square.row, square.col))
            .unzip();
        if step.kind == Kind::Solution {
            step.solution = Some(Answer::Board(
                program.answer(at.counts.solutions as usize - 1),
            ));
        }
        if let (Kind::Conflict, Some((line, queen))) = (step.kind, program.refusal) {
            let (row, col) = (queen.row, queen.col);
            step.attackers = Some(vec![Attacker { row, col, line }]);
        }
        Some(step)
    }

    fn is_done(&self) -> bool {
        self.at().counts.steps() + 1 == self.marks.len() as u64
    }
}

impl Debuggee for Replay {
    fn at(&self) -> &Position {
        &self.program.at
    }

    fn state(&self) -> Snapshot {
        let at = self.at();
        Snapshot {
            problem: "queens",
            step: at.counts.steps(),
            done: self.is_done(),
            last: self.last_step(),
            path: self.program.path().into_iter().map(Into::into).collect(),
            counts: at.counts,
            queens: Some(
                (0..self.program.n)
                    .map(|row| at.path.get(row).copied())
                    .collect(),
            ),
        }
    }

    fn mark(&self) -> &'static str {
        mark(&self.program)
    }

    fn narrate(&self) -> String {
        let throws = self.throws_at == Some(self.at().counts.steps());
        show::narrate(&self.program, throws, self.is_done())
    }

    fn describe(&self) -> Vec<String> {
        show::describe(&self.program)
    }

    fn frames(&self) -> Vec<Frame> {
        let at = self.at();
        let tried = self.program.square().map(|square| square.col);
        let frame = |row| Frame::of_row(row, at.path.get(row).copied().or(tried));
        (0..=frame_depth(at)).map(frame).collect()
    }

    fn variables(&self) -> Vec<Variable> {
        show::variables(&self.program)
    }

    fn draw(&self, view: &View) -> Scene {
        show::picture(&self.program).draw(view)
    }

    fn play(&mut self, steps: i64, skip_conflicts: bool, breakpoints: &[String]) -> Halt {
        let turns = [
            Event::Start,
            Event::Place(0),
            Event::Backtrack(0),
            Event::Solution,
        ];
        let turns = turns.map(|event| mark_of(event, None));
        let (mut step, mut left) = (self.at().counts.steps() as usize, steps.unsigned_abs());
        let mut halt = Halt::Arrived;
        while left > 0 && halt == Halt::Arrived {
            let next = step.wrapping_add_signed(steps.signum() as isize);
            let Some(mark) = self.marks.get(next) else {
                halt = Halt::End;
                break;
            };
            step = next;
            left -= u64::from(!skip_conflicts || turns.contains(mark));
            if breakpoints.iter().any(|breakpoint| breakpoint == mark) {
                halt = Halt::Breakpoint;
            }
        }
        self.go(&Target::Step(step as u64));
        halt
    }
}
