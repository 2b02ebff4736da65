//! What every reader needs of raw text: limits, numbered lines, and quoting it in a message.

use super::MAX_BYTES;
use super::fields::record_length;

/// Enough for a full-size file of nine-line puzzles, and a bound on what is kept for each line.
const MAX_LINES: usize = MAX_BYTES / 10;
const MAX_LINE_BYTES: usize = 10_000;
const MAX_QUOTED: usize = 30;

pub(super) fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_BYTES {
        return Err("This is larger than 10 MB, the most that can be read.".into());
    }
    Ok(())
}

/// Checks the limits, and drops the invisible marks that copying leaves at either end.
pub(super) fn admit(text: &str) -> Result<&str, String> {
    check_size(text.len())?;
    let count = |end: u8| text.bytes().filter(|&byte| byte == end).count();
    if count(b'\n').max(count(b'\r')) > MAX_LINES {
        return Err("This has over a million lines, the most that can be read.".into());
    }
    Ok(text.trim_matches(['\u{feff}', '\u{200b}', '\u{1a}']))
}

/// No grid has lines this long, and refusing them spares looking at each one in several ways.
pub(super) fn check_line_lengths(text: &str) -> Result<(), String> {
    match lines(text).find(|line| line.text.len() > MAX_LINE_BYTES) {
        Some(Line { number, .. }) => {
            Err(format!("Line {number} is too long to be part of a grid."))
        }
        None => Ok(()),
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line<'a> {
    /// Counts from 1, as an editor does.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Whether it holds more than a spreadsheet's empty cells.
    pub fn has_content(self) -> bool {
        self.text
            .contains(|mark: char| !mark.is_whitespace() && !",;\"".contains(mark))
    }

    pub fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        let after = text.strip_prefix("//");
        let after = after.or_else(|| text.starts_with('#').then(|| text.trim_start_matches('#')));
        // Words must follow, because `# . Q .` is a row.
        after.is_some_and(|after| after.starts_with(' ') && has_word(after))
    }
}

/// Lines with any kind of line end, without code fences and Excel's `sep=` line.
pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines {
        rest: text,
        number: 0,
    }
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let (text, after) = self.rest.split_at(record_length(self.rest));
            self.rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
            let number = self.number + 1;
            self.number = number + text.bytes().filter(|&byte| byte == b'\n').count();
            let names_separator = text.starts_with("sep=") && text.trim_end().len() <= 5;
            if !text.starts_with("```") && !names_separator {
                return Some(Line { number, text });
            }
        }
        None
    }
}

/// The ASCII character behind a full-width form or a typeset dash.
pub(super) fn to_ascii(mark: char) -> char {
    match mark {
        '！'..='～' => char::from((mark as u32 - 0xfee0) as u8),
        '‐'..='—' | '−' => '-',
        _ => mark,
    }
}

/// The invisible character that asks for an emoji to be drawn in colour, or not.
pub(super) fn is_variation(mark: char) -> bool {
    matches!(mark, '\u{fe0e}' | '\u{fe0f}')
}

/// A vertical line, typed or drawn.
pub(super) fn is_bar(mark: char) -> bool {
    matches!(mark, '|' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// A horizontal line or a border, with no cells in it.
pub(super) fn is_rule(text: &str) -> bool {
    let draws = |mark| matches!(mark, '-' | '=' | '+' | '—' | '─'..='╿') && !is_bar(mark);
    let joins = |mark: char| is_bar(mark) || mark.is_whitespace() || ".:'*,;\"".contains(mark);
    text.chars().all(|mark| draws(mark) || joins(mark))
        && text.chars().filter(|&mark| draws(mark)).count() >= 3
}

/// Dashes in otherwise empty cells, as tables have under a header in place of units.
pub(super) fn is_dashes(text: &str) -> bool {
    text.contains('-') && text.bytes().all(|byte| b"-,;|:\" \t".contains(&byte))
}

/// Whether three letters stand together, not all alike.
pub(super) fn has_word(text: &str) -> bool {
    let mut before = [' '; 2];
    text.chars().any(|mark| {
        let run = [before[0], before[1], mark];
        before = [before[1], mark];
        run.iter().all(|mark| mark.is_alphabetic()) && run[0] != run[1]
    })
}

pub(super) fn single(text: &str) -> Option<char> {
    let mut marks = text.chars();
    marks.next().filter(|_| marks.next().is_none())
}

pub(super) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// The start of the user's text, in quotes, for a message.
pub(super) fn quote(text: &str) -> String {
    let mut marks = text
        .trim()
        .chars()
        .map(|mark| if mark.is_control() { ' ' } else { mark });
    let start: String = marks.by_ref().take(MAX_QUOTED).collect();
    let more = if marks.next().is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}

pub(super) fn count(amount: usize, noun: &str) -> String {
    format!("{amount} {noun}{}", if amount == 1 { "" } else { "s" })
}
