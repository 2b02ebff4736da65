use super::{Advice, Adviser, Wish};
use crate::play::Search;
use crate::problems::queens::hand::Hand;
use crate::search::{Kind, Square};

fn ask(hand: &Hand, wish: Wish) -> Advice {
    let mut adviser = Adviser::new(hand.clone(), wish);
    while !adviser.work(1_000) {}
    adviser.advice.unwrap()
}

/// Up to `tries` queens at random, leaving out any that would be attacked.
fn peaceful_hand(n: usize, tries: usize, seed: u64) -> Hand {
    let mut state = seed;
    let mut queens: Vec<Square> = Vec::new();
    for _ in 0..tries {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let at = Square::new((state >> 33) as usize % n, (state >> 48) as usize % n);
        let is_clear_of = |queen: &Square| *queen != at && queen.line_to(at).is_none();
        if queens.iter().all(is_clear_of) {
            queens.push(at);
        }
    }
    Hand { n, queens }
}

#[test]
fn a_position_can_be_completed_when_the_search_completes_it() {
    for seed in 0..200 {
        let hand = peaceful_hand(2 + seed as usize % 8, seed as usize % 7, seed);
        let link = format!("n={}&given={}", hand.n, hand.judge().written);
        let solves = Search::new(link.parse().unwrap()).any(|step| step.kind == Kind::Solution);
        let sentence = ask(&hand, Wish::Check).sentence;
        assert_eq!(sentence.starts_with("Yes"), solves, "{link}");
    }
}

#[test]
fn following_hints_reaches_a_solution_and_touches_no_square_twice() {
    for seed in 0..300 {
        let mut hand = peaceful_hand(4 + seed as usize % 11, seed as usize % 40, seed);
        let mut touched = Vec::new();
        while let Some(square) = ask(&hand, Wish::Hint).square {
            assert!(!touched.contains(&square), "seed {seed}: {square} again");
            touched.push(square);
            match hand.queens.contains(&square) {
                true => hand.queens.retain(|&queen| queen != square),
                false => hand.queens.push(square),
            }
        }
        assert_eq!(hand.queens.len(), hand.n, "seed {seed}");
        assert!(hand.objection().is_none(), "seed {seed}");
    }
}

#[test]
fn a_hopeless_board_and_a_clash_are_named() {
    let hint = |n, text| ask(&Hand::read(text, n).unwrap(), Wish::Hint).sentence;
    assert_eq!(hint(3, "0.0,1.2"), "No solution exists for n = 3.");
    assert!(hint(8, "0.0,1.1").ends_with("Lift one of the two first."));
}
