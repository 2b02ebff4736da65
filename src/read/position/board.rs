//! A square of marks, and which of them is the queen.

use super::{MAX_N, Position, too_large};
use crate::read::number;
use crate::read::text::{count, is_one_of, quote, single, to_ascii};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Queen,
    Blank,
    /// A queen on some boards, and an empty or attacked square on others.
    Either(char),
}

fn mark(character: char) -> Option<Mark> {
    match to_ascii(character).to_ascii_lowercase() {
        'q' | '♛' | '♕' | '👑' | '👸' => Some(Mark::Queen),
        '.' | '_' | '-' | '0' | '·' | '∙' | '⋅' | '□' | '☐' | '⬜' | '⬛' | '░' | '▒' => {
            Some(Mark::Blank)
        }
        either @ ('1' | 'x' | 'o' | '*' | '#' | '@' | '+' | '×' | '•' | '●' | '○' | '■') => {
            Some(Mark::Either(either))
        }
        _ => None,
    }
}

fn cell_mark(cell: &str) -> Option<Mark> {
    if let Some(character) = single(cell.trim_end_matches(is_variation)) {
        return mark(character);
    }
    if is_one_of(cell, &["", "false", "null", "none"]) {
        return Some(Mark::Blank);
    }
    if is_one_of(cell, &["true"]) {
        return Some(Mark::Queen);
    }
    // `1.0` from a spreadsheet, but not the two squares `01` or `1.`.
    let is_decimal = matches!(cell.get(1..3), Some(".0" | "E+"));
    match number::whole(cell).filter(|_| is_decimal)? {
        0 => Some(Mark::Blank),
        1 => Some(Mark::Either('1')),
        _ => None,
    }
}

/// The invisible character that asks for an emoji to be drawn in colour, or not.
fn is_variation(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn is_mark(character: char) -> bool {
    mark(character).is_some() || is_variation(character) || character == '…'
}

pub(super) fn is_drawn(text: &str) -> bool {
    text.chars()
        .all(|character| is_mark(character) || character == ' ')
}

pub(super) fn is_cell(cell: &str) -> bool {
    cell_mark(cell).is_some()
}

/// Each character as a cell. Word processors turn three dots into one character.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|character| !is_variation(character))
        .flat_map(|cell| match cell {
            "…" => std::iter::repeat_n(".", 3),
            _ => std::iter::repeat_n(cell, 1),
        })
}

pub(super) fn read(rows: &[Vec<&str>]) -> Result<Position, String> {
    let n = rows.len();
    if n > MAX_N || rows.iter().any(|row| row.len() > MAX_N) {
        return Err(too_large());
    }
    let mut marks = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for cell in row {
            marks.push(cell_mark(cell).ok_or_else(|| {
                let (row, cell) = (index + 1, quote(cell));
                format!("Row {row} has {cell}. Write Q for a queen and . for an empty square.")
            })?);
        }
    }
    if let Some(index) = rows.iter().position(|row| row.len() != n) {
        return Err(format!(
            "Row {} has {}, but there {} {}. The board must be square.",
            index + 1,
            count(rows[index].len(), "square"),
            if n == 1 { "is" } else { "are" },
            count(n, "row")
        ));
    }
    let queen = queen_mark(&marks)?;
    let taken = (0..marks.len()).filter(|&index| marks[index] == queen);
    Position::new(
        n,
        &taken
            .map(|index| (index / n, index % n))
            .collect::<Vec<_>>(),
    )
}

fn queen_mark(marks: &[Mark]) -> Result<Mark, String> {
    let mut others = marks.iter().copied().filter(|&mark| mark != Mark::Blank);
    let Some(first) = others.next().filter(|_| !marks.contains(&Mark::Queen)) else {
        return Ok(Mark::Queen);
    };
    let tally = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let (blanks, firsts) = (tally(Mark::Blank), tally(first));
    match others.find(|&mark| mark != first) {
        None if blanks > 0 || marks.len() == 1 => Ok(first),
        // Of just two marks, as in `OXOO`, the queen is the rarer.
        Some(second) if firsts + tally(second) == marks.len() && firsts != tally(second) => {
            Ok(if firsts < tally(second) {
                first
            } else {
                second
            })
        }
        _ => Err("It is unclear which mark is the queen. Write Q for a queen.".into()),
    }
}
