use super::census::Census;
use super::families::{Families, members};
use super::placement::Placement;
use crate::search::Square;
use crate::{Answer, Kind, Search, Setup, solve_n_queens};

#[test]
fn families_are_as_many_as_published() {
    // OEIS A002562.
    for (index, expected) in [1, 0, 0, 1, 2, 1, 6, 12, 46, 92].into_iter().enumerate() {
        let mut families = Families::new(index + 1);
        while !families.work(1_000) {}
        assert_eq!(families.heads.len(), expected);
        let sorted: usize = families.heads.iter().map(|head| members(head).len()).sum();
        assert_eq!(sorted, families.sorted);
    }
}

fn counted(mut census: Census) -> u64 {
    while !census.work(1_000) {}
    census.solutions
}

#[test]
fn counting_by_symmetry_gives_the_published_numbers() {
    // OEIS A000170. Rotations fix some solutions of n = 4, 5, 6, 7, 12 and 13.
    let published = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712];
    for (n, expected) in (1..).zip(published) {
        assert_eq!(counted(Census::new(n, Vec::new())), expected, "n={n}");
    }
}

#[test]
fn counting_with_givens_agrees_with_the_search() {
    // The largest leaves more rows than the kernel takes at once.
    for (n, row, col) in [(1, 0, 0), (4, 0, 0), (8, 3, 3), (9, 4, 4), (15, 7, 7)] {
        let mut search = Search::new(format!("n={n}&given={row}.{col}").parse().unwrap());
        search.advance(i64::MAX);
        let census = Census::new(n, vec![Square::new(row, col)]);
        assert_eq!(counted(census), search.snapshot().counts.solutions, "n={n}");
    }
}

#[test]
fn listed_solutions_are_those_of_the_search_in_its_order() {
    for n in 1..=9 {
        let search = Search::new(Setup::queens(n).unwrap());
        let listed = solve_n_queens(n).unwrap().into_iter().map(Answer::Board);
        assert!(listed.eq(search.filter_map(|step| step.solution)), "n={n}");
    }
}

#[test]
fn a_pasted_position_is_judged() {
    let judgement = Placement::read("b4 d5", 8).unwrap().judge();
    assert_eq!(judgement.objection, None);
    assert_eq!(judgement.written, "3.3,4.1");
    assert_eq!(judgement.description[3], "Row 3: queen in column 3.");
    let mut completions = Search::new("n=8&given=3.3,4.1".parse().unwrap());
    assert_eq!(
        completions
            .by_ref()
            .filter(|step| step.kind == Kind::Solution)
            .count(),
        2
    );

    let judgement = Placement::read("a1 h1", 8).unwrap().judge();
    assert!(judgement.objection.is_some());
    assert_eq!(
        judgement.sentence,
        "Conflict at (7,7): the queen at (7,0) is in the same row."
    );
}
