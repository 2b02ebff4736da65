//! What stands for a digit, and what for a blank.

use crate::read::number;
use crate::read::text::{is_bar, is_one_of, single, to_ascii};

/// More cells than any line of a puzzle has, solution included.
const MAX_KEPT: usize = 200;

/// The digit that a character stands for, with 0 for a blank.
pub(super) fn digit(mark: char) -> Option<u8> {
    match to_ascii(mark) {
        digit @ '0'..='9' => Some(digit as u8 - b'0'),
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | 'o' | 'O' => Some(0),
        '·' | '•' | '∙' | '⋅' | '・' | '×' | '□' | '☐' | '○' => Some(0),
        _ => None,
    }
}

/// The digit in a spreadsheet's cell or a list's entry.
pub(super) fn field_digit(field: &str) -> Option<u8> {
    match field.as_bytes() {
        [] => return Some(0),
        [digit @ b'0'..=b'9'] => return Some(digit - b'0'),
        _ => {}
    }
    if let Some(mark) = single(field) {
        return digit(mark);
    }
    if is_one_of(field, &["null", "none", "nil", "nan", "na", "-1"]) {
        return Some(0);
    }
    // `005` is a box's three cells, not a five.
    let is_one_number =
        field.starts_with("0.") || field.starts_with("0E") || !field.starts_with('0');
    number::whole(field)
        .filter(|&digit| digit <= 9 && is_one_number)
        .map(|digit| digit as u8)
}

pub(super) fn is_spacing(mark: char) -> bool {
    matches!(
        mark,
        ',' | ';' | '/' | '!' | '"' | '\'' | '[' | ']' | '`' | '\u{200b}' | '\u{feff}'
    ) || mark.is_whitespace()
        || is_bar(mark)
}

/// The cells at the start of some text, one a character.
#[derive(Default)]
pub(super) struct AnyWalk {
    /// The first of them.
    pub cells: Vec<u8>,
    pub length: usize,
    /// The last blank mark among them.
    pub blank: Option<char>,
}

impl AnyWalk {
    /// Reads anew, and returns the text from the first character that is no cell or spacing.
    pub fn read<'a>(&mut self, text: &'a str) -> &'a str {
        self.cells.clear();
        // Most lines are digits and dots alone, which can be copied in one go.
        let length = text
            .bytes()
            .take_while(|byte| matches!(byte, b'0'..=b'9' | b'.'))
            .count();
        let (start, text) = text.split_at(length);
        self.cells.extend(
            start
                .bytes()
                .take(MAX_KEPT)
                .map(|byte| byte.saturating_sub(b'0')),
        );
        self.length = length;
        self.blank = start.bytes().rfind(|&byte| byte <= b'0').map(char::from);
        for (at, mark) in text.char_indices() {
            match digit(mark) {
                Some(digit) => self.push(digit, mark),
                // Word processors turn three dots into one character.
                None if mark == '…' => (0..3).for_each(|_| self.push(0, '.')),
                None if is_spacing(mark) => {}
                None => return &text[at..],
            }
        }
        ""
    }

    fn push(&mut self, digit: u8, mark: char) {
        self.length += 1;
        if self.length <= MAX_KEPT {
            self.cells.push(digit);
        }
        if digit == 0 {
            self.blank = Some(to_ascii(mark));
        }
    }

    /// Whether it could as well be a line drawn with dashes, stars or underscores.
    pub fn could_be_rule(&self) -> bool {
        matches!(self.blank, Some('-' | '_' | '*')) && self.cells.iter().all(|&digit| digit == 0)
    }
}
