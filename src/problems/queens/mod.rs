//! N-Queens: one queen a row, trying its columns from the left. The four methods here fill the
//! rows from the top and place the same queens. Those in `lookahead` prune more.

mod board;
pub(crate) mod census;
pub(crate) mod chessboard;
pub(crate) mod families;
pub(crate) mod given;
mod kernel;
pub(crate) mod lines;
mod lookahead;
mod methods;
pub(crate) mod narration;
mod picture;
pub(crate) mod placement;
pub(crate) mod solve;
#[cfg(test)]
mod tests;
pub(crate) mod variables;

use std::ops::Range;

use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read::{Error, Input};
use crate::search::{Answer, Choice, Counts, Event, Goal, Problem, Reason, Snapshot, Square, Step};
use crate::show::{About, Frame, Scene, Show, Variable, View};
use board::Board;
use lookahead::{Lookahead, RowOrder};
use methods::{Arrays, Bitmask, Safety, Scan, Sets};

pub(crate) const MAX_N: usize = 32;
/// The largest board whose whole search is counted in about a second.
const MAX_COUNTED_N: usize = 16;

pub(crate) const ENTRY: Entry = Entry {
    id: "queens",
    name: "N-Queens",
    fields: &[
        Field::new("n", "n", Input::Whole, "4").up_to(MAX_N),
        Field::method("sets"),
        Field::goal(Goal::All),
        Field::new("given", "Given queens", Input::Squares, ""),
    ],
    methods: &[
        method::<Scan>("scan", "Scan"),
        method::<Sets>("sets", "Sets"),
        method::<Arrays>("arrays", "Arrays"),
        method::<Bitmask>("bitmask", "Bitmask"),
        looking_ahead("forward", "Forward", |fields| {
            start_ahead(fields, RowOrder::Top)
        }),
        looking_ahead("fewest", "Fewest (MRV)", |fields| {
            start_ahead(fields, RowOrder::Fewest)
        }),
    ],
    max_counted_n: Some(MAX_COUNTED_N),
};

const fn method<S: Safety>(id: &'static str, name: &'static str) -> Method {
    Method {
        numbering: S::NUMBERING,
        cost_unit: Some(S::COST_UNIT),
        ..Method::new(id, name, start::<S>)
    }
}

const fn looking_ahead(
    id: &'static str,
    name: &'static str,
    start: fn(&mut Fields) -> Started,
) -> Method {
    Method {
        cost_unit: Some("squares checked"),
        ..Method::new(id, name, start)
    }
}

fn start<S: Safety>(fields: &mut Fields) -> Started {
    let (board, goal) = read(fields)?;
    Ok(walk(Queens::<S>::new(board), goal))
}

fn start_ahead(fields: &mut Fields, order: RowOrder) -> Started {
    let (board, goal) = read(fields)?;
    Ok(walk(Lookahead::new(board, order), goal))
}

fn read(fields: &mut Fields) -> Result<(Board, Goal), Error> {
    let (n, goal) = (fields.whole("n")?, fields.goal()?);
    let given = fields.read("given", |text| given::read(text, n))?;
    Ok((Board::new(n, given), goal))
}

/// The board is only the record of what stands. The method decides whether a square is safe.
#[derive(Clone)]
struct Queens<S> {
    board: Board,
    method: S,
}

impl<S: Safety> Queens<S> {
    fn new(board: Board) -> Self {
        let method = S::new(board.n, &board.given);
        Self { board, method }
    }
}

impl<S: Safety> Problem for Queens<S> {
    fn candidates(&self) -> Range<usize> {
        0..if self.solved() { 0 } else { self.board.n }
    }

    fn offers(&self, col: usize) -> bool {
        self.method.offers(self.board.square(col))
    }

    fn conflict(&self, col: usize) -> Option<Reason> {
        self.method.attack(self.board.square(col))
    }

    fn place(&mut self, col: usize) {
        let queen = self.board.place(col);
        self.method.place(queen, self.board.row);
    }

    fn take_back(&mut self, _col: usize) {
        if let Some(queen) = self.board.take_back() {
            self.method.take_back(queen);
        }
    }

    fn solved(&self) -> bool {
        self.board.is_full()
    }

    fn is_quick_to_count(&self) -> bool {
        self.board.n <= MAX_COUNTED_N
    }

    fn tally(&self) -> Option<Counts> {
        S::tally(&self.board)
    }

    fn mirror(&self) -> Option<usize> {
        (S::IS_SYMMETRIC && self.board.given.is_empty()).then_some(self.board.n - 1)
    }
}

impl<S: Safety> Show for Queens<S> {
    fn choice(&self, col: usize) -> Choice {
        self.board.square(col).into()
    }

    fn label(&self, col: usize) -> String {
        col.to_string()
    }

    fn levels(&self) -> Vec<String> {
        self.board.levels()
    }

    fn path(&self) -> Vec<Choice> {
        self.board.path()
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

    fn pack(&self, event: Event, records: &mut Vec<[u8; 4]>) -> bool {
        self.board.pack(event, records)
    }

    fn complete(&self, snapshot: &mut Snapshot) {
        snapshot.queens = Some(self.board.columns());
    }

    fn narrate(&self, event: Event) -> String {
        narration::narrate(&self.board, event, S::TRIES_EVERY_SQUARE)
    }

    fn describe(&self) -> Vec<String> {
        narration::describe(&self.board, true)
    }

    fn describe_for_quiz(&self) -> Vec<String> {
        narration::describe(&self.board, false)
    }

    fn order(&self) -> &'static str {
        match S::TRIES_EVERY_SQUARE {
            true => "The search tries each square of a row from the left, attacked or not.",
            false => "This method tries only the safe squares of a row, from the left.",
        }
    }

    fn proviso(&self) -> &'static str {
        self.board.proviso()
    }

    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame {
        let row = self
            .board
            .placed
            .get(depth)
            .map_or(self.board.row, |queen| queen.row);
        variables::frame(row, choice.and_then(Square::of).map(|square| square.col))
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        self.method.variables(&self.board, self.board.touch(event))
    }

    fn cost(&self, event: Event) -> Option<u64> {
        Some(self.method.cost(&self.board, event))
    }

    fn about(&self, goal: Goal) -> About {
        self.board.about(goal)
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::of(&self.board, event, S::TRIES_EVERY_SQUARE).draw(view)
    }
}
