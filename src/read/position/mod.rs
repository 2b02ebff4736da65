//! A pasted queens board. Queens may attack each other here, but must be on the board.

mod board;
mod list;
mod squares;

use super::text::{Line, admit, check_line_lengths, lines};
use super::{Report, literal, number};

const MAX_N: usize = 32;
/// How many bytes of a text are looked at: many times the largest board with its rules.
const MAX_READ: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub n: usize,
    /// Row and column, sorted, with row 0 on top.
    pub queens: Vec<(usize, usize)>,
}

impl Position {
    fn new(n: usize, mut queens: Vec<(usize, usize)>) -> Result<Self, String> {
        if !(1..=MAX_N).contains(&n) {
            return Err(format!("The board has {n} rows. It can have 1 to {MAX_N}."));
        }
        if let Some((row, col)) = queens.iter().find(|&&(row, col)| row >= n || col >= n) {
            let last = n - 1;
            return Err(format!(
                "({row},{col}) is off the {n}x{n} board. Rows and columns go from 0 to {last}."
            ));
        }
        queens.sort_unstable();
        queens.dedup();
        Ok(Self { n, queens })
    }

    pub(super) fn written(&self) -> String {
        let squares = self.queens.iter().map(|(row, col)| format!("{row}.{col}"));
        squares.collect::<Vec<_>>().join(",")
    }
}

/// The queens in `text`. The board's size is `n` unless the text states or implies another.
pub(crate) fn position(text: &str, n: usize, report: &mut Report) -> Result<Position, String> {
    let text = admit(text)?;
    let Some((stated, rest)) = stated_size(text) else {
        return unsized_position(text, n, report);
    };
    let position = unsized_position(&rest, stated, report)?;
    if position.n != stated {
        let found = position.n;
        return Err(format!(
            "This says n = {stated}, but its board has {found} rows."
        ));
    }
    Ok(position)
}

/// The number in `n = 6` or `size: 6`, wherever that stands, and the text without it.
fn stated_size(text: &str) -> Option<(usize, String)> {
    text.match_indices(['=', ':']).take(20).find_map(|(at, _)| {
        let named = text[..at].trim_end_matches(' ');
        let before = named.trim_end_matches(char::is_alphanumeric);
        let value = text[at + 1..].trim_start();
        let after = value.trim_start_matches(|mark: char| mark.is_ascii_digit());
        let size = number::whole(&value[..value.len() - after.len()])?;
        let is_size = ["n", "N", "size", "Size"].contains(&&named[before.len()..]);
        let before = before
            .trim_end_matches([' ', ',', ';'])
            .trim_end_matches("Input:");
        is_size.then(|| {
            (
                size,
                [before, after.trim_start_matches([',', ';'])].concat(),
            )
        })
    })
}

fn unsized_position(text: &str, n: usize, report: &mut Report) -> Result<Position, String> {
    // Cells drawn as `[ ][Q]` are no list.
    if text.contains("[ ][") || text.contains("][ ]") {
        return from_text(&text.replace("][", "|").replace(['[', ']'], "|"), n, report);
    }
    match literal::only(text, report)? {
        Some(found) => list::read(found.literal, found.opener == '(', n, report),
        None => from_text(text, n, report),
    }
}

fn from_text(text: &str, n: usize, report: &mut Report) -> Result<Position, String> {
    check_line_lengths(text)?;
    let top =
        lines(text).take_while(|line| line.text.as_ptr().addr() - text.as_ptr().addr() < MAX_READ);
    let (comments, lines): (Vec<Line>, Vec<Line>) = top.partition(|line| line.is_comment());
    if text.len() > MAX_READ {
        report.omit("what follows the first board");
    }
    report.omit_lines(comments);
    let mut listed = report.clone();
    match squares::read(&lines, n, &mut listed) {
        Some(position) => {
            *report = listed;
            position
        }
        None => board::drawn(&lines, report),
    }
}

fn too_large() -> String {
    format!("The board is larger than {MAX_N}x{MAX_N}, the most that can be read.")
}
