use super::program::Program;
use super::{MISTAKES, Replay};
use crate::debugger::Debuggee;
use crate::search::Search;
use crate::seek::Target;

#[test]
fn without_its_bug_each_program_takes_the_engines_steps() {
    for lore in &MISTAKES {
        let mut search = Search::new("n=6".parse().unwrap());
        Program::run(lore, false, 6, &mut |program| {
            assert_eq!(&program.at, search.at(), "{}", lore.id);
            search.next().is_none()
        });
        assert!(search.snapshot().done);
    }
}

#[test]
fn stepping_back_restores_every_snapshot() {
    for lore in &MISTAKES {
        let mut replay = Replay::new(lore.id, 4).unwrap();
        let mut seen = vec![(replay.state(), replay.narrate())];
        while !replay.state().done {
            replay.play(1, false, &[]);
            seen.push((replay.state(), replay.narrate()));
        }
        for expected in seen.into_iter().rev() {
            assert_eq!((replay.state(), replay.narrate()), expected, "{}", lore.id);
            replay.play(-1, false, &[]);
        }
    }
}

#[test]
fn runs_part_at_the_first_step_that_differs() {
    for id in [
        "no-undo",
        "partial-undo",
        "abs-diagonal",
        "one-diagonal",
        "shared-rows",
    ] {
        let mut replay = Replay::new(id, 6).unwrap();
        let parting = replay.verdict().parting.unwrap();
        for step in Search::new("n=6".parse().unwrap()).take(parting as usize) {
            replay.play(1, false, &[]);
            let faulty = replay.state().last.unwrap();
            let same = (faulty.kind, faulty.row, faulty.col) == (step.kind, step.row, step.col);
            assert_eq!(same, step.step < parting, "{id} at {}", step.step);
        }
    }
    // The first solution of n = 4 is step 31, and its first queen comes off at 32.
    for (id, parting) in [("early-return", 31), ("no-copy", 32)] {
        assert_eq!(Replay::new(id, 4).unwrap().verdict().parting, Some(parting));
    }
}

#[test]
fn the_step_where_java_throws_says_so() {
    let mut replay = Replay::new("negative-index", 4).unwrap();
    replay.go(&Target::Step(replay.verdict().parting.unwrap()));
    assert!(replay.narrate().starts_with("Place a queen at (1,2)"));
    assert!(
        replay
            .narrate()
            .contains("Java throws ArrayIndexOutOfBoundsException here, at index -1")
    );
}

#[test]
fn a_size_that_hides_the_bug_is_named() {
    let summary = |n| Replay::new("early-return", n).unwrap().verdict().summary;
    assert!(summary(1).starts_with("n = 1 hides this bug"));
    assert_eq!(
        summary(8),
        "It returns 1 board. The right answer has 92 boards."
    );
}
