//! Sudoku: pick an empty cell, and try each digit in it.

mod board;
mod narration;
mod picture;

use std::ops::Range;

use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read::Input;
use crate::search::{Answer, Choice, Event, Goal, Problem, Reason, Square};
use crate::show::{
    About, Cell, Frame, Layout, Light, Scene, Show, Variable, View, numbered, tiles,
};
use board::{Board, COLUMN, ROW, Site, UNITS};

const DEFAULT_GRID: &str =
    "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";

pub(super) const ENTRY: Entry = Entry {
    id: "sudoku",
    name: "Sudoku",
    fields: &[
        Field::new("grid", "Grid", Input::Sudoku, DEFAULT_GRID),
        Field::method("first-empty"),
        Field::goal(Goal::First),
    ],
    methods: &[
        Method::new("first-empty", "First empty", |fields| start(fields, false)),
        Method::new("fewest", "Fewest (MRV)", |fields| start(fields, true)),
    ],
    max_counted_n: None,
};

fn start(fields: &mut Fields, fewest: bool) -> Started {
    let board = fields.read("grid", Board::read)?;
    let is_empty = |&site: &Site| board.digit(site) == 0;
    let blanks: Vec<Site> = board.sites().filter(is_empty).collect();
    let mut sudoku = Sudoku {
        board,
        order: blanks.clone(),
        blanks,
        filled: 0,
        fewest,
    };
    sudoku.pick_cell();
    Ok(walk(sudoku, fields.goal()?))
}

/// A candidate is a digit.
#[derive(Clone)]
struct Sudoku {
    board: Board,
    /// The cells without a clue, row by row.
    blanks: Vec<Site>,
    /// The cells filled, oldest first, and then the one being filled. `first-empty` follows
    /// `blanks`, and `fewest` rewrites this as it goes.
    order: Vec<Site>,
    filled: usize,
    fewest: bool,
}

impl Sudoku {
    /// The cell being filled. There is none once the grid is full.
    fn cell(&self) -> Site {
        self.order[self.filled]
    }

    fn pick_cell(&mut self) {
        if !self.fewest {
            return;
        }
        let mut fewest = usize::MAX;
        for &site in &self.blanks {
            if self.board.digit(site) == 0 && self.board.count_legal(site) < fewest {
                fewest = self.board.count_legal(site);
                self.order[self.filled] = site;
            }
        }
    }

    /// Whether the step refuses the last digit of a cell that none fits.
    fn is_dead_end(&self, event: Event) -> bool {
        event == Event::Conflict(self.board.n) && self.board.count_legal(self.cell()) == 0
    }

    /// The cell that a step concerns, and its digit.
    fn touched(&self, event: Event) -> Option<(Site, u8)> {
        let depth = self.filled - usize::from(matches!(event, Event::Place(_)));
        let digit = event.candidate()? as u8;
        Some((self.order[depth], digit))
    }
}

fn choice(site: Site, digit: u8) -> Choice {
    let Square { row, col } = site.square();
    Choice::Digit { row, col, digit }
}

impl Problem for Sudoku {
    fn candidates(&self) -> Range<usize> {
        1..if self.solved() { 1 } else { self.board.n + 1 }
    }

    fn conflict(&self, digit: usize) -> Option<Reason> {
        let (board, cell, bit) = (&self.board, self.cell(), 1 << digit);
        if board.taken(cell) & bit == 0 {
            None
        } else if board.mask(cell, ROW) & bit != 0 {
            Some(Reason::Row)
        } else if board.mask(cell, COLUMN) & bit != 0 {
            Some(Reason::Column)
        } else {
            Some(Reason::Box)
        }
    }

    fn place(&mut self, digit: usize) {
        self.board.write(self.cell(), digit as u8);
        self.filled += 1;
        self.pick_cell();
    }

    fn take_back(&mut self, digit: usize) {
        self.filled -= 1;
        self.board.erase(self.cell(), digit as u8);
    }

    fn solved(&self) -> bool {
        self.filled == self.order.len()
    }
}

impl Show for Sudoku {
    fn choice(&self, digit: usize) -> Choice {
        choice(self.cell(), digit as u8)
    }

    fn label(&self, digit: usize) -> String {
        digit.to_string()
    }

    fn levels(&self) -> Vec<String> {
        if self.fewest {
            // Each branch picks its own cells.
            return numbered("cell", 1..=self.blanks.len());
        }
        let name = |site: &Site| format!("cell {}", site.square());
        self.blanks.iter().map(name).collect()
    }

    fn path(&self) -> Vec<Choice> {
        let guess = |&site: &Site| choice(site, self.board.digit(site));
        self.order[..self.filled].iter().map(guess).collect()
    }

    fn answer(&self) -> Answer {
        Answer::Text(self.board.rows().join(""))
    }

    fn narrate(&self, event: Event) -> String {
        narration::narrate(self, event)
    }

    fn describe(&self) -> Vec<String> {
        narration::describe(self)
    }

    fn order(&self) -> &'static str {
        "The search tries digits from 1 up, and places the first that fits."
    }

    fn frame(&self, _depth: usize, choice: Option<&Choice>) -> Frame {
        Frame {
            arguments: String::new(),
            local: match choice {
                Some(Choice::Digit { row, col, digit }) => {
                    format!("row={row} col={col} digit={digit}")
                }
                _ => String::new(),
            },
            ..Frame::default()
        }
    }

    /// The three lists that the digit is tested against.
    fn variables(&self, event: Event) -> Vec<Variable> {
        const NAMES: [&str; 3] = ["board[row]", "column(col)", "box(row, col)"];
        let first = self.order.first().filter(|_| event == Event::Start);
        let Some((site, tried)) = self.touched(event).or(first.map(|&site| (site, 0))) else {
            // The call that finds the grid full has no cell.
            let unset = |name| Variable::new(name, Layout::Set, Vec::new());
            return NAMES.map(unset).into();
        };
        let refused_by = match event {
            Event::Conflict(digit) => self.conflict(digit),
            _ => None,
        };
        let mut variables = Vec::new();
        for (unit, name) in NAMES.into_iter().enumerate() {
            let is_read = refused_by.is_none_or(|reason| reason == UNITS[unit]);
            let cell = |digit: u8| {
                let holder = self.board.find(site, unit, digit);
                let mark = event.kind().filter(|_| digit == tried && is_read);
                (holder.is_some() || mark.is_some()).then(|| Cell {
                    faint: holder.is_none(),
                    mark,
                    light: holder.map(Light::Square),
                    ..Cell::new(digit)
                })
            };
            let cells = (1..=self.board.n as u8).filter_map(cell).collect();
            let note = board::unit_name(site, unit);
            variables.push(Variable::new(name, Layout::Set, cells).noted(note));
        }
        variables
    }

    fn about(&self, goal: Goal) -> About {
        let is_full_size = self.board.n == 9;
        About {
            known_as: (is_full_size && goal == Goal::First).then_some("LeetCode 37, Sudoku Solver"),
            cost: match is_full_size {
                true => "O(9^m) time and O(m) stack, for m empty cells",
                false => "O(4^m) time and O(m) stack, for m empty cells",
            },
            ..About::default()
        }
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::draw(self, tiles::shown(event, view), view)
    }
}
