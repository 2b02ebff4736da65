//! What the chessboard shows at a step of the search.

use super::board::Board;
use crate::problems::queens::chessboard::{Chessboard, Happening};
use crate::search::{Event, Kind, Square};

pub(super) fn of(board: &Board, event: Event, tries_every_square: bool) -> Chessboard {
    let mut picture = Chessboard {
        n: board.n,
        queens: board.queens().collect(),
        given: board.given.clone(),
        happening: happening(board, event),
        tried_before: tried_before(board, event, tries_every_square),
        ..Chessboard::default()
    };
    if board.is_full() || event == Event::Start {
        return picture;
    }
    let safe = board.safe_columns(board.row);
    picture.row = Some(board.row);
    picture.dead_end = safe == 0 && (!tries_every_square || event == Event::Conflict(board.n - 1));
    if let Event::Conflict(tried) | Event::Backtrack(tried) = event {
        for col in 0..tried {
            if safe >> col & 1 == 1 {
                picture.explored.push(board.square(col));
            } else if tries_every_square {
                picture.refused.push(board.square(col));
            }
        }
    }
    picture
}

fn tried_before(board: &Board, event: Event, tries_every_square: bool) -> Option<usize> {
    let square = board.touch(event)?.square;
    if tries_every_square {
        return square.col.checked_sub(1);
    }
    let is_safe = |&col: &usize| {
        let mut others = board.queens().filter(|&queen| queen != square);
        others.all(|queen| queen.line_to(Square::new(square.row, col)).is_none())
    };
    (0..square.col).rfind(is_safe)
}

fn happening(board: &Board, event: Event) -> Happening {
    let Some(touch) = board.touch(event) else {
        return match event {
            Event::Solution => Happening::Solution,
            _ => Happening::Nothing,
        };
    };
    match touch.kind {
        Kind::Place => Happening::Place(touch.square),
        Kind::Backtrack => Happening::Backtrack(touch.square),
        _ => {
            let attackers = board.attackers_by_line(touch.square);
            Happening::Conflict(
                touch.square,
                attackers.iter().map(|(queen, _)| *queen).collect(),
            )
        }
    }
}
