//! What is known of the rows to come, and the band on the row being filled.

use super::pieces::{SLID, STRUCK};
use super::{Drawing, Happening};
use crate::problems::queens::RowOrder;
use crate::search::Square;
use crate::show::{Ink, Point, Rect, Scene, UP_ARROW};

/// On smaller squares the crosses would be a blur, and the counts too small to read.
const LEAST_MARKED_CELL: f32 = 10.0;
/// In fast play on a larger board, the marks would be a shimmer that costs most of the frame.
const MAX_MARKED_IN_FAST_PLAY: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Safe,
    Attacked,
}

/// Nothing in a row that has its queen.
fn mark_of(square: Square, queens: &[Square]) -> Option<Mark> {
    if queens.iter().any(|queen| queen.row == square.row) {
        return None;
    }
    match queens.iter().any(|queen| queen.line_to(square).is_some()) {
        true => Some(Mark::Attacked),
        false => Some(Mark::Safe),
    }
}

impl Drawing<'_> {
    /// How far the marks and the band have followed the queen that came or went.
    pub(super) fn followed(&self) -> f32 {
        match self.board.happening {
            Happening::Place(_) => self.view.phase(SLID, 1.0),
            _ => self.view.phase(0.0, 1.0),
        }
    }

    /// Behind a queen that is landing, a ring would offer a square that has been explored.
    fn is_passed(&self, square: Square) -> bool {
        let Happening::Place(placed) = self.board.happening else {
            return false;
        };
        square.row == placed.row && square.col < placed.col
    }

    pub(super) fn rows_to_come(&mut self) {
        if self.view.calm && self.board.n > MAX_MARKED_IN_FAST_PLAY {
            return;
        }
        let (before, followed) = (self.queens_before(), self.followed());
        for square in self.grid.squares() {
            if self.view.overlay.is_some()
                || self.board.is_marked(square)
                || self.is_in_question(square)
            {
                continue;
            }
            let was = mark_of(square, &before).filter(|_| !self.is_passed(square));
            let is = mark_of(square, &self.board.queens);
            if was == is {
                self.mark(square, is, 1.0);
            } else if self.struck().contains(&square) {
                self.taken(square, followed);
            } else {
                self.mark(square, was, 1.0 - followed);
                self.mark(square, is, followed);
            }
        }
        self.tried_squares();
        self.counts(if followed < 0.5 {
            &before
        } else {
            &self.board.queens
        });
    }

    fn mark(&mut self, square: Square, mark: Option<Mark>, alpha: f32) {
        let (centre, cell, pen) = (self.grid.centre(square), self.grid.cell, self.grid.pen());
        match mark {
            Some(Mark::Safe) => self.ring(centre, 1.0, alpha),
            Some(Mark::Attacked) if cell >= LEAST_MARKED_CELL => {
                let faint = Ink::Shade.stroke(pen * 0.55).alpha(0.85 * alpha);
                self.scene.cross(centre, (cell * 0.14).max(3.0), faint);
            }
            _ => {}
        }
    }

    pub(super) fn ring(&mut self, centre: Point, scale: f32, alpha: f32) {
        let (cell, pen) = (self.grid.cell, self.grid.pen());
        let radius = scale * (cell * 0.15).max(cell.min(16.0) * 0.22);
        self.scene
            .circle(centre, radius, Ink::Safe.fill().alpha(alpha));
        self.scene
            .circle(centre, radius, Ink::Place.stroke(pen * 0.65).alpha(alpha));
    }

    fn tried_squares(&mut self) {
        let Self { grid, scene, .. } = self;
        for &square in &self.board.refused {
            let paint = Ink::Conflict.stroke(grid.pen() * 0.8).alpha(0.8);
            scene.cross(grid.centre(square), grid.cell * 0.24, paint);
        }
        for &square in &self.board.explored {
            let paint = Ink::Backtrack.fill().alpha(0.85);
            scene.icon(UP_ARROW, grid.centre(square), grid.cell * 0.3, paint);
        }
    }

    fn counts(&mut self, queens: &[Square]) {
        let grid = self.grid;
        if grid.cell < LEAST_MARKED_CELL {
            return;
        }
        let (n, size) = (self.board.n, grid.number_size());
        let out = (grid.cell + grid.margin) / 2.0 + 3.0;
        let beside = |row| grid.centre(Square::new(row, n - 1)).by(out, 0.0);
        let emptied = self.emptied().filter(|_| self.view.progress >= STRUCK);
        let order = self.board.row_order();
        let fewest = order
            .next_row(n, queens)
            .filter(|_| order == RowOrder::Fewest);
        let mut is_any_left = false;
        for row in 0..n {
            let marks = (0..n).map(|col| mark_of(Square::new(row, col), queens));
            let Some(marks) = marks.collect::<Option<Vec<Mark>>>() else {
                continue;
            };
            let safe = marks.iter().filter(|&&mark| mark == Mark::Safe).count();
            let safe = if emptied == Some(row) { 0 } else { safe };
            let ink = if safe == 0 { Ink::Conflict } else { Ink::Place };
            match fewest == Some(row) {
                true => self.pill(safe, beside(row), size, 1.0),
                false => self.scene.text(safe, beside(row), size * 1.05, ink.fill()),
            }
            is_any_left = true;
        }
        if is_any_left {
            let above = beside(0).by(-1.0, -(grid.cell + grid.margin) / 2.0 - 1.0);
            self.scene
                .text("safe", above, grid.margin * 0.44, Ink::Muted.fill().light());
        }
    }

    /// On the row's edge, or in a question, where the row is barer, in the row itself. It stands as
    /// near the middle as it can without touching a safe square.
    pub(super) fn dead_end_badge(&mut self, row: usize) {
        const TEXT: &str = "Dead end";
        let Self { grid, board, .. } = *self;
        let size = (grid.cell * 0.2).clamp(12.0, 26.0);
        let (middle, width) = (grid.row(row).centre(), Scene::badge_width(TEXT, size));
        // On a very small board it would hide the queens, and the row's red outline says as much.
        if !self.view.quiz && 2.0 * width > grid.whole().width {
            return;
        }
        let is_clear = |&(beside, across): &(usize, f32)| {
            let is_under = |at: Square| {
                (grid.centre(at).x - middle.x - across).abs() < (width + grid.cell) / 2.0
            };
            let mut squares = (0..board.n).map(|col| Square::new(beside, col));
            width + 2.0 * across.abs() <= grid.whole().width
                && !squares.any(|at| is_under(at) && mark_of(at, &board.queens) == Some(Mark::Safe))
        };
        let shifts = (0..board.n).map(|halves| halves as f32 * grid.cell / 2.0);
        let shifts = shifts.flat_map(|shift| [shift, -shift]);
        let inside = shifts
            .clone()
            .filter(|_| self.view.quiz)
            .map(|across| (row, across));
        let neighbours = [row + 1, row.wrapping_sub(1)]
            .into_iter()
            .filter(|&beside| beside < board.n);
        let on_edges =
            shifts.flat_map(|across| neighbours.clone().map(move |beside| (beside, across)));
        let mut places = inside.chain(on_edges);
        let at = places.find(is_clear).map_or(middle, |(beside, across)| {
            middle.by(across, (beside as f32 - row as f32) * grid.cell / 2.0)
        });
        let shown = self.view.phase(0.7, 1.0);
        self.scene.badge(TEXT, at, size, Ink::Conflict, shown);
    }

    /// It moves on after a place, and goes back with a backtrack.
    pub(super) fn band(&mut self) {
        let (n, before) = (self.board.n, self.queens_before());
        let row_before = self.board.row_order().next_row(n, &before);
        let from = match self.board.happening {
            Happening::Place(square) => Some(square.row),
            Happening::Backtrack(_) => row_before,
            _ if self.view.before.is_some() => row_before,
            _ => self.board.row,
        };
        let Some(to) = self.board.row else {
            return;
        };
        let Self { grid, .. } = *self;
        let ends = [from.unwrap_or(to), to].map(|row| grid.row(row).centre());
        let centre = ends[0].towards(ends[1], self.followed());
        let band = Rect::around(centre, grid.whole().width + 5.0, grid.cell + 2.0);
        let (radius, pen) = ((grid.cell * 0.1).min(9.0), grid.pen() * 0.7);
        self.scene.rect(band, radius, Ink::Text.stroke(pen));
        if self.board.shows_dead_end() {
            let shown = self.view.phase(0.7, 1.0);
            self.scene
                .rect(band, radius, Ink::Conflict.fill().alpha(0.14 * shown));
            self.scene
                .rect(band, radius, Ink::Conflict.stroke(pen * 1.4).alpha(shown));
        }
    }
}
