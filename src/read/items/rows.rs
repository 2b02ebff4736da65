//! A list without brackets: one row or one column, perhaps under a heading.

use super::split::{refuse_digit_groups, separator, split_line};
use super::{Item, MAX_ITEMS, NAMES, check_length, too_many};
use crate::read::fields::{fields, separator_of};
use crate::read::literal::after_name;
use crate::read::table::{NOTES, headed};
use crate::read::text::{Line, has_word, is_one_of, lines, quote};
use crate::read::{Report, number};

/// The only headings that are never taken for an item among words.
const HEADINGS: &[&str] = &["items", "values"];

pub(super) fn read(text: &str, report: &mut Report) -> Result<Vec<Item>, String> {
    check_length(text)?;
    let (comments, rows): (Vec<Line>, Vec<Line>) = lines(text)
        .filter(|line| line.has_content())
        .partition(|line| line.is_comment());
    report.omit_lines(comments);
    if rows.len() > MAX_ITEMS + 3 {
        return Err(too_many());
    }
    let Some(mut column) = table_column(&rows, report)? else {
        return row_or_column(without_titles(&rows, report)?, report);
    };
    if column.extract_if(.., |cell| cell.is_empty()).count() > 0 {
        report.omit("empty cells");
    }
    column
        .iter()
        .try_for_each(|cell| refuse_digit_groups(cell))?;
    Ok(column.into_iter().map(Item::bare).collect())
}

/// The column headed `items` or the like, or else the only one beside a column of notes.
fn table_column<'a>(
    rows: &[Line<'a>],
    report: &mut Report,
) -> Result<Option<Vec<&'a str>>, String> {
    for (top, header) in rows
        .iter()
        .enumerate()
        .take(4)
        .filter(|(top, _)| top + 1 < rows.len())
    {
        let text = header.text.trim_end_matches([',', ';', '\t']);
        let separator = separator_of(text).unwrap_or(',');
        let names: Vec<&str> = fields(text, separator).collect();
        let is_named = names.iter().any(|name| is_one_of(name, NAMES));
        let is_row_below = names.len() == 1 && separator_of(bare(rows[top + 1].text)).is_some();
        // Above a lone name, a word may be the list's first item.
        let is_amid_list = names.len() == 1
            && rows[..top]
                .iter()
                .any(|row| !bare(row.text).contains([' ', ':']));
        if is_named && !is_row_below && !is_amid_list {
            let column: Vec<&str> = headed(&rows[top..], &[NAMES], report)
                .iter()
                .flatten()
                .map(|row| row.cell(0))
                .collect();
            let is_sure = names.len() > 1
                || is_one_of(names[0], HEADINGS)
                || column.iter().all(|cell| is_numbers(cell));
            if !is_sure {
                return Err(heading_or_item(header.number, names[0]));
            }
            report.omit_lines(rows[..top].iter().copied());
            return Ok(Some(column));
        }
        if let [first, notes] = names[..]
            && is_one_of(notes, NOTES)
        {
            report.omit_lines(rows[..top].iter().copied());
            report.omit("notes");
            let cells = rows[top + 1..]
                .iter()
                .filter_map(|row| fields(row.text, separator).next());
            let mut column: Vec<&str> = cells.collect();
            // Only the notes may have a heading: then the cell beside it is unlike it.
            let is_capital = |text: &str| text.starts_with(char::is_uppercase);
            if !is_numbers(first) && column.iter().all(|cell| is_numbers(cell)) {
                report.omit_text(first);
            } else if !is_numbers(first) && is_capital(first) == is_capital(notes) {
                return Err(heading_or_item(header.number, first));
            } else {
                column.insert(0, first);
            }
            return Ok(Some(column));
        }
    }
    Ok(None)
}

fn without_titles<'r, 'a>(
    mut rows: &'r [Line<'a>],
    report: &mut Report,
) -> Result<&'r [Line<'a>], String> {
    while let [first, below @ ..] = rows
        && let [second, more @ ..] = below
    {
        let heading = bare(first.text);
        let is_set_apart = second.number > first.number + 1
            && more
                .first()
                .is_none_or(|third| third.number == second.number + 1);
        let is_above_row = more.is_empty()
            && separator(bare(second.text)).is_some()
            && !first.text.trim_end().ends_with(',');
        // One word above words may just be the first item.
        let is_unlike_items = heading.contains(' ')
            || is_above_row && (heading != first.text || !has_word(second.text));
        let is_title = has_word(heading)
            && separator(heading).is_none()
            && (is_set_apart || is_above_row)
            && is_unlike_items;
        let is_above_numbers = below.iter().all(|row| is_numbers(bare(row.text)));
        if is_title
            || heading.ends_with(':')
            || is_one_of(heading, NAMES) && (is_above_row || is_above_numbers)
        {
            report.omit_text(heading);
            rows = below;
        } else if has_word(heading) && without_name(heading) == heading && is_above_numbers {
            return Err(heading_or_item(first.number, heading));
        } else {
            break;
        }
    }
    Ok(rows)
}

fn row_or_column(rows: &[Line], report: &mut Report) -> Result<Vec<Item>, String> {
    let is_bullet =
        |bullet: &&str| rows.len() > 1 && rows.iter().all(|row| row.text.starts_with(bullet));
    let bullet = ["- ", "* ", "• "].into_iter().find(is_bullet);
    let mut items = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let text = match bullet {
            Some(bullet) => &row.text[bullet.len()..],
            None if index == 0 => without_name(row.text),
            None => row.text,
        };
        let before = items.len();
        let between = separator(text).unwrap_or(if rows.len() == 1 { ' ' } else { '\n' });
        split_line(text, between, &mut items)?;
        let is_row = items.len() > before + 1 && !text.trim_end().ends_with(',');
        if is_row && index + 1 < rows.len() {
            return Err(format!(
                "Line {} has several values and more lines follow. \
                 Give one row or one column, and write decimals with a point.",
                row.number
            ));
        }
        if is_row && index == 1 && before == 1 && !rows[0].text.trim_end().ends_with(',') {
            drop_count(&mut items, report)?;
        }
    }
    // Outside brackets, quotes are a spreadsheet's and do not make a number text.
    items.retain(|item| !item.text.is_empty());
    items.iter_mut().for_each(|item| item.quoted = false);
    Ok(items)
}

/// Judges put the length of a row on the line above it.
fn drop_count(items: &mut Vec<Item>, report: &mut Report) -> Result<(), String> {
    let Some(stated) = number::whole(&items[0].text) else {
        return Ok(());
    };
    items.remove(0);
    if stated != items.len() {
        return Err(format!(
            "The {stated} above the row could be its length or an item, and the row has {}. \
             Give one row or one column.",
            items.len()
        ));
    }
    report.explain(format!("Took the first line, {stated}, for the length."));
    Ok(())
}

/// Drops `nums =` and `Items: `, but not the start of `a=1, b=2`.
fn without_name(line: &str) -> &str {
    let is_set_off = |value: &&str| {
        let name = &line[..line.len() - value.len()];
        name.ends_with(' ') || is_one_of(name.trim_end_matches(['=', ':']), NAMES)
    };
    let value = after_name(line).filter(|value| !value.contains(['=', ':']));
    value.filter(is_set_off).unwrap_or(line)
}

fn is_numbers(text: &str) -> bool {
    text.split_whitespace()
        .all(|word| number::parse(word).is_some())
}

fn heading_or_item(line: usize, text: &str) -> String {
    let text = quote(text);
    format!(
        "Line {line}, {text}, could be a heading or an item. Remove it, or put the list in brackets."
    )
}

/// A line without the empty cells and quotes that a spreadsheet puts around its one value.
fn bare(line: &str) -> &str {
    line.trim_matches([' ', '\t', ',', ';', '"'])
}
