//! Queens that stand from the start, as links and programs write them.

use crate::read;
use crate::search::Square;

/// Reads `3.3,4.1`, `(3,3) (4,1)` or `[[3,3],[4,1]]`, and gives the queens with their text for a link.
pub(super) fn read(text: &str, n: usize) -> Result<(Vec<Square>, String), String> {
    let pairs = match text.trim() {
        _ if text.len() > read::MAX_BYTES => None,
        tuples if tuples.starts_with('(') => enclosed_pairs(tuples),
        json if json.starts_with('[') => json[1..].strip_suffix(']').and_then(enclosed_pairs),
        list => list
            .split_terminator(',')
            .map(|text| pair(text, '.'))
            .collect(),
    };
    let pairs = pairs.ok_or(
        "expected squares as whole numbers from 0: [[row, col], ...], or in a link 3.3,4.1.",
    )?;
    let mut given: Vec<Square> = Vec::new();
    for [row, col] in pairs {
        let queen = Square::new(row, col);
        if row >= n || col >= n {
            let last = n - 1;
            return Err(format!(
                "{queen} is off the board. Rows and columns run from 0 to {last}."
            ));
        }
        for other in &given {
            if *other == queen {
                return Err(format!(
                    "{queen} is listed twice. Each square may be given once."
                ));
            }
            if let Some(line) = other.line_to(queen) {
                let line = line.name();
                return Err(format!(
                    "the queens at {other} and {queen} attack each other along their {line}. \
                     Given queens must all be safe."
                ));
            }
        }
        given.insert(given.partition_point(|other| *other < queen), queen);
    }
    let written = write(&given);
    Ok((given, written))
}

fn pair(text: &str, separator: char) -> Option<[usize; 2]> {
    let (row, col) = text.split_once(separator)?;
    Some([row.trim().parse().ok()?, col.trim().parse().ok()?])
}

fn enclosed_pairs(list: &str) -> Option<Vec<[usize; 2]>> {
    let mut rest = list.trim();
    let mut pairs = Vec::new();
    while !rest.is_empty() {
        if !pairs.is_empty() {
            rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
        }
        let (inside, after) = rest.strip_prefix(['[', '('])?.split_once([']', ')'])?;
        pairs.push(pair(inside, ',')?);
        rest = after.trim_start();
    }
    Some(pairs)
}

pub(super) fn write(given: &[Square]) -> String {
    let pairs: Vec<String> = given
        .iter()
        .map(|at| format!("{}.{}", at.row, at.col))
        .collect();
    pairs.join(",")
}

/// Those of a link's queens that a board of `n` rows has room for.
pub(crate) fn within(text: &str, n: usize) -> String {
    let squares = text.split(',').filter_map(|text| pair(text, '.'));
    let kept = squares.filter(|&[row, col]| row < n && col < n);
    write(
        &kept
            .map(|[row, col]| Square::new(row, col))
            .collect::<Vec<_>>(),
    )
}
