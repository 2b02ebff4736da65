//! A node's children as the picture needs them: which are behind the search, and what each weighs.

use super::figure::Tense;
use super::outline::Node;
use super::widths::{Claim, Span};
use crate::search::{Event, Goal, Position};

/// Where conflicts are in proportion each weighs 1, and a leaf this much, to have room for a disc.
const LEAF_WEIGHT: f32 = 2.2;
/// A subtree that could not be counted is taken to have at least this many places.
const LARGE_WEIGHT: f32 = 20_000.0;

/// How much of a subtree is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Detail {
    /// As many branches as there is room for.
    Sampled,
    /// Every place.
    Whole,
    /// Every place and every conflict.
    Everything,
}

impl Detail {
    pub(super) fn weight(self, node: &Node) -> f32 {
        let tally = node.tally().unwrap_or_default();
        let leaves = node.leaves.unwrap_or(1) as f32;
        match self {
            Self::Sampled => tally.places as f32,
            Self::Whole => leaves,
            Self::Everything => leaves * LEAF_WEIGHT + tally.conflicts as f32,
        }
    }
}

pub(super) struct Child {
    pub candidate: usize,
    /// Its place among the node's children. A conflict has none.
    pub index: Option<usize>,
    /// Only the path's children differ in tense from their parent.
    pub tense: Option<Tense>,
    pub claim: Claim,
    /// It is on the path, or the last step concerned it.
    is_singled_out: bool,
}

impl Child {
    pub(super) fn node<'a>(&self, parent: &'a mut Node) -> Option<&'a mut Node> {
        parent.children.as_mut()?.get_mut(self.index?)
    }

    pub(super) fn label(&self, parent: &Node) -> Option<String> {
        let mut branches = parent.branches.iter().flatten();
        let branch = branches.find(|branch| branch.candidate == self.candidate)?;
        Some(branch.label.clone())
    }

    /// Whether one strand could stand for both.
    fn can_join(&self, other: &Self) -> bool {
        self.index.is_some() && !self.is_singled_out && self.tense == other.tense
    }
}

pub(super) struct Family<'a> {
    node: &'a Node,
    placed: &'a [Node],
    detail: Detail,
    at: &'a Position,
    /// The node's depth, if it is on the path.
    depth_on_path: Option<usize>,
    /// No later candidate is tried, as the search ends at its first solution.
    last: usize,
}

impl<'a> Family<'a> {
    pub(super) fn of(
        node: &'a Node,
        detail: Detail,
        at: &'a Position,
        depth_on_path: Option<usize>,
    ) -> Self {
        let children = node.children.as_deref().unwrap_or_default();
        let ending = children.iter().position(is_solvable);
        let (placed, last) = match ending.filter(|_| at.goal == Goal::First) {
            Some(index) => (&children[..=index], children[index].candidate),
            None => (children, usize::MAX),
        };
        Self {
            node,
            placed,
            detail,
            at,
            depth_on_path,
            last,
        }
    }

    /// From the left. The conflicts are among them if they have a claim. An even family ignores
    /// the few tallies that it happens to have, or it would shift as more came in.
    pub(super) fn children(&self, is_even: bool, conflicts: Option<Claim>) -> Vec<Child> {
        let weights = match is_even {
            true => vec![1.0; self.placed.len()],
            false => self.weights(),
        };
        let magnified = self.magnified();
        let mut children = Vec::new();
        for (index, node) in self.placed.iter().enumerate() {
            let claim = match magnified == Some(node.candidate) {
                true => Claim::Lens(weights[index]),
                false => Claim::Share(weights[index]),
            };
            children.push(self.child(node.candidate, Some(index), claim));
        }
        let claim = match conflicts {
            None => return children,
            Some(_) if children.is_empty() => Claim::Slot,
            Some(claim) => claim,
        };
        for branch in self.node.branches.iter().flatten() {
            let candidate = branch.candidate;
            if branch.refused && candidate <= self.last {
                let place = children.partition_point(|child| child.candidate < candidate);
                children.insert(place, self.child(candidate, None, claim));
            }
        }
        children
    }

    fn child(&self, candidate: usize, index: Option<usize>, claim: Claim) -> Child {
        let latest = self.latest();
        let is_chosen = self.chosen() == Some(candidate);
        let tense = match latest {
            _ if is_chosen => Tense::Present,
            Some(latest) if candidate <= latest => Tense::Past,
            _ => Tense::Future,
        };
        Child {
            candidate,
            index,
            tense: self.depth_on_path.map(|_| tense),
            claim,
            is_singled_out: latest == Some(candidate),
        }
    }

    /// The child that the path goes through.
    fn chosen(&self) -> Option<usize> {
        self.at.path.get(self.depth_on_path?).copied()
    }

    /// The last candidate that a node of the path has tried.
    fn latest(&self) -> Option<usize> {
        self.depth_on_path?;
        match self.at.event {
            Event::Conflict(tried) | Event::Backtrack(tried) => self.chosen().or(Some(tried)),
            _ => self.chosen(),
        }
    }

    /// The lens stays on a child until the next is placed, so a backtrack or a conflict moves
    /// little. After the root's last child it is spread over the whole tree, as at the start.
    fn magnified(&self) -> Option<usize> {
        let latest = self.latest()?;
        let mut candidates = self.placed.iter().map(|node| node.candidate);
        let is_over = self.at.path.is_empty() && candidates.clone().all(|next| next <= latest);
        candidates.rfind(|&candidate| candidate <= latest && !is_over)
    }

    /// Subtrees that have not been counted weigh as much as the heaviest that has.
    fn weights(&self) -> Vec<f32> {
        let known = |node: &Node| node.tally().map(|_| self.detail.weight(node));
        let counted = self.placed.iter().filter_map(known);
        let heaviest = counted.fold(0.0, f32::max);
        let guess = match self.placed.iter().any(Node::is_large) {
            true => heaviest.max(LARGE_WEIGHT),
            false => heaviest.max(1.0),
        };
        let weight = |node| known(node).unwrap_or(guess);
        self.placed.iter().map(weight).collect()
    }
}

/// How many siblings, from the first, are too narrow to tell apart. One strand stands for them all.
pub(super) fn run_length(siblings: &[Child], spans: &[Span], strand: f32) -> usize {
    let full = spans[0].left + strand;
    let joins = |(child, span): &(&Child, &Span)| {
        span.width < strand && span.left < full && child.can_join(&siblings[0])
    };
    siblings.iter().zip(spans).take_while(joins).count().max(1)
}

/// Whether its subtree is known to hold a solution.
pub(super) fn is_solvable(node: &Node) -> bool {
    node.tally().is_some_and(|tally| tally.solutions > 0)
}
