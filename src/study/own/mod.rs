//! A learner's own program: following its run on the board, and judging it.
//!
//! A tracer records a `trace`, in which a `course` of steps is found. The `judge` asks for runs
//! until it has a verdict, and a `replay` plays one of them. The `exam` is the door to all that.

mod code;
mod course;
mod exam;
mod judge;
mod lab;
mod launch;
mod replay;
#[cfg(test)]
mod tests;
mod trace;
mod wire;

pub(crate) use exam::{Exam, OnShow, Reopening, Report, Request, reopen};
pub(crate) use wire::{Order, Traced};
