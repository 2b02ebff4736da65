//! Backtracking as a step iterator that runs both ways, records nothing, and seeks by counting.
//!
//! A [`Setup`] says what to search, and a [`Search`] walks it one [`Step`] at a time.
//! [`solve_n_queens`] gives just the boards.
//!
//! ```
//! use queenstep::{Search, Setup};
//!
//! let mut search = Search::new(Setup::queens(8)?);
//! search.seek(982)?;
//! assert_eq!(search.snapshot().counts.solutions, 1);
//! assert_eq!(search.total_steps()?, 17_868);
//! # Ok::<(), queenstep::Error>(())
//! ```

#![warn(missing_docs)]
// Pictures and the page's other needs are compiled and tested without a browser, but only the
// binding calls them. The lint runs with the binding on.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod counts;
mod debugger;
mod error;
mod inspect;
mod link;
mod mistakes;
mod problem;
mod problems;
mod read;
mod run;
mod scene;
mod search;
mod seek;
mod setup;
mod square;
mod step;
mod study;
mod tree;
mod walk;
#[cfg(feature = "web")]
mod web;
mod words;

pub use counts::{Counts, Kind};
pub use error::Error;
pub use problems::queens::solve_n_queens;
pub use search::Search;
pub use setup::Setup;
pub use step::{Answer, Attacker, Choice, Item, Reason, Snapshot, Step};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
