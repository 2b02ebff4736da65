//! The one bounded store of indexes, shared by every search with the same setup.

use std::cell::Cell;

use super::index::Index;

const MAX_INDEXES: usize = 16;
const MAX_NODES: usize = 32_000;

thread_local! {
    /// Least recently used first.
    static CACHE: Cell<Vec<(String, Index)>> = const { Cell::new(Vec::new()) };
}

pub(super) fn with_index(key: &str, work: impl FnOnce(&mut Index)) {
    // Taken out rather than borrowed: a trap in `work` then loses the indexes, and nothing else.
    let mut cache = CACHE.take();
    let mut entry = match cache.iter().position(|(cached, _)| cached == key) {
        Some(position) => cache.remove(position),
        None => (key.to_owned(), Index::new()),
    };
    work(&mut entry.1);
    cache.push(entry);
    while cache.len() > MAX_INDEXES
        || cache.iter().map(|(_, index)| index.nodes()).sum::<usize>() > MAX_NODES
    {
        cache.remove(0);
    }
    CACHE.set(cache);
}
