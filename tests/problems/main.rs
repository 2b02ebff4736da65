//! The six problems beside N-Queens, through the public API.

mod input;
mod solvers;
mod steps;
