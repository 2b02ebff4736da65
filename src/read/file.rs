//! What the text of a file must not hold. The browser has made text of its bytes.

use super::text::check_size;
use super::{Imported, Slot, import};

/// Stands where a byte was not UTF-8.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Like `import`, but refuses a file that is too large, is no text, or has lost a letter of a value.
pub(crate) fn import_file(
    bytes: usize,
    text: &str,
    slots: &[Slot],
    n: usize,
) -> Result<Imported, String> {
    check_size(bytes)?;
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1b..=0x1f);
    if text.bytes().any(is_binary) || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err("This file is not plain text. \
             Save it as CSV or plain text in UTF-8, or copy the cells and paste them."
            .into());
    }
    if text.trim().is_empty() {
        return Err("This file is empty.".into());
    }
    let imported = import(text, slots, None, n);
    let is_harmed = match &imported {
        Ok(imported) => imported
            .fields
            .iter()
            .any(|(_, value)| value.contains(UNREADABLE)),
        Err(_) => text.contains(UNREADABLE),
    };
    if is_harmed {
        return Err("Some letters in this file cannot be read. Save it as UTF-8.".into());
    }
    imported
}
