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

/// The place of a row or column label in its series: `c` is 3, and so are `3` and `col3`.
pub(super) fn label(text: &str) -> Option<usize> {
    let text = text.trim_end_matches([':', ')', '.']);
    match single(text) {
        Some(letter) if letter.is_ascii_alphabetic() => Some(letter as usize % 32),
        _ => {
            whole(text.trim_start_matches(|mark: char| mark.is_alphabetic() || " _".contains(mark)))
        }
    }
}

/// Whether these are labels that count up from 0 or 1, or down to it.
pub(super) fn is_series(labels: &[&str]) -> bool {
    let Some(places) = labels
        .iter()
        .map(|text| label(text))
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let steps = || places.windows(2);
    places.len() >= 2
        && (places[0] <= 1 && steps().all(|step| step[1].checked_sub(step[0]) == Some(1))
            || places[places.len() - 1] <= 1
                && steps().all(|step| step[0].checked_sub(step[1]) == Some(1)))
}

/// Puts `row` in the order of the labels in `header`, if they name each of its cells once.
pub(super) fn follow_labels(header: &[&str], row: &mut Vec<&str>) -> bool {
    let labels = || header.iter().filter_map(|text| label(text));
    let column = |place| labels().position(|found| found == place);
    let first = usize::from(column(0).is_none());
    let mut ordered = Vec::new();
    while let Some(&cell) = column(first + ordered.len()).and_then(|at| row.get(at)) {
        ordered.push(cell);
    }
    let fits = ordered.len() == row.len() && labels().count() == row.len();
    if fits {
        *row = ordered;
    }
    fits
}
