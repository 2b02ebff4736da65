//! The one table reader. It parts lines into cells, and tells rows from the titles, rules, labels
//! and notes around them. An interpreter says what a cell can be, and gives the rows a meaning.

mod fit;
mod headed;
mod labels;
mod split;

pub(super) use self::headed::{NOTES, headed};
pub(super) use self::split::{characters, split};
use super::Report;
use super::fields::fields;
use super::text::{Line, is_one_of, is_rule};

/// Bounds the memory for a file of many grids. It is a multiple of a Sudoku's height, with or
/// without an empty row after each, so a table that is cut here is cut between two.
const MAX_ROWS: usize = 180;

/// What the cells of one kind of grid can be.
#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    /// Whether this is a cell where cells run together, as in `53..7`.
    pub is_mark: fn(char) -> bool,
    /// Whether this is a cell where cells stand apart.
    pub is_cell: fn(&str) -> bool,
    /// Whether a series such as 1, 2, 3 is labels, though it could be cells.
    pub are_labels: fn(&[Labelled]) -> bool,
}

/// What may be a label, and the cells of its row or column.
pub(super) type Labelled<'a> = (&'a str, Vec<&'a str>);

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or("")
    }

    pub fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Whether it may be mere spacing.
    pub fn is_spare(&self) -> bool {
        self.is_empty() || self.could_be_rule()
    }

    /// Whether it could as well be a line drawn with dashes, stars or underscores.
    pub fn could_be_rule(&self) -> bool {
        let is_all = |stroke| self.cells.iter().all(|&cell| cell == stroke);
        !self.is_empty() && (self.filled().all(|cell| cell == "-") || is_all("_") || is_all("*"))
    }
}

/// Rows that follow one another.
#[derive(Default)]
pub(super) struct Table<'a> {
    /// The last line of text above it.
    pub title: Option<Line<'a>>,
    /// The column labels, from above the rows or else from below.
    pub labels: Vec<&'a str>,
    /// Whether labels show where its top is.
    is_headed: bool,
    pub rows: Vec<Row<'a>>,
    /// The label of its top row, once the row labels are dropped.
    pub top_label: Option<&'a str>,
    /// The line of text that ended it.
    pub end: Option<Line<'a>>,
}

/// Takes a text line by line, and gives each table as it ends.
pub(super) struct Reader<'a> {
    alphabet: Alphabet,
    /// What parts the cells, if the text is a sheet. Only there can a cell be empty.
    pub separator: Option<char>,
    pub open: Table<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(lines: impl Iterator<Item = Line<'a>>, alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            separator: split::sheet_separator(lines, alphabet),
            open: Table::default(),
        }
    }

    /// Every table of a short text. Their titles are left out.
    pub fn tables(mut self, lines: &[Line<'a>], report: &mut Report) -> Vec<Table<'a>> {
        let mut tables = Vec::new();
        for &line in lines {
            tables.extend(self.push(line, report));
        }
        tables.extend(self.close());
        report.omit_lines(tables.iter().filter_map(|table| table.title));
        report.omit_lines(self.open.title);
        tables
    }

    pub fn push(&mut self, line: Line<'a>, report: &mut Report) -> Option<Table<'a>> {
        if line.is_comment() {
            report.omit_text(line.text);
            return None;
        }
        let cells = split(line.text, self.separator, self.alphabet);
        let row = Row { line, cells };
        if row.cells.is_empty() || is_rule(line.text) && !row.could_be_rule() {
            None
        } else if labels::is_header(&row, self.alphabet) {
            self.push_labels(row.cells)
        } else if self.is_row(&row) {
            self.push_row(row)
        } else {
            self.push_title(line, report)
        }
    }

    pub fn push_row(&mut self, row: Row<'a>) -> Option<Table<'a>> {
        self.open.rows.push(row);
        (self.open.rows.len() == MAX_ROWS).then(|| self.close())?
    }

    pub fn push_title(&mut self, line: Line<'a>, report: &mut Report) -> Option<Table<'a>> {
        self.open.end = Some(line);
        let closed = self.close();
        report.omit_lines(self.open.title.replace(line));
        closed
    }

    fn push_labels(&mut self, labels: Vec<&'a str>) -> Option<Table<'a>> {
        if self.open.labels.is_empty() {
            self.open.labels.clone_from(&labels);
        }
        let closed = self.close();
        self.open.labels = labels;
        self.open.is_headed = true;
        closed
    }

    /// Ends the open table. A sheet's labels hold for the tables below too.
    pub fn close(&mut self) -> Option<Table<'a>> {
        if self.open.rows.len() < 4 && self.open.rows.iter().all(Row::is_spare) {
            self.open.rows.clear();
            self.open.end = None;
            return None;
        }
        let closed = std::mem::take(&mut self.open);
        if self.separator.is_some() {
            self.open.labels.clone_from(&closed.labels);
        }
        Some(closed)
    }

    /// A row with a faulty cell is still a row, so that the message can name the cell.
    fn is_row(&self, row: &Row) -> bool {
        let is_cell = self.alphabet.is_cell;
        let cells = row.filled().filter(|cell| is_cell(cell)).count();
        let first = row.filled().next().unwrap_or("");
        let is_led_by_text = !first.is_empty() && !is_cell(first) && !labels::is_label(first);
        let is_parted = |separator| fields(row.line.text, separator).nth(1).is_some();
        if !self.separator.is_some_and(is_parted) {
            return !is_led_by_text && 2 * cells > row.filled().count();
        }
        // Far to the right, text is a note beside a row of blanks.
        let is_note = row.cells.iter().take(4).all(|cell| cell.is_empty());
        let is_named_row = cells > 1 && !is_one_of(first, &["total", "sum"]);

        !is_led_by_text || is_note || is_named_row
    }
}
