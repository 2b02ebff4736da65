//! Queens listed one by one: as columns, chess squares, or rows and columns.

use super::{MAX_N, Position, too_large};
use crate::read::fields::{fields, separator_of};
use crate::read::literal::after_name;
use crate::read::number;
use crate::read::text::{Line, has_word, is_dashes, is_one_of, lines, quote};

const MAX_WORDS: usize = MAX_N * MAX_N;
const EMPTY_ROW: &[&str] = &[
    "", "null", "none", "nil", "-1", "−1", "-1.0", ".", "_", "-", "?",
];

type Row<'a> = Vec<&'a str>;

/// `None` if the text is more like a drawing of the board.
pub(super) fn read(text: &str, n: usize) -> Option<Result<Position, String>> {
    let (heading, rows) = heading_and_rows(text)?;
    if rows.is_empty() {
        return heading.is_empty().then(|| Position::new(n, &[]));
    }
    let column = |names| heading.iter().position(|name| is_one_of(name, names));
    if let (Some(row), Some(col)) = (column(&["row"]), column(&["col", "column"])) {
        return Some(pairs(&rows, row, col, n));
    }
    let words = rows.concat();
    let filled: Row = words
        .iter()
        .copied()
        .filter(|word| !word.is_empty())
        .collect();
    let is_square = |word: &&str| {
        chess_square(word).is_some() || link_square(word).is_some() && !word.ends_with(".0")
    };
    if is_link(&filled) && rows.len() == 1 {
        Some(link(&words, n))
    } else if filled.iter().all(is_square) {
        Some(from_words(&words, n))
    } else if is_one_pair_a_line(&rows) {
        Some(pairs(&rows, 0, 1, n))
    } else {
        let is_flat = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
        (is_flat && are_entries(&filled)).then(|| from_words(&words, n))
    }
}

/// The words of the last heading and of each line under it, or `None` if there are too many.
fn heading_and_rows(text: &str) -> Option<(Row<'_>, Vec<Row<'_>>)> {
    let (mut heading, mut rows): (Row, Vec<Row>) = (Vec::new(), Vec::new());
    let mut total = 0;
    for line in lines(text).filter(|line| !line.is_blank() && !line.is_comment()) {
        let words = words(line);
        total += words.len();
        if total > 2 * MAX_WORDS {
            return None;
        }
        let has_begun = !rows.is_empty() || heading.iter().any(|name| is_one_of(name, &["row"]));
        if !has_begun && is_heading(line, &words) {
            heading = words;
        } else if words.iter().any(|word| !word.is_empty()) {
            rows.push(words);
        }
    }
    // In a list of columns a dash is an empty row, but above squares it stands for no units.
    if let [units, first, ..] = &rows[..]
        && !heading.is_empty()
        && units.iter().all(|word| is_dashes(word))
        && (chess_square(first[0]).is_some()
            || heading.iter().any(|name| is_one_of(name, &["row"])))
    {
        rows.remove(0);
    }
    Some((heading, rows))
}

/// Such as "Solution 1" or "My board", but not a list with one faulty entry.
fn is_heading(line: Line, words: &[&str]) -> bool {
    let is_prose = |word: &&str| has_word(word) && !is_entry(word);
    let is_short_title = after_name(line.text).is_none() && words.len() <= 3 && is_prose(&words[0]);
    is_short_title || words.iter().any(is_prose) && !words.iter().take(2).any(|word| is_entry(word))
}

/// Two lines of zeros and ones are a 2x2 board instead.
fn is_one_pair_a_line(rows: &[Row]) -> bool {
    let is_pair =
        |row: &Row| row.len() == 2 && row.iter().all(|word| number::whole(word).is_some());
    let is_binary = rows.iter().flatten().all(|word| matches!(*word, "0" | "1"));
    rows.iter().all(is_pair) && rows.len() > if is_binary { 2 } else { 1 }
}

/// Whether most words belong in a list, and they are not rows such as `0100` or a lone `Q`.
fn are_entries(words: &[&str]) -> bool {
    let is_binary_row = |word: &&str| {
        word.len() == words.len() && word.bytes().all(|byte| matches!(byte, b'0' | b'1'))
    };
    let is_drawn = words.len() > 1 && words.iter().all(is_binary_row)
        || words.iter().any(|word| is_one_of(word, &["q"]));
    !is_drawn && 2 * words.iter().filter(|word| is_entry(word)).count() >= words.len()
}

fn words(line: Line<'_>) -> Vec<&str> {
    let text = after_name(line.text).unwrap_or(line.text);
    let mut words: Row = Vec::new();
    for field in fields(text, separator_of(text).unwrap_or(',')).take(MAX_WORDS + 1) {
        let is_note = (has_word(field) || is_one_of(field, &["ok"]))
            && !field.contains(|mark: char| mark.is_ascii_digit());
        if is_note
            && words
                .first()
                .is_some_and(|word| chess_square(word).is_some())
        {
            continue;
        }
        if field.is_empty() {
            words.push("");
        }
        words.extend(
            field
                .split_whitespace()
                .filter(|word| *word != "and")
                .take(MAX_WORDS + 1),
        );
        if words.len() > MAX_WORDS {
            break;
        }
    }
    while words.len() > 1 && words.last() == Some(&"") {
        words.pop();
    }
    if words.is_empty() {
        words.push("");
    }
    words
}

fn is_entry(word: &str) -> bool {
    is_one_of(word, EMPTY_ROW)
        || chess_square(word).is_some()
        || link_square(word).is_some()
        || word.len() <= 8
            && !word.ends_with('.')
            && !word.starts_with('.')
            && number::parse(word).is_some()
}

/// `1.0,3.0,0.0,2.0` is a spreadsheet's columns, because a link lists its rows in order.
fn is_link(words: &[&str]) -> bool {
    let squares: Option<Vec<_>> = words.iter().map(|word| link_square(word)).collect();
    squares.is_some_and(|squares| {
        squares.len() < 4 || squares.is_sorted() || squares.iter().any(|&(_, col)| col > 0)
    })
}

/// Chess squares, a link's squares, or one column a row.
pub(super) fn from_words(words: &[&str], n: usize) -> Result<Position, String> {
    if words.len() > MAX_WORDS {
        return Err(too_large());
    }
    if words.iter().any(|word| chess_square(word).is_some()) {
        chess(words, n)
    } else if words
        .iter()
        .any(|word| link_square(word).is_some_and(|(_, col)| col > 0))
    {
        link(words, n)
    } else {
        columns(words, n)
    }
}

/// The column and the rank of `b4` or `Qb4`.
fn chess_square(word: &str) -> Option<(usize, usize)> {
    let square = |word: &str| {
        let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some((usize::from(file % 32 - 1), digits(&word[1..])?))
    };
    let word = word.trim_end_matches('.');
    word.strip_prefix(['Q', 'q', '♛', '♕'])
        .and_then(square)
        .or_else(|| square(word))
}

fn link_square(word: &str) -> Option<(usize, usize)> {
    let (row, col) = word.split_once('.')?;
    digits(row).zip(digits(col))
}

fn digits(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.len() <= 2)
}

fn chess(words: &[&str], n: usize) -> Result<Position, String> {
    let square = |word: &&str| match chess_square(word) {
        Some((col, rank)) if col < n && (1..=n).contains(&rank) => Ok((n - rank, col)),
        Some(_) => Err(format!(
            "{} is off the {n}x{n} board, whose squares go from a1 to {}{n}.",
            quote(word),
            char::from(b'a' + n.clamp(1, 26) as u8 - 1)
        )),
        None => Err(format!("{} is not a chess square such as b4.", quote(word))),
    };
    let squares: Result<Vec<_>, _> = words
        .iter()
        .filter(|word| !word.is_empty())
        .map(square)
        .collect();
    Position::new(n, &squares?)
}

fn link(words: &[&str], n: usize) -> Result<Position, String> {
    let square = |word: &&str| {
        link_square(word)
            .ok_or_else(|| format!("{} is not a row and column such as 3.3.", quote(word)))
    };
    let squares: Result<Vec<_>, _> = words
        .iter()
        .filter(|word| !word.is_empty())
        .map(square)
        .collect();
    Position::new(n, &squares?)
}

fn pairs(rows: &[Vec<&str>], row: usize, col: usize, n: usize) -> Result<Position, String> {
    let index = |words: &[&str], at: usize| {
        let word = words.get(at).copied().unwrap_or("");
        number::whole(word).ok_or_else(|| format!("{} is not a row or column number.", quote(word)))
    };
    let mut squares = Vec::new();
    for words in rows {
        squares.push((index(words, row)?, index(words, col)?));
    }
    Position::new(n, &squares)
}

fn columns(words: &[&str], n: usize) -> Result<Position, String> {
    let mut squares = Vec::new();
    for (row, word) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| !is_one_of(word, EMPTY_ROW))
    {
        let col = number::whole(word).ok_or_else(|| {
            format!(
                "{} is not a column. Count from 0, and write . for an empty row.",
                quote(word)
            )
        })?;
        squares.push((row, col));
    }
    let length = words.len();
    let holds = |wanted: usize| squares.iter().any(|&(_, col)| col == wanted);
    // Below 4, a list such as `1` or `2,1` is far more likely the top rows.
    let is_whole = (0..length).all(holds) || length >= 4 && (1..=length).all(holds);
    let size = if is_whole { length } else { n.max(length) };
    if size == length && holds(size) && !holds(0) && squares.iter().all(|&(_, col)| col <= size) {
        squares.iter_mut().for_each(|(_, col)| *col -= 1);
    }
    Position::new(size, &squares)
}
