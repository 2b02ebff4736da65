//! Vectors of row masks, and how to pack their lanes.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{Pod, cast};
use wide::{i8x16, u8x16, u16x8, u32x4};

/// The size of a vector in bytes.
pub(super) const VECTOR: usize = 16;

/// A vector with one row mask in each lane.
pub(super) trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The size of a lane in bytes.
    const LANE: usize;

    /// A constant, since a build for size fills a repeated value in with a loop.
    const EMPTY: Self;

    /// Puts as much of `mask` as fits in every lane.
    fn repeat(mask: u32) -> Self;

    /// Sets every bit of the lanes that are zero, and clears the others.
    fn zero_lanes(self) -> Self;
}

impl Lanes for u16x8 {
    const LANE: usize = 2;
    const EMPTY: Self = Self::ZERO;

    #[inline(always)]
    fn repeat(mask: u32) -> Self {
        Self::splat(mask as u16)
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        self.simd_eq(Self::ZERO)
    }
}

impl Lanes for u32x4 {
    const LANE: usize = 4;
    const EMPTY: Self = Self::ZERO;

    #[inline(always)]
    fn repeat(mask: u32) -> Self {
        Self::splat(mask)
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        self.simd_eq(Self::ZERO)
    }
}

/// A way to move some of a vector's lanes to its front.
pub(super) struct Packing {
    shuffle: u8x16,
    /// The bytes that those lanes fill.
    pub len: usize,
}

impl Packing {
    /// For each of two vectors, keeps the lanes that are not zero.
    #[inline(always)]
    pub(super) fn nonzero<V: Lanes>(first: V, second: V) -> (Self, Self) {
        // Narrowed into one vector, both give a bit for each pair of bytes in one instruction.
        let zeros = i8x16::from_i16x16_saturate(cast([first.zero_lanes(), second.zero_lanes()]));
        let dropped = zeros.to_bitmask();
        (
            Self::without(dropped as u8),
            Self::without((dropped >> 8) as u8),
        )
    }

    #[inline(always)]
    fn without(pairs: u8) -> Self {
        Self {
            shuffle: SHUFFLES[pairs as usize],
            len: VECTOR - 2 * pairs.count_ones() as usize,
        }
    }

    #[inline(always)]
    pub(super) fn apply<V: Lanes>(&self, masks: V) -> V {
        cast(cast::<V, u8x16>(masks).shuffle(self.shuffle))
    }
}

/// For each set of dropped byte pairs, where the other bytes come from.
static SHUFFLES: [u8x16; 256] = {
    let mut shuffles = [u8x16::ZERO; 256];
    let mut index = 0;
    while index < shuffles.len() {
        let mut shuffle = [0; VECTOR];
        let (mut from, mut to) = (0, 0);
        while from < VECTOR {
            if index >> (from / 2) & 1 == 0 {
                shuffle[to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        shuffles[index] = u8x16::from_array(shuffle);
        index += 1;
    }
    shuffles
};
