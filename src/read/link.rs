//! The link format's outer layer: `key=value` pairs joined by `&`, percent-encoded.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Error;

pub(crate) type Pairs = Vec<(String, String)>;

/// Lists and grids stay readable in an address.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b'.')
    .remove(b'/')
    .remove(b'-')
    .remove(b'_');

pub(crate) fn read(link: &str) -> Result<Pairs, Error> {
    let fragment = link.strip_prefix('#').unwrap_or(link);
    let mut pairs = Pairs::new();
    for part in fragment.split('&').filter(|part| !part.is_empty()) {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        pairs.push((decode(key)?, decode(value)?));
    }
    match find(&pairs, "v") {
        Some(version) if version != "1" => Err(Error::expected(
            "v",
            "link version 1, the only one this Queenstep reads",
            version,
        )),
        _ => Ok(pairs),
    }
}

fn decode(text: &str) -> Result<String, Error> {
    let spaced = text.replace('+', " ");
    match percent_decode_str(&spaced).decode_utf8() {
        Ok(decoded) => Ok(decoded.into_owned()),
        Err(_) => Err(Error::expected(
            "link",
            "whole % escapes (the link may have been cut short)",
            text,
        )),
    }
}

pub(crate) fn write(pairs: &[(String, String)]) -> String {
    let parts: Vec<String> = pairs
        .iter()
        .map(|(key, value)| format!("{key}={}", utf8_percent_encode(value, ESCAPED)))
        .collect();
    parts.join("&")
}

/// The last value of a key.
pub(crate) fn find<'pairs>(pairs: &'pairs [(String, String)], key: &str) -> Option<&'pairs str> {
    let (_, value) = pairs.iter().rfind(|(each, _)| each == key)?;
    Some(value)
}

/// A number from 1 to `most`.
pub(crate) fn whole(key: &str, text: &str, most: usize) -> Result<usize, Error> {
    let number = text.trim().parse().ok();
    let number = number.filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| Error::expected(key, &format!("a whole number from 1 to {most}"), text))
}

/// The option whose id is `text`.
pub(crate) fn one_of<'options, T>(
    key: &str,
    text: &str,
    options: &'options [T],
    id: fn(&T) -> &str,
) -> Result<&'options T, Error> {
    let found = options.iter().find(|option| id(option) == text.trim());
    found.ok_or_else(|| {
        let ids: Vec<&str> = options.iter().map(id).collect();
        Error::expected(key, &format!("one of {}", ids.join(", ")), text)
    })
}
