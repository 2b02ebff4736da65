//! Numbers and text in sentences.

/// `17868` as `17,868`.
pub(crate) fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 step`, `2 steps`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// `1234567` as `1.2M`, for a label with little room.
pub(crate) fn abbreviated(number: u64) -> String {
    let units = [
        (1_000_000_000_000, 'T'),
        (1_000_000_000, 'B'),
        (1_000_000, 'M'),
        (1_000, 'k'),
    ];
    match units.into_iter().find(|(unit, _)| number >= *unit) {
        Some((unit, letter)) if number < 10 * unit => {
            format!("{}.{}{letter}", number / unit, number % unit * 10 / unit)
        }
        Some((unit, letter)) => format!("{}{letter}", number / unit),
        None => number.to_string(),
    }
}

/// At most `most` characters of a user's text, the last of them an ellipsis if any are cut.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text
            .chars()
            .take(most.saturating_sub(1))
            .chain(['…'])
            .collect(),
        None => text.to_owned(),
    }
}

/// `row 0`, `row 1` and so on.
pub(crate) fn numbered(noun: &str, numbers: impl Iterator<Item = usize>) -> Vec<String> {
    numbers.map(|number| format!("{noun} {number}")).collect()
}
