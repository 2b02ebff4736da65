//! Puzzles written one character a cell, among titles, rules and `.sdk` sections.

use super::cell::{AnyWalk, digit, is_spacing};
use super::rows::{Gathered, Row};
use super::spaced::{between_bars, cells_among_spaces, wrapped_cells};
use super::{Puzzle, not_a_cell, one_line, wrong_length};
use crate::read::number;
use crate::read::text::{Line, is_one_of, is_rule, lines};

/// Sections of a saved game that look like puzzles but are not.
const OTHER_SECTIONS: &[&str] = &["state", "pencilmarks", "colours", "colors", "solution"];
/// A line of bare cells that is longer than this is no date or serial number.
const LONGEST_NUMERIC_TITLE: usize = 12;

pub(super) fn read(text: &str) -> Result<Vec<Puzzle>, String> {
    Reader::default().read(text).or_else(|error| {
        let cells = wrapped_cells(text).or_else(|| cells_among_spaces(text));
        Ok(vec![Puzzle::new("", cells.ok_or(error)?)?])
    })
}

#[derive(Default)]
struct Reader<'a> {
    gathered: Gathered<'a>,
    run: AnyWalk,
    size: usize,
    /// The first of the gathered rows, which is a title after all if no more like it follow.
    first_row: Line<'a>,
    dashes_are_blanks: bool,
    /// How many of the gathered rows are not in doubt.
    sure: usize,
    numbered_rows: usize,
    numbered_line: usize,
    /// The last line that was taken for a title but may be a faulty row.
    suspect: Option<Line<'a>>,
}

impl<'a> Reader<'a> {
    fn read(mut self, text: &'a str) -> Result<Vec<Puzzle>, String> {
        let mut skipping = false;
        for line in lines(text).filter(|line| !line.is_blank()) {
            if let Some(name) = section_name(line.text) {
                self.close()?;
                skipping = is_one_of(name, OTHER_SECTIONS) && !self.gathered.puzzles.is_empty();
                if !is_one_of(name, &["puzzle"]) {
                    self.gathered.title = if skipping { "" } else { name };
                }
            } else if line.text.starts_with('#') || line.text.starts_with("//") {
                self.comment(line.text)?;
            } else if !skipping && !line.text.starts_with("Total,") {
                self.line(line)?;
            }
        }
        self.close()?;
        match self.suspect {
            Some(line) if self.gathered.puzzles.is_empty() => Err(fault(line)),
            _ => self.gathered.finish(),
        }
    }

    fn comment(&mut self, text: &'a str) -> Result<(), String> {
        if self.sure.is_multiple_of(self.size.max(1)) {
            self.close()?;
        }
        // An `.sdk` header is a letter and its value. D is the description.
        match text.as_bytes() {
            [b'#', b'D', b' ', ..] => self.gathered.title = &text[3..],
            [b'#', b'A'..=b'Z', b' ', ..] => {}
            _ if self.gathered.rows.is_empty() => self.gathered.title = text,
            _ => {}
        }
        Ok(())
    }

    fn line(&mut self, line: Line<'a>) -> Result<(), String> {
        if self.read_row(line) {
            return self.push_row(line);
        }
        if is_rule(line.text) && !matches!(self.run.length, 16 | 81)
            || line.text.chars().all(is_spacing)
        {
            return Ok(());
        }
        let title = if self.gathered.rows.is_empty() {
            self.gathered.title
        } else {
            ""
        };
        if let Some(puzzle) = one_line::read(line, title, &mut self.run)? {
            self.close()?;
            self.gathered.puzzles.push(puzzle);
            self.gathered.title = "";
            return Ok(());
        }
        let is_bare = self.run.read(line.text).is_empty();
        if is_rule(line.text) || is_bare && self.run.could_be_rule() {
            return Ok(());
        }
        if is_bare && self.run.length > LONGEST_NUMERIC_TITLE {
            return Err(fault(line));
        }
        let is_suspect = is_mostly_cells(line.text);
        if is_suspect && (self.suspect.is_none() || !self.gathered.rows.is_empty()) {
            self.suspect = Some(line);
        }
        self.close()?;
        if is_suspect && self.suspect.is_none() {
            self.suspect = Some(line);
        }
        self.gathered.title = line.text;
        Ok(())
    }

    /// Whether the line is one row, which is then in `run`.
    fn read_row(&mut self, Line { number, text }: Line) -> bool {
        let rest = self.run.read(text);
        let has_note = self.run.length == 9
            && text[..text.len() - rest.len()].ends_with(is_spacing)
            && (rest.starts_with('#')
                || rest.chars().all(|mark| !mark.is_ascii_digit()) && rest.len() > 2);
        let is_bare = rest.is_empty();
        if self.run.length > 16 {
            return false;
        }
        if is_bare
            && self.run.length < 9
            && let Some(cells) = between_bars(text)
        {
            self.run.read(&cells);
            return true;
        }
        if (is_bare || has_note) && matches!(self.run.length, 4 | 9) {
            // Borders such as `.-----.` mix their marks.
            return !(is_rule(text) && text.contains(['.', '*']));
        }
        let Some((label, cells)) = split_label(text) else {
            return false;
        };
        let place = self.numbered_rows % self.size.max(1);
        let is_next =
            number::label(label).is_some_and(|label| label == place || label == place + 1);
        if !is_next || !self.run.read(cells).is_empty() || !matches!(self.run.length, 4 | 9) {
            self.run.length = 0;
            return false;
        }
        self.numbered_rows += 1;
        self.numbered_line = number;
        true
    }

    fn push_row(&mut self, line: Line<'a>) -> Result<(), String> {
        let doubtful = self.run.could_be_rule();
        if self.run.length != self.size {
            if doubtful && self.sure > 0 {
                return Ok(());
            }
            if self.sure > 1 && !self.sure.is_multiple_of(self.size) {
                return Err(wrong_length(
                    &format!("Line {}", line.number),
                    self.run.length,
                ));
            }
            if !self.gathered.rows.is_empty() {
                self.close_before_other_size()?;
            }
            self.size = self.run.length;
        }
        if self.gathered.rows.is_empty() {
            self.first_row = line;
        }
        self.dashes_are_blanks |= !doubtful && matches!(self.run.blank, Some('-' | '_' | '*'));
        self.sure += usize::from(!doubtful);
        self.gathered
            .rows
            .push(Row::new(line.number, &self.run.cells, doubtful));
        Ok(())
    }

    fn close_before_other_size(&mut self) -> Result<(), String> {
        if self.gathered.rows.len() > 1 || self.gathered.rows[0].doubtful {
            return self.close();
        }
        self.gathered.rows.clear();
        self.gathered.title = self.first_row.text;
        self.suspect = Some(self.first_row);
        self.sure = 0;
        Ok(())
    }

    fn close(&mut self) -> Result<(), String> {
        // A lone number such as a year, under a puzzle or between two.
        if self.size == 4 && self.sure == 1 {
            self.gathered.rows.clear();
            self.suspect = self.suspect.or(Some(self.first_row));
        }
        if !self.dashes_are_blanks {
            self.gathered.rows.retain(|row| !row.doubtful);
        }
        if self.numbered_rows > 0 && self.numbered_rows + 1 < self.sure {
            return Err(wrong_length(
                &format!("Line {}", self.numbered_line),
                self.size + 1,
            ));
        }
        let before = self.gathered.puzzles.len();
        let is_short = !self.sure.is_multiple_of(self.size.max(1));
        self.gathered
            .close(self.size)
            .map_err(|error| self.suspect.filter(|_| is_short).map_or(error, fault))?;
        if self.gathered.puzzles.len() > before {
            self.suspect = None;
        }
        (self.sure, self.numbered_rows, self.dashes_are_blanks) = (0, 0, false);
        Ok(())
    }
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(|mark: char| mark.is_alphabetic() && digit(mark).is_none())
        .then_some(name)
}

/// Parts `1 | 53.`, `A 53.` or `Row 1: 53.` after the label.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let named = text
        .split_once(':')
        .filter(|(label, _)| label.starts_with(['r', 'R']) || label.len() == 1);
    named
        .or_else(|| text.split_once(is_spacing))
        .filter(|(label, _)| label.len() <= 6)
}

/// Whether a line that is no row comes close to being one.
fn is_mostly_cells(text: &str) -> bool {
    let marks = || text.chars().filter(|&mark| !is_spacing(mark));
    let cells = marks().filter(|&mark| digit(mark).is_some()).count();
    let is_date = text.trim().len() == 10 && text.matches(['-', '/']).count() == 2;
    cells >= 3 && 4 * cells >= 3 * marks().count() && !is_date
}

fn fault(line: Line) -> String {
    let place = format!("Line {}", line.number);
    let mut run = AnyWalk::default();
    match run.read(line.text).chars().next() {
        Some(mark) => not_a_cell(&place, &mark.to_string()),
        None => wrong_length(&place, run.length),
    }
}
