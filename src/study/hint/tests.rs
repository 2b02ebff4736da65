use super::{Advice, AdviceKind, Adviser};
use crate::play::Search;
use crate::problems::queens::placement::Placement;
use crate::search::{Kind, Square};

fn ask(placement: &Placement, kind: AdviceKind) -> Advice {
    let mut adviser = Adviser::new(placement.clone(), kind);
    while !adviser.work(1_000) {}
    adviser.advice.unwrap()
}

/// Up to `tries` queens at random, leaving out any that would be attacked.
fn peaceful_placement(n: usize, tries: usize, seed: u64) -> Placement {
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
    Placement { n, queens }
}

#[test]
fn a_position_can_be_completed_when_the_search_completes_it() {
    for seed in 0..200 {
        let placement = peaceful_placement(2 + seed as usize % 8, seed as usize % 7, seed);
        let link = format!("n={}&given={}", placement.n, placement.judge().written);
        let solves = Search::new(link.parse().unwrap()).any(|step| step.kind == Kind::Solution);
        let sentence = ask(&placement, AdviceKind::Check).sentence;
        assert_eq!(sentence.starts_with("Yes"), solves, "{link}");
    }
}

#[test]
fn following_hints_reaches_a_solution_and_touches_no_square_twice() {
    for seed in 0..300 {
        let mut placement = peaceful_placement(4 + seed as usize % 11, seed as usize % 40, seed);
        let mut touched = Vec::new();
        while let Some(square) = ask(&placement, AdviceKind::Hint).square {
            assert!(!touched.contains(&square), "seed {seed}: {square} again");
            touched.push(square);
            match placement.queens.contains(&square) {
                true => placement.queens.retain(|&queen| queen != square),
                false => placement.queens.push(square),
            }
        }
        assert_eq!(placement.queens.len(), placement.n, "seed {seed}");
        assert!(placement.objection().is_none(), "seed {seed}");
    }
}

#[test]
fn a_hopeless_board_and_a_clash_are_named() {
    let hint = |n, text| ask(&Placement::read(text, n).unwrap(), AdviceKind::Hint).sentence;
    assert_eq!(hint(3, "0.0,1.2"), "No solution exists for n = 3.");
    assert!(hint(8, "0.0,1.1").ends_with("Lift one of the two first."));
}
