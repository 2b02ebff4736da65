//! Many steps at once, for a program that will read them all.
//!
//! Building a JavaScript object from Rust costs a call for each field. So the commonest steps, which
//! hold only a square and its attackers, cross as bytes. `www/src/engine/ahead.ts` reads them.

use super::Source;
use crate::search::Step;

/// In place of a kind: the step is the next of the `others`.
const OTHER: u8 = u8::MAX;

#[derive(Default)]
pub(crate) struct Packed {
    /// A step is its kind, row, column and number of attackers. Each attacker follows, as its line,
    /// row and column. Kinds and lines are numbered as they are declared.
    pub records: Vec<[u8; 4]>,
    pub others: Vec<Step>,
}

impl Packed {
    /// Takes up to `most` steps.
    pub(crate) fn take(source: &mut dyn Source, most: u64) -> Self {
        let (mut packed, end) = (Self::default(), source.at().step() + most);
        while source.advance_packing(end - source.at().step(), &mut packed.records) {
            packed.records.push([OTHER, 0, 0, 0]);
            packed.others.extend(source.last_step());
        }
        packed
    }
}
