//! An example as judges print it: `Input: candidates = [3,4,9], target = 13`, then its answer.

use super::Report;
use super::literal::{self, Literal, enclosed_length};
use super::text::{has_word, is_one_of, lines};

/// No example is longer, and a longer text is not searched for one.
const MAX_BYTES: usize = 100_000;
/// How many `=` and `:` are looked at, since each looks back over the text.
const MAX_SIGNS: usize = 100;
const ANSWERS: &[&str] = &["output", "explanation", "expected", "constraints"];

pub(super) struct Argument {
    /// Empty if only its place says what it is.
    pub name: String,
    pub value: String,
}

impl Argument {
    pub fn new(name: &str, value: &str) -> Self {
        let is_spare = |mark: char| mark.is_whitespace() || ",;`".contains(mark);
        Self {
            name: name.into(),
            value: value.trim_matches(is_spare).into(),
        }
    }

    pub fn is_literal(&self) -> bool {
        self.value.starts_with(['[', '{', '"', '\'', '“'])
    }

    /// Words above the first name.
    pub fn is_title(&self) -> bool {
        self.name.is_empty()
            && !self.is_literal()
            && has_word(&self.value)
            && self.value.contains(' ')
    }

    pub fn text(&self) -> String {
        match &*self.name {
            "" => self.value.clone(),
            name => format!("{name} = {}", self.value),
        }
    }
}

/// An example's input, without the statement above `Input:` and the answer below.
pub(super) fn example_input<'a>(text: &'a str, report: &mut Report) -> &'a str {
    let mut input = text;
    if let Some((start, end)) = heading(input, &["input"]) {
        report.omit_lines(lines(&input[..start]));
        input = &input[end..];
    }
    match heading(input, ANSWERS) {
        Some((start, _)) if input[..start].contains(char::is_alphanumeric) => {
            report.omit("the example's answer");
            &input[..start]
        }
        _ => input,
    }
}

/// Where the first heading such as `Output:` or `**Output:**` starts and ends. Alone on its line, it
/// needs no colon, if a value follows.
fn heading(text: &str, names: &[&str]) -> Option<(usize, usize)> {
    // A list's own strings may hold such words.
    let list = enclosed_length(text).ok().flatten().unwrap_or(0);
    let words = text[list..].split_inclusive(|mark: char| !mark.is_ascii_alphabetic());
    words.take(MAX_BYTES).find_map(|piece| {
        let word = piece.trim_end_matches(|mark: char| !mark.is_ascii_alphabetic());
        if !is_one_of(word, names) {
            return None;
        }
        let at = piece.as_ptr().addr() - text.as_ptr().addr();
        let before = text[..at].trim_end_matches('*');
        let after = text[at + word.len()..].trim_start_matches([' ', '*']);
        let value = after.trim_start();
        let is_alone = after.starts_with(['\n', '\r'])
            && (value.starts_with('[') || lines(value).next()?.text.contains('='));
        let rest = after
            .strip_prefix([':', '：'])
            .or(is_alone.then_some(after))?;
        let end = text.len() - rest.strip_prefix("**").unwrap_or(rest).len();
        before
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
            .then_some((before.len(), end))
    })
}

/// The values in a text, in order. A colon names a value only after a name that `is_known`.
pub(super) fn arguments(
    text: &str,
    is_known: impl Fn(&str) -> bool,
    report: &mut Report,
) -> Vec<Argument> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    if let Some(entries) = object_entries(text, &is_known, report) {
        return entries;
    }
    let mut found = Vec::new();
    let mut name = "";
    let mut start = 0;
    let mut at = 0;
    let mut signs = 0..MAX_SIGNS;
    while let Some(mark) = text[at..].chars().next() {
        if let '=' | ':' = mark
            && signs.next().is_some()
            && let Some((value, next)) = split_name(&text[start..at], start == 0)
            && (mark == '=' || is_known(next))
        {
            push(name, value, &mut found);
            name = next;
            start = at + 1;
        }
        let is_apostrophe = mark == '\'' && text[..at].ends_with(char::is_alphanumeric);
        at += match enclosed_length(&text[at..]) {
            Ok(Some(length)) if !is_apostrophe => length,
            // The field's own reader says what was never closed.
            Err(_) if !is_apostrophe => break,
            _ => mark.len_utf8(),
        };
    }
    push(name, &text[start..], &mut found);
    found
}

/// The entries of a JSON object that has a known key. The others are notes, unless one is its list.
fn object_entries(
    text: &str,
    is_known: impl Fn(&str) -> bool,
    report: &mut Report,
) -> Option<Vec<Argument>> {
    let mut around = report.clone();
    let object = literal::only(text, &mut around).ok()??.literal;
    let (known, others): (Vec<_>, Vec<_>) = object.entries().partition(|(key, _)| is_known(key));
    if known.is_empty() {
        return None;
    }
    *report = around;
    let has_list = known.iter().any(|(_, value)| value.is_group());
    let (lists, notes): (Vec<_>, Vec<_>) = others
        .into_iter()
        .partition(|(_, value)| value.is_group() && !has_list);
    notes.iter().for_each(|(key, _)| report.omit_text(key));
    Some(
        known
            .into_iter()
            .chain(lists)
            .map(|(key, value)| entry(key, value))
            .collect(),
    )
}

fn entry(key: &str, value: Literal) -> Argument {
    match value {
        Literal::Group(inside) => Argument::new(key, &format!("[{inside}]")),
        Literal::Quoted(inside) => Argument::new(key, &format!("\"{inside}\"")),
        Literal::Bare(word) => Argument::new(key, word),
    }
}

/// Parts the text before an `=` into the last value and the next name, as in `4, int arr[]`.
fn split_name(text: &str, is_first: bool) -> Option<(&str, &str)> {
    let mut named = text.trim_end_matches([' ', '\u{a0}']);
    while let Some((before, size)) = named
        .strip_suffix(']')
        .and_then(|rest| rest.rsplit_once('['))
        && size.len() <= 2
    {
        named = before;
    }
    let before = named.trim_end_matches(|mark: char| mark.is_ascii_alphanumeric() || mark == '_');
    let name = &named[before.len()..];
    // A declaration's type starts its line or follows a semicolon, and has no digits.
    let is_type = |mark: char| mark.is_ascii_alphabetic() || " <>[]:&*_".contains(mark);
    let untyped = before.trim_end_matches(is_type);
    let is_declared = untyped.ends_with(['\n', '\r', ';']) || untyped.is_empty() && is_first;
    let is_name = name.starts_with(char::is_alphabetic) && name != "sep";
    is_name.then_some((if is_declared { untyped } else { before }, name))
}

fn push(name: &str, value: &str, found: &mut Vec<Argument>) {
    let unfenced: Vec<&str> = lines(value).map(|line| line.text).collect();
    let whole = Argument::new(name, &unfenced.join("\n"));
    if let Some((first, second)) = two_values(&whole.value) {
        found.extend([Argument::new(name, first), Argument::new("", second)]);
    } else if !name.is_empty() || !whole.value.is_empty() {
        found.push(whole);
    }
}

/// Parts a list from a number or a string after it, and a number from a list or a comment.
fn two_values(text: &str) -> Option<(&str, &str)> {
    if text.starts_with(['[', '{']) {
        let (list, rest) = text.split_at(enclosed_length(text).ok()??);
        let next = Argument::new("", rest).value;
        let is_single = !next.is_empty() && !next.contains(['(', '[', '{', ' ', ',', '\n']);
        return is_single.then_some((list, rest));
    }
    let (number, rest) = text.split_once(char::is_whitespace)?;
    let is_other = ["[", "{", "// ", "# "]
        .iter()
        .any(|start| rest.trim_start().starts_with(start));
    (is_other && number.trim_end_matches([',', ';']).parse::<i64>().is_ok())
        .then_some((number, rest))
}
