//! The fields of one line of a table: CSV, TSV, or cells between bars.

use super::text::is_bar;

/// In order of trust: a tab or a semicolon is seldom there for another reason.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// The trimmed, unquoted fields of `line`. The separator `|` stands for any vertical line.
pub(super) fn fields(line: &str, separator: char) -> Fields<'_> {
    let mut line = line;
    if separator == '|' {
        // Bars at the ends are a frame.
        line = line.trim();
        line = line.strip_prefix(is_bar).unwrap_or(line);
        line = line.strip_suffix(is_bar).unwrap_or(line);
    }
    Fields {
        rest: Some(line),
        separator,
    }
}

#[derive(Clone)]
pub(super) struct Fields<'a> {
    rest: Option<&'a str>,
    separator: char,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        // Nearly every field of a large sheet is empty or one digit.
        let length = usize::from(rest.as_bytes().first().is_some_and(u8::is_ascii_digit));
        if rest.as_bytes().get(length) == Some(&(self.separator as u8)) {
            self.rest = Some(&rest[length + 1..]);
            return Some(&rest[..length]);
        }
        let rest = rest.trim_start_matches(' ');
        let quoted = quoted_length(rest);
        let separates = |mark| mark == self.separator || self.separator == '|' && is_bar(mark);
        let split = rest[quoted..].split_once(separates);
        self.rest = split.map(|(_, after)| after);
        let field = split
            .map_or(rest, |(before, _)| &rest[..quoted + before.len()])
            .trim();
        if quoted == 0 || field.len() != quoted {
            return Some(field);
        }
        Some(match &field[1..quoted - 1] {
            "\"\"" => "\"",
            inside => inside.trim(),
        })
    }
}

/// The length of the quoted text at the start, in which a quote is doubled, or else 0.
fn quoted_length(text: &str) -> usize {
    if !text.starts_with('"') {
        return 0;
    }
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match (bytes[at], bytes.get(at + 1)) {
            (b'"', Some(b'"')) => at += 2,
            (b'"', _) => return at + 1,
            _ => at += 1,
        }
    }
    0
}

/// The length of the first line of `text`, which runs on while a quoted note beside it is open.
pub(super) fn record_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_field = |at| {
        matches!(
            bytes.get(at),
            None | Some(b',' | b';' | b'\t' | b'\n' | b'\r')
        )
    };
    let (mut at, mut is_open) = (0, false);
    while at < bytes.len() && !matches!(bytes[at], b'\n' | b'\r') {
        if bytes[at] == b'"' {
            // A quote alone in its field is a character, as in a word grid.
            if !is_open && at > 0 && ends_field(at - 1) && !ends_field(at + 1) {
                let end = at + quoted_length(&text[at..]);
                if end > at && ends_field(end) {
                    at = end;
                    continue;
                }
            }
            is_open = !is_open;
        }
        at += 1;
    }
    at
}

/// The separator that splits `line` into the most fields, if any splits it.
pub(super) fn separator_of(line: &str) -> Option<char> {
    let mut best = (1, None);
    for separator in SEPARATORS {
        let found = fields(line, separator).take(200).count();
        if found > best.0 {
            best = (found, Some(separator));
        }
    }
    best.1
}
