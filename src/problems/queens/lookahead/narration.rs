//! The steps of looking ahead in plain sentences, with the textbook's names.

use super::domains::members;
use super::{Lookahead, RowOrder};
use crate::problems::queens::narration as plain;
use crate::search::{Event, Problem, Square};
use crate::show::counted;

pub(super) fn narrate(search: &Lookahead, event: Event) -> String {
    match (event, search.board.touch(event)) {
        (Event::Start, _) if !search.solved() => start(search),
        (Event::Place(_), Some(touch)) => place(search, touch.square),
        (Event::Conflict(_), Some(touch)) => wipeout(search, touch.square),
        (Event::Backtrack(_), Some(touch)) => backtrack(search, touch.square),
        _ => plain::narrate(&search.board, event, false),
    }
}

fn start(search: &Lookahead) -> String {
    let board = &search.board;
    let queens = counted((board.n - board.given.len()) as u64, "queen");
    let verb = if board.given.is_empty() {
        "Place"
    } else {
        "Add"
    };
    let how = match search.order {
        RowOrder::Top => {
            "by forward checking: refuse any that would leave a row with no safe square"
        }
        RowOrder::Fewest => {
            "by forward checking, each in the row with fewest safe squares: minimum remaining values (MRV)"
        }
    };
    format!("{verb} {queens} {how}.")
}

fn place(search: &Lookahead, queen: Square) -> String {
    if search.solved() {
        return format!("Place a queen at {queen}: nothing attacks it, and it fills the board.");
    }
    let struck = match search.safe_before_place().struck_by(queen).len() {
        0 => "no safe square".into(),
        many => counted(many as u64, "safe square"),
    };
    let next = next_row(search);
    format!("Place a queen at {queen}: it takes {struck} and empties no row. {next}.")
}

/// Which row is next, and why.
fn next_row(search: &Lookahead) -> String {
    let (safe, row) = (&search.safe, search.board.row);
    let count = safe.count(row);
    let ties = safe.rows().filter(|&other| safe.count(other) == count);
    let why = match (search.order, ties.count()) {
        _ if safe.rows().count() == 1 => "the only one left".into(),
        (RowOrder::Top, _) => "the top empty one".into(),
        (RowOrder::Fewest, 1) => format!("with the fewest left, {count}"),
        (RowOrder::Fewest, tied) => format!("the top one of {tied} with the fewest left, {count}"),
    };
    format!("Row {row} is next, {why}")
}

fn wipeout(search: &Lookahead, square: Square) -> String {
    let row = search.emptied_by(square.col).unwrap_or_default();
    let last = members(search.safe.columns(row)).map(|col| Square::new(row, col).to_string());
    let last: Vec<String> = last.collect();
    let cause = match &last[..] {
        [] => format!("the given queens leave row {row} no safe square"),
        [only] => format!("a queen there would take {only}, the last safe square of row {row}"),
        [first @ .., end] => format!(
            "a queen there would take {} and {end}, the last safe squares of row {row}",
            first.join(", ")
        ),
    };
    let ending = match search.ends_dead_end(square.col) {
        true => format!(", and row {} is a dead end", square.row),
        false => String::new(),
    };
    format!("Conflict at {square}: {cause}. That is a wipeout{ending}.")
}

fn backtrack(search: &Lookahead, queen: Square) -> String {
    let mut with_queen = search.clone();
    with_queen.place(queen.col);
    if with_queen.solved() {
        return format!(
            "Backtrack from {queen}: the solution is recorded, so the queen comes off."
        );
    }
    format!(
        "Backtrack from {queen}: every safe square of row {} has been tried, so the queen comes off and gives back what it took.",
        with_queen.board.row
    )
}
