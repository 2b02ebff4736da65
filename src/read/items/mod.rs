//! A list of numbers or words.

mod rows;
mod split;

use self::split::{separator, split_line};
use super::literal::{self, Literal};
use super::string::json_string;
use super::text::{admit, is_one_of, lines, quote};
use super::{Report, number};

const MAX_ITEMS: usize = 1000;
const MAX_LENGTH: usize = 40;
/// Room for the longest list with every character escaped.
const MAX_LIST_BYTES: usize = 16 * MAX_ITEMS * MAX_LENGTH;
const NAMES: &[&str] = &[
    "items",
    "item",
    "nums",
    "numbers",
    "number",
    "values",
    "value",
    "candidates",
    "list",
];
const NOT_NUMBERS: &[&str] = &[
    "nan", "inf", "infinity", "∞", "null", "n/a", "#n/a", "#div/0!",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f64),
    Text(String),
}

struct Item {
    text: String,
    quoted: bool,
}

impl Item {
    fn bare(text: &str) -> Self {
        let text = text.into();
        Self {
            text,
            quoted: false,
        }
    }
}

/// The items in the order given. If any is text, all are, spelled as typed.
pub(crate) fn items(text: &str, report: &mut Report) -> Result<Vec<Value>, String> {
    let text = admit(text)?;
    let Some(found) = literal::only(text, report)? else {
        return values(rows::read(text, report)?);
    };
    let mut list = found.literal.unwrapped(NAMES, report)?;
    while let Some(inner) = list.first().filter(|first| first.is_group()) {
        if list.values().nth(1).is_some() {
            return Err(nested());
        }
        list = inner;
    }
    match list {
        Literal::Group(inside) => values(bracketed_items(inside)?),
        scalar => values(rows::read(&scalar.text(), report)?),
    }
}

/// `1,2,3` when that reads back the same, and otherwise JSON.
pub(crate) fn write_items(list: &[Value]) -> String {
    let plain = joined(list);
    if items(&plain, &mut Report::default()).is_ok_and(|read| read == list) {
        return plain;
    }
    format!("[{}]", spelled(list, json_string))
}

pub(super) fn joined(list: &[Value]) -> String {
    spelled(list, str::to_owned)
}

fn spelled(list: &[Value], spell_text: fn(&str) -> String) -> String {
    let spell = |item: &Value| match item {
        Value::Text(text) => spell_text(text),
        Value::Number(number) if number.to_string().len() > MAX_LENGTH => format!("{number:e}"),
        Value::Number(number) => number.to_string(),
    };
    list.iter().map(spell).collect::<Vec<_>>().join(",")
}

/// Refuses half a list, as in `1,2,3]`, and numbers that a sign such as `$` would turn into text.
pub(super) fn refuse_strays(text: &str, list: &[Value]) -> Result<(), String> {
    let mut words = Vec::new();
    for item in list {
        if let Value::Text(word) = item
            && !text.contains(&json_string(word))
        {
            words.push(word.as_str());
        }
    }
    let is_number = |word: &str| number::parse(word).is_some();
    let is_numbers = words
        .iter()
        .all(|word| is_number(word.trim_matches(|mark| "$€£¥%`'\"….:".contains(mark))));
    let is_stray = |word: &&str| {
        let is_unpaired =
            word.matches(['[', '{', '(']).count() != word.matches([']', '}', ')']).count();
        is_unpaired && word.contains(char::is_alphanumeric) || is_numbers && !is_number(word)
    };
    match words.iter().copied().find(is_stray) {
        Some(word) => Err(format!(
            "{} has a stray mark. Remove it, or write text as [\"...\"].",
            quote(word)
        )),
        None => Ok(()),
    }
}

fn nested() -> String {
    "This list holds other lists. An item must be a number or text.".into()
}

fn too_many() -> String {
    "There are more than 1,000 items, the most that can be read.".into()
}

fn check_length(text: &str) -> Result<(), String> {
    if text.len() > MAX_LIST_BYTES {
        return Err(format!(
            "This is too long for a list of up to 1,000 items of {MAX_LENGTH} characters."
        ));
    }
    Ok(())
}

fn values(items: Vec<Item>) -> Result<Vec<Value>, String> {
    if items.len() > MAX_ITEMS {
        return Err(too_many());
    }
    if let Some(long) = items
        .iter()
        .find(|item| item.text.chars().nth(MAX_LENGTH).is_some())
    {
        let long = quote(&long.text);
        return Err(format!(
            "{long} is too long. An item has at most {MAX_LENGTH} characters."
        ));
    }
    let is_numeric = |item: &Item| {
        let unsigned = item.text.trim_start_matches(['-', '+', '−']);
        !item.quoted && (number::parse(&item.text).is_some() || is_one_of(unsigned, NOT_NUMBERS))
    };
    if !items.iter().all(is_numeric) {
        return Ok(items
            .into_iter()
            .map(|item| Value::Text(item.text))
            .collect());
    }
    let value = |Item { text, .. }: &Item| match number::parse(text) {
        // Adding zero turns -0 into 0.
        Some(number) if number::keeps_digits(text, number) => Ok(Value::Number(number + 0.0)),
        Some(number) if number.is_finite() => Err(format!(
            "{} cannot be kept exactly. Use up to 15 digits, or write text as [\"...\"].",
            quote(text)
        )),
        _ => Err(format!("{} is not a finite number.", quote(text))),
    };
    items.iter().map(value).collect()
}

fn bracketed_items(inside: &str) -> Result<Vec<Item>, String> {
    check_length(inside)?;
    let mut items = Vec::new();
    let mut is_json = true;
    for (key, entry) in Literal::Group(inside).entries() {
        let text = entry.text().into_owned();
        let quoted = matches!(entry, Literal::Quoted(_));
        is_json &= key.is_empty() && (quoted || text.is_empty() || number::parse(&text).is_some());
        match entry {
            Literal::Group(_) => return Err(nested()),
            Literal::Bare("null" | "None" | "undefined") => {
                return Err(format!(
                    "{} is neither a finite number nor text.",
                    quote(&text)
                ));
            }
            Literal::Bare("") => {}
            _ => items.push(Item { text, quoted }),
        }
    }
    // Bare words may hold spaces and colons, as in `[New York, 9:30]`.
    if !is_json {
        items.clear();
        let between = separator(inside).unwrap_or(' ');
        lines(inside).try_for_each(|line| split_line(line.text, between, &mut items))?;
    }
    Ok(items)
}
