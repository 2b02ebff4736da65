//! The runs that have been made of one program.
//!
//! A run takes time and another thread, and Rust cannot wait for it. So the judge asks the lab, and
//! if the run has not been made, gives up with the order for it and is started again afterwards.

use std::cell::OnceCell;
use std::rc::Rc;

use super::code::Code;
use super::course::{Course, Sought, find_board};
use super::trace::{Trace, Value};
use super::wire::{Cause, Failure, Order, Traced};
use crate::search::Kind;

/// A result, or the run that is needed first.
pub(crate) type Awaited<T> = Result<T, Box<Order>>;

pub(crate) struct Run {
    order: Order,
    pub traced: Traced,
    pub trace: Trace,
    board: OnceCell<Option<Rc<Course>>>,
}

pub(crate) struct Lab {
    pub code: Code,
    runs: Vec<Rc<Run>>,
}

impl Lab {
    pub(crate) fn new(source: &str) -> Self {
        Self {
            code: Code::new(source),
            runs: Vec::new(),
        }
    }

    pub(crate) fn run(&self, order: Order) -> Awaited<Rc<Run>> {
        let made = self.runs.iter().find(|run| run.order == order);
        made.cloned().ok_or(Box::new(order))
    }

    pub(crate) fn add(
        &mut self,
        order: Order,
        mut traced: Traced,
        events: &[i32],
        values: Vec<i32>,
    ) {
        let mut trace = Trace::new(events, values, std::mem::take(&mut traced.texts));
        if traced.failure.is_some() {
            trace.drop_unwinding();
        }
        let board = OnceCell::new();
        self.runs.push(Rc::new(Run {
            order,
            traced,
            trace,
            board,
        }));
    }

    /// A recording can be large, so only those that something else still holds are kept.
    pub(crate) fn forget_unused(&mut self) {
        self.runs.retain(|run| Rc::strong_count(run) > 1);
    }
}

impl Run {
    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.traced.failure.as_ref()
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        Some(self.failure()?.cause)
    }

    pub(crate) fn result(&self) -> Value<'_> {
        self.trace
            .values
            .get(self.traced.result.unwrap_or(usize::MAX))
    }

    /// The steps of its queens. They are looked for once.
    pub(crate) fn board(&self, code: &Code, sought: &Sought) -> Option<Rc<Course>> {
        let find = || self.find_board(code, sought).map(Rc::new);
        self.board.get_or_init(find).clone()
    }

    /// A program may go by another size than the one it is given.
    pub(crate) fn find_board(&self, code: &Code, sought: &Sought) -> Option<Course> {
        let solves = |course: &Course| course.of_kind(Kind::Solution).next().is_some();
        let as_given = find_board(&self.trace, code, sought);
        if sought.n.is_none_or(|n| n < 4) || as_given.as_ref().is_some_and(solves) {
            return as_given;
        }
        let doubtful = Sought {
            is_size_doubtful: true,
            ..sought.clone()
        };
        find_board(&self.trace, code, &doubtful)
            .filter(solves)
            .or(as_given)
    }
}
