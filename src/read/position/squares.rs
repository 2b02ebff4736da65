//! Queens listed one by one: as columns, chess squares, rows and columns, or FEN.

use super::{MAX_N, Position, board, too_large};
use crate::read::fields::{fields, separator_of};
use crate::read::literal::after_name;
use crate::read::table::headed;
use crate::read::text::{Line, has_word, is_one_of, quote};
use crate::read::{Report, number};

const MAX_WORDS: usize = MAX_N * MAX_N;
const EMPTY_ROW: &[&str] = &[
    "", "null", "none", "nil", "-1", "−1", "-1.0", ".", "_", "-", "?",
];

type Words<'a> = Vec<&'a str>;
type Read = Result<Position, String>;

/// `None` if the text is more like a drawing of the board.
pub(super) fn read(lines: &[Line], n: usize, report: &mut Report) -> Option<Read> {
    let lines: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| line.has_content())
        .collect();
    if let Some(rows) = headed(&lines, &[&["row"], &["col", "column"]], report) {
        return Some(pairs(rows.iter().map(|row| &row.cells), n));
    }
    if let [line] = lines[..]
        && let Some(position) = fen(after_name(line.text).unwrap_or(line.text), report)
    {
        return Some(position);
    }
    let titles = lines.iter().take_while(|line| is_title(line.text)).count();
    report.omit_lines(lines[..titles].iter().copied());
    let rows: Vec<Words> = lines[titles..]
        .iter()
        .map(|line| words(line.text, report))
        .collect();
    let words = rows.concat();
    let filled: Words = words
        .iter()
        .copied()
        .filter(|word| !word.is_empty())
        .collect();
    let is_square = |word: &&str| {
        chess_square(word).is_some() || link_square(word).is_some() && !word.ends_with(".0")
    };
    let is_flat = rows.len() == 1 || rows.iter().all(|row| row.len() == 1);
    if rows.is_empty() {
        lines.is_empty().then(|| Position::new(n, Vec::new()))
    } else if is_link(&filled) && rows.len() == 1 {
        Some(link(&filled, n))
    } else if is_one_pair_a_line(&rows) {
        Some(pairs(rows.iter(), n))
    } else if rows[0].len() == 1
        && rows.len() > 1
        && rows[1..].iter().all(is_pair)
        && is_entry(rows[0][0])
    {
        Some(counted_pairs(rows[0][0], &rows[1..], n, report))
    } else {
        (filled.iter().all(is_square) || is_flat && are_entries(&filled))
            .then(|| from_words(&words, n, report))
    }
}

/// The board of `8/2Q5/8/8/6Q1/8/8/Q7 w - - 0 1`, where a number is so many empty squares.
fn fen(line: &str, report: &mut Report) -> Option<Read> {
    let line = line.trim().trim_matches('"');
    let (ranks, state) = line.split_once(' ').unwrap_or((line, ""));
    let is_fen = ranks
        .chars()
        .all(|mark| mark.is_ascii_digit() || "/QqKkRrBbNnPp".contains(mark));
    let has_count = ranks.contains(|mark| matches!(mark, '2'..='9'));
    if !is_fen || !has_count || ranks.matches('/').count() < 3 {
        return None;
    }
    if let Some(piece) = ranks.matches(|mark| "KkRrBbNnPp".contains(mark)).next() {
        return Some(Err(format!(
            "This FEN has other pieces, such as {piece}. Only queens can stand here."
        )));
    }
    report.omit_text(state);
    let gap = |digits: &str| ".".repeat(digits.parse().map_or(0, |gap: usize| gap.min(MAX_N + 1)));
    let drawn = |rank: &str| {
        rank.split(['Q', 'q'])
            .map(gap)
            .collect::<Vec<_>>()
            .join("Q")
    };
    let rows: Vec<String> = ranks.split('/').map(drawn).collect();
    let rows: Vec<Words> = rows
        .iter()
        .map(|row| row.matches(|_| true).collect())
        .collect();
    Some(board::read(&rows, report))
}

/// Such as "Solution 1" or "My board", but not a list with one faulty entry.
fn is_title(line: &str) -> bool {
    let words = words(line, &mut Report::default());
    let is_prose = |word: &&str| has_word(word) && !is_entry(word);
    let is_short = after_name(line).is_none() && words.len() <= 3 && is_prose(&words[0]);
    is_short
        || words == [""]
        || words.iter().any(is_prose) && !words.iter().take(2).any(|word| is_entry(word))
}

fn is_pair(row: &Words) -> bool {
    row.len() == 2 && row.iter().all(|word| number::whole(word).is_some())
}

/// Two lines of zeros and ones are a 2x2 board instead.
fn is_one_pair_a_line(rows: &[Words]) -> bool {
    let is_binary = rows.iter().flatten().all(|word| matches!(*word, "0" | "1"));
    rows.iter().all(is_pair) && rows.len() > if is_binary { 2 } else { 1 }
}

/// Whether most words belong in a list, and they are not rows such as `0100` or a lone `Q`.
fn are_entries(words: &[&str]) -> bool {
    let is_binary_row =
        |word: &&str| word.len() == words.len() && word.bytes().all(|byte| b"01".contains(&byte));
    let is_drawn = words.len() > 1 && words.iter().all(is_binary_row)
        || words.iter().any(|word| is_one_of(word, &["q"]));
    !is_drawn && 2 * words.iter().filter(|word| is_entry(word)).count() >= words.len()
}

/// A line's entries, with an empty one for each empty cell between them. There is at least one.
fn words<'a>(line: &'a str, report: &mut Report) -> Words<'a> {
    let text = after_name(line).unwrap_or(line);
    let mut words = Words::new();
    for field in fields(text, separator_of(text).unwrap_or(',')) {
        let is_note =
            (has_word(field) || is_one_of(field, &["ok"])) && !field.contains(char::is_numeric);
        if is_note
            && words
                .first()
                .is_some_and(|word| chess_square(word).is_some())
        {
            report.omit("notes");
        } else {
            words.extend(
                field
                    .split(' ')
                    .filter(|&word| word != "and" && word.is_empty() == field.is_empty()),
            );
        }
    }
    while words.pop_if(|word| word.is_empty()).is_some() {}
    words.resize(words.len().max(1), "");
    words
}

fn is_entry(word: &str) -> bool {
    let is_number =
        word.len() <= 8 && word.trim_matches('.') == word && number::parse(word).is_some();
    is_number || is_one_of(word, EMPTY_ROW) || chess_square(word).is_some()
}

/// `1.0,3.0,0.0,2.0` is a spreadsheet's columns, because a link lists its rows in order.
fn is_link(words: &[&str]) -> bool {
    let squares: Option<Vec<_>> = words.iter().map(|word| link_square(word)).collect();
    squares.is_some_and(|squares| {
        squares.len() < 4 || squares.is_sorted() || squares.iter().any(|&(_, col)| col > 0)
    })
}

/// Chess squares, a link's squares, or one column a row.
pub(super) fn from_words(words: &[&str], n: usize, report: &mut Report) -> Read {
    let filled: Words = words
        .iter()
        .copied()
        .filter(|word| !word.is_empty())
        .collect();
    if words.len() > MAX_WORDS {
        Err(too_large())
    } else if words.iter().any(|word| chess_square(word).is_some()) {
        chess(&filled, n)
    } else if words
        .iter()
        .filter_map(|word| link_square(word))
        .any(|(_, col)| col > 0)
    {
        link(&filled, n)
    } else {
        columns(words, n, report)
    }
}

/// The column and the rank of `b4` or `Qb4`.
fn chess_square(word: &str) -> Option<(usize, usize)> {
    let square = |word: &str| {
        let file = word.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some((usize::from(file % 32 - 1), digits(&word[1..])?))
    };
    let word = word.trim_end_matches('.');
    let after_piece = word.strip_prefix(['Q', 'q', '♛', '♕']);
    after_piece.and_then(square).or_else(|| square(word))
}

fn link_square(word: &str) -> Option<(usize, usize)> {
    let (row, col) = word.split_once('.')?;
    digits(row).zip(digits(col))
}

fn digits(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.len() <= 2)
}

fn chess(words: &[&str], n: usize) -> Read {
    let last = char::from(b'a' + n.clamp(1, 26) as u8 - 1);
    let square = |word: &&str| match chess_square(word) {
        Some((col, rank)) if col < n && (1..=n).contains(&rank) => Ok((n - rank, col)),
        Some(_) => Err(format!(
            "{} is off the {n}x{n} board, whose squares go from a1 to {last}{n}.",
            quote(word)
        )),
        None => Err(format!("{} is not a chess square such as b4.", quote(word))),
    };
    Position::new(n, words.iter().map(square).collect::<Result<_, _>>()?)
}

fn link(words: &[&str], n: usize) -> Read {
    let fault = |word| format!("{} is not a row and column such as 3.3.", quote(word));
    let squares = words
        .iter()
        .map(|word| link_square(word).ok_or_else(|| fault(word)));
    Position::new(n, squares.collect::<Result<_, _>>()?)
}

fn pairs<'a>(rows: impl Iterator<Item = &'a Words<'a>>, n: usize) -> Read {
    let index = |word| {
        number::whole(word).ok_or_else(|| format!("{} is not a row or column number.", quote(word)))
    };
    let squares = rows.map(|words| Ok((index(words[0])?, index(words[1])?)));
    Position::new(n, squares.collect::<Result<_, String>>()?)
}

/// Judges put the number of queens on the line above them.
fn counted_pairs(stated: &str, rows: &[Words], n: usize, report: &mut Report) -> Read {
    if number::whole(stated) != Some(rows.len()) {
        return Err(format!(
            "The first line, {}, is not the number of queens below it. For a size, write n = 8.",
            quote(stated)
        ));
    }
    report.explain(format!(
        "Took the first line, {stated}, for the number of queens."
    ));
    pairs(rows.iter(), n)
}

fn columns(words: &[&str], n: usize, report: &mut Report) -> Read {
    let mut squares = Vec::new();
    for (row, word) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| !is_one_of(word, EMPTY_ROW))
    {
        let fault = || {
            format!(
                "{} is not a column. Count from 0, and write . for an empty row.",
                quote(word)
            )
        };
        squares.push((row, number::whole(word).ok_or_else(fault)?));
    }
    let length = words.len();
    let holds = |wanted: usize| squares.iter().any(|&(_, col)| col == wanted);
    // Below 4, a list such as `1` or `2,1` is far more likely the top rows.
    let is_whole = (0..length).all(holds) || length >= 4 && (1..=length).all(holds);
    let size = if is_whole { length } else { n.max(length) };
    let counts_from_one =
        size == length && holds(size) && !holds(0) && squares.iter().all(|&(_, col)| col <= size);
    let first = usize::from(counts_from_one);
    report.explain(format!(
        "Took each number for a row's column, counting from {first}."
    ));
    Position::new(
        size,
        squares
            .into_iter()
            .map(|(row, col)| (row, col - first))
            .collect(),
    )
}
