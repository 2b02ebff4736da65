//! The levels' names and rules.

use super::Stage;
use crate::play::tree::window::current_depth;
use crate::show::{Ink, Point, Scene};

pub(super) fn draw(scene: &mut Scene, stage: &Stage, names: &[String]) {
    let frame = stage.figure.frame;
    let window = frame.window;
    let line_height = frame.font * 1.25;
    // Where the names would run together, only every few levels have one.
    let stride = (line_height / frame.pitch).ceil().max(1.0) as usize;
    let current = Some(current_depth(&stage.figure.at)).filter(|_| !stage.view.calm);
    let is_clear = |depth: usize| current.is_none_or(|it| it == 0 || it.abs_diff(depth) >= stride);
    for depth in window.top.max(1)..=window.bottom() {
        let y = stage.y(depth);
        let is_regular = (depth - 1).is_multiple_of(stride);
        if is_regular {
            let rule = [Point::new(frame.left - 4.0, y), Point::new(frame.right, y)];
            scene.poly(&rule, Ink::Rule.stroke(1.0).alpha(0.35));
        }
        let paint = match current == Some(depth) {
            true => Ink::Text.fill(),
            false if is_regular && is_clear(depth) => Ink::Muted.fill().light(),
            false => continue,
        };
        let start = Point::new(1.0, y);
        scene.text(&names[depth - 1], start, frame.font, paint.flush_left());
    }
}
