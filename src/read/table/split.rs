//! Where one cell ends and the next begins.

use super::Alphabet;
use super::labels::is_label;
use crate::read::fields::{SEPARATORS, fields};
use crate::read::number;
use crate::read::text::{Line, has_word, is_bar, is_rule, is_variation, single};

/// More cells than any line of a grid has, labels and notes included.
const MAX_CELLS: usize = 200;
/// How many lines show whether a text is a sheet.
const SAMPLE: usize = 60;

/// The separator that stands between single cells in most lines, and not just between boxes.
pub(super) fn sheet_separator<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    alphabet: Alphabet,
) -> Option<char> {
    let telling =
        lines.filter(|line| !line.is_blank() && !line.is_comment() && !is_rule(line.text));
    let sample: Vec<Line> = telling.take(SAMPLE).collect();
    SEPARATORS.into_iter().find(|&separator| {
        let votes = sample
            .iter()
            .map(|line| vote(line.text, separator, alphabet));
        votes.sum::<i32>() > 0
    })
}

/// 1 for a line that `separator` parts into cells, and -1 for one whose cells it leaves together.
fn vote(line: &str, separator: char, alphabet: Alphabet) -> i32 {
    let is_single = |field: &&str| field.is_empty() || (alphabet.is_cell)(field);
    let is_cells = |word: &str| (alphabet.is_cell)(word) || word.chars().all(alphabet.is_mark);
    let is_run = |field: &&str| {
        !is_single(field) && !is_label(field) && field.split_whitespace().all(is_cells)
    };
    let inner = fields(line.trim_end_matches(separator), separator).take(MAX_CELLS);
    let runs = inner.clone().filter(is_run).count();
    let is_parted = fields(line, separator).nth(1).is_some();
    if is_parted && inner.filter(is_single).count() > 2 * runs {
        return 1;
    }
    -i32::from(runs > 0)
}

/// The cells of a line, with any label or note. A line without the separator is parted by spaces.
pub(crate) fn split(line: &str, separator: Option<char>, alphabet: Alphabet) -> Vec<&str> {
    let is_divider = |field: &&str| single(field).is_some_and(is_bar) && !(alphabet.is_cell)(field);
    if let Some(separator) = separator {
        let cells = fields(line, separator).filter(|field| !is_divider(field));
        let cells: Vec<&str> = cells.take(MAX_CELLS).collect();
        if cells.len() > 1 {
            return cells;
        }
    }
    let mut cells = Vec::with_capacity(16);
    let mut text = line;
    if let Some((label, after)) = line.split_once(':')
        && is_label(label.trim())
    {
        cells.push(label.trim());
        text = after;
    }
    push_words(text, alphabet, &mut cells);
    cells
}

fn push_words<'a>(text: &'a str, alphabet: Alphabet, cells: &mut Vec<&'a str>) {
    let is_gap = |mark: char| match mark {
        '!' | '/' | '"' | '\'' | '`' => !(alphabet.is_cell)(mark.encode_utf8(&mut [0])),
        ',' | ';' | '\u{200b}' => true,
        _ => mark.is_whitespace() || is_bar(mark),
    };
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MAX_CELLS).collect();
    // Only a grid of ten or more columns has labels of two digits.
    let is_wide = words.iter().map(|word| word.len()).sum::<usize>() > 11;
    for (index, &word) in words.iter().enumerate() {
        let is_edge = index == 0 || index + 1 == words.len();
        let is_number = is_wide && is_edge && word.len() == 2 && number::whole(word) >= Some(10);
        if is_number || (alphabet.is_cell)(word) && (words.len() > 3 || !is_run(word, alphabet)) {
            cells.push(word);
        } else if is_run(word, alphabet) {
            cells.extend(characters(word).take(MAX_CELLS));
        } else if cells.len() > 3 && (has_word(word) || word.starts_with('#')) {
            // A note runs to the end of the line.
            cells.push(&text[word.as_ptr().addr() - text.as_ptr().addr()..]);
            return;
        } else {
            cells.push(word);
        }
    }
}

/// Whether these are cells run together. One may be wrong, so that the message can name it.
fn is_run(word: &str, alphabet: Alphabet) -> bool {
    let is_stray = |&mark: &char| !(alphabet.is_mark)(mark) && mark != '…' && !is_variation(mark);
    let strays = word.chars().filter(is_stray).take(2).count();
    strays == 0 || strays == 1 && word.chars().count() > 3
}

/// Each character as a cell. Word processors turn three dots into one character.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    let visible = text.matches(|mark| !is_variation(mark));
    visible.flat_map(|cell| match cell {
        "…" => std::iter::repeat_n(".", 3),
        _ => std::iter::repeat_n(cell, 1),
    })
}
