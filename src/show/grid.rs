//! A grid of square cells fitted to the view, with its row and column numbers.

use super::geometry::{Point, Rect};
use super::icons::STAR;
use super::{Ink, Scene, Spot, View};
use crate::search::Square;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// The side of a cell: a whole number of device pixels, so that edges are sharp.
    pub cell: f32,
    corner: Point,
    /// The room for numbers, above and to the left.
    pub margin: f32,
}

impl Grid {
    /// As large as fits in `area`.
    pub(crate) fn fit_in(area: Rect, view: &View, rows: usize, cols: usize) -> Self {
        let margin = Self::margin_for(view, area.width.min(area.height));
        let edge = if view.thumbnail { 0.0 } else { 5.0 };
        let snap = |length: f32| (length * view.ratio).floor() / view.ratio;
        let (width, height) = (area.width - margin - edge, area.height - margin - edge);
        let exact = f32::min(width / cols as f32, height / rows as f32).max(0.0);
        // Cells of a pixel or two would lose too much to rounding.
        let cell = if exact < 4.0 { exact } else { snap(exact) };
        let corner = Point::new(
            snap(area.x + margin + (width - cell * cols as f32) / 2.0),
            snap(area.y + margin + (height - cell * rows as f32) / 2.0),
        );
        Self {
            rows,
            cols,
            cell,
            corner,
            margin,
        }
    }

    /// The room for numbers beside a grid with about this side.
    pub(crate) fn margin_for(view: &View, side: f32) -> f32 {
        match view.thumbnail {
            true => 0.0,
            false => (side * 0.055).clamp(18.0, 46.0),
        }
    }

    pub(crate) fn number_size(&self) -> f32 {
        (self.cell * 0.45).clamp(9.0, self.margin * 0.56)
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.rows, self.cols)
    }

    /// The block of cells whose top left is `square`.
    pub(crate) fn block(&self, square: Square, rows: usize, cols: usize) -> Rect {
        let side = |cells: usize| self.cell * cells as f32;
        let corner = self.corner.by(side(square.col), side(square.row));
        Rect::new(corner.x, corner.y, side(cols), side(rows))
    }

    pub(crate) fn rect(&self, square: Square) -> Rect {
        self.block(square, 1, 1)
    }

    pub(crate) fn centre(&self, square: Square) -> Point {
        self.rect(square).centre()
    }

    pub(crate) fn row(&self, row: usize) -> Rect {
        self.block(Square::new(row, 0), 1, self.cols)
    }

    pub(crate) fn whole(&self) -> Rect {
        self.block(Square::new(0, 0), self.rows, self.cols)
    }

    /// A line width that suits the cells.
    pub(crate) fn pen(&self) -> f32 {
        (self.cell * 0.045).clamp(1.25, 6.0)
    }

    /// Numbers the rows and columns, stressing those given. Tiny cells skip some.
    pub(crate) fn draw_numbers(&self, scene: &mut Scene, row: Option<usize>, col: Option<usize>) {
        if self.margin == 0.0 {
            return;
        }
        let size = self.number_size();
        let every = (size * 1.45 / self.cell.max(1.0)).ceil() as usize;
        let mut number = |index: usize, stressed: Option<usize>, at: Point| {
            if stressed == Some(index) {
                scene.text(index, at, size * 1.15, Ink::Text.fill());
            } else if index.is_multiple_of(every)
                && stressed.is_none_or(|stressed| stressed.abs_diff(index) >= every)
            {
                scene.text(index, at, size, Ink::Muted.fill().light());
            }
        };
        let out = -(self.cell + self.margin) / 2.0 - 1.0;
        for index in 0..self.rows {
            number(index, row, self.centre(Square::new(index, 0)).by(out, 0.0));
        }
        for index in 0..self.cols {
            number(index, col, self.centre(Square::new(0, index)).by(0.0, out));
        }
    }

    /// Frames a solved grid, and puts a star at its corner.
    pub(crate) fn draw_solved(&self, scene: &mut Scene, eased: f32) {
        let frame = self.whole();
        scene.rect(
            frame.inset(-1.5),
            frame.width * 0.02,
            Ink::Solution.stroke(5.0).alpha(eased),
        );
        let corner = self.corner.by(-self.margin * 0.55, -self.margin * 0.55);
        scene.icon(
            STAR,
            corner,
            self.margin * 0.8 * eased,
            Ink::Solution.fill(),
        );
    }

    /// Tints the squares that the view lights.
    pub(crate) fn draw_lights(&self, scene: &mut Scene, view: &View) {
        for square in self.squares() {
            if view.lights.iter().any(|light| light.covers(square)) {
                self.draw_lit(scene, square);
            }
        }
    }

    pub(crate) fn draw_lit(&self, scene: &mut Scene, square: Square) {
        let tile = self.rect(square).inset(self.pen() * 0.75);
        scene.rect(tile, self.cell * 0.1, Ink::Focus.fill().alpha(0.3));
        scene.rect(tile, self.cell * 0.1, Ink::Focus.stroke(self.pen() * 0.4));
    }

    /// Marks the cell that a question is about.
    pub(crate) fn draw_query(&self, scene: &mut Scene, square: Square) {
        scene.text("?", self.centre(square), self.cell * 0.55, Ink::Text.fill());
    }

    /// Makes the cells something to point at, and rings the one that is pointed at.
    pub(crate) fn draw_pointer(&self, scene: &mut Scene, view: &View) {
        if view.thumbnail {
            return;
        }
        for square in self.squares() {
            scene.spots.push((self.rect(square), Spot::Square(square)));
            if view.pointer == Some(square) {
                let ring = self.rect(square).inset(self.pen() * 0.75);
                scene.rect(ring, self.cell * 0.1, Ink::Focus.stroke(self.pen()));
            }
        }
    }
}
