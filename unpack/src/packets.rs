//! Each packet is one byte as it is (a literal), or a copy of earlier bytes (a match).

use crate::range::{Bits, EVEN, Probability};

/// The state sums up the last few packets. From this one on, the last was a match.
const AFTER_MATCH: usize = 7;
const STATES: usize = 12;
const SHORTEST_MATCH: usize = 2;
/// From this slot on, a distance's middle bits are stored as they are.
const FIRST_FAR_SLOT: usize = 14;

pub(crate) struct Decoder<'a> {
    bits: Bits<'a>,
    output: &'a mut [u8],
    written: usize,
    state: usize,
    /// The last four distances, latest first.
    recent: [usize; 4],
    is_match: [Probability; STATES],
    is_repeat: [Probability; STATES],
    is_long_repeat: [Probability; STATES],
    is_older: [[Probability; STATES]; 3],
    /// By the top three bits of the byte before.
    literals: [[Probability; 0x300]; 8],
    match_lengths: Lengths,
    repeat_lengths: Lengths,
    slots: [[Probability; 64]; 4],
    near_bits: [Probability; 128],
    far_bits: [Probability; 16],
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(packed: &'a [u8], output: &'a mut [u8]) -> Self {
        Self {
            bits: Bits::new(packed),
            output,
            written: 0,
            state: 0,
            recent: [1; _],
            is_match: [EVEN; _],
            is_repeat: [EVEN; _],
            is_long_repeat: [EVEN; _],
            is_older: [[EVEN; _]; _],
            literals: [[EVEN; _]; _],
            match_lengths: Lengths::new(),
            repeat_lengths: Lengths::new(),
            slots: [[EVEN; _]; _],
            near_bits: [EVEN; _],
            far_bits: [EVEN; _],
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.written == self.output.len()
    }

    /// Not inlined, since a wasm engine only swaps in optimized code between calls.
    #[inline(never)]
    pub(crate) fn packet(&mut self) {
        if !self.bits.bit(&mut self.is_match[self.state]) {
            self.literal();
        } else if self.bits.bit(&mut self.is_repeat[self.state]) {
            self.repeated_match();
        } else {
            self.new_match();
        }
    }

    fn behind(&self, distance: usize) -> u8 {
        let at = self.written.wrapping_sub(distance);
        self.output.get(at).copied().unwrap_or(0)
    }

    fn write(&mut self, byte: u8) {
        self.output[self.written] = byte;
        self.written += 1;
    }

    fn literal(&mut self) {
        // The byte that would have lengthened a match is a hint, until a bit differs from it.
        let mut hint = usize::from(self.behind(self.recent[0]));
        let mut hinted = if self.state < AFTER_MATCH { 0 } else { 0x100 };
        let tree = &mut self.literals[usize::from(self.behind(1) >> 5)];
        let mut node = 1;
        while node < 0x100 {
            hint <<= 1;
            let bit = self.bits.bit(&mut tree[hinted + (hint & hinted) + node]);
            hinted &= if bit { hint } else { !hint };
            node = 2 * node + usize::from(bit);
        }
        self.write(node as u8);
        let calming = if self.state < 10 { 3 } else { 6 };
        self.state = self.state.saturating_sub(calming);
    }

    fn new_match(&mut self) {
        let length = self.match_lengths.read(&mut self.bits);
        let distance = 1 + self.gap(length);
        self.state = if self.state < AFTER_MATCH { 7 } else { 10 };
        self.copy(distance, length, 3);
    }

    /// A match at one of the recent distances.
    fn repeated_match(&mut self) {
        let mut age = 0;
        while age < 3 && self.bits.bit(&mut self.is_older[age][self.state]) {
            age += 1;
        }
        let is_long = age > 0 || self.bits.bit(&mut self.is_long_repeat[self.state]);
        let (length, state) = match is_long {
            true => (self.repeat_lengths.read(&mut self.bits), 8),
            false => (1, 9),
        };
        self.state = if self.state < AFTER_MATCH { state } else { 11 };
        self.copy(self.recent[age], length, age);
    }

    /// A distance less one. Its slot gives the two highest bits, and how many follow.
    fn gap(&mut self, length: usize) -> usize {
        let slots = &mut self.slots[usize::min(length - SHORTEST_MATCH, 3)];
        let slot = self.bits.tree(slots);
        if slot < 4 {
            return slot;
        }
        let rest = slot / 2 - 1;
        let base = (2 + slot % 2) << rest;
        if slot < FIRST_FAR_SLOT {
            let tree = &mut self.near_bits[base..][..1 << rest];
            return base + self.bits.reversed_tree(tree);
        }
        base + (self.bits.direct(rest - 4) << 4) + self.bits.reversed_tree(&mut self.far_bits)
    }

    /// `distance` becomes the latest, in place of the recent one at `age`.
    fn copy(&mut self, distance: usize, length: usize, age: usize) {
        let mut newer = distance;
        for recent in &mut self.recent[..=age] {
            newer = core::mem::replace(recent, newer);
        }
        // Byte by byte, since a match may overlap what it writes.
        for _ in 0..length {
            self.write(self.behind(distance));
        }
    }
}

struct Lengths {
    is_longer: [Probability; 2],
    short: [Probability; 8],
    middling: [Probability; 8],
    long: [Probability; 256],
}

impl Lengths {
    fn new() -> Self {
        Self {
            is_longer: [EVEN; _],
            short: [EVEN; _],
            middling: [EVEN; _],
            long: [EVEN; _],
        }
    }

    fn read(&mut self, bits: &mut Bits) -> usize {
        if !bits.bit(&mut self.is_longer[0]) {
            SHORTEST_MATCH + bits.tree(&mut self.short)
        } else if !bits.bit(&mut self.is_longer[1]) {
            SHORTEST_MATCH + 8 + bits.tree(&mut self.middling)
        } else {
            SHORTEST_MATCH + 16 + bits.tree(&mut self.long)
        }
    }
}
