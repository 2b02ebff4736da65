//! Backtracking as the textbook has it: a problem's rules, the walk, and its steps. No pictures.

mod counts;
mod position;
mod problem;
mod square;
mod step;
mod walk;

pub use counts::{Counts, Kind};
pub(crate) use position::{Event, Goal, Position};
pub(crate) use problem::Problem;
pub(crate) use square::Square;
pub use step::{Answer, Attacker, Choice, Item, Reason, Snapshot, Step};
pub(crate) use walk::{Until, Walk};
