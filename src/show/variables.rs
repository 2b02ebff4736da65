//! What a debugger shows of a step: the call stack, and the variables.

use serde::{Deserialize, Serialize};

use crate::search::{Event, Kind, Reason, Square};

/// One call under way.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Frame {
    /// Empty in our listings, where it is always `backtrack`.
    pub function: String,
    /// Such as `row=2`, or `start=0 total=4`.
    pub arguments: String,
    /// Where its loop stands, such as `col=3`. Empty outside the loop.
    pub local: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Variable {
    pub name: String,
    /// A few words on what it holds. May be empty.
    pub note: String,
    pub layout: Layout,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Layout {
    /// One value, or a few that follow each other.
    List,
    Set,
    /// Cells of equal width, each above its index.
    Array,
    /// One cell a column of the board.
    Bits,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Cell {
    pub text: String,
    pub index: Option<usize>,
    /// False, zero, or just removed.
    pub faint: bool,
    /// Set when this step added it, removed it, or failed on it.
    pub mark: Option<Kind>,
    /// What it stands for on the board.
    pub light: Option<Light>,
    /// Whether that is the square being pointed at.
    pub pointed: bool,
}

/// A part of the board that can be lit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Light {
    Square(Square),
    /// A row, column, diagonal or antidiagonal, by its key.
    Line(Reason, i32),
}

impl Light {
    pub(crate) fn covers(self, square: Square) -> bool {
        match self {
            Self::Square(lit) => lit == square,
            Self::Line(line, key) => square.key(line) == key,
        }
    }
}

impl Variable {
    pub(crate) fn point_at(&mut self, square: Square) {
        for cell in &mut self.cells {
            cell.pointed = cell.light.is_some_and(|light| light.covers(square));
        }
    }

    pub(crate) fn new(name: &str, layout: Layout, cells: Vec<Cell>) -> Self {
        Self {
            name: name.into(),
            note: String::new(),
            layout,
            cells,
        }
    }

    /// The choices that stand, with the one just placed marked, or the one just taken back added.
    pub(crate) fn path(mut cells: Vec<Cell>, event: Event, cell: &dyn Fn(usize) -> Cell) -> Self {
        if let Event::Backtrack(candidate) = event {
            cells.push(cell(candidate));
        }
        if let (Event::Place(_) | Event::Backtrack(_), Some(last)) = (event, cells.last_mut()) {
            last.mark = event.kind();
            last.faint = last.mark == Some(Kind::Backtrack);
        }
        Self::new("path", Layout::List, cells)
    }

    pub(crate) fn noted(self, note: impl Into<String>) -> Self {
        let note = note.into();
        Self { note, ..self }
    }
}

impl Cell {
    pub(crate) fn new(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            ..Self::default()
        }
    }
}
