//! A large search as its path, one level a row. Each finished subtree is folded into a triangle
//! whose size follows the logarithm of its steps.

use super::{Branch, Size, Tree, add_spot, disc};
use crate::search::{Counts, Kind};
use crate::show::{Ink, Point, STAR, Scene, UP_ARROW, View, abbreviated, counted};

/// Deeper paths lose their top levels rather than become unreadable.
const MIN_PITCH: f32 = 11.0;
const MAX_PITCH: f32 = 64.0;
const HEADROOM: f32 = 16.0;

/// The room that one candidate has.
#[derive(Clone, Copy)]
struct Slot {
    centre: Point,
    width: f32,
    height: f32,
}

impl Slot {
    fn radius(self) -> f32 {
        f32::min(self.width * 0.48, self.height * 0.42).clamp(2.0, 15.0)
    }
}

pub(super) fn draw(tree: &Tree, view: &View) -> Scene {
    let at = tree.source.at();
    let room = (view.height - HEADROOM).max(MIN_PITCH);
    let expected = tree.levels.len().next_multiple_of(4);
    let pitch = (room / expected as f32).clamp(MIN_PITCH, MAX_PITCH);
    let levels = tree
        .levels
        .iter()
        .filter(|level| !level.branches.is_empty())
        .count();
    let hidden = levels.saturating_sub((room / pitch + 0.01) as usize);

    let mut scene = Scene::new(view);
    let mut parent = Point::new(view.width / 2.0, HEADROOM / 2.0);
    let mut discs = Vec::new();
    if hidden == 0 {
        scene.circle(parent, 3.5, Ink::Place.fill());
        add_spot(&mut scene, parent, HEADROOM, HEADROOM, Vec::new());
    } else {
        let note = format!("{} above", counted(hidden as u64, "level"));
        scene.text(note, parent.by(56.0, 0.0), 11.0, Ink::Muted.fill());
    }
    let largest = largest_subtree(tree);
    let current = tree.current();
    for (depth, level) in tree.levels[..levels].iter().enumerate().skip(hidden) {
        let (first, end) = level.span;
        let width = f32::min((view.width - 8.0) / (end - first) as f32, 96.0);
        let rail = HEADROOM + pitch * (depth - hidden) as f32;
        let slot_of = |branch: &Branch| {
            let across = branch.candidate as f32 + 0.5 - (first + end) as f32 / 2.0;
            Slot {
                centre: Point::new(view.width / 2.0 + across * width, rail + pitch / 2.0),
                width,
                height: pitch,
            }
        };
        let xs = level.branches.iter().map(|branch| slot_of(branch).centre.x);
        let (left, right) = xs.fold((parent.x, parent.x), |(l, r), x| (l.min(x), r.max(x)));
        scene.poly(
            &[Point::new(left, rail), Point::new(right, rail)],
            Ink::Rule.stroke(1.0),
        );
        let elbow = Point::new(parent.x, rail);
        scene.poly(&[parent, elbow], Ink::Place.stroke(2.0));

        for branch in &level.branches {
            let slot = slot_of(branch);
            let path = [&at.path[..depth], &[branch.candidate]].concat();
            let now = at.event.kind().filter(|_| path == current);
            if at.path.get(depth) == Some(&branch.candidate) {
                let route = [elbow, Point::new(slot.centre.x, rail), slot.centre];
                scene.poly(&route, Ink::Place.stroke(2.0));
                parent = slot.centre;
                discs.push((slot, branch, now.map_or(Ink::Place, Ink::from)));
            } else if branch.candidate >= tree.finished_below(depth) {
                scene.circle(slot.centre, 1.5, Ink::Rule.fill());
            } else if branch.refused {
                stub(&mut scene, slot, now.is_some());
            } else {
                fold(
                    &mut scene,
                    slot,
                    &branch.size,
                    largest,
                    now == Some(Kind::Backtrack),
                );
            }
            add_spot(&mut scene, slot.centre, width, pitch, path);
        }
    }
    for (slot, branch, ink) in discs {
        disc(
            &mut scene,
            slot.centre,
            slot.radius(),
            &branch.label,
            ink,
            1.0,
        );
    }
    scene
}

fn largest_subtree(tree: &Tree) -> u64 {
    let branches = tree.levels.iter().flat_map(|level| &level.branches);
    let steps = |branch: &Branch| match branch.size {
        Size::Known(tally) => tally.steps(),
        _ => 0,
    };
    branches.map(steps).fold(1_000, u64::max)
}

fn stub(scene: &mut Scene, slot: Slot, is_current: bool) {
    let top = slot.centre.by(0.0, -slot.height / 2.0);
    let size = slot.radius() * if is_current { 1.5 } else { 0.7 };
    let paint = match is_current {
        true => Ink::Conflict.stroke(2.5),
        false => Ink::Conflict.stroke(1.25).alpha(0.7),
    };
    scene.poly(
        &[top, slot.centre.by(0.0, -size * 0.8)],
        Ink::Rule.stroke(1.0),
    );
    scene.cross(slot.centre, size, paint);
}

fn fold(scene: &mut Scene, slot: Slot, size: &Size, largest: u64, is_current: bool) {
    let tally = match size {
        Size::Known(tally) => Some(*tally),
        _ => None,
    };
    let magnitude = |steps: u64| steps.max(2).ilog2() as f32;
    let share = tally.map_or(0.5, |tally| magnitude(tally.steps()) / magnitude(largest));
    let labelled = slot.height >= 30.0 && slot.width >= 30.0;
    let full_height = slot.height * 0.88 - if labelled { 11.0 } else { 0.0 };
    let height = full_height * (0.55 + 0.45 * share);
    let half = f32::min(slot.width * 0.48, slot.height * 1.1) * (0.2 + 0.8 * share);
    let apex = slot.centre.by(0.0, -slot.height / 2.0);
    let outline = [apex, apex.by(half, height), apex.by(-half, height), apex];

    let Some(tally @ Counts { solutions, .. }) = tally else {
        return scene.poly(&outline, Ink::Muted.stroke(1.0).dashed());
    };
    if solutions > 0 {
        scene.poly(&outline, Ink::Solution.fill());
        let star = f32::min(half, height * 0.62);
        scene.icon(STAR, apex.by(0.0, height * 0.64), star, Ink::Paper.fill());
    } else {
        scene.poly(&outline, Ink::Muted.fill().alpha(0.2));
        scene.poly(&outline, Ink::Muted.stroke(1.0));
    }
    if labelled {
        let below = apex.by(0.0, height + 7.0);
        scene.text(abbreviated(tally.steps()), below, 10.5, Ink::Muted.fill());
    }
    if is_current {
        scene.poly(&outline, Ink::Backtrack.stroke(2.0));
        let size = slot.radius().max(6.0) * 1.3;
        scene.icon(
            UP_ARROW,
            apex.by(half + size * 0.3, size * 0.6),
            size,
            Ink::Backtrack.fill(),
        );
    }
}
