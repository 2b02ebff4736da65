//! The picture of queens on a board: for a search, a faulty program, or queens placed by hand.

use super::lines::clashes;
use crate::search::{Reason, Square};
use crate::show::{Grid, Ink, Scene, UP_ARROW, View};

/// In a box 100 wide.
const QUEEN: &str = "M26 70L14 35L33 54L31 26L44 51L50 21L56 51L69 26L67 54L86 35L74 70z\
    M26 74h48a4.5 4.5 0 0 1 0 9h-48a4.5 4.5 0 0 1 0-9z\
    M14 28a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M31 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M50 14a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M69 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M86 28a5 5 0 1 1 0 10a5 5 0 1 1 0-10z";

const MAX_DOTTED_IN_FAST_PLAY: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Happening {
    #[default]
    Nothing,
    Place(Square),
    /// With the attackers, the one that is found first leading.
    Conflict(Square, Vec<Square>),
    Backtrack(Square),
    Solution,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chessboard {
    pub n: usize,
    /// Every queen that stands, givens included.
    pub queens: Vec<Square>,
    pub given: Vec<Square>,
    pub happening: Happening,
    /// The row being filled.
    pub row: Option<usize>,
    /// Whether that row has turned out to have no safe square.
    pub dead_end: bool,
    /// That row's squares already refused, and those already explored.
    pub refused: Vec<Square>,
    pub explored: Vec<Square>,
    /// Queens that are gone, but that a faulty program still reckons with.
    pub ghosts: Vec<Square>,
    /// Pairs of standing queens that attack each other.
    pub clashes: Vec<(Square, Square)>,
}

impl Chessboard {
    /// Just queens, with every attack between them.
    pub(crate) fn of(n: usize, queens: Vec<Square>) -> Self {
        Self {
            n,
            clashes: clashes(&queens),
            queens,
            ..Self::default()
        }
    }

    pub(crate) fn draw(mut self, view: &View) -> Scene {
        if view.quiz {
            (self.happening, self.dead_end) = (Happening::Nothing, false);
        }
        let mut drawing = Drawing {
            board: &self,
            view,
            grid: Grid::fit(view, self.n, self.n),
            scene: Scene::new(view),
        };
        drawing.squares();
        if view.quiz {
            drawing.grid.draw_lights(&mut drawing.scene, view);
        } else if !view.thumbnail {
            drawing.attacked_squares();
            drawing.current_row();
            drawing.lights();
            drawing.attacks();
        }
        drawing.queens();
        if !view.thumbnail {
            drawing.happening();
            drawing.labels();
        }
        drawing.scene
    }

    /// Whether a piece or a mark is drawn on the square.
    fn is_marked(&self, square: Square) -> bool {
        let marked = [&self.queens, &self.ghosts, &self.refused, &self.explored];
        self.square() == Some(square) || marked.iter().any(|squares| squares.contains(&square))
    }

    /// The square that the step concerns.
    fn square(&self) -> Option<Square> {
        match self.happening {
            Happening::Place(square)
            | Happening::Conflict(square, _)
            | Happening::Backtrack(square) => Some(square),
            Happening::Nothing | Happening::Solution => None,
        }
    }
}

struct Drawing<'a> {
    board: &'a Chessboard,
    view: &'a View,
    grid: Grid,
    scene: Scene,
}

impl Drawing<'_> {
    fn celebrates(&self) -> bool {
        self.board.happening == Happening::Solution && !self.view.calm && !self.view.thumbnail
    }

    fn squares(&mut self) {
        let Self { grid, scene, .. } = self;
        scene.rect(grid.whole(), 0.0, Ink::LightSquare.fill());
        for square in grid.squares() {
            if (square.row + square.col) % 2 == 1 {
                scene.rect(grid.rect(square), 0.0, Ink::DarkSquare.fill());
            }
        }
        if !self.view.thumbnail {
            scene.rect(grid.whole().inset(-0.5), 1.0, Ink::Rule.stroke(1.0));
        }
    }

    /// Shade spreads outwards from a queen that lands, and draws back to one that is lifted.
    fn attacked_squares(&mut self) {
        // In fast play on a large board, the dots would be a blur that costs most of the frame.
        let blurred = self.view.calm && self.board.n > MAX_DOTTED_IN_FAST_PLAY;
        if self.board.happening == Happening::Solution || blurred {
            return;
        }
        let (moving, reach, ink) = match self.board.happening {
            Happening::Place(queen) => (Some(queen), self.view.eased(), Ink::Place),
            Happening::Backtrack(queen) => (Some(queen), 1.0 - self.view.eased(), Ink::Backtrack),
            _ => (None, 0.0, Ink::Muted),
        };
        let cell = self.grid.cell;
        for square in self.grid.squares() {
            let attacks = |queen: &Square| queen.line_to(square).is_some();
            let mut settled = self
                .board
                .queens
                .iter()
                .filter(|&&queen| Some(queen) != moving);
            let (strength, ink) = match moving.filter(attacks) {
                _ if settled.any(attacks) => (1.0, Ink::Muted),
                Some(queen) => {
                    let away = queen
                        .row
                        .abs_diff(square.row)
                        .max(queen.col.abs_diff(square.col));
                    ((reach * self.board.n as f32 - away as f32).min(1.0), ink)
                }
                None => continue,
            };
            let in_dead_end = self.board.dead_end && self.board.row == Some(square.row);
            if !self.view.calm && !in_dead_end {
                let shade = Ink::Shade.fill().alpha(0.66 * strength);
                self.scene.rect(self.grid.rect(square), 0.0, shade);
            }
            let centre = self.grid.centre(square);
            if self.view.overlay.is_some() || self.board.is_marked(square) {
                continue;
            }
            self.scene.circle(
                centre,
                (cell * 0.06).min(5.5),
                ink.fill().alpha(0.8 * strength),
            );
            if ink == Ink::Backtrack {
                let freed = ink
                    .stroke(self.grid.pen() * 0.45)
                    .alpha(1.0 - strength.max(0.0));
                self.scene.circle(centre, (cell * 0.08).min(8.0), freed);
            }
        }
    }

    fn current_row(&mut self) {
        let Self { grid, scene, .. } = self;
        let Some(row) = self.board.row.filter(|_| !self.view.calm) else {
            return;
        };
        let (band, pen) = (grid.row(row), grid.pen());
        if self.board.dead_end {
            let strength = self.view.eased();
            scene.rect(band, 0.0, Ink::Conflict.fill().alpha(0.2 * strength));
            scene.rect(band, 2.0, Ink::Conflict.stroke(pen).alpha(strength));
        } else {
            scene.rect(band, 2.0, Ink::Text.stroke(pen * 0.4).alpha(0.75));
        }
        for &square in &self.board.refused {
            let paint = Ink::Conflict.stroke(pen * 0.7).alpha(0.8);
            scene.cross(grid.centre(square), grid.cell * 0.2, paint);
        }
        for &square in &self.board.explored {
            let paint = Ink::Backtrack.fill().alpha(0.8);
            scene.icon(UP_ARROW, grid.centre(square), grid.cell * 0.26, paint);
        }
    }

    fn lights(&mut self) {
        self.grid.draw_lights(&mut self.scene, self.view);
        let pointed = self
            .view
            .pointer
            .filter(|square| self.board.queens.contains(square));
        for square in self.grid.squares() {
            if pointed.is_some_and(|queen| queen.line_to(square).is_some()) {
                self.grid.draw_lit(&mut self.scene, square);
            }
        }
    }

    fn attacks(&mut self) {
        for &(one, other) in &self.board.clashes {
            self.attack(one, other, 1.0, 1.0);
        }
        if let Happening::Conflict(square, attackers) = &self.board.happening {
            for (rank, &attacker) in attackers.iter().enumerate() {
                let weight = if rank == 0 { 1.3 } else { 0.7 };
                self.attack(attacker, *square, weight, self.view.eased());
            }
        }
    }

    /// A line that stops short of both pieces.
    fn attack(&mut self, attacker: Square, victim: Square, weight: f32, grown: f32) {
        let (from, to) = (self.grid.centre(attacker), self.grid.centre(victim));
        let clearance = (self.grid.cell * 0.42 / from.distance(to)).min(0.5);
        let start = from.towards(to, clearance);
        let end = start.towards(to.towards(from, clearance * 0.75), grown);
        let paint = Ink::Conflict.stroke(self.grid.pen() * weight);
        self.scene.poly(&[start, end], paint);
    }

    fn is_attacking(&self, queen: Square) -> bool {
        let clashes = |&(one, other): &(Square, Square)| queen == one || queen == other;
        self.board.clashes.iter().any(clashes)
            || matches!(&self.board.happening, Happening::Conflict(_, by) if by.contains(&queen))
    }

    fn queens(&mut self) {
        let (cell, eased) = (self.grid.cell, self.view.eased());
        for &ghost in &self.board.ghosts {
            let outline = Ink::Muted.stroke(self.grid.pen() * 0.35).dashed();
            self.scene
                .icon(QUEEN, self.grid.centre(ghost), cell * 0.86, outline);
        }
        for &queen in &self.board.queens {
            let (mut centre, mut size) = (self.grid.centre(queen), cell * 0.86);
            let tile = self.grid.rect(queen).inset(cell * 0.05);
            let mut paint = Ink::Text.fill();
            if self.celebrates() {
                self.scene.rect(tile, cell * 0.12, Ink::Solution.fill());
                size *= 0.7 + 0.25 * eased;
                paint = Ink::Paper.fill();
            } else if self.board.given.contains(&queen) {
                self.scene.rect(tile, cell * 0.12, Ink::Text.fill());
                size *= 0.92;
                paint = Ink::Paper.fill();
            } else if self.board.happening == Happening::Place(queen) {
                centre = centre.by(0.0, -0.6 * cell * (1.0 - eased));
                paint = Ink::Place.fill().alpha(0.2 + eased);
            }
            if self.is_attacking(queen) {
                let ring = Ink::Conflict.stroke(self.grid.pen() * 0.6);
                self.scene.rect(tile, cell * 0.12, ring);
            }
            if cell < 8.0 {
                self.scene.circle(centre, cell * 0.5, paint);
            } else {
                self.scene.icon(QUEEN, centre, size, paint);
            }
        }
    }

    fn happening(&mut self) {
        let celebrates = self.celebrates();
        let Self { grid, scene, .. } = self;
        let (cell, pen, eased) = (grid.cell, grid.pen(), self.view.eased());
        match self.board.happening {
            Happening::Conflict(square, _) => {
                let centre = grid.centre(square);
                scene.icon(QUEEN, centre, cell * 0.86, Ink::Conflict.fill().alpha(0.22));
                let size = cell * (0.2 + 0.2 * eased);
                scene.cross(
                    centre,
                    size,
                    Ink::Conflict.stroke(pen * 1.7).alpha(2.0 * eased),
                );
            }
            Happening::Backtrack(square) => {
                let centre = grid.centre(square);
                let tile = grid.rect(square).inset(cell * 0.08);
                scene.rect(tile, cell * 0.12, Ink::Backtrack.stroke(pen * 0.6).dashed());
                let lifted = centre.by(0.0, -0.19 * cell * eased);
                let paint = Ink::Backtrack.fill().alpha(1.0 - 0.4 * eased);
                scene.icon(QUEEN, lifted, cell * (0.86 - 0.28 * eased), paint);
                let arrow = centre.by(0.0, cell * (0.3 - 0.09 * eased));
                scene.icon(
                    UP_ARROW,
                    arrow,
                    cell * 0.3,
                    Ink::Backtrack.fill().alpha(eased),
                );
            }
            Happening::Solution if celebrates => grid.draw_solved(scene, eased),
            _ => {}
        }
    }

    fn labels(&mut self) {
        let Self { grid, scene, .. } = self;
        if let Some(line) = self.view.overlay {
            overlay(scene, grid, line, self.board);
        }
        let steady = !self.view.calm;
        if let Some(row) = self.board.row.filter(|_| self.board.dead_end && steady) {
            let (band, size) = (grid.row(row), (grid.cell * 0.2).clamp(12.0, 26.0));
            let down = if row + 1 == grid.rows { -1.0 } else { 1.0 };
            let at = band.centre().by(0.0, down * (grid.cell / 2.0 + size * 0.3));
            scene.badge("Dead end", at, size, Ink::Conflict, self.view.eased());
        }
        let square = self.board.square().filter(|_| steady);
        grid.draw_numbers(scene, square.map(|at| at.row), square.map(|at| at.col));
        grid.draw_pointer(scene, self.view);
    }
}

/// Writes each square's key: large on an empty square, in a corner beside a piece.
fn overlay(scene: &mut Scene, grid: &Grid, line: Reason, board: &Chessboard) {
    for square in grid.squares() {
        let (key, centre, cell) = (square.key(line), grid.centre(square), grid.cell);
        if board.is_marked(square) {
            let corner = centre.by(cell * 0.3, cell * 0.32);
            scene.circle(corner, cell * 0.18, Ink::Focus.fill());
            scene.text(key, corner, cell * 0.22, Ink::Paper.fill());
        } else {
            scene.text(key, centre, cell * 0.38, Ink::Text.fill().alpha(0.85));
        }
    }
}
