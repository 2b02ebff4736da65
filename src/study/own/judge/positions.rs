//! The full boards that a run reaches, and whether they prove anything against it.

use super::answers::{Differences, Form};

use super::{Fault, FaultKind, Trial, boards, diagnosis};
use crate::problems::queens::lines::rows;
use crate::search::{Event, Kind, Reason};

/// Listing the solutions of a larger board would hold up the page. No recording holds them all.
const MAX_LISTED_N: usize = 9;

pub(super) struct Reached {
    pub n: usize,
    /// The steps at which it takes a board for a solution, rightly and wrongly.
    pub legal: Vec<usize>,
    pub illegal: Vec<usize>,
    pub distinct: Vec<Form>,
    /// Empty if the board is too large.
    pub expected: Vec<Form>,
    /// Whether it tries nothing after its last solution, as one that wants only a few would.
    stops_there: bool,
}

fn board_at(Trial { course, .. }: &Trial, n: usize, step: usize) -> Form {
    Form::Board(rows(n, &course.queens(course.node(step))))
}

impl Reached {
    pub(super) fn in_trial(trial: &Trial) -> Option<Self> {
        let course = &trial.course;
        let n = course.board.as_ref()?.n;
        let (legal, illegal): (Vec<usize>, _) = course
            .of_kind(Kind::Solution)
            .partition(|&step| course.is_legal(step));
        let mut distinct = Vec::new();
        for board in legal.iter().map(|&step| board_at(trial, n, step)) {
            if !distinct.contains(&board) {
                distinct.push(board);
            }
        }
        let rest = legal.last().map(|&last| &course.steps[last + 1..]);
        let stops = rest.is_some_and(|rest| {
            rest.iter()
                .all(|step| matches!(step.event, Event::Backtrack(_)))
        });
        Some(Self {
            n,
            stops_there: stops,
            legal,
            illegal,
            distinct,
            expected: if n <= MAX_LISTED_N {
                boards::solutions(n)
            } else {
                Vec::new()
            },
        })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.n <= MAX_LISTED_N && self.distinct.len() == self.expected.len()
    }

    pub(super) fn is_right(&self) -> bool {
        self.illegal.is_empty()
            && (self.is_complete() || self.stops_there && self.distinct.len() == 1)
    }

    /// A script may run its search twice, so a repeat is not held against it.
    pub(super) fn differences(&self, trial: &Trial) -> Differences {
        let wrong = self
            .illegal
            .iter()
            .map(|&step| board_at(trial, self.n, step));
        let known = self
            .distinct
            .iter()
            .filter(|_| self.n <= MAX_LISTED_N)
            .cloned();
        Differences::between(&known.chain(wrong).collect::<Vec<_>>(), &self.expected)
    }

    /// Whether a fault is beyond doubt from the positions alone. A right program may try every
    /// permutation and sift them later, search half the board, or be misread.
    pub(super) fn proves(&self, trial: &Trial, fault: &Fault) -> bool {
        let Trial {
            course,
            code,
            launch,
            ..
        } = trial;
        let is_followed = course
            .board
            .as_ref()
            .is_some_and(|board| board.is_orderly && board.sweep.is_some());
        let is_about_queens = !launch.is_fixed() || code.speaks_of_queens();
        if !is_followed || !is_about_queens {
            return false;
        }
        match fault.kind {
            FaultKind::Attacked => {
                diagnosis::has_shared_rows(trial)
                    || prunes_diagonals(trial)
                        && (!self.illegal.is_empty() || self.ends_on_illegal_board(trial))
            }
            FaultKind::Missed => {
                !self.covers_all_by_symmetry()
                    && !self.stops_there
                    && diagnosis::misses_inside(trial)
            }
            _ => true,
        }
    }

    fn ends_on_illegal_board(&self, Trial { course, .. }: &Trial) -> bool {
        let last = course
            .steps
            .iter()
            .rposition(|step| !matches!(step.event, Event::Backtrack(_)));
        let is_full = |step: usize| course.queens(course.steps[step].parent).len() + 1 == self.n;
        self.legal.is_empty() && last.is_some_and(|step| step > 0 && is_full(step))
    }

    fn covers_all_by_symmetry(&self) -> bool {
        let is_found = |rows: Vec<String>| self.distinct.contains(&Form::Board(rows));
        let has_twin = |board: &Form| match board {
            Form::Board(rows) => {
                let mirrored = rows.iter().map(|row| row.chars().rev().collect()).collect();
                is_found(rows.clone())
                    || is_found(mirrored)
                    || is_found(rows.iter().rev().cloned().collect())
            }
            Form::Text(_) => false,
        };
        !self.distinct.is_empty() && self.expected.iter().all(has_twin)
    }
}

/// Whether it ever passes over a square that only a diagonal attacks, before the last queen.
pub(super) fn prunes_diagonals(Trial { course, .. }: &Trial) -> bool {
    let Some((n, sweep)) = course
        .board
        .as_ref()
        .and_then(|board| Some((board.n, board.sweep?)))
    else {
        return false;
    };
    course.of_kind(Kind::Place).any(|node| {
        let queens = course.queens(node);
        let is_placed = |square| {
            course.children(node).any(|child| {
                course.steps[child].square == square
                    && matches!(course.steps[child].event, Event::Place(_))
            })
        };
        let is_pruned = |square| {
            let mut lines = queens
                .iter()
                .filter_map(|queen| queen.line_to(square))
                .peekable();
            lines.peek().is_some()
                && lines.all(|line| matches!(line, Reason::Diagonal | Reason::Antidiagonal))
                && !is_placed(square)
        };
        let has_gone_past = |square| {
            course.steps[node].undone.is_some()
                || course
                    .children(node)
                    .any(|child| course.steps[child].square == square)
        };
        queens.len() + 1 < n
            && (0..n)
                .map(|index| sweep.square(n, queens.len(), index))
                .any(|square| is_pruned(square) && has_gone_past(square))
    })
}
