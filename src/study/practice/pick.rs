//! Which questions a seed chooses. Links depend on this never changing.

use super::question::{Question, Topic};
use crate::play::{Search, Source};
use crate::search::Until;

const ROUND_LENGTH: usize = 8;
/// How far into a search questions are looked for.
const HORIZON: u64 = 5_000;

pub(super) fn questions(search: &Search, seed: u32) -> Vec<Question> {
    let sparse = pick(search, |step| scramble(seed, step).is_multiple_of(3));
    if sparse.len() < 3 {
        pick(search, |_| true)
    } else {
        sparse
    }
}

fn pick(search: &Search, wanted: impl Fn(u64) -> bool) -> Vec<Question> {
    let mut search = search.with(search.setup.start.clone());
    let mut round: Vec<Question> = Vec::new();
    while round.len() < ROUND_LENGTH && search.at().step() < HORIZON {
        let previous = round.last().map(|question| question.topic);
        let fresh = |question: &Question| {
            // Dead ends are the rarest, and the ones that learners need most.
            (question.topic == Topic::Resumption || wanted(question.step()))
                && (question.topic == Topic::Choice || Some(question.topic) != previous)
        };
        if let Some(question) = Question::at(&search).filter(fresh) {
            search = question.after.clone();
            round.push(question);
        } else if search.walk.advance(1, Until::End) == 0 {
            break;
        }
    }
    round
}

/// SplitMix64's finaliser, written out so that no library's update can change it.
fn scramble(seed: u32, step: u64) -> u64 {
    let mut bits = (u64::from(seed) << 32 | step).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
