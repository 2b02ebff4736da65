use super::families::{Families, members};
use super::hand::Hand;
use crate::{Kind, Search};

#[test]
fn families_are_as_many_as_published() {
    // OEIS A002562.
    for (index, expected) in [1, 0, 0, 1, 2, 1, 6, 12, 46, 92].into_iter().enumerate() {
        let mut families = Families::new(index + 1);
        while !families.work(1_000) {}
        assert_eq!(families.heads.len(), expected);
        let sorted: usize = families.heads.iter().map(|head| members(head).len()).sum();
        assert_eq!(sorted as u64, families.sorted);
    }
}

#[test]
fn a_pasted_position_is_judged() {
    let judgement = Hand::read("b4 d5", 8).unwrap().judge();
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

    let judgement = Hand::read("a1 h1", 8).unwrap().judge();
    assert!(judgement.objection.is_some());
    assert_eq!(
        judgement.sentence,
        "Conflict at (7,7): the queen at (7,0) is in the same row."
    );
}
