//! Layouts in which only a cell's place on the line, or the total, says where it belongs.

use super::cell::AnyWalk;
use crate::read::text::{is_bar, lines};

/// A row such as `| 5 3   |   7   |       |`, rewritten with dots for its blanks.
pub(super) fn between_bars(text: &str) -> Option<String> {
    if text.len() > 60 || !text.contains(is_bar) {
        return None;
    }
    let parts: Vec<&str> = text.split(is_bar).collect();
    let boxes = match parts[..] {
        [left, middle, right] => [left, middle, right],
        [before, left, middle, right, after]
            if before.trim().is_empty() && after.trim().is_empty() =>
        {
            [left, middle, right]
        }
        _ => return None,
    };
    let width = boxes[1].len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let mut row = String::new();
    // The outer boxes may have lost their outer spaces.
    for part in [
        format!("{:>width$}", boxes[0]),
        boxes[1].into(),
        boxes[2].trim_end().into(),
    ] {
        let mut cells = ['.'; 3];
        for (at, mark) in part.char_indices().filter(|&(_, mark)| mark != ' ') {
            let place = places.iter().position(|&place| place == at)?;
            cells[place] = Some(mark).filter(|mark| matches!(mark, '1'..='9'))?;
        }
        row.extend(cells);
    }
    Some(row)
}

/// One line of 81 characters, or nine of nine, with a space for each blank.
pub(super) fn cells_among_spaces(text: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for line in lines(text).filter(|line| !line.is_blank() || line.text.len() >= 9) {
        let width = if line.text.len() >= 81 { 81 } else { 9 };
        let (row, beyond) = line.text.split_at_checked(width)?;
        if !beyond.trim().is_empty() || cells.len() >= 81 {
            return None;
        }
        for mark in row.bytes() {
            cells.push(match mark {
                b' ' => 0,
                b'1'..=b'9' => mark - b'0',
                _ => return None,
            });
        }
    }
    (cells.len() == 81 && cells.iter().any(|&digit| digit > 0)).then_some(cells)
}

/// 81 cells wrapped evenly over several lines, as mail does, or one a line.
pub(super) fn wrapped_cells(text: &str) -> Option<Vec<u8>> {
    let (mut run, mut cells, mut width) = (AnyWalk::default(), Vec::new(), 0);
    for line in lines(text).filter(|line| !line.is_blank()) {
        let is_bare = run.read(line.text).is_empty() && !line.text.contains('/');
        if cells.is_empty() {
            width = run.length;
        }
        if !is_bare || run.length == 0 || run.length != width.min(81 - cells.len()) {
            return None;
        }
        cells.extend_from_slice(&run.cells);
    }
    // Rows of 8 or 10 are a faulty grid, whatever they add up to.
    (cells.len() == 81 && (width > 12 || width == 1 || width == 3)).then_some(cells)
}
