//! What the text of a dropped file must not hold. The browser has made text of its bytes.

use super::text::check_size;
use super::{Input, Report, items, letters, position, sudokus, write_items, write_letters};

/// Stands where a byte was not UTF-8.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Refuses a file that is too large, is no text, or has lost a letter that matters to `input`.
pub(crate) fn check_file(bytes: usize, text: &str, input: Input) -> Result<(), String> {
    check_size(bytes)?;
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1b..=0x1f);
    if text.bytes().any(is_binary) || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err("This file is not plain text. \
             Save it as CSV or plain text in UTF-8, or copy the cells and paste them."
            .into());
    }
    if text.contains(UNREADABLE) && !is_unharmed(text, input) {
        return Err("Some letters in this file cannot be read. Save it as UTF-8.".into());
    }
    Ok(())
}

/// Whether the unreadable letters are all in titles and notes.
fn is_unharmed(text: &str, input: Input) -> bool {
    let is_whole = |written: String| !written.contains(UNREADABLE);
    let report = &mut Report::default();
    match input {
        Input::Sudoku => sudokus(text, report).is_ok(),
        Input::Squares => position(text, position::MAX_N, report).is_ok(),
        Input::Letters => letters(text, report).is_ok_and(|grid| is_whole(write_letters(&grid))),
        Input::Items => items(text, report).is_ok_and(|items| is_whole(write_items(&items))),
        Input::Whole | Input::Method | Input::Goal | Input::Word => false,
    }
}
