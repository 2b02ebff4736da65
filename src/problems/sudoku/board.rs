//! A Sudoku grid, with the digits of each row, column and box as a mask.

use crate::read;
use crate::search::{Reason, Square};

/// The three units of a cell, in the order that a digit is tested against them.
pub(super) const UNITS: [Reason; 3] = [Reason::Row, Reason::Column, Reason::Box];
pub(super) const ROW: usize = 0;
pub(super) const COLUMN: usize = 1;
const BOX: usize = 2;

/// A cell as the numbers of its row, column and box, so that no step has to divide.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Site(pub [u8; 3]);

impl Site {
    pub(super) fn square(self) -> Square {
        Square::new(self.0[ROW].into(), self.0[COLUMN].into())
    }
}

#[derive(Clone)]
pub(super) struct Board {
    /// 9 or 4.
    pub n: usize,
    /// The side of a box.
    pub side: usize,
    /// 0 in an empty cell.
    digits: [[u8; 9]; 9],
    /// Bit `d` is set where a row, a column or a box holds digit `d`.
    masks: [[u16; 9]; 3],
}

impl Board {
    /// The first puzzle in the text, and the text that a link holds for it.
    pub(super) fn read(text: &str) -> Result<(Self, String), String> {
        let puzzles = read::sudokus(text, &mut read::Report::default())?;
        let cells = &puzzles.first().ok_or("expected a Sudoku.")?.cells;
        let side = if cells.len() == 16 { 2 } else { 3 };
        let mut board = Self {
            n: side * side,
            side,
            digits: [[0; 9]; 9],
            masks: [[0; 9]; 3],
        };
        for (site, &digit) in board.sites().zip(cells).filter(|(_, digit)| **digit > 0) {
            board.check_clue(site, digit)?;
            board.write(site, digit);
        }
        let written = board.rows().join("/");
        Ok((board, written))
    }

    fn check_clue(&self, site: Site, digit: u8) -> Result<(), String> {
        let (n, square) = (self.n, site.square());
        let fault = if usize::from(digit) > n {
            format!("a {n}×{n} Sudoku takes digits 1 to {n}, but {square} holds {digit}")
        } else if let Some((unit, other)) = self.clash(site, digit) {
            format!(
                "a digit may appear once in a {}, but {} has {digit} twice, at {other} and {square}",
                UNITS[unit].name(),
                unit_name(site, unit)
            )
        } else {
            return Ok(());
        };
        Err(format!("{fault} (counting from 0)."))
    }

    pub(super) fn write(&mut self, site: Site, digit: u8) {
        self.digits[usize::from(site.0[ROW])][usize::from(site.0[COLUMN])] = digit;
        self.flip(site, digit);
    }

    pub(super) fn erase(&mut self, site: Site, digit: u8) {
        self.digits[usize::from(site.0[ROW])][usize::from(site.0[COLUMN])] = 0;
        self.flip(site, digit);
    }

    fn flip(&mut self, Site([row, col, block]): Site, digit: u8) {
        self.masks[ROW][usize::from(row)] ^= 1 << digit;
        self.masks[COLUMN][usize::from(col)] ^= 1 << digit;
        self.masks[BOX][usize::from(block)] ^= 1 << digit;
    }

    /// The digits in one of the cell's `UNITS`.
    pub(super) fn mask(&self, site: Site, unit: usize) -> u16 {
        self.masks[unit][usize::from(site.0[unit])]
    }

    /// The digits in any of them.
    pub(super) fn taken(&self, site: Site) -> u16 {
        self.mask(site, ROW) | self.mask(site, COLUMN) | self.mask(site, BOX)
    }

    pub(super) fn count_legal(&self, site: Site) -> usize {
        self.n - self.taken(site).count_ones() as usize
    }

    pub(super) fn digit(&self, Site([row, col, _]): Site) -> u8 {
        self.digits[usize::from(row)][usize::from(col)]
    }

    /// Every cell, row by row.
    pub(super) fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        let side = self.side;
        Square::all(self.n, self.n).map(move |Square { row, col }| {
            Site([row as u8, col as u8, (row / side * side + col / side) as u8])
        })
    }

    /// Where one of the cell's `UNITS` holds the digit.
    pub(super) fn find(&self, site: Site, unit: usize, digit: u8) -> Option<Square> {
        let holds = |other: &Site| other.0[unit] == site.0[unit] && self.digit(*other) == digit;
        self.sites().find(holds).map(Site::square)
    }

    /// The first of the cell's `UNITS` that holds the digit, and where it does.
    pub(super) fn clash(&self, site: Site, digit: u8) -> Option<(usize, Square)> {
        (0..UNITS.len()).find_map(|unit| Some((unit, self.find(site, unit, digit)?)))
    }

    /// With `.` in an empty cell.
    pub(super) fn rows(&self) -> Vec<String> {
        let mark = |&digit: &u8| char::from(b".123456789"[usize::from(digit)]);
        let row = |digits: &[u8; 9]| digits[..self.n].iter().map(mark).collect();
        self.digits[..self.n].iter().map(row).collect()
    }
}

/// Such as `column 4`. Boxes are numbered row by row.
pub(super) fn unit_name(site: Site, unit: usize) -> String {
    format!("{} {}", UNITS[unit].name(), site.0[unit])
}
