//! The levels in view. Zooming in shows fewer, below an ancestor of the current node.

use crate::search::{Event, Position};

/// The closest view has a step's node, its parent and its children.
const FEWEST_ROWS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Window {
    /// The depth of the node at the top of the picture.
    pub top: usize,
    /// How many levels are shown below it.
    pub rows: usize,
    /// How many the tree has.
    pub levels: usize,
    /// How many the picture's height has room for.
    room: usize,
    /// How many times the user has zoomed in.
    pub zoom: usize,
}

impl Window {
    pub(super) fn new(levels: usize) -> Self {
        Self {
            rows: levels,
            levels,
            room: levels,
            ..Self::default()
        }
    }

    pub(super) fn bottom(self) -> usize {
        self.top + self.rows
    }

    pub(super) fn is_zoomed(self) -> bool {
        self.zoom > 0
    }

    pub(super) fn can_zoom_in(self) -> bool {
        self.rows > FEWEST_ROWS
    }

    pub(super) fn resize(&mut self, room: usize, at: &Position) {
        self.room = room.max(FEWEST_ROWS);
        self.zoom(0, at);
    }

    /// In by `notches`, or out if that is negative.
    pub(super) fn zoom(&mut self, notches: isize, at: &Position) {
        let wanted = self.zoom.saturating_add_signed(notches);
        let before = self.rows;
        // If some levels must go anyway, those that stay might as well have space.
        self.rows = match self.levels <= self.room {
            true => self.levels,
            false => usize::max(self.room / 3, FEWEST_ROWS),
        };
        self.zoom = 0;
        while self.zoom < wanted && self.can_zoom_in() {
            self.rows = usize::max(self.rows * 3 / 4, FEWEST_ROWS);
            self.zoom += 1;
        }
        if self.rows != before {
            self.centre(at);
        }
    }

    /// Stands still for as long as the step is in view.
    pub(super) fn follow(&mut self, at: &Position) {
        let (least, most) = self.tops_that_show(at);
        if !(least..=most).contains(&self.top) {
            self.centre(at);
        }
    }

    fn centre(&mut self, at: &Position) {
        let (least, most) = self.tops_that_show(at);
        let centred = current_depth(at).saturating_sub(self.rows / 2);
        self.top = centred.max(least).min(most);
    }

    /// The least and the most that `top` can be with the step's parent and the next level in view.
    fn tops_that_show(self, at: &Position) -> (usize, usize) {
        let next_level = usize::min(at.path.len() + 1, self.levels);
        let parent = current_depth(at).saturating_sub(1);
        let least = next_level.saturating_sub(self.rows);
        (least, parent.min(self.levels - self.rows))
    }
}

/// The depth of the node that the last step concerned.
pub(super) fn current_depth(at: &Position) -> usize {
    let is_off_the_path = matches!(at.event, Event::Conflict(_) | Event::Backtrack(_));
    at.path.len() + usize::from(is_off_the_path)
}
