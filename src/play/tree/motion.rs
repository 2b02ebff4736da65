//! Slides each node from where it was last seen to its place in a new figure.

use std::cmp::Ordering;

use super::figure::{Figure, Frame};
use crate::show::Point;

/// A shorter way than this is not worth the frames.
const STILL: f32 = 0.25;

pub(super) struct Motion {
    /// Where each mark of the figure sets out from.
    starts: Vec<Point>,
    /// Where the levels set out from.
    frame: Frame,
}

impl Motion {
    pub(super) fn none(figure: &Figure) -> Self {
        let frame = figure.frame;
        let starts = figure.marks.iter().map(|mark| frame.point(mark)).collect();
        Self { starts, frame }
    }

    /// `seen` is where the marks of the `old` figure were last drawn.
    pub(super) fn between(old: &Figure, seen: &[Point], new: &Figure) -> Self {
        let mut starts: Vec<Point> = Vec::with_capacity(new.marks.len());
        for (mark, twin) in new.marks.iter().zip(twins(old, new)) {
            // A node that was not drawn before comes along with its parent.
            let parent = starts.get(mark.parent);
            let shift = parent.map_or(0.0, |start| start.x - new.marks[mark.parent].x);
            let beside_parent = Point::new(mark.x + shift, old.frame.y(mark.depth));
            starts.push(twin.map_or(beside_parent, |twin| seen[twin]));
        }
        let frame = old.frame;
        Self { starts, frame }
    }

    pub(super) fn moves(&self, figure: &Figure) -> bool {
        let mut ways = self.starts.iter().zip(&figure.marks);
        ways.any(|(start, mark)| start.distance(figure.frame.point(mark)) > STILL)
    }

    /// Each mark, `share` of the way.
    pub(super) fn points(&self, figure: &Figure, share: f32) -> Vec<Point> {
        let ways = self.starts.iter().zip(&figure.marks);
        ways.map(|(start, mark)| figure.frame.point(mark).towards(*start, 1.0 - share))
            .collect()
    }

    /// A level, `share` of the way.
    pub(super) fn y(&self, figure: &Figure, depth: usize, share: f32) -> f32 {
        let end = figure.frame.y(depth);
        end + (self.frame.y(depth) - end) * (1.0 - share)
    }
}

/// For each new mark, the old one of the same node. Both lists are in the order of their paths.
fn twins(old: &Figure, new: &Figure) -> Vec<Option<usize>> {
    let mut twins = vec![None; new.marks.len()];
    let mut old_paths = (0..old.marks.len()).map(|index| (index, old.path_to(index)));
    let mut next = old_paths.next();
    for (index, twin) in twins.iter_mut().enumerate() {
        let path = new.path_to(index);
        while let Some((old_index, old_path)) = &next {
            match old_path.cmp(&path) {
                Ordering::Less => next = old_paths.next(),
                order => {
                    *twin = order.is_eq().then_some(*old_index);
                    break;
                }
            }
        }
    }
    twins
}
