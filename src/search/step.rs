//! A step and a snapshot as programs see them: plain data.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Counts, Kind};

/// One numbered step of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// Its number. The first step is 1.
    pub step: u64,
    /// What it does.
    pub kind: Kind,
    /// N-Queens: the square's row, from 0 at the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<usize>,
    /// N-Queens: the square's column, from 0 at the left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub col: Option<usize>,
    /// N-Queens: every queen that attacks a refused square, top row first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attackers: Option<Vec<Attacker>>,
    /// Other problems: what is placed, refused or taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// The first rule that refuses the choice. In N-Queens, only a wipeout has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// N-Queens: the top row that a wipeout would leave with no safe square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emptied: Option<usize>,
    /// The answer that a solution step records.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Answer>,
}

impl Step {
    pub(crate) fn bare(step: u64, kind: Kind) -> Self {
        Self {
            step,
            kind,
            row: None,
            col: None,
            attackers: None,
            choice: None,
            reason: None,
            emptied: None,
            solution: None,
        }
    }
}

/// The whole state of a search at one step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Snapshot {
    /// The problem's id, such as `queens`.
    pub problem: &'static str,
    /// How many steps have been taken.
    pub step: u64,
    /// Whether this is the last step.
    pub done: bool,
    /// The step just taken; none at step 0.
    pub last: Option<Step>,
    /// The choices that stand, oldest first. Givens and clues are not choices.
    pub path: Vec<Choice>,
    /// The steps so far, by kind.
    pub counts: Counts,
    /// N-Queens: each row's queen as a column, givens included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queens: Option<Vec<Option<usize>>>,
}

/// A queen that attacks a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Attacker {
    /// The queen's row.
    pub row: usize,
    /// The queen's column.
    pub col: usize,
    /// The line it attacks along: a column, diagonal or antidiagonal.
    pub line: Reason,
}

/// The rule that refuses a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The row is taken.
    Row,
    /// The column is taken.
    Column,
    /// A queen has the same row - col.
    Diagonal,
    /// A queen has the same row + col.
    Antidiagonal,
    /// The Sudoku box holds the digit.
    Box,
    /// The cell is on the path.
    Visited,
    /// The cell holds another letter.
    Letter,
    /// The item is in the permutation.
    Used,
    /// An equal item leads to the same answers.
    Duplicate,
    /// The total would pass the target.
    Overshoot,
    /// Every opening bracket is used.
    NoneLeft,
    /// There is no open bracket to close.
    Unmatched,
    /// A queen here would leave an empty row with no safe square.
    Wipeout,
}

impl Reason {
    /// As steps, links and listings write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::Antidiagonal => "antidiagonal",
            Self::Box => "box",
            Self::Visited => "visited",
            Self::Letter => "letter",
            Self::Used => "used",
            Self::Duplicate => "duplicate",
            Self::Overshoot => "overshoot",
            Self::NoneLeft => "none-left",
            Self::Unmatched => "unmatched",
            Self::Wipeout => "wipeout",
        }
    }
}

/// One decision of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Choice {
    /// A queen's square, or a cell of a word search.
    #[non_exhaustive]
    Square {
        /// From 0 at the top.
        row: usize,
        /// From 0 at the left.
        col: usize,
    },
    /// A digit in a Sudoku cell.
    #[non_exhaustive]
    Digit {
        /// From 0 at the top.
        row: usize,
        /// From 0 at the left.
        col: usize,
        /// From 1.
        digit: u8,
    },
    /// An item of a list.
    #[non_exhaustive]
    Item {
        /// Its place in the sorted list.
        index: usize,
        /// Its value.
        item: Item,
    },
    /// A bracket.
    #[non_exhaustive]
    Bracket {
        /// `(` or `)`.
        bracket: char,
    },
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square { row, col } => write!(formatter, "({row},{col})"),
            Self::Digit { row, col, digit } => write!(formatter, "{digit} at ({row},{col})"),
            Self::Item { item, .. } => item.fmt(formatter),
            Self::Bracket { bracket } => bracket.fmt(formatter),
        }
    }
}

/// A value in a list of items.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Item {
    /// In a list that holds only numbers.
    Number(f64),
    /// In any other list.
    Text(String),
}

impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

/// An answer, in the form an interview asks for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// Rows of `Q` and `.`.
    Board(Vec<String>),
    /// A Sudoku's digits, or a string of brackets.
    Text(String),
    /// The `[row, col]` cells that spell a word.
    Cells(Vec<[usize; 2]>),
    /// A permutation, subset or combination.
    Items(Vec<Item>),
}
