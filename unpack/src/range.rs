//! The range coder: bits and numbers, each costing as little as it is likely.

/// The chance of a 0 bit, in 2048ths.
pub(crate) type Probability = u16;

pub(crate) const EVEN: Probability = 1024;

pub(crate) struct Bits<'a> {
    input: &'a [u8],
    range: u32,
    code: u32,
}

impl<'a> Bits<'a> {
    pub(crate) fn new(input: &'a [u8]) -> Self {
        Self {
            code: u32::from_be_bytes([input[1], input[2], input[3], input[4]]),
            range: u32::MAX,
            input: &input[5..],
        }
    }

    /// Reads a bit, and moves its probability towards it.
    #[inline(always)]
    pub(crate) fn bit(&mut self, probability: &mut Probability) -> bool {
        let bound = (self.range >> 11) * u32::from(*probability);
        let bit = self.code >= bound;
        if bit {
            self.code -= bound;
            self.range -= bound;
            *probability -= *probability >> 5;
        } else {
            self.range = bound;
            *probability += (2 * EVEN - *probability) >> 5;
        }
        self.refill();
        bit
    }

    /// A number, highest bit first. The bits so far choose the probability of the next.
    pub(crate) fn tree(&mut self, tree: &mut [Probability]) -> usize {
        let mut node = 1;
        while node < tree.len() {
            node = 2 * node + usize::from(self.bit(&mut tree[node]));
        }
        node - tree.len()
    }

    /// The same, lowest bit first.
    pub(crate) fn reversed_tree(&mut self, tree: &mut [Probability]) -> usize {
        self.tree(tree).reverse_bits() >> (usize::BITS - tree.len().trailing_zeros())
    }

    /// A number whose bits are as likely 0 as 1.
    pub(crate) fn direct(&mut self, bits: usize) -> usize {
        (0..bits).fold(0, |number, _| {
            self.range >>= 1;
            let bit = self.code >= self.range;
            self.code -= self.range * u32::from(bit);
            self.refill();
            2 * number + usize::from(bit)
        })
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range < 1 << 24
            && let [byte, rest @ ..] = self.input
        {
            self.range <<= 8;
            self.code = self.code << 8 | u32::from(*byte);
            self.input = rest;
        }
    }
}
