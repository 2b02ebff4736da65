use super::program::Program;
use super::{MISTAKES, Mistake};
use crate::play::{Moment, Search, Source, Target, Tree};
use crate::search::Event;
use crate::show::{Shape, Spot, View};

#[test]
fn without_its_bug_each_program_takes_the_engines_steps() {
    for description in &MISTAKES {
        let mut search = Search::new("n=6".parse().unwrap());
        let end = Program::run(description, false, 6, &mut |program| {
            assert_eq!(&program.at, search.at(), "{}", description.id);
            search.next();
        });
        assert!(search.snapshot().done && end.at == *search.at());
    }
}

#[test]
fn a_recording_shows_each_step_as_it_ran_in_both_directions() {
    let shown = |moment: &dyn Moment| (moment.snapshot(), moment.narrate(), moment.variables());
    for description in &MISTAKES {
        let mut ran = Vec::new();
        let mut end = Program::run(description, true, 6, &mut |program| {
            ran.push(shown(program))
        });
        end.returned = true;
        *ran.last_mut().unwrap() = shown(&end);
        let mut recording = Mistake::new(description.id, 6).unwrap().record();
        for expected in &ran {
            assert_eq!(&shown(&*recording.moment()), expected, "{}", description.id);
            recording.advance(1);
        }
        for expected in ran.iter().rev() {
            assert_eq!(&shown(&*recording.moment()), expected, "{}", description.id);
            recording.advance(-1);
        }
    }
}

#[test]
fn a_recording_of_the_right_steps_has_the_tree_of_the_search() {
    let recording = Mistake::new("scan-all", 6).unwrap().record();
    let mut search = Search::new("n=6".parse().unwrap());
    while search.next().is_some() {
        let (Event::Place(_), path) = (search.at().event, &search.at().path) else {
            continue;
        };
        let node = |source: &dyn Source| {
            let branches = source.branches(path).into_iter();
            let branches = branches.map(|branch| (branch.candidate, branch.label, branch.refused));
            (
                branches.collect::<Vec<_>>(),
                source.tally(path).work(&mut { u64::MAX }),
            )
        };
        assert_eq!(node(&*recording), node(&search), "{path:?}");
        assert_eq!(recording.visit(path).at(), search.at());
    }
}

#[test]
fn a_recording_of_the_right_steps_is_drawn_like_the_search() {
    let drawn = |source: Box<dyn Source>| {
        let tree = Tree::of(&*source.at_target(Target::Step(586)), 600.0, 600.0);
        tree.draw(&View::default(), None).shapes
    };
    let recording = Mistake::new("scan-all", 6).unwrap().record();
    let search = Search::new("n=6".parse().unwrap());
    assert_eq!(drawn(recording), drawn(search.fork()));
}

#[test]
fn every_step_of_a_mistake_is_in_its_tree() {
    for description in &MISTAKES {
        for (n, stride) in [(4, 1), (8, 40_001)] {
            let mut recording = Mistake::new(description.id, n).unwrap().record();
            while recording.advance(stride) != 0 {
                let tree = Tree::of(&*recording, 600.0, 600.0);
                let current = Spot::Node(tree.current());
                let spots = tree.draw(&View::default(), None).spots;
                assert!(
                    spots.iter().any(|(_, it)| *it == current),
                    "{}",
                    description.id
                );
            }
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
        let mistake = Mistake::new(id, 6).unwrap();
        let (mut recording, divergence) = (mistake.record(), mistake.verdict().divergence.unwrap());
        for step in Search::new("n=6".parse().unwrap()).take(divergence as usize) {
            recording.play(1, false, &[]);
            let faulty = recording.moment().snapshot().last.unwrap();
            let same = (faulty.kind, faulty.row, faulty.col) == (step.kind, step.row, step.col);
            assert_eq!(same, step.step < divergence, "{id} at {}", step.step);
        }
    }
    // The first solution of n = 4 is step 31, and its first queen comes off at 32.
    for (id, divergence) in [("early-return", 31), ("no-copy", 32)] {
        assert_eq!(
            Mistake::new(id, 4).unwrap().verdict().divergence,
            Some(divergence)
        );
    }
}

#[test]
fn the_step_where_java_throws_says_so() {
    let mistake = Mistake::new("negative-index", 4).unwrap();
    let divergence = Target::Step(mistake.verdict().divergence.unwrap());
    let moment = mistake.record().at_target(divergence).moment();
    assert!(moment.narrate().starts_with("Place a queen at (1,2)"));
    assert!(
        moment
            .narrate()
            .contains("Java throws ArrayIndexOutOfBoundsException here, at index -1")
    );
}

#[test]
fn a_size_that_hides_the_bug_is_named() {
    let summary = |n| Mistake::new("early-return", n).unwrap().verdict().summary;
    assert!(summary(1).starts_with("n = 1 hides this bug"));
    assert_eq!(
        summary(8),
        "It returns 1 board. The right answer has 92 boards."
    );
}

#[test]
fn the_divergence_says_what_differs_even_where_the_boards_agree() {
    for (id, difference) in [
        (
            "one-diagonal",
            "This program places a queen at (2,1), but the correct search refuses (2,1).",
        ),
        (
            "no-copy",
            "Each backtracks from (3,2), but the solution that this program stored has lost its queen at (3,2).",
        ),
        (
            "scan-all",
            "Each places a queen at (0,0), but this program reads 3 cells to decide, and the correct search 0.",
        ),
        (
            "early-return",
            "Each stores a solution, but this program then returns. The correct search has 47 steps to go.",
        ),
    ] {
        assert_eq!(
            Mistake::new(id, 4).unwrap().verdict().difference,
            difference
        );
    }
    for (description, n) in MISTAKES
        .iter()
        .flat_map(|description| (1..=6).map(move |n| (description, n)))
    {
        let verdict = Mistake::new(description.id, n).unwrap().verdict();
        assert_eq!(
            verdict.divergence.is_some(),
            verdict.difference.ends_with('.')
        );
    }
}

#[test]
fn a_stored_answer_that_changes_is_given_as_it_is_where_the_runs_part() {
    for description in &MISTAKES {
        let spoiled = Mistake::new(description.id, 4).unwrap().verdict().spoiled;
        let expected = (description.id == "no-copy")
            .then(|| [".Q..", "...Q", "Q...", "...."].map(String::from).to_vec());
        assert_eq!(spoiled, expected, "{}", description.id);
    }
}

#[test]
fn a_program_that_takes_the_right_steps_has_the_right_pictures() {
    let mut recording = Mistake::new("scan-all", 5).unwrap().record();
    let mut search = Search::new("n=5&method=scan".parse().unwrap());
    let shapes = |source: &dyn Source| {
        // A faulty program draws a ray only from the attacker that it found.
        let mut shapes = source.moment().draw(&View::default()).shapes;
        let is_ray =
            |shape: &Shape| matches!(shape, Shape::Poly(ends) if ends[0].distance(ends[1]) > 90.0);
        shapes.retain(|(shape, _)| !is_ray(shape));
        shapes
    };
    while search.next().is_some() {
        recording.advance(1);
        assert_eq!(shapes(&*recording), shapes(&search), "{:?}", search.at());
    }
}
