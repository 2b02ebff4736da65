//! Each problem's steps against a plain recursion's, on seeded random inputs.

use std::collections::BTreeSet;

use fastrand::Rng;
use queenstep::{Search, Setup};
use serde_json::{Value, json};

use crate::numbers;
use crate::solvers::{self, Outcome, Trace};

const ROUNDS: usize = 30;

struct Checker {
    rng: Rng,
    /// The kinds and reasons met, to show that the inputs were not too easy.
    met: BTreeSet<String>,
}

impl Checker {
    fn new(seed: u64) -> Self {
        let (rng, met) = (Rng::with_seed(seed), BTreeSet::new());
        Self { rng, met }
    }

    /// With both goals: forwards, backwards and by seeking, from the link as it is written back.
    fn check(&mut self, link: &str, solve: impl Fn(&mut Trace) -> Outcome) {
        for goal in ["all", "first"] {
            let mut trace = Trace::new(goal == "first");
            let _ = solve(&mut trace);
            let typed: Setup = format!("{link}&goal={goal}").parse().unwrap();
            let setup: Setup = typed.to_string().parse().unwrap();
            assert_eq!(setup.to_string(), typed.to_string());
            check_stepping(Search::new(setup.clone()), &trace.steps);
            self.check_seeking(Search::new(setup), trace.steps.len() as u64);
            let name = |step: &Value| step.get("reason").unwrap_or(&step["kind"]).to_string();
            self.met.extend(trace.steps.iter().map(name));
        }
    }

    fn check_seeking(&mut self, start: Search, last: u64) {
        let mut sought = start.clone();
        for _ in 0..4 {
            let (step, mut walked) = (self.rng.u64(0..=last), start.clone());
            for _ in 0..step {
                walked.advance(1);
            }
            sought.seek(step).unwrap();
            assert_eq!(sought.snapshot(), walked.snapshot(), "{walked:?}");
            assert_eq!(sought.total_steps(), Ok(last), "{walked:?}");
        }
    }

    fn assert_met(&self, reasons: &[&str]) {
        for name in [reasons, &["place", "backtrack", "solution"]].concat() {
            assert!(self.met.contains(&json!(name).to_string()), "no {name}");
        }
    }

    /// Up to `most` items with repeats, as typed and as sorted. `10` sorts after `9` as a number,
    /// and before it as text.
    fn items(&mut self, most: usize) -> (String, Vec<Value>) {
        let pool = match self.rng.bool() {
            true => ["-1", "2.5", "9", "10"],
            false => ["10", "9", "B", "a"],
        };
        let count = self.rng.usize(0..=most);
        let mut typed: Vec<&str> = (0..count).map(|_| pool[self.rng.usize(..4)]).collect();
        let text = typed.join(",");
        let sorted = match typed
            .iter()
            .map(|word| word.parse())
            .collect::<Result<Vec<f64>, _>>()
        {
            Ok(mut numbers) => {
                numbers.sort_by(f64::total_cmp);
                numbers.into_iter().map(Value::from).collect()
            }
            Err(_) => {
                typed.sort();
                typed.into_iter().map(Value::from).collect()
            }
        };
        (text, sorted)
    }

    /// A full grid with its digits renamed at random, and up to `blanks` cells emptied.
    fn sudoku(&mut self, side: usize, blanks: usize) -> Vec<u8> {
        let n = side * side;
        let mut digits: Vec<u8> = (1..=n as u8).collect();
        self.rng.shuffle(&mut digits);
        let digit = |cell: usize| digits[(cell / n * side + cell / n / side + cell) % n];
        let mut cells: Vec<u8> = (0..n * n).map(digit).collect();
        for _ in 0..blanks {
            cells[self.rng.usize(..n * n)] = 0;
        }
        cells
    }
}

fn check_stepping(mut search: Search, expected: &[Value]) {
    let mut path = Vec::new();
    for step in expected {
        assert_eq!(&json!(search.next()), step, "{search:?}");
        match step["kind"].as_str() {
            Some("place") => path.push(step["choice"].clone()),
            Some("backtrack") => path.truncate(path.len() - 1),
            _ => continue,
        }
        assert_eq!(json!(search.snapshot().path), json!(path), "{search:?}");
    }
    assert_eq!(search.next(), None, "{search:?}");
    for step in expected.iter().rev() {
        assert_eq!(&json!(search.back()), step, "{search:?}");
    }
    assert_eq!(search.back(), None, "{search:?}");
}

#[test]
fn sudoku_takes_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(1);
    for round in 0..ROUNDS {
        let cells = match round % 3 {
            0 => checker.sudoku(3, 55),
            _ => checker.sudoku(2, round),
        };
        let grid = cells.iter().map(u8::to_string).collect::<String>();
        let grid = grid.replace('0', ".");
        for method in ["first-empty", "fewest"] {
            let link = format!("problem=sudoku&grid={grid}&method={method}");
            checker.check(&link, |trace| {
                solvers::sudoku(trace, &cells, method == "fewest")
            });
        }
    }
    checker.assert_met(&["row", "column", "box"]);
}

#[test]
fn fewest_tries_every_digit_in_a_cell_that_none_fits() {
    // Earlier cells have one legal digit, but (3,3) has none.
    let link = "problem=sudoku&method=fewest&grid=.2.4/..../..3./21..";
    let steps: Vec<Value> = Search::new(link.parse().unwrap())
        .map(|step| json!(step))
        .collect();
    let refused = |digit, reason| json!({ "step": digit, "kind": "conflict", "choice": { "row": 3, "col": 3, "digit": digit }, "reason": reason });
    assert_eq!(
        steps,
        [
            refused(1, "row"),
            refused(2, "row"),
            refused(3, "box"),
            refused(4, "column")
        ]
    );
}

#[test]
fn word_search_takes_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(2);
    let mut rng = Rng::with_seed(3);
    for round in 0..ROUNDS {
        let (rows, cols) = if round == 0 {
            (12, 12)
        } else {
            (rng.usize(1..=4), rng.usize(1..=4))
        };
        let length = rng.usize(1..=5);
        let mut letters = |count| (0..count).map(|_| rng.char('A'..='B')).collect::<String>();
        let grid: Vec<String> = (0..rows).map(|_| letters(cols)).collect();
        let word = letters(length);
        let link = format!("problem=word-search&grid={}&word={word}", grid.join("/"));
        checker.check(&link, |trace| {
            solvers::word_search(trace, &grid, word.as_bytes(), &[])
        });
    }
    checker.assert_met(&["visited", "letter"]);
}

#[test]
fn permutations_take_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(4);
    for _ in 0..ROUNDS {
        let (typed, items) = checker.items(5);
        let link = format!("problem=permutations&items={typed}");
        checker.check(&link, |trace| solvers::permutations(trace, &items, &[]));
    }
    checker.assert_met(&["used", "duplicate"]);
}

#[test]
fn subsets_take_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(5);
    for _ in 0..ROUNDS {
        let (typed, items) = checker.items(20);
        let link = format!("problem=subsets&items={typed}");
        checker.check(&link, |trace| solvers::subsets(trace, &items, 0, &[]));
    }
    checker.assert_met(&["duplicate"]);
}

#[test]
fn combination_sum_takes_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(6);
    let mut rng = Rng::with_seed(7);
    for _ in 0..ROUNDS {
        let target = rng.u8(1..=20);
        let sizes: Vec<u8> = (0..rng.usize(1..=6)).map(|_| rng.u8(1..=12)).collect();
        let typed: Vec<String> = sizes.iter().map(u8::to_string).collect();
        let distinct = BTreeSet::from_iter(sizes).into_iter();
        let items: Vec<Value> = distinct.map(|size| json!(f64::from(size))).collect();
        let link = format!(
            "problem=combination-sum&items={}&target={target}",
            typed.join(",")
        );
        checker.check(&link, |trace| {
            solvers::combination_sum(trace, &items, target.into(), &[])
        });
    }
    checker.assert_met(&["overshoot"]);
}

#[test]
fn each_item_once_takes_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(9);
    let mut rng = Rng::with_seed(10);
    for _ in 0..ROUNDS {
        let target = rng.u8(1..=25);
        let mut sizes: Vec<u8> = (0..rng.usize(1..=20)).map(|_| rng.u8(1..=12)).collect();
        let typed: Vec<String> = sizes.iter().map(u8::to_string).collect();
        sizes.sort();
        let items: Vec<Value> = sizes
            .into_iter()
            .map(|size| json!(f64::from(size)))
            .collect();
        let link = format!(
            "problem=combination-sum&items={}&target={target}&reuse=off",
            typed.join(",")
        );
        checker.check(&link, |trace| {
            solvers::sum_of_each_once(trace, &items, target.into(), 0, &[])
        });
    }
    checker.assert_met(&["duplicate", "overshoot"]);
}

#[test]
fn parentheses_take_the_steps_of_a_plain_recursion() {
    let mut checker = Checker::new(8);
    for n in 1..=8 {
        let link = format!("problem=parentheses&n={n}");
        checker.check(&link, |trace| solvers::parentheses(trace, n, ""));
    }
    checker.assert_met(&["none-left", "unmatched"]);
}

#[test]
fn searches_too_long_to_walk_are_counted() {
    for (link, solutions) in [
        (
            format!("problem=permutations&items={}", numbers(10)),
            3_628_800,
        ),
        (format!("problem=subsets&items={}", numbers(20)), 1 << 20),
        ("problem=parentheses&n=12".into(), 208_012),
        // The ways to change a dollar.
        (
            "problem=combination-sum&items=1,5,10,25,50&target=100".into(),
            292,
        ),
        (
            format!("problem=combination-sum&items={}&target=200", numbers(20)),
            partitions(200, 20),
        ),
    ] {
        let mut search = Search::new(link.parse().unwrap());
        search.seek(search.total_steps().unwrap()).unwrap();
        let end = search.snapshot();
        assert_eq!(
            (end.done, end.counts.solutions),
            (true, solutions),
            "{link}"
        );
        assert_eq!(end.counts.places, end.counts.backtracks, "{link}");
    }
}

/// The ways to write `total` as a sum of parts up to `most`.
fn partitions(total: usize, most: usize) -> u64 {
    let mut ways = vec![0; total + 1];
    ways[0] = 1;
    for part in 1..=most {
        for sum in part..=total {
            ways[sum] += ways[sum - part];
        }
    }
    ways[total]
}
