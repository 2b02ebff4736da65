use super::meter::Meter;
use crate::play::Search;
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
fn looking_ahead_costs_a_check_for_each_safe_square_of_the_other_rows() {
    for method in ["forward", "fewest"] {
        let mut search = search(&format!("n=7&method={method}&given=4.2"));
        let (meter, mut expected) = (Meter::new(&search).unwrap(), 0);
        let mut before = search.snapshot().queens.unwrap();
        while let Some(step) = search.next() {
            let is_checked = |at: &Square| {
                let spares = |(row, col): (usize, &Option<usize>)| {
                    col.is_none_or(|col| {
                        row != at.row
                            && col != at.col
                            && col.abs_diff(at.col) != row.abs_diff(at.row)
                    })
                };
                Some(at.row) != step.row && before.iter().enumerate().all(spares)
            };
            if let Kind::Place | Kind::Conflict = step.kind {
                expected += Square::all(7, 7).filter(is_checked).count() as u64;
            }
            assert_eq!(meter.read(&search), Some(expected), "{search:?}");
            before = search.snapshot().queens.unwrap();
        }
    }
}
