//! How a node's width is shared among its children.
//!
//! Most of the picture is shared by the size of the subtrees, and never moves. The rest is the
//! lens, a fixed width that is handed down the path to magnify it. Since the lens neither grows
//! nor shrinks, a step moves only the nodes under it.

/// The end of the path keeps this much of the lens, for its conflicts.
const LEAST_LENS: f32 = 64.0;
/// The most that a conflict is given beside its placed siblings.
const CONFLICT_SLOT: f32 = 28.0;
/// The same in a dead end, where the conflicts have the width to themselves.
const DEAD_END_SLOT: f32 = 44.0;

/// The stretch of the picture that belongs to a node and all below it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub left: f32,
    pub width: f32,
    /// How much of the width is lens.
    pub lens: f32,
}

impl Span {
    pub(super) fn centre(self) -> f32 {
        self.left + self.width / 2.0
    }

    /// With the span to its right.
    pub(super) fn joined(self, next: Self) -> Self {
        let width = next.left + next.width - self.left;
        Self { width, ..self }
    }
}

/// What a child asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    /// A share in proportion to this weight.
    Share(f32),
    /// The same, and the lens too.
    Lens(f32),
    /// Just room for a conflict's cross.
    Slot,
}

/// The lens of a picture `width` wide. A tree that is not drawn whole needs more, or all below
/// its first few levels would be one line. Zooming widens it too, for a path that is too short to
/// have levels to drop above it.
pub(super) fn lens(width: f32, is_whole: bool, zoom: usize) -> f32 {
    let unzoomed = if is_whole { 0.14 } else { 0.48 };
    let share = f32::min(unzoomed + 0.08 * zoom as f32, 0.56);
    f32::max(width * share, LEAST_LENS.min(width * 0.25))
}

/// How much of the lens each level keeps, so that the path's smallest siblings can be seen.
pub(super) fn allowance(lens: f32, rows: usize) -> f32 {
    // A search spends most of its steps about two thirds of the way down.
    (lens - LEAST_LENS).max(0.0) / f32::max(rows as f32 * 0.7, 1.0)
}

/// A span for each claim. The `allowance` is shared evenly.
pub(super) fn share(parent: Span, claims: &[Claim], allowance: f32) -> Vec<Span> {
    let slots = claims.iter().filter(|claim| **claim == Claim::Slot).count() as f32;
    let sharers = claims.len() as f32 - slots;
    if sharers == 0.0 {
        return dead_end(parent, claims.len());
    }
    let slot = f32::min(CONFLICT_SLOT, parent.width * 0.65 / claims.len() as f32);
    // The slots come out of the lens only when they would take over a quarter of the rest.
    let spare = (parent.width - parent.lens) / 4.0;
    let lens = (parent.lens + spare - slot * slots)
        .min(parent.lens)
        .max(0.0);
    let kept = (lens - LEAST_LENS).clamp(0.0, allowance);
    let is_handed_on = claims.iter().any(|claim| matches!(claim, Claim::Lens(_)));
    let handed_on = if is_handed_on { lens - kept } else { 0.0 };
    let shared = parent.width - slot * slots - kept - handed_on;
    let scale = shared / claims.iter().map(weight).sum::<f32>();

    let mut spans = Vec::with_capacity(claims.len());
    let mut left = parent.left;
    for claim in claims {
        let (width, lens) = match claim {
            Claim::Share(weight) => (weight * scale + kept / sharers, 0.0),
            Claim::Lens(weight) => (weight * scale + kept / sharers + handed_on, handed_on),
            Claim::Slot => (slot, 0.0),
        };
        spans.push(Span { left, width, lens });
        left += width;
    }
    spans
}

fn weight(claim: &Claim) -> f32 {
    match claim {
        Claim::Share(weight) | Claim::Lens(weight) => *weight,
        Claim::Slot => 0.0,
    }
}

fn dead_end(parent: Span, conflicts: usize) -> Vec<Span> {
    let width = f32::min(DEAD_END_SLOT, parent.width / conflicts as f32);
    let first = parent.centre() - width * conflicts as f32 / 2.0;
    let span = |index| Span {
        left: first + width * index as f32,
        width,
        lens: 0.0,
    };
    (0..conflicts).map(span).collect()
}
