//! What can be asked at a step, and which replies answer it.

use super::Reply;
use crate::play::{Search, Source};
use crate::problems::queens;
use crate::search::{Choice, Event, Kind, Reason, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    /// Where does the next queen land?
    Landing,
    /// Which queen attacks this square?
    Attacker,
    /// Which row would a queen on this square leave with no safe square?
    Wipeout,
    /// Where does the search resume after this dead end?
    Resumption,
    /// For the other problems: what is chosen next?
    Choice,
}

pub(super) struct Question {
    pub topic: Topic,
    /// The search at the step where it is asked, and at the one that answers it.
    pub before: Search,
    pub after: Search,
}

/// The search at its next step that is not of the `passed` kind.
fn next_but(search: &Search, passed: Kind) -> Option<Search> {
    let mut ahead = search.clone();
    ahead.find(|step| step.kind != passed)?;
    Some(ahead)
}

impl Question {
    /// What could be asked at this step.
    pub(super) fn at(search: &Search) -> Option<Self> {
        let ask = |topic, after| Self {
            topic,
            before: search.clone(),
            after,
        };
        let problem = search.walk.problem();
        let offered = search.walk.offered();
        let turn = next_but(search, Kind::Conflict)?;
        let at_conflict = matches!(search.at().event, Event::Conflict(_));
        if search.setup.entry.id != queens::ENTRY.id {
            let is_idle = at_conflict || offered.is_empty() || turn.at().event == Event::Solution;
            return (!is_idle).then(|| ask(Topic::Choice, turn));
        }
        let stuck = !problem.solved() && offered.iter().all(|&col| problem.conflict(col).is_some());
        match (search.walk.upcoming()?, turn.at().event) {
            (Event::Backtrack(_), _) if stuck => {
                Some(ask(Topic::Resumption, next_but(search, Kind::Backtrack)?))
            }
            (_, Event::Place(_)) if !at_conflict => Some(ask(Topic::Landing, turn)),
            (Event::Conflict(col), _) if problem.conflict(col) == Some(Reason::Wipeout) => {
                let question = ask(Topic::Wipeout, next_but(search, Kind::Solution)?);
                (question.right_replies() != question.replies()).then_some(question)
            }
            // With one queen on the board there is nothing to choose between.
            (Event::Conflict(_), _) if search.at().path.len() > 1 => {
                Some(ask(Topic::Attacker, next_but(search, Kind::Solution)?))
            }
            _ => None,
        }
    }

    pub(super) fn step(&self) -> u64 {
        self.before.at().step()
    }

    pub(super) fn answer_step(&self) -> u64 {
        self.after.at().step()
    }

    /// The first candidate of the node where it is asked. At a dead end it may not be offered.
    pub(super) fn first_choice(&self) -> Choice {
        let problem = self.before.walk.problem();
        let first = self.before.walk.offered().first().copied();
        problem.choice(first.unwrap_or(problem.candidates().start))
    }

    /// The row that a search for queens is filling.
    pub(super) fn row(&self) -> usize {
        Square::of(&self.first_choice()).map_or(0, |square| square.row)
    }

    /// The rows that such a search has been through: its queens' own, and the givens' above it.
    pub(super) fn earlier_rows(&self) -> Vec<usize> {
        let snapshot = self.before.snapshot();
        let columns = snapshot.queens.unwrap_or_default();
        let mut rows: Vec<usize> = (0..columns.len().min(self.row())).collect();
        rows.retain(|&row| columns[row].is_some());
        let own = snapshot
            .path
            .iter()
            .filter_map(Square::of)
            .map(|queen| queen.row);
        rows.extend(own.filter(|&row| row > self.row()));
        rows
    }

    /// The squares of a row that would still be safe with a queen on the square in question.
    pub(super) fn spared_in(&self, row: usize) -> Vec<Square> {
        let columns = self.before.snapshot().queens.unwrap_or_default();
        let queen = |(row, col): (usize, &Option<usize>)| Some(Square::new(row, (*col)?));
        let standing = columns.iter().enumerate().filter_map(queen);
        let queens: Vec<Square> = standing.chain(self.target()).collect();
        let is_safe = |square: &Square| queens.iter().all(|queen| queen.line_to(*square).is_none());
        (0..columns.len())
            .map(|col| Square::new(row, col))
            .filter(is_safe)
            .collect()
    }

    /// The square that the answering step concerns.
    pub(super) fn target(&self) -> Option<Square> {
        Square::of(&self.after.choice()?)
    }

    /// The square that the question is about, if it names one.
    pub(super) fn focus(&self) -> Option<Square> {
        match (self.topic, self.first_choice()) {
            (Topic::Attacker | Topic::Wipeout, _) => self.target(),
            (_, Choice::Digit { row, col, .. }) => Some(Square::new(row, col)),
            _ => None,
        }
    }

    /// A candidate as it is chosen: by its square, if it has one.
    pub(super) fn reply_for(&self, candidate: usize) -> Reply {
        match self.before.walk.problem().choice(candidate) {
            Choice::Square { row, col } => Reply::Square(Square::new(row, col)),
            _ => Reply::Candidate(candidate),
        }
    }

    /// Every reply that is an answer, right or wrong. Any other is a stray tap.
    pub(super) fn replies(&self) -> Vec<Reply> {
        let Some(columns) = self.before.snapshot().queens else {
            let offered = self.before.walk.offered().into_iter();
            let choices = offered.map(|candidate| self.reply_for(candidate));
            return choices.chain([Reply::Backtrack]).collect();
        };
        let (row, earlier) = (self.row(), self.earlier_rows());
        let has_queen = |square: &Square| columns[square.row] == Some(square.col);
        let counts = |square: &Square| match self.topic {
            Topic::Attacker => has_queen(square),
            Topic::Wipeout => square.row != row && columns[square.row].is_none(),
            Topic::Resumption => earlier.contains(&square.row) && !has_queen(square),
            Topic::Landing | Topic::Choice => square.row == row,
        };
        let squares = Square::all(columns.len(), columns.len());
        squares.filter(counts).map(Reply::Square).collect()
    }

    /// A square may have several attackers, or empty several rows, and any of them will do.
    pub(super) fn right_replies(&self) -> Vec<Reply> {
        let mut replies = self.replies();
        replies.retain(|&reply| self.is_right(reply));
        replies
    }

    /// For one of `replies`.
    pub(super) fn is_right(&self, reply: Reply) -> bool {
        match (self.topic, reply, self.after.at().event) {
            (Topic::Attacker, Reply::Square(queen), _) => {
                self.target().and_then(|at| queen.line_to(at)).is_some()
            }
            (Topic::Wipeout, Reply::Square(square), _) => self.spared_in(square.row).is_empty(),
            (Topic::Resumption, ..) => self.target().map(Reply::Square) == Some(reply),
            (_, _, Event::Place(candidate)) => self.reply_for(candidate) == reply,
            _ => reply == Reply::Backtrack,
        }
    }
}
