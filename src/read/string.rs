//! Quoted strings: finding their end, and JSON's escapes both ways.

pub(super) fn is_opening_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '“' | '‘')
}

/// The inside of the string that `text` opens with, and what follows it.
pub(super) fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let mut marks = text.chars();
    let closer = match marks.next()? {
        '“' => '”',
        '‘' => '’',
        straight @ ('"' | '\'') => straight,
        _ => return None,
    };
    let inside = marks.as_str();
    loop {
        let length = inside.len() - marks.as_str().len();
        match marks.next()? {
            '\\' => _ = marks.next(),
            mark if mark == closer => return Some((&inside[..length], marks.as_str())),
            _ => {}
        }
    }
}

pub(super) fn unescape(text: &str) -> String {
    // Escapes name UTF-16 units, and two of them may make one character.
    let mut units = Vec::new();
    let mut marks = text.chars();
    while let Some(mut mark) = marks.next() {
        if mark == '\\' {
            let hex = marks
                .as_str()
                .strip_prefix('u')
                .and_then(|rest| rest.get(..4));
            if let Some(unit) = hex.and_then(|hex| u16::from_str_radix(hex, 16).ok()) {
                units.push(unit);
                marks.nth(4);
                continue;
            }
            mark = match marks.next().unwrap_or('\\') {
                'b' => '\u{8}',
                'f' => '\u{c}',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                itself => itself,
            };
        }
        units.extend_from_slice(mark.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

pub(super) fn json_string(text: &str) -> String {
    let mut json = String::from('"');
    for mark in text.chars() {
        match mark {
            '"' | '\\' => json.extend(['\\', mark]),
            ..' ' => json += &format!("\\u{:04x}", mark as u32),
            _ => json.push(mark),
        }
    }
    json + "\""
}
