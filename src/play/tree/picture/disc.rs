//! A label in a circle, which stretches to a pill if the label is long.

use crate::play::tree::figure::Mark;
use crate::show::{Ink, Paint, Point, Rect, Scene, clipped, text_width};

/// The smallest disc whose label can be read.
pub(super) const MIN_RADIUS: f32 = 7.0;
/// A label's size, as a share of its disc's radius.
const FONT: f32 = 1.2;
const MAX_LETTERS: usize = 12;

pub(super) struct Disc {
    label: String,
    centre: Point,
    radius: f32,
    pub width: f32,
}

impl Disc {
    /// With as much of the label as the mark's width holds. None if that is nothing.
    pub(super) fn fit(mark: &Mark, centre: Point, radius: f32) -> Option<Self> {
        let whole = mark.label.as_ref().filter(|_| radius >= MIN_RADIUS)?;
        let room = f32::max(mark.width - 2.0, 2.0 * radius);
        let width_of = |label: &str| (text_width(label) * 0.92 + 0.35) * FONT * radius;
        let mut cuts = (2..=MAX_LETTERS).rev().map(|most| clipped(whole, most));
        let label = cuts.find(|label| width_of(label) <= room)?;
        // A pill's ends are round, so it takes more margin if there is room.
        let width = match label.chars().count() {
            0..=2 => width_of(&label).max(2.0 * radius),
            _ => (width_of(&label) + radius * 0.5).clamp(2.0 * radius, room),
        };
        Some(Self {
            label,
            centre,
            radius,
            width,
        })
    }

    pub(super) fn outline(&self, scene: &mut Scene, margin: f32, paint: Paint) {
        let area = Rect::around(self.centre, self.width, 2.0 * self.radius);
        scene.rect(area.inset(-margin), self.radius + margin, paint);
    }

    pub(super) fn write(&self, scene: &mut Scene, ink: Ink) {
        // Whole sizes, since each new one makes the canvas look its font up again.
        let size = (self.radius * FONT).round();
        scene.text(&self.label, self.centre, size, ink.fill());
    }
}
