//! A question and its replies in words. They must say all that the answer depends on.

use super::Reply;
use super::question::{Question, Topic};
use crate::play::Source;
use crate::search::{Choice, Event, Item, Square};
use crate::show::clipped;

/// As much of an item as its tile shows.
const LONGEST_NAME: usize = 20;

impl Question {
    pub(super) fn prompt(&self) -> String {
        match (self.topic, self.focus()) {
            (Topic::Landing, _) => "Where does the next queen land?".into(),
            (Topic::Attacker, Some(square)) => {
                format!("The search tries {square} next. Which queen attacks it?")
            }
            (Topic::Wipeout, Some(square)) => format!(
                "The search tries {square} next. Which row would that leave with no safe square?"
            ),
            (Topic::Resumption, _) => format!(
                "Row {} is a dead end. Which square does the search try next?",
                self.row()
            ),
            _ => "What does the search choose next?".into(),
        }
    }

    /// What has just happened, where the answer depends on it.
    pub(super) fn situation(&self) -> String {
        let last = self.before.choice().map(|choice| spoken(&choice));
        let last = last.unwrap_or_default();
        let happened = match (self.topic, self.before.at().event) {
            (Topic::Choice, Event::Place(_)) => format!("The search has just placed {last}."),
            (Topic::Choice, Event::Backtrack(_)) => {
                format!("The search has just taken back {last}.")
            }
            (Topic::Choice, Event::Solution) => "The search has just recorded a solution.".into(),
            (Topic::Choice, _) => "The search has chosen nothing yet.".into(),
            (_, Event::Backtrack(_)) => format!("The queen at {last} has just been lifted."),
            (Topic::Landing, _) => format!("The search is starting on row {}.", self.row()),
            (Topic::Resumption, _) => self.order_of_rows(),
            _ => String::new(),
        };
        match (self.topic, self.focus()) {
            (Topic::Choice, Some(cell)) => format!("{happened} The cell to fill is {cell}."),
            _ => happened,
        }
    }

    /// The order in which the queens were placed, unless it is from the top.
    fn order_of_rows(&self) -> String {
        let path = self.before.snapshot().path;
        let rows: Vec<usize> = path
            .iter()
            .filter_map(Square::of)
            .map(|queen| queen.row)
            .collect();
        let names: Vec<String> = rows.iter().map(usize::to_string).collect();
        match rows.is_sorted() {
            true => String::new(),
            false => format!("The rows were filled in the order {}.", names.join(", ")),
        }
    }

    /// What counts as an answer.
    pub(super) fn instruction(&self) -> String {
        let row = self.row();
        let is_root = self.before.at().path.is_empty();
        match (self.topic, self.first_choice()) {
            (Topic::Landing, _) => format!("Choose a square in row {row}."),
            (Topic::Attacker, _) => "Choose a queen.".into(),
            (Topic::Wipeout, _) => "Choose any square of that row.".into(),
            (Topic::Resumption, _) if self.earlier_rows().into_iter().eq(0..row) => {
                format!("Choose an empty square above row {row}.")
            }
            (Topic::Resumption, _) => "Choose an empty square in a row that it has filled.".into(),
            (_, Choice::Square { .. }) if is_root => "Choose a cell.".into(),
            (_, Choice::Square { .. }) => "Choose a cell next to the end of the path.".into(),
            (_, Choice::Digit { .. }) => "Choose a digit.".into(),
            (_, Choice::Item { index: 0, .. }) => "Choose an item.".into(),
            (_, Choice::Item { index, .. }) => format!("Choose an item from index {index} on."),
            (_, Choice::Bracket { .. }) => "Choose a bracket.".into(),
        }
    }

    /// A reply in a few letters. Items that read alike are told apart by their index.
    pub(super) fn name(&self, reply: Reply) -> String {
        let candidate = match reply {
            Reply::Square(square) if self.topic == Topic::Wipeout => {
                return format!("Row {}", square.row);
            }
            Reply::Square(square) => return square.to_string(),
            Reply::Backtrack => return "Nothing: it backtracks".into(),
            Reply::Candidate(candidate) => candidate,
        };
        let label = |candidate| clipped(&self.before.walk.problem().label(candidate), LONGEST_NAME);
        let name = label(candidate);
        let is_alike = |&other: &usize| other != candidate && label(other) == name;
        match self.before.walk.offered().iter().any(is_alike) {
            true => format!("{name} (index {candidate})"),
            false => name,
        }
    }
}

/// A choice in a sentence. Text is quoted, so that it cannot pass for part of the sentence.
fn spoken(choice: &Choice) -> String {
    match choice {
        Choice::Item { index, item } => match item {
            Item::Number(number) => format!("{number} (index {index})"),
            Item::Text(text) => format!("\"{}\" (index {index})", clipped(text, LONGEST_NAME)),
        },
        Choice::Bracket { bracket } => format!("\"{bracket}\""),
        Choice::Square { .. } | Choice::Digit { .. } => choice.to_string(),
    }
}
