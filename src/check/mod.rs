//! Checking a learner's own program: judging it, and replaying its run.
//!
//! A tracer records a `trace`, in which a `tree` of steps is found. The `verdict` asks for runs
//! until it is sure, and a `replay` plays one of them. If it is wrong, a `fix` is searched for.
//! A `session` is the way in to all that.

mod code;
mod exercise;
mod fix;
mod json;
mod launch;
mod paste;
mod picture;
mod places;
mod protocol;
mod queens;
mod replay;
mod runs;
mod session;
#[cfg(test)]
mod tests;
mod trace;
mod tree;
mod verdict;

pub(crate) use exercise::{Exercise, Parameters, RunFacts, SolutionRun};
pub(crate) use fix::{Edit, FixRequest, FixSearch};
pub(crate) use places::{FileLine, Part, Places};
pub(crate) use protocol::{NextRun, RunResult};
pub(crate) use session::{Check, CheckRequest, Editable, Report, SavedRecording, ShownRun, reopen};
