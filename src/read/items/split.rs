//! Where one item ends and the next begins.

use super::{Item, MAX_ITEMS, too_many};
use crate::read::number;
use crate::read::string::{is_opening_quote, split_quoted, unescape};
use crate::read::text::{quote, single, to_ascii};

/// The separator that is used outside quotes.
pub(super) fn separator(text: &str) -> Option<char> {
    let outside = || text.trim().split('"').step_by(2);
    ['\t', ';', ',', '，', '、', '|']
        .into_iter()
        .find(|&mark| outside().any(|part| part.contains(mark)))
}

/// The separator ` ` stands for any white space.
pub(super) fn split_line(line: &str, separator: char, items: &mut Vec<Item>) -> Result<(), String> {
    let separates = |mark: char| mark == separator || separator == ' ' && mark.is_whitespace();
    let mut rest = line;
    let mut has_open_quote = false;
    loop {
        rest = rest.trim_start_matches(|mark: char| mark.is_whitespace() || mark == separator);
        if rest.is_empty() {
            return Ok(());
        }
        let ends_field = |after: &str| {
            after.starts_with(separates) || after.trim_start().chars().next().is_none_or(separates)
        };
        // After one quote that never closes, looking for more would take quadratic time.
        let quoted = if has_open_quote {
            None
        } else {
            split_quoted(rest)
        };
        has_open_quote |= quoted.is_none() && rest.starts_with(is_opening_quote);
        if quoted.is_none() && rest.starts_with('"') {
            return Err(format!("The quote at {} is never closed.", quote(rest)));
        }
        if let Some((inside, after)) = quoted.filter(|(_, after)| ends_field(after)) {
            refuse_digit_groups(inside)?;
            items.push(Item {
                text: unescape(inside),
                quoted: true,
            });
            rest = after;
        } else {
            let (field, after) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
            split_field(field.trim_end(), items)?;
            if separator == ',' {
                refuse_comma_in_number(line, field, after)?;
            }
            rest = after;
        }
        if items.len() > MAX_ITEMS {
            return Err(too_many());
        }
    }
}

/// Spaces part numbers and single letters, but belong to an item such as `New York`.
fn split_field(field: &str, items: &mut Vec<Item>) -> Result<(), String> {
    refuse_digit_groups(field)?;
    let field = field.trim_end_matches([',', ';']);
    let words = || {
        field
            .split_whitespace()
            .take(MAX_ITEMS + 1)
            .map(|word| word.trim_end_matches(','))
    };
    if words().all(|word| number::parse(word).is_some())
        || words().all(|word| single(word).is_some())
    {
        items.extend(words().map(Item::bare));
    } else {
        items.push(Item::bare(field));
    }
    Ok(())
}

/// Refuses `1,5` and `1 200` as one field: they are one number in some countries and two in others.
pub(super) fn refuse_digit_groups(field: &str) -> Result<(), String> {
    let Some((before, after)) = field.split_once([',', '\u{a0}', '\u{202f}']) else {
        return Ok(());
    };
    let is_grouped = field.contains(',') || after.len() == 3;
    if is_grouped && number::parse(before).is_some() && number::parse(after).is_some() {
        return Err(unclear_number(field));
    }
    Ok(())
}

/// Refuses `1,000`, `1,200, 300` and `1,5 2,5`, where a comma may be part of a number.
fn refuse_comma_in_number(line: &str, field: &str, after: &str) -> Result<(), String> {
    let next = after.get(1..).unwrap_or("");
    let digits = next.bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 || !field.ends_with(|mark| to_ascii(mark).is_ascii_digit()) {
        return Ok(());
    }
    let (group, beyond) = next.split_at(digits);
    let is_spaced =
        beyond.starts_with(", ") || line[..line.len() - after.len() - field.len()].ends_with(", ");
    let is_thousands = digits == 3 && (group.starts_with('0') || is_spaced);
    let is_decimal = beyond
        .strip_prefix(' ')
        .is_some_and(|more| more.starts_with(|mark: char| mark.is_ascii_digit()));
    if is_thousands || is_decimal {
        return Err(unclear_number(&format!("{field},{group}")));
    }
    Ok(())
}

fn unclear_number(text: &str) -> String {
    format!(
        "{} could be one number or two. Write numbers like 1200 or 1.5, with \", \" between them.",
        quote(text)
    )
}
