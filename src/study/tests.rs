use super::meter::Meter;
use super::practice::{Reply, Topic, round};
use crate::play::Search;
use crate::problems::PROBLEMS;
use crate::search::{Kind, Square};

fn search(link: &str) -> Search {
    Search::new(link.parse().unwrap())
}

/// What testing a square costs, worked out from the queens above it.
fn price(method: &str, n: i32, above: &[Option<usize>], row: i32, col: i32) -> u64 {
    let mut spent = 0;
    for slope in [0, -1, 1] {
        spent += u64::from(method != "scan");
        for up in (1..=row).take_while(|up| (0..n).contains(&(col + slope * up))) {
            spent += u64::from(method == "scan");
            if above[(row - up) as usize] == Some((col + slope * up) as usize) {
                return spent;
            }
        }
    }
    spent
}

#[test]
fn the_meter_counts_every_read_and_lookup() {
    for method in ["scan", "sets", "arrays"] {
        let mut search = search(&format!("n=7&method={method}"));
        let (mut meter, mut expected) = (Meter::new(&search).unwrap(), 0);
        while let Some(step) = search.next() {
            if let (Kind::Place | Kind::Conflict, Some(row), Some(col)) =
                (step.kind, step.row, step.col)
            {
                let above = search.snapshot().queens.unwrap();
                expected += price(method, 7, &above, row as i32, col as i32);
            }
            while !meter.work(step.step, &mut 1) {}
            assert_eq!(meter.read(&search), Some(expected), "{search:?}");
        }
    }
}

#[test]
fn a_seed_fixes_a_round_and_another_seed_changes_it() {
    let steps = |seed| {
        round(&search("n=8"), seed)
            .iter()
            .map(|question| question.step)
            .collect::<Vec<_>>()
    };
    assert_eq!(steps(7), steps(7));
    assert_ne!(steps(7), steps(8));
}

#[test]
fn exactly_the_squares_that_the_search_bears_out_are_right() {
    let mut topics = Vec::new();
    for (link, n) in [
        ("n=4", 4),
        ("n=6", 6),
        ("n=6&method=bitmask", 6),
        ("n=8&given=3.3", 8),
    ] {
        for question in (0..12).flat_map(|seed| round(&search(link), seed)) {
            let mut ahead = search(link);
            ahead.seek(question.step).unwrap();
            let step = match question.topic {
                Topic::Landing => ahead.find(|step| step.kind == Kind::Place),
                _ => ahead.find(|step| step.kind != Kind::Backtrack),
            };
            let step = step.unwrap();
            let right: Vec<Square> = match question.topic {
                Topic::Attacker => step
                    .attackers
                    .unwrap()
                    .iter()
                    .map(|by| Square::new(by.row, by.col))
                    .collect(),
                _ => vec![Square::new(step.row.unwrap(), step.col.unwrap())],
            };
            for square in Square::all(n, n) {
                let marking = question.mark(&Reply::Square(square));
                assert_eq!(
                    marking.correct,
                    right.contains(&square),
                    "{link}: {}",
                    question.prompt
                );
            }
            topics.push(question.topic);
        }
    }
    for topic in [Topic::Landing, Topic::Attacker, Topic::Resumption] {
        assert!(topics.contains(&topic));
    }
}

#[test]
fn the_other_problems_ask_for_one_right_choice() {
    for entry in &PROBLEMS[1..] {
        let questions = round(&search(&format!("problem={}", entry.id)), 1);
        assert!(questions.len() >= 3, "{}", entry.id);
        for question in questions {
            let right = question
                .options
                .iter()
                .filter(|(_, reply)| question.mark(reply).correct);
            assert_eq!(right.count(), 1, "{} at step {}", entry.id, question.step);
        }
    }
}
