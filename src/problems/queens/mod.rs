//! N-Queens: one queen a row, top to bottom, trying each column from the left.

pub(crate) mod board;
mod kernel;
pub(crate) mod methods;
pub(crate) mod narration;
mod picture;

use std::ops::Range;

use super::Entry;
use crate::counts::{Counts, Kind};
use crate::error::Error;
use crate::inspect::{Frame, Variable};
use crate::problem::{Problem, Show};
use crate::run::{self, Run, Until};
use crate::scene::{Scene, View};
use crate::setup::{Fields, Setup};
use crate::square::Square;
use crate::step::{Answer, Choice, Reason, Step};
use crate::walk::Event;
use board::Board;
use methods::{Arrays, Bitmask, Method, Scan, Sets};

pub(crate) const MAX_N: usize = 32;
/// The largest board whose whole search is counted in about a second.
const MAX_COUNTED_N: usize = 16;
/// The largest board whose solutions fit comfortably in memory.
const MAX_LISTED_N: usize = 13;

pub(super) const ENTRY: Entry = Entry {
    id: "queens",
    name: "N-Queens",
    defaults: &[
        ("n", "4"),
        ("method", "sets"),
        ("goal", "all"),
        ("given", ""),
    ],
    methods: &["scan", "sets", "arrays", "bitmask"],
    start,
    countable,
};

fn start(fields: &mut Fields) -> Result<Box<dyn Run>, Error> {
    let n = fields.whole("n", 1..=MAX_N)?;
    let (method, goal) = (fields.method()?, fields.goal()?);
    let board = Board::new(n, fields.read("given", |text| board::read_given(text, n))?);
    Ok(match method {
        "scan" => run::start(Queens::<Scan>::new(board), goal),
        "sets" => run::start(Queens::<Sets>::new(board), goal),
        "arrays" => run::start(Queens::<Arrays>::new(board), goal),
        _ => run::start(Queens::<Bitmask>::new(board), goal),
    })
}

fn countable(setup: &Setup) -> Result<(), Error> {
    let n = setup.start.problem().queens().map_or(0, |rows| rows.len());
    if n > MAX_COUNTED_N && setup.field("goal") == Some("all") {
        let allowed = format!("1 to {MAX_COUNTED_N} for counting a whole search");
        return Err(Error::expected("n", &allowed, &n.to_string()));
    }
    Ok(())
}

/// Every way to place `n` queens, as rows of `Q` and `.`, in search order.
///
/// `n` runs from 1 to 13. For more, step through a [`Search`](crate::Search).
///
/// ```
/// let boards = queenstep::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    solve_typed(&n.to_string())
}

pub(crate) fn solve_typed(n: &str) -> Result<Vec<Vec<String>>, Error> {
    let Some(n) = n.parse().ok().filter(|n| (1..=MAX_LISTED_N).contains(n)) else {
        let allowed = format!(
            "a whole number from 1 to {MAX_LISTED_N} (for more, use Search or countSolutions)"
        );
        return Err(Error::expected("n", &allowed, n));
    };
    let mut run = format!("n={n}&method=bitmask").parse::<Setup>()?.start;
    let mut boards = Vec::new();
    while run.advance(1, Until::End) != 0 {
        if run.at().event.kind() == Some(Kind::Solution)
            && let Answer::Board(rows) = run.problem().answer()
        {
            boards.push(rows);
        }
    }
    Ok(boards)
}

/// The board is only the record of what stands. Whether a square is safe is the method's word.
#[derive(Clone)]
struct Queens<M> {
    board: Board,
    method: M,
}

impl<M: Method> Queens<M> {
    fn new(board: Board) -> Self {
        let method = M::new(board.n, &board.given);
        Self { board, method }
    }
}

impl<M: Method> Problem for Queens<M> {
    #[inline(always)]
    fn candidates(&self) -> Range<usize> {
        0..if self.solved() { 0 } else { self.board.n }
    }

    #[inline(always)]
    fn offers(&self, col: usize) -> bool {
        self.method.offers(self.board.square(col))
    }

    #[inline(always)]
    fn conflict(&self, col: usize) -> Option<Reason> {
        self.method.attack(self.board.square(col))
    }

    #[inline(always)]
    fn place(&mut self, col: usize) {
        let queen = self.board.place(col);
        self.method.place(queen, self.board.row);
    }

    #[inline(always)]
    fn take_back(&mut self, _col: usize) {
        if let Some(queen) = self.board.take_back() {
            self.method.take_back(queen);
        }
    }

    #[inline(always)]
    fn solved(&self) -> bool {
        self.board.is_full()
    }

    fn tally(&self) -> Option<Counts> {
        self.board.tally(M::TRIES_EVERY_SQUARE)
    }

    fn mirror(&self) -> Option<usize> {
        self.board.given.is_empty().then_some(self.board.n - 1)
    }
}

impl<M: Method> Show for Queens<M> {
    fn choice(&self, col: usize) -> Choice {
        self.board.square(col).into()
    }

    fn path(&self) -> Vec<Choice> {
        self.board
            .placed
            .iter()
            .map(|&queen| queen.into())
            .collect()
    }

    fn answer(&self) -> Answer {
        Answer::Board(self.board.rows())
    }

    fn restate(&self, step: &mut Step) {
        if let Some(Choice::Square { row, col }) = step.choice.take() {
            (step.row, step.col) = (Some(row), Some(col));
            let attackers = |_| self.board.attackers(Square::new(row, col));
            step.attackers = step.reason.take().map(attackers);
        }
    }

    fn queens(&self) -> Option<Vec<Option<usize>>> {
        Some(self.board.columns())
    }

    fn narrate(&self, event: Event) -> String {
        narration::narrate(&self.board, event, M::TRIES_EVERY_SQUARE)
    }

    fn describe(&self) -> Vec<String> {
        narration::describe(&self.board)
    }

    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame {
        let row = self
            .board
            .placed
            .get(depth)
            .map_or(self.board.row, |queen| queen.row);
        Frame::of_row(row, choice.and_then(Square::of).map(|square| square.col))
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        self.method.variables(&self.board, self.board.touch(event))
    }

    fn cost(&self, event: Event) -> Option<u64> {
        Some(self.method.cost(&self.board, event))
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::of(&self.board, event, M::TRIES_EVERY_SQUARE).draw(view)
    }
}
