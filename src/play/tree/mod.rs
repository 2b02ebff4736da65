//! The search tree beside the board. No tree is stored: a small search is walked afresh for
//! each picture, and a large one shows its path, with the tallies of the finished siblings.

mod folded;
mod whole;

use super::{Source, Tally};
use crate::search::{Counts, Event};
use crate::show::{Ink, Point, Rect, Scene, Spot, View, clipped};

/// The longest search that is drawn whole, and the least room that each of its steps needs.
const MAX_WHOLE_STEPS: i64 = 300;
const PIXELS_PER_STEP: f32 = 1.5;

/// The candidates of one node on the path.
struct Level {
    branches: Vec<Branch>,
    /// The first and one past the last candidate.
    span: (usize, usize),
}

struct Branch {
    candidate: usize,
    label: String,
    refused: bool,
    size: Size,
}

enum Size {
    Unknown,
    Counting(Tally),
    Known(Counts),
}

pub(crate) struct Tree {
    /// Where the search stood when it was last followed.
    source: Box<dyn Source>,
    /// One for the root, and one for each choice on the path.
    levels: Vec<Level>,
    /// The search's length, if that is at most `MAX_WHOLE_STEPS`.
    short_length: Option<i64>,
}

impl Tree {
    pub(crate) fn new(source: &dyn Source) -> Self {
        let length = source.visit(&[]).advance(MAX_WHOLE_STEPS + 1);
        let mut tree = Self {
            source: source.visit(&[]),
            levels: Vec::new(),
            short_length: (length <= MAX_WHOLE_STEPS).then_some(length),
        };
        tree.follow(source);
        tree
    }

    /// Moves to another step of the same source, keeping what is known of the shared levels.
    pub(crate) fn follow(&mut self, source: &dyn Source) {
        let (old, new) = (&self.source.at().path, &source.at().path);
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new);
        self.levels.truncate(shared.count() + 1);
        for depth in self.levels.len()..=new.len() {
            let branch = |branch: super::Branch| Branch {
                candidate: branch.candidate,
                label: clipped(&branch.label, 3),
                refused: branch.refused,
                size: Size::Unknown,
            };
            let branches: Vec<_> = source
                .branches(&new[..depth])
                .into_iter()
                .map(branch)
                .collect();
            let ends = branches.first().zip(branches.last());
            let span = ends.map_or((0, 0), |(first, last)| {
                (first.candidate, last.candidate + 1)
            });
            self.levels.push(Level { branches, span });
        }
        self.source = source.fork();
    }

    /// Counts finished subtrees, the small deep ones first. True once all are known.
    pub(crate) fn measure(&mut self, budget: &mut u64) -> bool {
        for depth in (0..self.levels.len()).rev() {
            let finished = self.finished_below(depth);
            for branch in &mut self.levels[depth].branches {
                if branch.refused || branch.candidate >= finished {
                    continue;
                }
                if let Size::Unknown = branch.size {
                    let path = [&self.source.at().path[..depth], &[branch.candidate]].concat();
                    branch.size = Size::Counting(self.source.tally(&path));
                }
                if let Size::Counting(counting) = &mut branch.size {
                    let Some(tally) = counting.work(budget) else {
                        return false;
                    };
                    branch.size = Size::Known(tally);
                }
            }
        }
        true
    }

    /// At `depth`, the candidates below this one are done with.
    fn finished_below(&self, depth: usize) -> usize {
        let at = self.source.at();
        match (at.path.get(depth), at.event) {
            (Some(&chosen), _) => chosen,
            (None, Event::Conflict(tried) | Event::Backtrack(tried)) => tried + 1,
            (None, _) => 0,
        }
    }

    /// The tally of a finished sibling of the path, its own place and backtrack included.
    pub(crate) fn tally_of(&self, node: &[usize]) -> Option<Counts> {
        let (candidate, parent) = node.split_last()?;
        let level = self.levels.get(parent.len())?;
        let branch = level
            .branches
            .iter()
            .find(|branch| branch.candidate == *candidate)?;
        let finished = self.source.at().path.starts_with(parent)
            && *candidate < self.finished_below(parent.len());
        match branch.size {
            Size::Known(tally) if finished => Some(tally),
            _ => None,
        }
    }

    /// The node that the last step concerned.
    pub(crate) fn current(&self) -> Vec<usize> {
        let at = self.source.at();
        match at.event {
            Event::Conflict(tried) | Event::Backtrack(tried) => [&at.path, &[tried][..]].concat(),
            _ => at.path.clone(),
        }
    }

    pub(crate) fn draw(&self, view: &View, pointed: Option<&Spot>) -> Scene {
        let fits = |steps: &i64| *steps as f32 * PIXELS_PER_STEP <= view.width;
        let whole = |_| whole::draw(&*self.source, &self.current(), view);
        let whole = self.short_length.filter(fits).and_then(whole);
        let mut scene = whole.unwrap_or_else(|| folded::draw(self, view));
        if let Some(&(area, _)) = scene.spots.iter().find(|(_, spot)| Some(spot) == pointed) {
            let radius = (area.width.min(area.height) / 2.0).clamp(7.0, 18.0);
            scene.circle(area.centre(), radius, Ink::Focus.stroke(2.0));
        }
        scene
    }
}

/// A choice as a disc, with its label where that can be read.
fn disc(scene: &mut Scene, centre: Point, radius: f32, label: &str, ink: Ink, alpha: f32) {
    scene.circle(centre, radius, Ink::Paper.fill());
    scene.circle(centre, radius, ink.fill().alpha(alpha));
    let size = radius * f32::min(1.45, 2.7 / label.chars().count() as f32);
    if size >= 7.0 {
        let ink = if alpha < 0.6 { Ink::Muted } else { Ink::Paper };
        scene.text(label, centre, size, ink.fill());
    }
}

fn add_spot(scene: &mut Scene, centre: Point, width: f32, height: f32, path: Vec<usize>) {
    scene
        .spots
        .push((Rect::around(centre, width, height), Spot::Node(path)));
}

#[cfg(test)]
mod tests;
