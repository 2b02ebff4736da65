//! Numbers as people and spreadsheets write them.

use super::text::{single, to_ascii};

const MAX_LENGTH: usize = 64;

/// A decimal number, which is infinite if it overflows. Words such as `inf` are not numbers.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let is_numeric = |mark| matches!(to_ascii(mark), '0'..='9' | '+' | '-' | '.' | 'e' | 'E');
    if text.is_empty() || text.len() > 3 * MAX_LENGTH || !text.chars().all(is_numeric) {
        return None;
    }
    // Most numbers are plain, and a large file has millions.
    if let Ok(whole) = text.parse::<usize>() {
        return Some(whole as f64);
    }
    text.chars().map(to_ascii).collect::<String>().parse().ok()
}

/// A count or an index, also when written `5.0` or `5E+00`.
pub(super) fn whole(text: &str) -> Option<usize> {
    if let Some(mark) = single(text) {
        return to_ascii(mark).to_digit(10).map(|digit| digit as usize);
    }
    let number = parse(text)?;
    let whole = number as u32;
    // `.0` and `-0` are more likely two cells than one number.
    (f64::from(whole) == number && !text.starts_with(['.', '-'])).then_some(whole as usize)
}

/// A digit as a spreadsheet pads it: `5.0` or `5E+00`, but not the two cells `05` or `5.`.
pub(super) fn padded_digit(text: &str) -> Option<u8> {
    let is_padded = matches!(text.get(1..3), Some(".0" | "E+" | "e+"));
    let digit = is_padded.then(|| whole(text))??;
    (digit <= 9).then_some(digit as u8)
}

/// Whether `number` would be shown with the digits that were typed.
pub(super) fn keeps_digits(typed: &str, number: f64) -> bool {
    let typed = significant_digits(typed);
    let shortest = significant_digits(&format!("{number:e}"));
    // Two shortest spellings can be equally near, and JavaScript then takes the even one.
    let rounded = || format!("{number:.*e}", typed.len().saturating_sub(1));
    number.is_finite()
        && typed.len() == shortest.len()
        && (typed == shortest || typed == significant_digits(&rounded()))
}

fn significant_digits(text: &str) -> String {
    let mantissa = text
        .chars()
        .map(to_ascii)
        .take_while(|mark| !matches!(mark, 'e' | 'E'));
    let digits: String = mantissa.filter(char::is_ascii_digit).collect();
    digits.trim_matches('0').into()
}
