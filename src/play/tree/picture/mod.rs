//! A figure as shapes: the levels at the back, then the edges, then the nodes.

mod disc;
mod edges;
mod levels;
mod nodes;

use super::figure::{Figure, Mark};
use super::motion::Motion;
use crate::search::Kind;
use crate::show::{Curve, Ink, Point, Rect, Scene, Spot, View};

/// The least width that can be pointed at. Where nodes are closer, the nearest is taken.
const SPOT_WIDTH: f32 = 12.0;

/// A figure at one moment of its motion.
struct Stage<'a> {
    figure: &'a Figure,
    motion: &'a Motion,
    view: &'a View,
    /// Of each mark.
    points: Vec<Point>,
}

impl Stage<'_> {
    fn marks(&self) -> impl Iterator<Item = (&Mark, Point)> {
        self.figure.marks.iter().zip(self.points.iter().copied())
    }

    fn y(&self, depth: usize) -> f32 {
        self.motion.y(self.figure, depth, self.view.eased())
    }

    /// What the last step did at this mark. Fast play does not say, since it would flicker.
    fn event_at(&self, mark: &Mark) -> Option<Kind> {
        let is_shown = !self.view.calm && self.figure.is_current(mark);
        self.figure.at.event.kind().filter(|_| is_shown)
    }

    /// Where a mark's strand ends. One that runs on below the last level is cut just after it.
    fn end_of_strand(&self, mark: &Mark, point: Point) -> Point {
        let frame = self.figure.frame;
        let bottom = frame.window.bottom();
        let y = match mark.reach > bottom {
            true => f32::min(self.y(bottom) + frame.pitch * 0.6, self.view.height - 13.0),
            false => self.y(mark.reach),
        };
        Point::new(point.x, y.max(point.y))
    }
}

pub(super) fn draw(
    figure: &Figure,
    motion: &Motion,
    names: &[String],
    view: &View,
    pointed: Option<&Spot>,
) -> Scene {
    let mut scene = Scene::new(view);
    if figure.marks.is_empty() {
        return scene;
    }
    let stage = Stage {
        figure,
        motion,
        view,
        points: motion.points(figure, view.eased()),
    };
    let pointed = add_spots(&mut scene, &stage, pointed);
    levels::draw(&mut scene, &stage, names);
    edges::draw(&mut scene, &stage);
    if let Some(index) = pointed {
        trace_route(&mut scene, &stage, index);
    }
    nodes::draw(&mut scene, &stage, pointed);
    scene
}

/// Returns which mark is the `pointed` one.
fn add_spots(scene: &mut Scene, stage: &Stage, pointed: Option<&Spot>) -> Option<usize> {
    let frame = stage.figure.frame;
    let mut found = None;
    for (index, mark) in stage.figure.marks.iter().enumerate() {
        let spot = Spot::Node(stage.figure.path_to(index));
        if pointed == Some(&spot) {
            found = Some(index);
        }
        let width = mark.width.clamp(SPOT_WIDTH, 4.0 * SPOT_WIDTH);
        let area = Rect::around(stage.points[index], width, frame.pitch.max(SPOT_WIDTH));
        scene.spots.push((area, spot));
    }
    found
}

/// The choices that make the previewed board.
fn trace_route(scene: &mut Scene, stage: &Stage, mut index: usize) {
    let mut route = Vec::new();
    while index > 0 {
        let parent = stage.figure.marks[index].parent;
        let from = stage.points[parent];
        let to = stage.points[index];
        route.push(Curve { from, to });
        index = parent;
    }
    scene.curves(&route, Ink::Focus.stroke(2.5));
}
