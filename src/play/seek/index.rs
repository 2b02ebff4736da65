//! The tallies of a search's subtrees. A problem with keys has one for each key, which is the
//! textbook's dynamic program. Any other has its large subtrees by path, and the index stays small
//! by raising what "large" is.

use crate::search::Counts;

/// Enough for every position of n = 16 four rows deep, with room to spare.
const MAX_NODES: usize = 24_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lookup {
    Tally(Counts),
    /// The subtree's tally is not known, but some below it may be.
    Partial,
    Nothing,
}

#[derive(Default)]
struct Node {
    candidate: usize,
    tally: Option<Counts>,
    children: Vec<Node>,
}

pub(super) struct Index {
    by_key: Vec<Option<Counts>>,
    root: Node,
    nodes: usize,
    /// Subtrees with fewer steps are walked or counted again.
    threshold: u64,
}

/// A path or its mirror image, whichever comes first, so that both share one entry.
fn key(path: &[usize], mirror: Option<usize>) -> impl Iterator<Item = usize> {
    let flip = mirror.filter(|last| {
        let off_centre = path.iter().find(|&&candidate| 2 * candidate != *last);
        off_centre.is_some_and(|&candidate| 2 * candidate > *last)
    });
    path.iter()
        .map(move |&candidate| flip.map_or(candidate, |last| last - candidate))
}

impl Index {
    pub(super) fn new() -> Self {
        Self {
            by_key: Vec::new(),
            root: Node::default(),
            nodes: 1,
            threshold: 2_000,
        }
    }

    pub(super) fn nodes(&self) -> usize {
        self.nodes + self.by_key.len()
    }

    pub(super) fn look_up_key(&self, key: usize) -> Lookup {
        let tally = self.by_key.get(key).copied().flatten();
        tally.map_or(Lookup::Nothing, Lookup::Tally)
    }

    pub(super) fn record_key(&mut self, key: usize, tally: Counts) {
        self.by_key.resize(self.by_key.len().max(key + 1), None);
        self.by_key[key] = Some(tally);
    }

    pub(super) fn look_up(&self, path: &[usize], mirror: Option<usize>) -> Lookup {
        let mut node = &self.root;
        for candidate in key(path, mirror) {
            match node.child(candidate) {
                Some(position) => node = &node.children[position],
                None => return Lookup::Nothing,
            }
        }
        node.tally.map_or(Lookup::Partial, Lookup::Tally)
    }

    pub(super) fn wants(&self, tally: Counts) -> bool {
        tally.steps() >= self.threshold
    }

    pub(super) fn record(&mut self, path: &[usize], mirror: Option<usize>, tally: Counts) {
        let mut node = &mut self.root;
        for candidate in key(path, mirror) {
            // Below a finished subtree, all that is worth keeping was kept as it was counted.
            if node.tally.is_some() {
                return;
            }
            let position = node.child(candidate).unwrap_or_else(|| {
                self.nodes += 1;
                node.children.push(Node {
                    candidate,
                    ..Node::default()
                });
                node.children.len() - 1
            });
            node = &mut node.children[position];
        }
        node.tally = Some(tally);
        while self.nodes > MAX_NODES {
            self.threshold *= 2;
            self.nodes = self.root.prune(self.threshold);
        }
    }
}

impl Node {
    fn child(&self, candidate: usize) -> Option<usize> {
        let mut children = self.children.iter();
        children.position(|child| child.candidate == candidate)
    }

    /// Forgets the subtrees below `threshold`, and returns how many nodes are left.
    fn prune(&mut self, threshold: u64) -> usize {
        let mut nodes = 1;
        self.children.retain_mut(|child| {
            let below = child.prune(threshold);
            let keep = below > 1 || child.tally.is_some_and(|tally| tally.steps() >= threshold);
            nodes += if keep { below } else { 0 };
            keep
        });
        self.children.shrink_to_fit();
        nodes
    }
}

#[cfg(test)]
mod tests {
    use super::{Index, Lookup};
    use crate::search::Counts;

    #[test]
    fn candidates_that_differ_by_256_have_their_own_tallies() {
        let tally = Counts {
            places: 5_000,
            ..Counts::default()
        };
        let mut index = Index::new();
        index.record(&[300], None, tally);
        assert!(index.look_up(&[300], None) == Lookup::Tally(tally));
        assert!(index.look_up(&[44], None) == Lookup::Nothing);
    }
}
