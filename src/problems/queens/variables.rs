//! A call and a cell of the board, as the debugger shows them.

use crate::search::{Kind, Square};
use crate::show::{Cell, Frame, Light};

pub(crate) fn frame(row: usize, col: Option<usize>) -> Frame {
    Frame {
        arguments: format!("row={row}"),
        local: col.map(|col| format!("col={col}")).unwrap_or_default(),
        ..Frame::default()
    }
}

/// Such as `1,2 Q`.
pub(crate) fn board_cell(square: Square, holds_queen: bool, mark: Option<Kind>) -> Cell {
    let (Square { row, col }, letter) = (square, if holds_queen { 'Q' } else { '.' });
    Cell {
        mark,
        light: Some(Light::Square(square)),
        ..Cell::new(format!("{row},{col} {letter}"))
    }
}
