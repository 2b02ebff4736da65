//! A list without brackets: one row or one column, perhaps under a heading.

use super::split::{separator, split_line};
use super::{Item, MAX_ITEMS, NAMES, check_length, too_many};
use crate::read::fields::{fields, separator_of};
use crate::read::literal::after_name;
use crate::read::number;
use crate::read::text::{Line, has_word, is_dashes, is_one_of, lines, quote};

const NOTES: &[&str] = &["note", "notes", "remark", "remarks", "comment", "comments"];

pub(super) fn typed_items(text: &str) -> Result<Vec<Item>, String> {
    check_length(text)?;
    let mut rows: Vec<Line> = Vec::new();
    let is_filler = |mark: char| mark.is_whitespace() || ",;\"".contains(mark);
    for line in lines(text).filter(|line| !line.is_comment() && !line.text.chars().all(is_filler)) {
        if rows.len() > MAX_ITEMS + 2 {
            return Err(too_many());
        }
        rows.push(line);
    }
    drop_units(&mut rows);
    if let Some(column) = table_column(&rows)? {
        return Ok(column);
    }
    drop_headings(&mut rows)?;
    let bullets = ["- ", "* ", "• "];
    let bullet = bullets
        .iter()
        .find(|bullet| rows.iter().all(|row| row.text.starts_with(**bullet)));
    let mut items = Vec::new();
    let mut open_row = None;
    for (index, row) in rows.iter().enumerate() {
        let mut text = row.text;
        match bullet {
            Some(bullet) if rows.len() > 1 => text = &text[bullet.len()..],
            _ if index == 0 => text = without_name(text),
            _ => {}
        }
        let separator = separator(text).or((rows.len() == 1).then_some(' '));
        let before = items.len();
        split_line(text, separator.or(Some('\n')), &mut items)?;
        if let Some(first) = open_row {
            return Err(format!(
                "Line {first} has several values and more lines follow. \
                 Give one row or one column, and write decimals with a point."
            ));
        }
        let is_wrapped = text.trim_end().ends_with(',');
        if separator.is_some() && items.len() > before + 1 && !is_wrapped {
            open_row = Some(row.number);
        }
    }
    // Outside brackets, quotes are a spreadsheet's and do not make a number text.
    items.retain(|item| !item.text.is_empty());
    items.iter_mut().for_each(|item| item.quoted = false);
    Ok(items)
}

/// Drops a row of dashes under a header, unless other items are symbols too.
fn drop_units(rows: &mut Vec<Line>) {
    let Some(at) = rows.iter().skip(1).position(|row| is_dashes(row.text)) else {
        return;
    };
    let header = rows[at].text;
    let mut names = fields(header, separator_of(header).unwrap_or(','));
    if names.any(|name| is_one_of(name, NAMES) || is_one_of(name, NOTES))
        && rows[at + 2..].iter().all(|row| {
            row.text
                .chars()
                .any(|mark| mark.is_ascii_digit() || mark.is_alphabetic())
        })
    {
        rows.remove(at + 1);
    }
}

/// The column headed `items` or the like, or else the only one beside a column of notes.
fn table_column(rows: &[Line]) -> Result<Option<Vec<Item>>, String> {
    for (top, row) in rows.iter().take(4).enumerate() {
        let header = row.text.trim_end_matches([',', ';', '\t']);
        let Some(separator) = separator_of(header) else {
            continue;
        };
        let names: Vec<&str> = fields(header, separator).collect();
        if names.iter().skip(1).any(|name| name.is_empty()) {
            continue;
        }
        let named = names.iter().position(|name| is_one_of(name, NAMES));
        if named.is_none() && !matches!(names[..], [_, notes] if is_one_of(notes, NOTES)) {
            continue;
        }
        let item = |text: &str| Item {
            text: text.into(),
            quoted: false,
        };
        let mut items: Vec<Item> = rows[top + 1..]
            .iter()
            .filter_map(|row| fields(row.text, separator).nth(named.unwrap_or(0)))
            .filter(|cell| !cell.is_empty())
            .map(item)
            .collect();
        if items.is_empty() {
            break;
        }
        if named.is_none() && !names[0].is_empty() {
            // Only the notes may have a heading: then the cell beside it is unlike it.
            let is_number = |text: &str| number::parse(text).is_some();
            let is_capital = |text: &str| text.starts_with(|mark: char| mark.is_ascii_uppercase());
            let is_heading = !is_number(names[0]) && items.iter().all(|item| is_number(&item.text));
            if !is_heading {
                if !is_number(names[0]) && is_capital(names[0]) == is_capital(names[1]) {
                    return Err(heading_or_item(row.number, names[0]));
                }
                items.insert(0, item(names[0]));
            }
        }
        return Ok((items.len() <= MAX_ITEMS).then_some(items));
    }
    Ok(None)
}

/// Drops `nums =` and `Items: `, but not the start of `a=1, b=2`.
fn without_name(line: &str) -> &str {
    let is_set_off = |value: &&str| {
        let name = &line[..line.len() - value.len()];
        name.ends_with(' ') || is_one_of(name.trim_end_matches(['=', ':']), NAMES)
    };
    after_name(line)
        .filter(|value| !value.contains(['=', ':']))
        .filter(is_set_off)
        .unwrap_or(line)
}

fn drop_headings(rows: &mut Vec<Line>) -> Result<(), String> {
    while let [first, below @ ..] = &rows[..] {
        let Some(second) = below.first() else { break };
        let heading = bare(first.text);
        let is_set_apart = second.number > first.number + 1
            && below
                .get(1)
                .is_none_or(|third| third.number == second.number + 1)
            && heading.contains(' ');
        let is_above_row = below.len() == 1
            && separator(bare(second.text)).is_some()
            && !first.text.trim_end().ends_with(',');
        // One word above a row of words may just be the first item.
        let is_above_row = is_above_row
            && (heading.contains(' ') || heading != first.text || !has_word(second.text));
        let is_title =
            has_word(heading) && separator(heading).is_none() && (is_set_apart || is_above_row);
        if !(is_title || heading.ends_with(':') || is_one_of(heading, NAMES)) {
            let all_numbers = |text| {
                bare(text)
                    .split(' ')
                    .all(|word| number::parse(word).is_some())
            };
            if has_word(heading)
                && without_name(heading) == heading
                && below.iter().all(|row| all_numbers(row.text))
            {
                return Err(heading_or_item(first.number, heading));
            }
            break;
        }
        rows.remove(0);
    }
    Ok(())
}

fn heading_or_item(line: usize, text: &str) -> String {
    format!(
        "Line {line}, {}, could be a heading or an item. \
         Remove it, or put the list in brackets.",
        quote(text)
    )
}

/// A line without the empty cells and quotes that a spreadsheet puts around its one value.
fn bare(line: &str) -> &str {
    line.trim_matches([' ', '\t', ',', ';', '"'])
}
