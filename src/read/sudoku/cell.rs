//! What stands for a digit, and what for a blank.

use super::not_a_cell;
use crate::read::fields::{fields, separator_of};
use crate::read::number;
use crate::read::table::{Alphabet, Labelled};
use crate::read::text::{is_bar, is_one_of, lines, single, to_ascii};

pub(super) const DIGITS: Alphabet = Alphabet {
    is_mark: |mark| mark_digit(mark).is_some(),
    is_cell: |cell| digit(cell).is_some(),
    are_labels,
};

/// The digit that a character stands for, with 0 for a blank.
pub(super) fn mark_digit(mark: char) -> Option<u8> {
    match to_ascii(mark) {
        digit @ '0'..='9' => Some(digit as u8 - b'0'),
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | 'o' | 'O' => Some(0),
        '·' | '•' | '∙' | '⋅' | '・' | '×' | '□' | '☐' | '○' => Some(0),
        _ => None,
    }
}

/// The digit in a spreadsheet's cell or a list's entry.
pub(super) fn digit(cell: &str) -> Option<u8> {
    // Nearly every cell is one byte, and a large file has millions.
    if let [byte] = cell.as_bytes() {
        return mark_digit(char::from(*byte));
    }
    if let Some(mark) = single(cell) {
        return mark_digit(mark);
    }
    if cell.is_empty() || is_one_of(cell, &["null", "none", "nil", "nan", "na", "-1"]) {
        return Some(0);
    }
    number::padded_digit(cell)
}

/// `place` says where the cells are, should one be faulty.
pub(super) fn digits(cells: &[&str], place: impl Fn() -> String) -> Result<Vec<u8>, String> {
    let read = |cell: &&str| digit(cell).ok_or_else(|| not_a_cell(&place(), cell));
    cells.iter().map(read).collect()
}

/// A puzzle's own row can count 1 to 9 too. But then it is not one too many, and the clues in line
/// with it do not repeat it.
fn are_labels(series: &[Labelled]) -> bool {
    let Some(size) = [9, 4]
        .into_iter()
        .find(|&size| series.len().is_multiple_of(size))
    else {
        return false;
    };
    series.iter().any(|(label, cells)| {
        let reaches_far = cells.iter().skip(size - 1).any(|cell| !cell.is_empty());
        cells.len() % size != size - 1 && (reaches_far || cells.contains(label))
    })
}

/// Whether a line has a row's worth of cells, and one of them lists candidates such as `124`.
pub(super) fn has_pencil_marks(line: &str) -> bool {
    let is_candidates = |cell: &str, most: u8| {
        let digits: Vec<u8> = cell
            .bytes()
            .filter(|byte| !b" ,/[]{}()".contains(byte))
            .collect();
        let is_digits = digits
            .iter()
            .all(|digit| (b'1'..=b'0' + most).contains(digit));
        digits.len() > 1 && is_digits && digits.is_sorted_by(|one, next| one < next)
    };
    let is_pencilled = |cells: Vec<&str>| match cells.len() {
        4 | 16 => cells.iter().any(|cell| is_candidates(cell, 4)),
        9 | 81 => cells.iter().any(|cell| is_candidates(cell, 9)),
        _ => false,
    };
    let words = line.split(|mark: char| mark.is_whitespace() || is_bar(mark));
    let mut bracketed = line
        .split(['[', '{', '('])
        .skip(1)
        .filter_map(|part| part.split_once([']', '}', ')']));
    line.len() < 1000
        && (is_pencilled(words.filter(|word| !word.is_empty()).collect())
            || separator_of(line).is_some_and(|mark| is_pencilled(fields(line, mark).collect()))
            || line.contains("..") && bracketed.any(|(inside, _)| is_candidates(inside, 9)))
}

/// One line of 81 characters, or nine of nine, with a space for each blank.
pub(super) fn among_spaces(text: &str) -> Option<Vec<u8>> {
    let mut cells = Vec::new();
    for line in lines(text).filter(|line| !line.is_blank() || line.text.len() >= 9) {
        let (row, beyond) =
            line.text
                .split_at_checked(if line.text.len() < 81 { 9 } else { 81 })?;
        let is_plain = row.bytes().all(|mark| matches!(mark, b' ' | b'1'..=b'9'));
        if !is_plain || !beyond.trim().is_empty() || cells.len() >= 81 {
            return None;
        }
        cells.extend(row.bytes().map(|mark| mark.saturating_sub(b'0')));
    }
    (cells.len() == 81 && cells.iter().any(|&digit| digit > 0)).then_some(cells)
}

/// The cells of a row such as `| 5 3   |   7   |       |`, where only its place tells a blank.
pub(super) fn between_bars(line: &str) -> Option<Vec<&str>> {
    if line.len() > 60
        || !line
            .chars()
            .all(|mark| matches!(mark, ' ' | '1'..='9') || is_bar(mark))
    {
        return None;
    }
    let parts: Vec<&str> = line.split(is_bar).collect();
    let boxes = match parts[..] {
        [left, middle, right] => [left, middle, right],
        [before, left, middle, right, after]
            if before.trim() == after.trim() && after.trim().is_empty() =>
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
    let mut cells = vec!["."; 9];
    // The left box may have lost its outer spaces.
    let indents = [width.saturating_sub(boxes[0].len()), 0, 0];
    for (index, part) in boxes.into_iter().enumerate() {
        for (at, digit) in part.match_indices(|mark| mark != ' ') {
            let place = places
                .iter()
                .position(|&place| place == at + indents[index])?;
            cells[3 * index + place] = digit;
        }
    }
    Some(cells)
}
