//! A small search drawn whole, as in a textbook, with what is still to come left faint.

use super::{add_spot, disc};
use crate::play::Source;
use crate::search::{Event, Kind};
use crate::show::clipped;
use crate::show::{Ink, Point, STAR, Scene, UP_ARROW, View};

/// A refused candidate is one unit wide, and a placed one at least this many.
const PLACE_WIDTH: f32 = 2.8;
const MIN_PITCH: f32 = 12.0;

#[derive(Default)]
struct Node {
    path: Vec<usize>,
    label: String,
    parent: usize,
    refused: bool,
    /// The step that reaches it, and the one that records its solution.
    step: u64,
    solved_at: Option<u64>,
    left: f32,
    right: f32,
}

/// The nodes in search order, the root first, each as wide as its subtree.
fn lay_out(source: &dyn Source) -> Vec<Node> {
    let mut walker = source.visit(&[]);
    let mut nodes = vec![Node::default()];
    let (mut open, mut edge) = (0, 0.0);
    let close = |nodes: &mut [Node], open: &mut usize, edge: &mut f32| {
        *edge = edge.max(nodes[*open].left + PLACE_WIDTH);
        nodes[*open].right = *edge;
        *open = nodes[*open].parent;
    };
    while walker.advance(1) != 0 {
        match walker.at().event {
            event @ (Event::Place(candidate) | Event::Conflict(candidate)) => {
                let refused = event == Event::Conflict(candidate);
                let mut branches = source.branches(&nodes[open].path).into_iter();
                nodes.push(Node {
                    path: [&nodes[open].path, &[candidate][..]].concat(),
                    label: branches
                        .find(|branch| branch.candidate == candidate)
                        .map(|branch| clipped(&branch.label, 3))
                        .unwrap_or_default(),
                    parent: open,
                    refused,
                    step: walker.at().step(),
                    solved_at: None,
                    left: edge,
                    right: edge + 1.0,
                });
                match refused {
                    true => edge += 1.0,
                    false => open = nodes.len() - 1,
                }
            }
            Event::Backtrack(_) => close(&mut nodes, &mut open, &mut edge),
            _ => nodes[open].solved_at = Some(walker.at().step()),
        }
    }
    for _ in 0..=walker.at().path.len() {
        close(&mut nodes, &mut open, &mut edge);
    }
    nodes
}

/// None if the view is too low for all the levels.
pub(super) fn draw(source: &dyn Source, current: &[usize], view: &View) -> Option<Scene> {
    let (nodes, at, step) = (lay_out(source), source.at(), source.at().step());
    let levels = nodes.iter().map(|node| node.path.len()).max().unwrap_or(0) as f32;
    let unit = f32::min((view.width - 16.0) / nodes[0].right, 28.0);
    let pitch = f32::min(view.height / (levels + 1.0), 110.0);
    if pitch < MIN_PITCH {
        return None;
    }
    let radius = f32::min(unit * 1.35, pitch * 0.3).clamp(2.0, 18.0);
    let centre = |node: &Node| {
        let across = (node.left + node.right - nodes[0].right) / 2.0 * unit;
        Point::new(
            view.width / 2.0 + across,
            pitch * (node.path.len() as f32 + 0.35),
        )
    };
    let stands = |node: &Node| !node.refused && at.path.starts_with(&node.path);

    let mut scene = Scene::new(view);
    for node in &nodes[1..] {
        let paint = match () {
            _ if stands(node) => Ink::Place.stroke(2.5),
            _ if node.step > step => Ink::Rule.stroke(1.0).alpha(0.6),
            _ if node.path == current => at.event.kind().map_or(Ink::Muted, Ink::from).stroke(2.0),
            _ if node.refused => Ink::Conflict.stroke(1.0).alpha(0.35),
            _ => Ink::Muted.stroke(1.25),
        };
        scene.poly(&[centre(&nodes[node.parent]), centre(node)], paint);
    }
    for node in &nodes {
        let (point, reached) = (centre(node), node.step <= step);
        let now = at.event.kind().filter(|_| node.path == current);
        let solved = node.solved_at.is_some_and(|solved_at| solved_at <= step);
        if node.refused {
            let size = (unit * 0.6).clamp(2.0, 9.0);
            match (now, reached) {
                (Some(_), _) => scene.cross(point, size.max(6.0) * 1.5, Ink::Conflict.stroke(3.0)),
                (_, true) => scene.cross(point, size, Ink::Conflict.stroke(1.25)),
                _ => scene.circle(point, 1.25, Ink::Rule.fill()),
            }
        } else {
            let (ink, alpha) = match () {
                _ if now == Some(Kind::Backtrack) => (Ink::Backtrack, 1.0),
                _ if solved => (Ink::Solution, 1.0),
                _ if stands(node) => (Ink::Place, 1.0),
                _ if reached => (Ink::Muted, 1.0),
                _ => (Ink::Rule, 0.5),
            };
            disc(&mut scene, point, radius, &node.label, ink, alpha);
            let size = radius.max(6.0) * 1.3;
            if solved {
                scene.icon(
                    STAR,
                    point.by(0.0, radius + size * 0.5),
                    size,
                    Ink::Solution.fill(),
                );
            }
            if now == Some(Kind::Backtrack) {
                let beside = point.by(radius + size * 0.5, -radius);
                scene.icon(UP_ARROW, beside, size, Ink::Backtrack.fill());
            }
        }
        let reach = if node.refused {
            unit.max(8.0)
        } else {
            radius * 2.0 + 6.0
        };
        add_spot(&mut scene, point, reach, pitch, node.path.clone());
    }
    Some(scene)
}
