//! A whole puzzle on one line, perhaps beside its name, rating or solution.

use super::cell::{DIGITS, digit, mark_digit};
use super::{not_a_cell, wrong_length};
use crate::read::Report;
use crate::read::fields::separator_of;
use crate::read::table::split;
use crate::read::text::{Line, has_word, is_bar, is_rule, quote};

/// A word with this many cells was meant as a puzzle, so it is never passed over as a title.
const NEARLY_A_PUZZLE: usize = 50;

/// The name beside a puzzle, and its cells.
type Named<'a> = (Option<&'a str>, Vec<u8>);

/// The puzzle on this line, if it holds one.
pub(super) fn read<'a>(
    line: Line<'a>,
    is_sheet: bool,
    report: &mut Report,
) -> Result<Option<Named<'a>>, String> {
    // Nothing shorter holds a puzzle, even one that a spreadsheet rounded.
    let is_short = line
        .text
        .bytes()
        .filter(|&byte| byte != b' ')
        .nth(9)
        .is_none();
    if is_short || is_rule(line.text) || line.text.chars().all(|mark| "_* ".contains(mark)) {
        return Ok(None);
    }
    let Some((word, cells)) = best_word(line)? else {
        return spread_out(line.text, is_sheet);
    };
    let (before, after) = line.text.split_once(word).unwrap_or_default();
    let mut name = None;
    for beside in [before, after]
        .into_iter()
        .flat_map(|text| text.split(['\t', ',', ';']))
    {
        if name.is_none() && has_word(beside) && !beside.contains("://") {
            name = Some(beside);
        } else {
            report.omit_text(beside);
        }
    }
    Ok(Some((name, cells)))
}

fn ends_word(mark: char) -> bool {
    let is_punctuation = matches!(
        mark,
        ',' | ';' | '!' | '"' | '\'' | '`' | '[' | ']' | ':' | '=' | '&' | '#'
    );
    is_punctuation || mark.is_whitespace() || is_bar(mark)
}

/// The first word that is a puzzle. A full grid counts only if no other word does.
fn best_word(line: Line<'_>) -> Result<Option<(&str, Vec<u8>)>, String> {
    let place = || format!("Line {}", line.number);
    let mut full = None;
    for word in line.text.split(ends_word).filter(|word| word.len() >= 8) {
        if word.contains("E+7") || word.contains("E+80") {
            let (place, word) = (place(), quote(word));
            return Err(format!(
                "{place} has {word}: a spreadsheet rounded the puzzle. Format its column as text."
            ));
        }
        let spelled = word.replace('…', "...");
        let cells: Vec<u8> = spelled.chars().filter_map(mark_digit).collect();
        let strays: Vec<&str> = word
            .matches(|mark| mark_digit(mark).is_none() && !"/…".contains(mark))
            .collect();
        let is_small =
            cells.len() == 16 && strays.is_empty() && cells.iter().all(|&digit| digit <= 4);
        if !is_small && (cells.len() < NEARLY_A_PUZZLE || cells.len() < 4 * strays.len()) {
            continue;
        }
        if let Some(stray) = strays.first() {
            return Err(not_a_cell(&place(), stray));
        }
        check_joined_rows(word)?;
        if !is_small && cells.len() != 81 {
            return Err(wrong_length(&place(), cells.len()));
        }
        if cells.contains(&0) {
            return Ok(Some((word, cells)));
        }
        full = full.or(Some((word, cells)));
    }
    Ok(full)
}

/// Rows joined by `/` must each be whole, whatever they add up to.
fn check_joined_rows(text: &str) -> Result<(), String> {
    let rows = text.trim().split_terminator('/');
    let size = rows.clone().count();
    let lengths = rows.map(|row| split(row, None, DIGITS).len());
    match lengths
        .take(if matches!(size, 4 | 9) { size } else { 0 })
        .enumerate()
        .find(|&(_, length)| length != size)
    {
        Some((index, length)) => Err(wrong_length(&format!("Row {}", index + 1), length)),
        None => Ok(()),
    }
}

/// Cells that stand apart, as in `5,3,,,7` or `53. .7.`, with perhaps a name at one end.
fn spread_out(text: &str, is_sheet: bool) -> Result<Option<Named<'_>>, String> {
    if is_sheet && text.len() < 80 {
        return Ok(None);
    }
    let has_gap = [",,", ";;", "\t\t"].iter().any(|gap| text.contains(gap));
    let mut cells = split(text, separator_of(text).filter(|_| has_gap), DIGITS);
    let is_name = |cell: &&str| digit(cell).is_none() && (has_word(cell) || cell.starts_with('#'));
    let name = match cells.iter().position(is_name) {
        Some(at) if at == 0 || at + 1 == cells.len() => Some(cells.remove(at)),
        _ => None,
    };
    // A separator may close the last cell too.
    if matches!(cells.len(), 17 | 82) {
        cells.pop_if(|cell| cell.is_empty());
    }
    let is_whole = cells.len() == 81 || cells.len() == 16 && !is_sheet;
    let cells: Option<Vec<u8>> = cells.iter().map(|cell| digit(cell)).collect();
    let Some(cells) = cells.filter(|_| is_whole) else {
        return Ok(None);
    };
    check_joined_rows(text)?;
    Ok(Some((name, cells)))
}
