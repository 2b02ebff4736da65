//! The search tree beside the board. No tree is stored: a small search is walked afresh for
//! each picture, and a large one shows its path, with the tallies of the finished siblings.

mod folded;
mod whole;

use crate::counts::Counts;
use crate::run::Until;
use crate::scene::geometry::{Point, Rect};
use crate::scene::{Ink, Scene, Spot, View};
use crate::search::Search;
use crate::seek::{Seek, Target};
use crate::step::Choice;
use crate::walk::Event;

/// The longest search that is drawn whole, and the least room that each of its steps needs.
const MAX_WHOLE_STEPS: i64 = 300;
const PIXELS_PER_STEP: f32 = 1.5;

/// The candidates of one node on the path.
struct Level {
    branches: Vec<Branch>,
    /// The first and one past the last candidate, offered or not.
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
    Counting(Box<Seek>),
    Known(Counts),
}

pub(crate) struct Tree {
    /// Where the search stood when it was last followed.
    search: Search,
    /// One for the root, and one for each choice on the path.
    levels: Vec<Level>,
    /// The search's length, if that is at most `MAX_WHOLE_STEPS`.
    short_length: Option<i64>,
}

impl Tree {
    pub(crate) fn new(search: &Search) -> Self {
        let length = search
            .setup
            .start
            .clone()
            .advance(MAX_WHOLE_STEPS + 1, Until::End);
        let mut tree = Self {
            search: search.with(search.setup.start.clone()),
            levels: Vec::new(),
            short_length: (length <= MAX_WHOLE_STEPS).then_some(length),
        };
        tree.follow(search);
        tree
    }

    /// Moves to another step of the same search, keeping what is known of the shared levels.
    pub(crate) fn follow(&mut self, search: &Search) {
        let (old, new) = (&self.search.run.at().path, &search.run.at().path);
        let shared = old
            .iter()
            .zip(new)
            .take_while(|(old, new)| old == new)
            .count();
        self.levels.truncate(shared + 1);
        let mut node = search.setup.visit(&new[..shared]);
        for depth in shared..=new.len() {
            if depth == self.levels.len() {
                let problem = node.problem();
                let branch = |candidate| Branch {
                    candidate,
                    label: label(&problem.choice(candidate), problem.queens().is_some()),
                    refused: problem.conflict(candidate).is_some(),
                    size: Size::Unknown,
                };
                self.levels.push(Level {
                    branches: node.offered().into_iter().map(branch).collect(),
                    span: (problem.candidates().start, problem.candidates().end),
                });
            }
            if let Some(&chosen) = new.get(depth) {
                node.visit(chosen);
            }
        }
        self.search = search.clone();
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
                    let path = [&self.search.run.at().path[..depth], &[branch.candidate]].concat();
                    let subtree = self.search.with(self.search.setup.visit(&path));
                    branch.size = Size::Counting(Box::new(Seek::new(&subtree, Target::Undo(path))));
                }
                if let Size::Counting(seek) = &mut branch.size {
                    if !seek.work(budget) {
                        return false;
                    }
                    let mut tally = seek.search().run.at().counts;
                    // The seek began after the subtree's own place, and ended on its backtrack.
                    tally.places += 1;
                    branch.size = Size::Known(tally);
                }
            }
        }
        true
    }

    /// At `depth`, the candidates below this one are done with.
    fn finished_below(&self, depth: usize) -> usize {
        let at = self.search.run.at();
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
        let finished = self.search.run.at().path.starts_with(parent)
            && *candidate < self.finished_below(parent.len());
        match branch.size {
            Size::Known(tally) if finished => Some(tally),
            _ => None,
        }
    }

    /// The node that the last step concerned.
    pub(crate) fn current(&self) -> Vec<usize> {
        let at = self.search.run.at();
        match at.event {
            Event::Conflict(tried) | Event::Backtrack(tried) => [&at.path, &[tried][..]].concat(),
            _ => at.path.clone(),
        }
    }

    pub(crate) fn draw(&self, view: &View, pointed: Option<&Spot>) -> Scene {
        let fits = |steps: &i64| *steps as f32 * PIXELS_PER_STEP <= view.width;
        let whole = |_| whole::draw(&self.search, &self.current(), view);
        let whole = self.short_length.filter(fits).and_then(whole);
        let mut scene = whole.unwrap_or_else(|| folded::draw(self, view));
        if let Some(&(area, _)) = scene.spots.iter().find(|(_, spot)| Some(spot) == pointed) {
            let radius = (area.width.min(area.height) / 2.0).clamp(7.0, 18.0);
            scene.circle(area.centre(), radius, Ink::Focus.stroke(2.0));
        }
        scene
    }
}

/// What is written on a node: a character or two.
fn label(choice: &Choice, rows_are_levels: bool) -> String {
    match choice {
        Choice::Square { col, .. } if rows_are_levels => col.to_string(),
        Choice::Square { row, col } => format!("{row},{col}"),
        Choice::Digit { digit, .. } => digit.to_string(),
        _ => choice.to_string().chars().take(3).collect(),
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
