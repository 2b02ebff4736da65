//! A pasted queens board. Queens may attack each other here, but must be on the board.

mod board;
mod drawing;
mod list;
mod squares;

use super::text::{admit, check_line_lengths, is_one_of, lines};
use super::{literal, number};

pub(super) const MAX_N: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub n: usize,
    /// Row and column, sorted, with row 0 on top.
    pub queens: Vec<(usize, usize)>,
}

impl Position {
    fn new(n: usize, squares: &[(usize, usize)]) -> Result<Self, String> {
        if !(1..=MAX_N).contains(&n) {
            return Err(format!("The board has {n} rows. It can have 1 to {MAX_N}."));
        }
        let mut taken = [[false; MAX_N]; MAX_N];
        for &(row, col) in squares {
            if row >= n || col >= n {
                return Err(format!(
                    "({row},{col}) is off the {n}x{n} board. Rows and columns go from 0 to {}.",
                    n - 1
                ));
            }
            taken[row][col] = true;
        }
        let squares = (0..n * n).map(|index| (index / n, index % n));
        Ok(Self {
            n,
            queens: squares.filter(|&(row, col)| taken[row][col]).collect(),
        })
    }
}

/// The queens in `text`. The board's size is `n` unless the text implies another.
pub(crate) fn position(text: &str, n: usize) -> Result<Position, String> {
    let text = admit(text)?;
    // Cells drawn as `[ ][Q]` are no list.
    if text.contains("[ ][") || text.contains("][ ]") {
        check_line_lengths(text)?;
        return drawing::read(&text.replace("][", "|").replace(['[', ']'], "|"), n);
    }
    match literal::find(text)? {
        Some(found) => list::read(found.literal, found.opener == '(', n),
        None => from_text(text, n),
    }
}

fn from_text(text: &str, n: usize) -> Result<Position, String> {
    check_line_lengths(text)?;
    let mut below = lines(text);
    let named = below.next().and_then(|line| line.text.split_once('='));
    let named = named.filter(|(name, _)| is_one_of(name.trim(), &["n"]));
    let size = named.and_then(|(_, size)| number::whole(size.trim()));
    let (text, n) = size.map_or((text, n), |size| (below.rest, size));
    squares::read(text, n).unwrap_or_else(|| drawing::read(text, n))
}

fn too_large() -> String {
    format!("The board is larger than {MAX_N}x{MAX_N}, the most that can be read.")
}
