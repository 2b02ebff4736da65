//! Queens placed by hand, which may break any rule.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::chessboard::{Chessboard, Happening};
use super::lines::clashes;
use super::{MAX_N, given, narration};
use crate::read;
use crate::read::Error;
use crate::search::Square;
use crate::show::{Scene, View, counted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Placement {
    pub n: usize,
    /// In the order they were placed.
    pub queens: Vec<Square>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Judgement {
    /// Why the search cannot take these queens, if it cannot.
    pub objection: Option<String>,
    pub sentence: String,
    /// The board as lines of text, for a screen reader.
    pub description: Vec<String>,
    /// The queens as a link writes them.
    pub written: String,
}

/// More than any solution has, and few enough that their clashes can be drawn.
const MAX_QUEENS: usize = 2 * MAX_N;

impl Placement {
    /// A pasted board. `n` is the size to assume if the text implies none.
    pub(crate) fn read(text: &str, n: usize) -> Result<Self, Error> {
        let position = read::position(text, n, &mut read::Report::default())
            .map_err(|cause| Error::new("board", cause))?;
        let queens = position
            .queens
            .iter()
            .map(|&(row, col)| Square::new(row, col))
            .collect();
        Self {
            n: position.n,
            queens,
        }
        .checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        let fits = |queen: &Square| queen.row < self.n && queen.col < self.n;
        if !(1..=MAX_N).contains(&self.n) || !self.queens.iter().all(fits) {
            let cause = format!("expected a board of 1 to {MAX_N} rows, with every queen on it.");
            return Err(Error::new("board", cause));
        }
        if self.queens.len() > MAX_QUEENS {
            let allowed = format!("at most {MAX_QUEENS} queens");
            return Err(Error::expected(
                "board",
                &allowed,
                &self.queens.len().to_string(),
            ));
        }
        Ok(self)
    }

    /// The latest attack between two of the queens, as a sentence.
    fn clash(&self) -> Option<String> {
        let (one, other) = clashes(&self.queens).pop()?;
        let attack = narration::attack(one, one.line_to(other)?);
        Some(format!("Conflict at {other}: {attack}."))
    }

    /// Why no search can start from these queens, if none can.
    pub(crate) fn objection(&self) -> Option<String> {
        Some(format!("{} Lift one of the two first.", self.clash()?))
    }

    pub(crate) fn judge(&self) -> Judgement {
        let clash = self.clash();
        let placed = self.queens.len();
        let sentence = match &clash {
            Some(clash) => clash.clone(),
            None if placed == self.n => {
                "Solution: every row has a queen, and no two attack each other.".into()
            }
            None if placed == 0 => "Choose a square to place a queen, and again to lift it.".into(),
            None => format!(
                "{} placed and none attacked; {} to go.",
                counted(placed as u64, "queen"),
                self.n - placed
            ),
        };
        let description = match clash {
            Some(_) => self
                .queens
                .iter()
                .map(|queen| format!("Queen at {queen}."))
                .collect(),
            None => {
                let mut board = Board::new(self.n, Vec::new());
                board.placed.clone_from(&self.queens);
                narration::describe(&board, true)
            }
        };
        Judgement {
            objection: self.objection(),
            sentence,
            description,
            written: given::write(&self.queens),
        }
    }

    pub(crate) fn draw(self, view: &View) -> Scene {
        let mut board = Chessboard::of(self.n, self.queens);
        board.happening = match board.queens.last() {
            _ if view.thumbnail => Happening::Nothing,
            _ if board.clashes.is_empty() && board.queens.len() == board.n => Happening::Solution,
            Some(&latest) => Happening::Place(latest),
            None => Happening::Nothing,
        };
        board.draw(view)
    }
}
