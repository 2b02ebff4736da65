//! The runs that have been made of one program.
//!
//! A run takes time and another thread, and Rust cannot wait for it. So the judge asks the lab, and
//! if the run has not been made, gives up with the order for it and is started again afterwards.

use std::cell::OnceCell;
use std::rc::Rc;

use super::code::Code;
use super::course::{Course, Sought, find_board};
use super::trace::{Trace, Truths, Value, Values};
use super::wire::{Cause, Failure, Order, Traced};

const EVENTS_IF_ENDLESS: usize = 200_000;

/// A result, or the run that is needed first.
pub(crate) type Awaited<T> = Result<T, Box<Order>>;

pub(crate) struct Run {
    pub order: Order,
    pub traced: Traced,
    pub trace: Trace,
    board: OnceCell<Option<Rc<Course>>>,
}

pub(crate) struct Lab {
    pub code: Code,
    /// How its language spells false and true.
    truths: Truths,
    runs: Vec<Rc<Run>>,
}

impl Lab {
    pub(crate) fn new(source: &str, language: &str) -> Self {
        Self {
            truths: if language == "python" {
                ["False", "True"]
            } else {
                ["false", "true"]
            },
            code: Code::new(source),
            runs: Vec::new(),
        }
    }

    pub(crate) fn run(&self, order: Order) -> Awaited<Rc<Run>> {
        let made = self.runs.iter().find(|run| run.order == order);
        made.cloned().ok_or(Box::new(order))
    }

    /// It is first run unrecorded, which is quick. If that does not end, the start of it is enough.
    pub(crate) fn record(&self, order: Order) -> Awaited<Rc<Run>> {
        let is_endless = self.run(order.clone())?.cause() == Some(Cause::Time);
        self.run(Order {
            record: true,
            most_events: is_endless.then_some(EVENTS_IF_ENDLESS),
            ..order
        })
    }

    pub(crate) fn add(
        &mut self,
        order: Order,
        mut traced: Traced,
        events: &[i32],
        values: Vec<i32>,
    ) {
        let texts = std::mem::take(&mut traced.texts);
        let mut trace = Trace::new(events, Values::new(values, texts, self.truths));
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
        self.runs
            .retain(|run| !run.order.record || Rc::strong_count(run) > 1);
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
        let find = || find_board(&self.trace, code, sought).map(Rc::new);
        self.board.get_or_init(find).clone()
    }
}
