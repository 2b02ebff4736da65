//! The text of a dropped file, in whichever encoding it was saved.

use super::text::check_size;

/// Windows-1252 from 0x80 to 0x9f. The rest of it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8 and UTF-16, with or without a byte-order mark, and otherwise Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    check_size(bytes.len())?;
    if let Some(kind) = known_format(bytes) {
        return Err(not_text(kind));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => Some(eight_bit(rest)),
        // Text has no zero bytes, except as the high half of UTF-16.
        _ => match (zeros(bytes, 0), zeros(bytes, 1)) {
            (0, 0) => Some(eight_bit(bytes)),
            (even, odd) => {
                let unit = if even < odd {
                    u16::from_le_bytes
                } else {
                    u16::from_be_bytes
                };
                // If its line ends vanish, it was other text with a stray zero.
                utf16(bytes, unit).filter(|text| text.contains('\n') || !bytes.contains(&b'\n'))
            }
        },
    };
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1b..=0x1f);
    text.filter(|text| !text.bytes().any(is_binary))
        .ok_or_else(|| not_text("binary data"))
}

fn known_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Some("a workbook, a document or an archive")
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some("an image"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("a PDF"),
        [b'{', b'\\', b'r', b't', b'f', ..] => Some("a formatted document"),
        _ => None,
    }
}

fn not_text(kind: &str) -> String {
    format!(
        "This file is {kind}, not plain text. \
         Save it as CSV or plain text, or copy the cells and paste them."
    )
}

fn zeros(bytes: &[u8], first: usize) -> usize {
    bytes
        .iter()
        .skip(first)
        .step_by(2)
        .filter(|&&byte| byte == 0)
        .count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(Result::ok)
        .collect()
}

fn eight_bit(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), String::from)
}
