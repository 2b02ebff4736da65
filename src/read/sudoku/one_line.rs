//! A whole puzzle on one line, perhaps beside its name, rating or solution.

use super::cell::{AnyWalk, digit, field_digit, is_spacing};
use super::{Puzzle, not_a_cell, wrong_length};
use crate::read::fields::{fields, separator_of};
use crate::read::text::{Line, has_word, quote};

/// A word with this many cells was meant as a puzzle, so it is never passed over as a title.
const NEARLY_A_PUZZLE: usize = 50;

/// The puzzle on this line, if it holds one. `title` is the line above.
pub(super) fn read(line: Line, title: &str, run: &mut AnyWalk) -> Result<Option<Puzzle>, String> {
    // Nothing shorter holds a puzzle, even one that a spreadsheet rounded.
    if line.text.len() < 10 {
        return Ok(None);
    }
    if line.text.chars().filter_map(digit).nth(3).is_none() {
        return Ok(None);
    }
    let rest = run.read(line.text);
    let is_whole = matches!(run.length, 16 | 81) && !run.could_be_rule();
    if rest.is_empty() {
        if run.could_be_rule() {
            return Ok(None);
        }
        check_joined_rows(line.text)?;
        if is_whole && !has_empty_field(line.text) {
            return Puzzle::new(title, run.cells.clone()).map(Some);
        }
    }
    let before_comment =
        (is_whole && run.length == 81 && is_comment(line.text, rest)).then(|| run.cells.clone());
    if let Some(puzzle) = from_word(line, run)? {
        return Ok(Some(puzzle));
    }
    match before_comment.or_else(|| from_fields(line.text)) {
        Some(cells) => Puzzle::new(if rest.is_empty() { title } else { rest }, cells).map(Some),
        None => Ok(None),
    }
}

fn is_comment(line: &str, rest: &str) -> bool {
    line[..line.len() - rest.len()].ends_with(is_spacing)
}

fn has_empty_field(line: &str) -> bool {
    [",,", ";;", "\t\t"]
        .iter()
        .any(|gap| line.trim_end_matches([',', ';', '\t']).contains(gap))
}

/// Rows joined by `/` must each be whole, whatever they add up to.
fn check_joined_rows(line: &str) -> Result<(), String> {
    if !line.contains('/') {
        return Ok(());
    }
    let rows = line.trim().trim_end_matches('/').split('/');
    let size = match rows.clone().take(10).count() {
        4 => 4,
        9 => 9,
        _ => return Ok(()),
    };
    let mut run = AnyWalk::default();
    for (index, row) in rows.enumerate() {
        run.read(row);
        if run.length != size {
            return Err(wrong_length(&format!("Row {}", index + 1), run.length));
        }
    }
    Ok(())
}

/// The first word that is a puzzle. A full grid counts only if no other word does.
fn from_word(line: Line, run: &mut AnyWalk) -> Result<Option<Puzzle>, String> {
    let place = || format!("Line {}", line.number);
    let mut best: Option<(&str, Vec<u8>)> = None;
    let ends_word = |mark| mark != '/' && is_spacing(mark) || matches!(mark, ':' | '=' | '&' | '#');
    for word in line.text.split(ends_word).filter(|word| word.len() >= 8) {
        let rest = run.read(word);
        let is_small = run.length == 16 && run.cells.iter().all(|&digit| digit <= 4);
        if rest.is_empty() && (run.length == 81 || is_small) && !run.could_be_rule() {
            check_joined_rows(word)?;
            if best.is_none() || run.blank.is_some() {
                best = Some((word, run.cells.clone()));
            }
            if run.blank.is_some() {
                break;
            }
        } else if word.contains("E+7") || word.contains("E+80") {
            return Err(format!(
                "{} has {}: a spreadsheet rounded the puzzle. Format its column as text.",
                place(),
                quote(word)
            ));
        } else if is_nearly_a_puzzle(word) && !run.could_be_rule() {
            return Err(match rest.chars().next() {
                Some(mark) => not_a_cell(&place(), &mark.to_string()),
                None => wrong_length(&place(), run.length),
            });
        }
    }
    let Some((word, cells)) = best else {
        return Ok(None);
    };
    let (before, after) = line.text.split_once(word).unwrap_or_default();
    let is_name = |text: &&str| has_word(text) && !text.contains("://");
    let beside = before
        .split(['\t', ',', ';'])
        .chain(after.split(['\t', ',', ';']));
    Puzzle::new(beside.take(20).find(is_name).unwrap_or(""), cells).map(Some)
}

fn is_nearly_a_puzzle(word: &str) -> bool {
    let cells = word.chars().filter(|&mark| digit(mark).is_some()).count();
    cells >= NEARLY_A_PUZZLE && 10 * cells >= 8 * word.chars().count()
}

/// One cell a field, as in `5,3,,,7`, with perhaps a name before them or notes after.
fn from_fields(line: &str) -> Option<Vec<u8>> {
    let fields = fields(line, separator_of(line)?).take(200);
    let mut cells = Vec::new();
    let mut filled = 0;
    for field in fields.skip_while(|field| field_digit(field).is_none()) {
        let Some(digit) = field_digit(field) else {
            break;
        };
        cells.push(digit);
        if !field.is_empty() {
            filled = cells.len();
        }
    }
    let length = [16, 81]
        .into_iter()
        .find(|&length| filled <= length && (length..length + 2).contains(&cells.len()))?;
    cells.truncate(length);
    (filled > 0).then_some(cells)
}
