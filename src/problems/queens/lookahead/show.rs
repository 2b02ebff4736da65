//! Looking ahead as data, variables and a picture.

use super::domains::{Domains, members};
use super::{Lookahead, RowOrder, narration};
use crate::problems::queens::board::Touch;
use crate::problems::queens::chessboard::{Chessboard, Outlook};
use crate::problems::queens::narration::describe;
use crate::problems::queens::picture;
use crate::search::{Answer, Choice, Event, Goal, Kind, Reason, Snapshot, Square, Step};
use crate::show::{About, Cell, Frame, Layout, Light, Scene, Show, Variable, View, numbered};

impl Lookahead {
    /// The safe squares of the call that placed the last queen.
    pub(super) fn safe_before_place(&self) -> &Domains {
        self.callers.last().unwrap_or(&self.safe)
    }

    /// Those of the running call.
    fn safe_at(&self, event: Event) -> &Domains {
        match event {
            Event::Place(_) => self.safe_before_place(),
            _ => &self.safe,
        }
    }

    /// The square that a step has checked ahead from.
    fn tried(&self, event: Event) -> Option<Square> {
        let touch = self.board.touch(event)?;
        (touch.kind != Kind::Backtrack).then_some(touch.square)
    }

    fn picture(&self, event: Event) -> Chessboard {
        let mut picture = picture::of(&self.board, event, false);
        let struck = self
            .tried(event)
            .map(|queen| self.safe_at(event).struck_by(queen));
        let mut outlook = Outlook {
            order: self.order,
            struck: struck.unwrap_or_default(),
            emptied: None,
        };
        if let Event::Conflict(col) = event {
            outlook.emptied = self.emptied_by(col);
            picture.dead_end = self.ends_dead_end(col);
        }
        let is_refused = |square: &Square| self.emptied_by(square.col).is_some();
        (picture.refused, picture.explored) = picture.explored.into_iter().partition(is_refused);
        picture.outlook = Some(outlook);
        picture
    }
}

/// A cell for each empty row, with its number of safe squares.
fn counts(safe: &Domains, mark: impl Fn(usize) -> Option<Kind>) -> Vec<Cell> {
    let cell = |row| Cell {
        index: Some(row),
        mark: mark(row),
        light: Some(Light::Line(Reason::Row, row as i32)),
        ..Cell::new(safe.count(row))
    };
    safe.rows().map(cell).collect()
}

fn candidates(safe: &Domains, row: usize, touch: Option<Touch>) -> Vec<Cell> {
    let cell = |col| Cell {
        mark: touch
            .filter(|touch| touch.square.col == col)
            .map(|touch| touch.kind),
        light: Some(Light::Square(Square::new(row, col))),
        ..Cell::new(col)
    };
    members(safe.columns(row)).map(cell).collect()
}

impl Show for Lookahead {
    fn choice(&self, col: usize) -> Choice {
        self.board.square(col).into()
    }

    fn label(&self, col: usize) -> String {
        match self.order {
            RowOrder::Top => col.to_string(),
            RowOrder::Fewest => format!("{},{col}", self.board.row),
        }
    }

    fn levels(&self) -> Vec<String> {
        match self.order {
            RowOrder::Top => self.board.levels(),
            RowOrder::Fewest => numbered("queen", 1..=self.safe.rows().count()),
        }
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
            step.attackers = step.reason.map(|_| Vec::new());
            step.emptied = step.reason.and_then(|_| self.emptied_by(col));
        }
    }

    fn complete(&self, snapshot: &mut Snapshot) {
        snapshot.queens = Some(self.board.columns());
    }

    fn narrate(&self, event: Event) -> String {
        narration::narrate(self, event)
    }

    /// A question keeps the safe squares, since it asks what follows from them.
    fn describe(&self) -> Vec<String> {
        let mut lines = describe(&self.board, true);
        if self.order == RowOrder::Fewest && self.board.placed.len() > 1 {
            let rows = self.board.placed.iter().map(|queen| queen.row.to_string());
            let rows: Vec<String> = rows.collect();
            lines.push(format!("Rows in the order filled: {}.", rows.join(", ")));
        }
        lines
    }

    fn order(&self) -> &'static str {
        match self.order {
            RowOrder::Top => {
                "This method tries a row's safe squares from the left, and refuses one that would \
                 leave another row with none."
            }
            RowOrder::Fewest => {
                "This method tries the safe squares of the row with fewest, from the left, and \
                 refuses one that would leave another row with none."
            }
        }
    }

    fn proviso(&self) -> &'static str {
        self.board.proviso()
    }

    fn frame(&self, _depth: usize, choice: Option<&Choice>) -> Frame {
        let local = |Square { row, col }| format!("row={row} col={col}");
        Frame {
            local: choice.and_then(Square::of).map(local).unwrap_or_default(),
            ..Frame::default()
        }
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        let (safe, touch) = (self.safe_at(event), self.board.touch(event));
        let row = touch.map_or(self.board.row, |touch| touch.square.row);
        let left = touch.map(|Touch { kind, square }| {
            let mut left = *safe;
            left.prune(square);
            let is_marked = |row| match kind {
                Kind::Place => left.count(row) < safe.count(row),
                _ => left.count(row) == 0,
            };
            counts(&left, |row| is_marked(row).then_some(kind))
        });
        vec![
            Variable::new("safe", Layout::Array, counts(safe, |_| None)).noted("how many, by row"),
            Variable::new("safe[row]", Layout::List, candidates(safe, row, touch)),
            Variable::new("left", Layout::Array, left.unwrap_or_default())
                .noted("how many, by row"),
        ]
    }

    /// A candidate is checked against every safe square of the other rows.
    fn cost(&self, event: Event) -> Option<u64> {
        let safe = self.safe_at(event);
        let checked = |queen| {
            safe.rows_beside(queen)
                .map(|row| safe.count(row))
                .sum::<u32>()
        };
        Some(self.tried(event).map_or(0, checked).into())
    }

    fn about(&self, goal: Goal) -> About {
        About {
            cost: match self.order {
                RowOrder::Top => "Forward checking: O(n!) time, O(n^2) a queen",
                RowOrder::Fewest => "Minimum remaining values: O(n!) time, O(n^2) a queen",
            },
            ..self.board.about(goal)
        }
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        self.picture(event).draw(view)
    }
}
