use super::seek::CountingSeek;
use super::{Halt, Jump, Moment, Search, Seek, Source, Target};
use crate::problems::PROBLEMS;
use crate::search::Kind;

fn search(link: &str) -> Search {
    Search::new(link.parse().unwrap())
}

/// The next step's number in a direction that satisfies `found`, or the last one there is.
fn scan(from: &Search, forward: bool, found: impl Fn(&Search) -> bool) -> u64 {
    let mut search = from.clone();
    while search.advance(if forward { 1 } else { -1 }) != 0 && !found(&search) {}
    search.at().step()
}

#[test]
fn jumps_land_where_stepping_would_stop() {
    let others = PROBLEMS[2..]
        .iter()
        .map(|entry| format!("problem={}", entry.id));
    let queens = [
        "n=6",
        "n=6&method=bitmask",
        "n=6&goal=first",
        "n=7&given=2.2",
    ];
    for link in others.chain(queens.map(String::from)) {
        let mut search = search(&link);
        while let Some(step) = search.next() {
            let depth = search.frames().len();
            for forward in [true, false] {
                let expected = |jump| match jump {
                    Jump::Over
                        if (step.kind, forward) == (Kind::Place, true)
                            || (step.kind, forward) == (Kind::Backtrack, false) =>
                    {
                        scan(&search, forward, |at| at.frames().len() <= depth)
                    }
                    Jump::Over => scan(&search, forward, |_| true),
                    Jump::Out => scan(&search, forward, |at| at.frames().len() < depth),
                    Jump::Solution => scan(&search, forward, |at| at.mark() == "solution"),
                    Jump::Backtrack => scan(&search, forward, |at| at.mark() == "backtrack"),
                };
                for jump in [Jump::Over, Jump::Out, Jump::Solution, Jump::Backtrack] {
                    let target = jump.target(search.at(), forward).unwrap_or(Target::Step(0));
                    let landed = CountingSeek::new(&search, target).finish().at().step();
                    assert_eq!(landed, expected(jump), "{jump:?} {forward} from {search:?}");
                }
            }
        }
    }
}

#[test]
fn a_seek_can_be_worked_in_the_smallest_slices() {
    let mut seek = CountingSeek::new(&search("problem=sudoku"), Target::End);
    let mut slices = 1;
    while !seek.work(&mut 1) {
        slices += 1;
    }
    assert!(slices > 1_000);
    assert_eq!(
        seek.source().at().step(),
        search("problem=sudoku").count() as u64
    );
}

#[test]
fn an_index_that_overflows_still_gives_exact_steps() {
    let link = "problem=combination-sum&items=1,2,3,4,5,6,7&target=135";
    let (mut walker, mut seeker) = (search(link), search(link));
    let total = seeker.total_steps().unwrap();
    assert!(total > 100_000_000, "{total} steps would fit in the index");
    seeker.seek(total).unwrap();
    while walker.play(total as i64 / 7, false, &[]) == Halt::Arrived {
        seeker.seek(walker.at().step()).unwrap();
        assert_eq!(seeker.snapshot(), walker.snapshot());
    }
    assert_eq!(walker.at().step(), total);
}

#[test]
fn skipping_conflicts_keeps_the_numbering() {
    let mut search = search("n=4");
    for (steps, lands_on) in [(1, 1), (1, 4), (1, 9), (-1, 4), (3, 12), (-9, 0)] {
        search.play(steps, true, &[]);
        assert_eq!(search.at().step(), lands_on);
    }
}

#[test]
fn a_breakpoint_stops_play_on_the_test_that_fails() {
    let (mut search, breakpoints) = (search("n=4"), ["diagonal".to_owned()]);
    for (steps, halt, step) in [
        (99, Halt::Breakpoint, 3),
        (99, Halt::Breakpoint, 8),
        (-99, Halt::Breakpoint, 3),
        (-99, Halt::End, 0),
    ] {
        assert_eq!(
            (search.play(steps, true, &breakpoints), search.at().step()),
            (halt, step)
        );
    }
}

#[test]
fn the_narration_gives_the_reason_and_the_ending() {
    for (link, step, words) in [
        (
            "n=4",
            8,
            "Conflict at (2,3): the queen at (1,2) is on the same diagonal, row - col = -1",
        ),
        (
            "n=4",
            7,
            "the queen at (1,2) is in the same column, and (0,0) attacks it too.",
        ),
        ("n=4", 9, "Backtrack from (1,2): row 2 has no safe square"),
        (
            "n=4&method=bitmask",
            2,
            "row 2 then has no free square, a dead end",
        ),
        ("n=3", 23, "no solution exists"),
        ("n=8", 17_868, "92 solutions in 17,868 steps"),
    ] {
        let mut search = search(link);
        search.seek(step).unwrap();
        assert!(search.narrate().contains(words), "{}", search.narrate());
    }
}
