//! Reading what an N-Queens function returns, in whichever form it holds its boards.

use super::answers::Form;
use super::cases::answers_of;
use crate::problems::Setup;
use crate::problems::queens::lines::{clashes, rows};
use crate::search::{Answer, Square};
use crate::study::own::course::Token;
use crate::study::own::trace::Value;

const SHOWN_LETTERS: usize = 80;

pub(super) fn solutions(setup: &Setup) -> Vec<Form> {
    let board = |answer| match answer {
        Answer::Board(rows) => Some(Form::Board(rows)),
        _ => None,
    };
    answers_of(setup).into_iter().filter_map(board).collect()
}

/// Each member of a list, as a board if it is one.
pub(super) fn all(list: Value, n: usize) -> Vec<Form> {
    let form = |member| match read(member, n) {
        Some(queens) => Form::Board(rows(n, &queens)),
        None => Form::Text(member.shown(SHOWN_LETTERS)),
    };
    list.members().map(form).collect()
}

pub(super) fn is_solution(value: Value, n: usize) -> bool {
    read(value, n).is_some_and(|queens| queens.len() == n && clashes(&queens).is_empty())
}

/// The first board of a result, which may be one board or a list of them.
pub(super) fn first(result: Value, n: usize) -> Option<Vec<Square>> {
    let mut boards = [result].into_iter().chain(result.members().next());
    read(boards.find(|&board| is_solution(board, n))?, n)
}

/// Whether a board is as LeetCode wants it, with each row one string of `Q` and `.`.
pub(super) fn is_leetcode_form(board: Value) -> bool {
    let is_row = |row: Value| {
        row.string()
            .is_some_and(|row| row.chars().all(|cell| "Q.".contains(cell)))
    };
    board.is_sequence() && board.members().all(is_row)
}

fn read(board: Value, n: usize) -> Option<Vec<Square>> {
    grid(board, n).or_else(|| squares(board, n))
}

fn grid(board: Value, n: usize) -> Option<Vec<Square>> {
    let of_text = |text: &str| {
        let is_spaced = text.chars().count() != n;
        let letters = text.chars().filter(|&letter| !(is_spaced && letter == ' '));
        letters.map(|letter| Some(Token::Letter(letter))).collect()
    };
    let rows: Vec<Vec<Option<Token>>> = match board.string() {
        Some(text) => text.trim().lines().map(of_text).collect(),
        None => board
            .members()
            .map(|row| {
                row.string()
                    .map_or_else(|| Token::in_row(row).collect(), of_text)
            })
            .collect(),
    };
    if rows.len() != n || rows.iter().any(|row| row.len() != n) {
        return None;
    }
    let cells = rows.concat();
    let count = |token: Token| cells.iter().filter(|&&cell| token.marks(cell)).count();
    // A number that stands alone is a column, not a cell.
    let usual = [Token::Letter('Q'), Token::Letter('q'), Token::Positive].into_iter();
    let mut usual = usual.filter(|&token| {
        count(token) > 0 && (n > 1 || token != Token::Positive || count(token) == 1)
    });
    let token = usual.next().or(cells
        .iter()
        .flatten()
        .copied()
        .find(|&token| count(token) == n && n > 1));
    let holds_queen =
        |square: &Square| token.is_some_and(|token| token.marks(rows[square.row][square.col]));
    Some(Square::all(n, n).filter(holds_queen).collect())
}

/// A column for each row, or a pair for each queen, counted from 0 or from 1.
fn squares(board: Value, n: usize) -> Option<Vec<Square>> {
    let number = |value: Value| usize::try_from(value.number()?).ok();
    let pair = |(row, member): (usize, Value)| {
        let mut numbers = member.members().filter_map(number);
        match number(member) {
            Some(col) => Some((None, row, col)),
            None => numbers
                .next()
                .zip(numbers.next())
                .map(|(row, col)| (Some(row), row, col))
                .filter(|_| member.length() == 2),
        }
    };
    let pairs: Vec<_> = board
        .members()
        .enumerate()
        .map(pair)
        .collect::<Option<_>>()?;
    let first = usize::from(
        pairs.iter().all(|&(_, _, col)| col > 0) && pairs.iter().any(|&(_, _, col)| col == n),
    );
    let square = |&(named, row, col): &(Option<usize>, usize, usize)| {
        let square = Square::new(
            named.map_or(Some(row), |row| row.checked_sub(first))?,
            col - first,
        );
        (square.row < n && square.col < n).then_some(square)
    };
    let is_board = pairs.len() == n && !board.is_map();
    pairs
        .iter()
        .map(square)
        .collect::<Option<_>>()
        .filter(|_| is_board)
}
