//! The queens' steps in plain sentences.

use super::board::Board;
use crate::search::{Event, Reason, Square};
use crate::show::counted;

pub(super) fn narrate(board: &Board, event: Event, tries_every_square: bool) -> String {
    let n = board.n;
    match event {
        Event::Start if board.is_full() => "The given queens already fill the board.".into(),
        Event::Start if board.given.is_empty() => format!(
            "Place {} on the {n}×{n} board so that no two share a row, column or diagonal.",
            counted(n as u64, "queen")
        ),
        Event::Start => format!(
            "Add {} to the given ones so that no two share a row, column or diagonal.",
            counted((n - board.given.len()) as u64, "queen")
        ),
        Event::Place(_) => place(board, tries_every_square),
        Event::Conflict(col) => conflict(board, board.square(col)),
        Event::Backtrack(col) => backtrack(board, board.square(col)),
        Event::Solution => "Solution: every row has a queen, and no two attack each other.".into(),
    }
}

fn place(board: &Board, tries_every_square: bool) -> String {
    let Some(queen) = board.placed.last() else {
        return String::new();
    };
    let next = board.row;
    let outcome = if board.is_full() {
        "and it fills the board".into()
    } else if !tries_every_square && board.safe_columns(next) == 0 {
        format!("but row {next} then has no free square, a dead end")
    } else {
        format!("so the search moves on to row {next}")
    };
    format!("Place a queen at {queen}: nothing attacks it, {outcome}.")
}

fn conflict(board: &Board, square: Square) -> String {
    let attackers = board.attackers_by_line(square);
    let Some(((queen, line), others)) = attackers.split_first() else {
        return String::new();
    };
    let mut sentence = format!("Conflict at {square}: {}", attack(*queen, *line));
    if !others.is_empty() {
        let others: Vec<String> = others.iter().map(|(queen, _)| queen.to_string()).collect();
        let verb = if others.len() == 1 {
            "attacks"
        } else {
            "attack"
        };
        sentence += &format!(", and {} {verb} it too", others.join(" and "));
    }
    if square.col + 1 == board.n && board.safe_columns(square.row) == 0 {
        sentence += &format!("; row {} is a dead end", square.row);
    }
    sentence + "."
}

/// Such as `the queen at (1,2) is on the same diagonal, row - col = -1`.
pub(crate) fn attack(queen: Square, line: Reason) -> String {
    let key = queen.key(line);
    let shared = match line {
        Reason::Diagonal => format!("on the same diagonal, row - col = {key}"),
        Reason::Antidiagonal => format!("on the same antidiagonal, row + col = {key}"),
        _ => format!("in the same {}", line.name()),
    };
    format!("the queen at {queen} is {shared}")
}

fn backtrack(board: &Board, queen: Square) -> String {
    let mut with_queen = board.clone();
    with_queen.place(queen.col);
    let below = with_queen.row;
    let reason = if with_queen.is_full() {
        "the solution is recorded".into()
    } else if with_queen.safe_columns(below) == 0 {
        format!("row {below} has no safe square")
    } else {
        format!("everything in row {below} has been tried")
    };
    format!("Backtrack from {queen}: {reason}, so the queen comes off.")
}

pub(super) fn describe(board: &Board, with_safe_squares: bool) -> Vec<String> {
    let describe_row = |(row, queen): (usize, Option<usize>)| match queen {
        Some(col) if board.given.contains(&Square::new(row, col)) => {
            format!("Row {row}: given queen in column {col}.")
        }
        Some(col) => format!("Row {row}: queen in column {col}."),
        None if !with_safe_squares => format!("Row {row}: empty."),
        None => {
            let mask = board.safe_columns(row);
            let safe = (0..board.n).filter(|col| mask >> col & 1 == 1);
            let safe: Vec<String> = safe.map(|col| col.to_string()).collect();
            match safe.is_empty() {
                true => format!("Row {row}: empty, every square attacked."),
                false => format!("Row {row}: empty, safe columns {}.", safe.join(", ")),
            }
        }
    };
    board
        .columns()
        .into_iter()
        .enumerate()
        .map(describe_row)
        .collect()
}
