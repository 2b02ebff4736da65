//! JSON, and the lists of Python, JavaScript, Java and C that look like it.
//!
//! Nothing is built: a literal is a slice of the text, and its entries are found on demand. That
//! keeps memory flat, and keeps numbers as they were spelled. JSON is read exactly.

use std::borrow::Cow;

use super::Report;
use super::string::{is_opening_quote, split_quoted, unescape};
use super::text::{has_word, is_one_of, lines, quote};

/// Each level scans its text again, so this bounds the time as well as the stack.
const MAX_DEPTH: usize = 8;
const MAX_LINES_ABOVE: usize = 20;
const OPENERS: [char; 3] = ['[', '{', '('];

#[derive(Clone, Copy)]
pub(super) enum Literal<'a> {
    /// A list, a tuple or an object, without its brackets.
    Group(&'a str),
    /// A string, without its quotes and still escaped.
    Quoted(&'a str),
    Bare(&'a str),
}

impl<'a> Literal<'a> {
    pub fn is_group(self) -> bool {
        matches!(self, Self::Group(_))
    }

    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Quoted(text) if text.contains('\\') => unescape(text).into(),
            Self::Group(text) | Self::Quoted(text) | Self::Bare(text) => text.into(),
        }
    }

    /// A group's entries, each with its key, which is empty in a list.
    pub fn entries(self) -> Entries<'a> {
        Entries(if let Self::Group(inside) = self {
            inside
        } else {
            ""
        })
    }

    pub fn values(self) -> impl Iterator<Item = Literal<'a>> {
        self.entries().map(|(_, value)| value)
    }

    /// The text of the first values, up to `most` of them.
    pub fn texts(self, most: usize) -> Vec<Cow<'a, str>> {
        self.values().take(most).map(Literal::text).collect()
    }

    pub fn first(self) -> Option<Literal<'a>> {
        self.values().next()
    }

    pub fn is_object(self) -> bool {
        self.entries()
            .next()
            .is_some_and(|(key, _)| !key.is_empty())
    }

    pub fn get(self, keys: &[&str]) -> Option<Literal<'a>> {
        self.entries()
            .find(|(key, _)| is_one_of(key, keys))
            .map(|(_, value)| value)
    }

    /// What an object wraps: the value of one of `keys`, or else its only group.
    pub fn unwrapped(self, keys: &[&str], report: &mut Report) -> Result<Literal<'a>, String> {
        if !self.is_object() {
            return Ok(self);
        }
        let mut groups = self.entries().filter(|(_, value)| value.is_group());
        let named = self.entries().find(|(key, _)| is_one_of(key, keys));
        let (key, inner) = named
            .or_else(|| groups.next().filter(|_| groups.next().is_none()))
            .ok_or_else(|| format!("This object needs a \"{}\" key.", keys[0]))?;
        self.omit_other_keys(&[key, "n", "size"], report);
        inner.unwrapped(keys, report)
    }

    pub fn omit_other_keys(self, used: &[&str], report: &mut Report) {
        let others = self.entries().filter(|(key, _)| !is_one_of(key, used));
        others.for_each(|(key, _)| report.omit_text(key));
    }
}

pub(super) struct Entries<'a>(&'a str);

impl<'a> Iterator for Entries<'a> {
    type Item = (&'a str, Literal<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.0 = skip_space(self.0);
        if self.0.is_empty() {
            return None;
        }
        let mut entry = ("", self.value());
        if let Some(after) = self.0.strip_prefix(':') {
            let (Literal::Group(key) | Literal::Quoted(key) | Literal::Bare(key)) = entry.1;
            self.0 = skip_space(after);
            entry = (key, self.value());
        }
        self.0 = self.0.strip_prefix(',').unwrap_or(self.0);
        Some(entry)
    }
}

impl<'a> Entries<'a> {
    fn value(&mut self) -> Literal<'a> {
        let text = self.0;
        let (value, rest) = if text.starts_with(OPENERS) {
            let (inside, rest) = split_group(text).unwrap_or((text.get(1..).unwrap_or(""), ""));
            (Literal::Group(inside), rest)
        } else if let Some((inside, rest)) = split_quoted(text) {
            (Literal::Quoted(inside), rest)
        } else {
            let ends = |mark: char| matches!(mark, ',' | ':') || mark.is_whitespace();
            let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
            (Literal::Bare(word), rest)
        };
        self.0 = skip_space(rest);
        value
    }
}

pub(super) struct Found<'a> {
    pub literal: Literal<'a>,
    pub opener: char,
    /// The lines after it.
    pub rest: &'a str,
}

/// The literal near the top of `text`, alone or after something like `board =`.
/// Groups that follow one another, as rows or pairs do, count as one list.
pub(super) fn find<'a>(text: &'a str, report: &mut Report) -> Result<Option<Found<'a>>, String> {
    for (above, line) in lines(text).take(MAX_LINES_ABOVE).enumerate() {
        let Some(start) = opening(line.text).filter(|_| !line.is_comment()) else {
            continue;
        };
        let source = &text[start.as_ptr().addr() - text.as_ptr().addr()..];
        let (mut inside, mut rest) = split_group(source)?;
        loop {
            let next = skip_space(rest);
            let next = skip_space(next.strip_prefix(',').unwrap_or(next));
            if !next.starts_with(OPENERS) {
                break;
            }
            rest = split_group(next)?.1;
            inside = &source[..source.len() - rest.len()];
        }
        let (tail, rest) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        let tail = skip_space(tail.trim_start_matches([')', ';', ',', '.', '`']));
        // Further arguments may follow, as in `candidates = [2,3], target = 7`.
        let is_argument = tail.starts_with(char::is_alphabetic) && tail.contains('=');
        if !tail.is_empty() && !is_argument {
            break;
        }
        report.omit_lines(lines(text).take(above));
        report.omit_text(tail);
        return Ok(Some(Found {
            literal: Literal::Group(inside),
            opener: char::from(source.as_bytes()[0]),
            rest,
        }));
    }
    Ok(None)
}

/// The same, where nothing but notes may follow.
pub(super) fn only<'a>(text: &'a str, report: &mut Report) -> Result<Option<Found<'a>>, String> {
    let found = find(text, report)?;
    for line in found
        .iter()
        .flat_map(|found| lines(found.rest))
        .filter(|line| line.has_content())
    {
        let is_sentence = has_word(line.text) && line.text.trim().contains(' ');
        if !is_sentence && after_name(line.text).is_none() {
            return Err(format!(
                "{} comes after the closing bracket. Give one list.",
                quote(line.text)
            ));
        }
        report.omit_text(line.text);
    }
    Ok(found)
}

/// The line from its opening bracket on, if only code comes before that.
fn opening(line: &str) -> Option<&str> {
    let line = line.trim_start().trim_start_matches('`');
    let value = after_name(line).unwrap_or(line);
    if value.starts_with(OPENERS) {
        return Some(value);
    }
    // As in `np.array([`, `vec![` and `new int[][] {`.
    let (call, _) = value.split_once(['[', '{'])?;
    let rest = value[call.len()..].trim_start_matches("[]").trim_start();
    let is_code = call
        .chars()
        .all(|mark| mark.is_ascii_alphabetic() || " .(!".contains(mark));
    let is_call = call.ends_with(['(', '!']) || call.starts_with("new ");
    (is_code && is_call && rest.starts_with(OPENERS)).then_some(rest)
}

/// What follows `nums =`, `Input: nums =` or `Items:` on a line.
pub(super) fn after_name(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=').or_else(|| line.split_once(':'))?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.len() <= 60
        && !name.contains(['"', '\'', '\t'])
        && (!name.contains([',', ';']) || name.contains([':', '=', '<']));
    is_name.then(|| value.trim_start())
}

fn skip_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match comment_length(text.as_bytes()) {
            0 => return text,
            length => text = &text[length..],
        }
    }
}

fn comment_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'/', b'/', ..] | [b'#', b' ', b'A'..=b'z', b'A'..=b'z', ..] => bytes
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .unwrap_or(bytes.len()),
        _ => 0,
    }
}

/// The length of the group or the string that `text` opens with, if it opens with one.
pub(super) fn enclosed_length(text: &str) -> Result<Option<usize>, String> {
    let split = if text.starts_with(OPENERS) {
        split_group(text)?
    } else if text.starts_with(is_opening_quote) {
        split_quoted(text).ok_or_else(|| never_closed("quote", text))?
    } else {
        return Ok(None);
    };
    Ok(Some(text.len() - split.1.len()))
}

fn never_closed(what: &str, text: &str) -> String {
    format!("The {what} at {} is never closed.", quote(text))
}

/// The inside of the group that `text` opens with, and what follows it.
fn split_group(text: &str) -> Result<(&str, &str), String> {
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => {
                return Err(format!("The brackets nest more than {MAX_DEPTH} deep."));
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth == 1 => return Ok((&text[1..at], &text[at + 1..])),
            b']' | b'}' | b')' => depth -= 1,
            b'/' | b'#' => at += comment_length(&bytes[at..]).saturating_sub(1),
            // 0xe2 starts the curly quotes. After a letter, a quote is an apostrophe.
            b'"' | b'\'' | 0xe2
                if !bytes[at - 1].is_ascii_alphanumeric()
                    && text[at..].starts_with(is_opening_quote) =>
            {
                at += enclosed_length(&text[at..])?.unwrap_or(1) - 1;
            }
            _ => {}
        }
        at += 1;
    }
    Err(never_closed("bracket", text))
}
