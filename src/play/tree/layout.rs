//! Lays the tree out from the top down, opening each node as far as its width allows.

use super::family::{Child, Detail, Family, is_solvable, run_length};
use super::figure::{Frame, Mark, Tense};
use super::outline::{Node, Surveyor};
use super::widths::{self, Claim, Span};
use crate::search::{Event, Goal, Position};

/// The top node is drawn whole up to this many places, however narrow the picture.
const MAX_WHOLE_PLACES: u64 = 5_000;
/// Any other is, up to this many for each pixel of its width.
const WHOLE_PLACES_A_PIXEL: f32 = 1.5;
/// A whole subtree is walked in one go, so it must be short.
const MAX_WHOLE_STEPS: u64 = 60_000;
/// The least width of a strand. A tall picture has wider ones, to keep to about `MAX_MARKS`.
const STRAND: f32 = 3.0;
const MAX_MARKS: f32 = 8_000.0;
/// The least width at which a node could show a label.
const LABEL_WIDTH: f32 = 14.0;

/// Where a node has been put, and what it inherits.
#[derive(Clone, Copy)]
struct Place {
    parent: usize,
    span: Span,
    tense: Tense,
    detail: Detail,
    /// It stands for a run of narrow siblings, so it is a strand whatever its width.
    is_sample: bool,
    /// Nothing is known against its holding a solution that has been found.
    may_be_fruitful: bool,
}

pub(super) struct Layout<'a> {
    surveyor: Surveyor<'a>,
    at: &'a Position,
    frame: Frame,
    strand: f32,
    /// How much of the lens each level of the path keeps.
    allowance: f32,
    /// Of the node in hand.
    path: Vec<usize>,
    marks: Vec<Mark>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(surveyor: Surveyor<'a>, at: &'a Position, frame: Frame) -> Self {
        Self {
            surveyor,
            at,
            frame,
            strand: STRAND.max(frame.width() * frame.window.rows as f32 / MAX_MARKS),
            allowance: 0.0,
            path: at.path[..frame.window.top].to_vec(),
            marks: Vec::new(),
        }
    }

    /// The marks, and whether they are final. If not, the budget ran out and some are missing.
    pub(super) fn run(mut self, top: &mut Node, label: Option<String>) -> (Vec<Mark>, bool) {
        self.surveyor.count(top, &self.path);
        let width = self.frame.width();
        let is_whole = is_small(top, MAX_WHOLE_PLACES);
        let lens = widths::lens(width, is_whole, self.frame.window.zoom);
        self.allowance = widths::allowance(lens, self.frame.window.rows);
        let left = self.frame.left;
        let place = Place {
            parent: 0,
            span: Span { left, width, lens },
            tense: Tense::Present,
            detail: if is_whole {
                Detail::Whole
            } else {
                Detail::Sampled
            },
            is_sample: false,
            may_be_fruitful: self.at.counts.solutions > 0,
        };
        self.place(top, label, place);
        (self.marks, self.surveyor.finished)
    }

    fn place(&mut self, node: &mut Node, label: Option<String>, mut place: Place) {
        let index = self.mark(node.candidate, label, place);
        if place.tense == Tense::Past {
            place.may_be_fruitful = place.may_be_fruitful && self.holds_solution(node);
            self.marks[index].fruitful = place.may_be_fruitful;
            self.marks[index].tally = node.tally();
        }
        let is_narrow = place.detail == Detail::Sampled && place.span.width < 2.0 * self.strand;
        let is_strand = place.tense != Tense::Present && (is_narrow || place.is_sample);
        if is_strand || self.path.len() >= self.frame.window.bottom() {
            self.hang(node, index, place);
        } else {
            self.open(node, index, place);
        }
    }

    fn mark(&mut self, candidate: usize, label: Option<String>, place: Place) -> usize {
        self.marks.push(Mark {
            parent: place.parent,
            candidate,
            depth: self.path.len(),
            x: place.span.centre(),
            width: place.span.width,
            tense: place.tense,
            refused: false,
            label,
            fruitful: false,
            reach: self.path.len(),
            starred: false,
            tally: None,
        });
        self.marks.len() - 1
    }

    /// Of a subtree that the search has left.
    fn holds_solution(&mut self, node: &mut Node) -> bool {
        self.surveyor.count_to_the_end(node, &self.path);
        node.tally().is_some_and(|tally| tally.solutions > 0)
    }

    /// Draws the subtree as one strand, down to its first leaf, or to a solution that it has held.
    fn hang(&mut self, node: &mut Node, index: usize, place: Place) {
        // A walked subtree is kept entire, since its ancestors count on that.
        if place.detail == Detail::Sampled {
            node.fold();
        }
        let mark = &mut self.marks[index];
        let reach = match self.surveyor.first_leaf(node, &self.path) {
            Some(leaf) if mark.fruitful && !leaf.solved => {
                self.surveyor.first_solution(node, &self.path)
            }
            leaf => leaf.map(|leaf| leaf.depth),
        };
        mark.reach = reach.unwrap_or(mark.depth);
        mark.starred = match place.tense {
            Tense::Present => self.at.event == Event::Solution,
            _ => mark.fruitful && reach.is_some(),
        };
    }

    fn open(&mut self, node: &mut Node, index: usize, mut place: Place) {
        place.detail = self.survey(node, place);
        if place.detail == Detail::Everything {
            // All is in plain view, so nothing need move.
            place.span.lens = 0.0;
        }
        let is_unrecorded = matches!(self.at.event, Event::Start | Event::Place(_));
        self.marks[index].starred = match place.tense {
            Tense::Past => node.solved,
            Tense::Present => node.solved && !(self.is_frontier(place) && is_unrecorded),
            Tense::Future => false,
        };
        let is_in_view = place.tense == Tense::Present || place.detail == Detail::Everything;
        if is_in_view || place.span.width >= LABEL_WIDTH {
            self.surveyor.label(node, &self.path);
        }
        let is_even = place.detail == Detail::Sampled && !self.is_worth_counting(node, place);
        if place.detail == Detail::Sampled && !is_even {
            self.count_children(node);
        }
        let family = Family::of(node, place.detail, self.at, self.depth_on_path(place));
        let family = family.children(is_even, self.claim_of_conflicts(node, place));
        let claims: Vec<_> = family.iter().map(|child| child.claim).collect();
        let spans = widths::share(place.span, &claims, self.allowance);
        place.parent = index;
        self.place_children(node, &family, &spans, place);
    }

    /// Finds the node's children, and decides how much can be shown below it.
    fn survey(&mut self, node: &mut Node, place: Place) -> Detail {
        let width = place.span.width;
        if place.tense == Tense::Present {
            self.surveyor.count(node, &self.path);
        }
        let most_places = MAX_WHOLE_PLACES.min((width * WHOLE_PLACES_A_PIXEL) as u64);
        if place.detail == Detail::Sampled && !is_small(node, most_places) {
            // Its children are about to be folded.
            node.leaves = None;
            self.surveyor.list(node, &self.path);
            return Detail::Sampled;
        }
        self.surveyor.walk(node, &self.path);
        let is_roomy = Detail::Everything.weight(node) * self.frame.cross_width() <= width;
        match node.leaves {
            None => Detail::Sampled,
            Some(_) if is_roomy || place.detail == Detail::Everything => Detail::Everything,
            Some(_) => Detail::Whole,
        }
    }

    /// Whether the children's sizes would show, and their counts are likely to end.
    fn is_worth_counting(&self, node: &Node, place: Place) -> bool {
        let is_hopeful = node.tally().is_some() || place.tense == Tense::Present;
        let children = node.children.as_ref().map_or(0, Vec::len);
        let is_crowded = place.span.width < self.strand * children as f32;
        // Only their counts can say which child such a search ends in.
        let ends_inside = self.at.goal == Goal::First && is_solvable(node);
        ends_inside || (is_hopeful && !is_crowded)
    }

    fn count_children(&mut self, node: &mut Node) {
        for child in node.children.iter_mut().flatten() {
            self.path.push(child.candidate);
            self.surveyor.count(child, &self.path);
            self.path.pop();
            // Where one is large the rest tend to be, and finding out takes long.
            let is_last = self.at.goal == Goal::First && is_solvable(child);
            if child.tally().is_none() || is_last {
                break;
            }
        }
    }

    fn is_frontier(&self, place: Place) -> bool {
        self.depth_on_path(place) == Some(self.at.path.len())
    }

    fn depth_on_path(&self, place: Place) -> Option<usize> {
        (place.tense == Tense::Present).then_some(self.path.len())
    }

    /// None if there is no room for them.
    fn claim_of_conflicts(&self, node: &Node, place: Place) -> Option<Claim> {
        let window = self.frame.window;
        let is_close_up = window.is_zoomed() && self.path.len() == window.top;
        if place.detail == Detail::Everything {
            return Some(if is_close_up {
                Claim::Slot
            } else {
                Claim::Share(1.0)
            });
        }
        let candidates = node.branches.as_ref().map_or(0, Vec::len);
        let rows_left = window.bottom() - self.path.len();
        let is_roomy =
            (candidates * rows_left) as f32 * self.frame.cross_width() * 1.5 <= place.span.width;
        (is_roomy || self.is_frontier(place)).then_some(Claim::Slot)
    }

    fn place_children(&mut self, node: &mut Node, family: &[Child], spans: &[Span], from: Place) {
        let mut start = 0;
        while start < family.len() {
            let end = match from.detail {
                Detail::Sampled => {
                    start + run_length(&family[start..], &spans[start..], self.strand)
                }
                _ => start + 1,
            };
            let run = &family[start..end];
            let child = &run[self.sample(node, run, from)];
            let place = Place {
                span: spans[start].joined(spans[end - 1]),
                tense: child.tense.unwrap_or(from.tense),
                is_sample: run.len() > 1,
                ..from
            };
            self.place_child(node, child, place, from.tense);
            for other in run.iter().filter(|other| other.index != child.index) {
                if let Some(unseen) = other.node(node) {
                    unseen.fold();
                }
            }
            start = end;
        }
    }

    /// Which of a run to draw: one that has held a solution, if any has.
    fn sample(&mut self, node: &mut Node, run: &[Child], from: Place) -> usize {
        let is_past = run[0].tense.unwrap_or(from.tense) == Tense::Past;
        if run.len() > 1 && is_past && from.may_be_fruitful {
            for (index, child) in run.iter().enumerate() {
                self.path.push(child.candidate);
                let is_fruitful = child.node(node).is_some_and(|it| self.holds_solution(it));
                self.path.pop();
                if is_fruitful {
                    return index;
                }
            }
        }
        run.len() / 2
    }

    fn place_child(&mut self, parent: &mut Node, child: &Child, place: Place, above: Tense) {
        // Labels all the way down a branch still to come would spell out its solution.
        let is_early = above == Tense::Present || 2 * self.path.len() < self.frame.window.levels;
        let is_named = place.tense != Tense::Future || (is_early && self.at.goal == Goal::All);
        let label = child.label(parent).filter(|_| is_named);
        self.path.push(child.candidate);
        match child.node(parent) {
            Some(node) => self.place(node, label, place),
            None => {
                let index = self.mark(child.candidate, label, place);
                self.marks[index].refused = true;
            }
        }
        self.path.pop();
    }
}

fn is_small(node: &Node, most_places: u64) -> bool {
    let tally = node.tally();
    tally.is_some_and(|tally| tally.places <= most_places && tally.steps() <= MAX_WHOLE_STEPS)
}
