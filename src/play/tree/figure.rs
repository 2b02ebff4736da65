//! The tree once it is laid out: where each node is and what it is, but not yet how it looks.

use super::window::Window;
use crate::search::{Counts, Event, Position};
use crate::show::{Point, text_width};

/// Levels closer than this run together, so a deeper tree shows only some of them.
const MIN_PITCH: f32 = 4.0;
const MAX_PITCH: f32 = 320.0;
/// The root is a dot, but the top of a zoomed view is a disc, which needs a share of the height.
const ROOT_Y: f32 = 14.0;
const TOP_DISC_SHARE: f32 = 0.065;
/// The first level stays clear of the buttons and the caption, which float over the top corners.
const FIRST_ROW_Y: f32 = 44.0;
const RIGHT_MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tense {
    /// The search has left it.
    Past,
    /// It is on the path.
    Present,
    Future,
}

/// One node of the figure.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mark {
    /// Its parent's place in the list, which is before its own. The top node is its own parent.
    pub parent: usize,
    pub candidate: usize,
    pub depth: usize,
    pub x: f32,
    /// The width of its subtree.
    pub width: f32,
    pub tense: Tense,
    pub refused: bool,
    pub label: Option<String>,
    /// The search has left it, and found a solution in its subtree.
    pub fruitful: bool,
    /// A subtree with no room is one strand, which hangs to the depth of one of its leaves.
    pub reach: usize,
    /// A solution has been found here, or at the end of the strand.
    pub starred: bool,
    /// Of a subtree that the search has left, if it has been counted.
    pub tally: Option<Counts>,
}

#[derive(Clone)]
pub(super) struct Figure {
    /// Parents before their children, and siblings from the left.
    pub marks: Vec<Mark>,
    pub frame: Frame,
    /// The step that it shows.
    pub at: Position,
}

impl Figure {
    /// The candidates from the root of the whole tree down to a mark.
    pub(super) fn path_to(&self, index: usize) -> Vec<usize> {
        let mut mark = &self.marks[index];
        let mut path = vec![0; mark.depth];
        let top = self.frame.window.top;
        while mark.depth > top {
            path[mark.depth - 1] = mark.candidate;
            mark = &self.marks[mark.parent];
        }
        path[..top].copy_from_slice(&self.at.path[..top]);
        path
    }

    /// Whether the last step concerned this mark.
    pub(super) fn is_current(&self, mark: &Mark) -> bool {
        let frontier = self.at.path.len();
        match self.at.event {
            Event::Conflict(tried) | Event::Backtrack(tried) => {
                let is_child_of_path = self.marks[mark.parent].tense == Tense::Present;
                is_child_of_path && mark.depth == frontier + 1 && mark.candidate == tried
            }
            _ => mark.tense == Tense::Present && mark.depth == frontier,
        }
    }
}

/// Where the levels lie in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub window: Window,
    /// The levels' names are left of `left`, and the tree is between `left` and `right`.
    pub left: f32,
    pub right: f32,
    /// From one level to the next.
    pub pitch: f32,
    /// The size of the levels' names.
    pub font: f32,
    top_row: f32,
    first_row: f32,
}

impl Frame {
    pub(super) fn rows_that_fit(height: f32) -> usize {
        ((height - FIRST_ROW_Y - footroom(height)) / MIN_PITCH) as usize
    }

    pub(super) fn new(width: f32, height: f32, window: Window, names: &[String]) -> Self {
        let font = (width.min(height * 2.0) / 50.0).clamp(10.0, 18.0);
        let widest = names.iter().map(|name| text_width(name));
        let left = widest.fold(0.0, f32::max) * font * 0.85 + 10.0;
        let last_row = height - footroom(height);
        let rows = window.rows.max(1) as f32;
        let top_row = match window.top {
            0 => ROOT_Y,
            _ => f32::max(height * TOP_DISC_SHARE, 22.0),
        };
        let even = f32::min((last_row - top_row) / rows, MAX_PITCH);
        let first_row = f32::max(top_row + even, FIRST_ROW_Y);
        let pitch = even.min((last_row - first_row) / f32::max(rows - 1.0, 1.0));
        Self {
            window,
            left,
            right: f32::max(width - RIGHT_MARGIN, left + 1.0),
            pitch: pitch.max(1.0),
            font,
            top_row,
            first_row,
        }
    }

    pub(super) fn width(self) -> f32 {
        self.right - self.left
    }

    /// The least that a conflict needs. It grows with the picture, which is seen from further off.
    pub(super) fn cross_width(self) -> f32 {
        self.font * 0.62
    }

    pub(super) fn y(self, depth: usize) -> f32 {
        let row = depth as f32 - self.window.top as f32;
        match depth > self.window.top {
            true => self.first_row + (row - 1.0) * self.pitch,
            false => self.top_row + row * self.pitch,
        }
    }

    pub(super) fn point(self, mark: &Mark) -> Point {
        Point::new(mark.x, self.y(mark.depth))
    }
}

/// Below the last level, for its discs and their stars.
fn footroom(height: f32) -> f32 {
    f32::min(16.0 + height * 0.06, 58.0)
}
