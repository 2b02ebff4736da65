use super::{RUNNERS, Race};
use crate::play::{Search, Source};
use crate::read::link;
use crate::search::Kind;

fn race(board: &str) -> Race {
    Race::new(&link::read(board).unwrap()).unwrap()
}

fn run(race: &mut Race, target: u64, halts: bool) {
    race.aim(target, halts);
    while !race.work(&mut 1_000) {}
}

/// The step that a method shows at each time on the clock, up to its finish.
fn steps_by_clock(board: &str, method: &str) -> Vec<u64> {
    let mut search = Search::new(
        format!("{board}&method={method}&goal=first")
            .parse()
            .unwrap(),
    );
    let tries = search
        .by_ref()
        .filter(|step| step.kind == Kind::Place || step.emptied.is_some());
    let mut steps: Vec<u64> = [0].into_iter().chain(tries.map(|step| step.step)).collect();
    *steps.last_mut().unwrap() = search.at().step();
    steps
}

#[test]
fn at_any_time_each_method_stands_on_that_try_or_at_its_end() {
    let mut rng = fastrand::Rng::with_seed(1);
    let given = [
        "n=4&given=0.0,1.2",
        "n=4&given=0.1,1.3,2.0,3.2",
        "n=6&given=0.0",
        "n=9&given=5.2",
    ];
    for board in (1..=10)
        .map(|n| format!("n={n}"))
        .chain(given.map(String::from))
    {
        let expected = RUNNERS.map(|runner| steps_by_clock(&board, runner.method));
        let last = expected.iter().map(Vec::len).max().unwrap() - 1;
        let mut race = race(&board);
        for _ in 0..200 {
            let target = rng.usize(..last + 3);
            run(&mut race, target as u64, false);
            let standings = race.standings();
            assert_eq!(
                (standings.clock, standings.is_over),
                (target.min(last) as u64, target >= last)
            );
            for (index, (lane, steps)) in standings.lanes.iter().zip(&expected).enumerate() {
                let tried = target.min(steps.len() - 1);
                assert_eq!(
                    (lane.tried, lane.place.is_some()),
                    (tried as u64, tried + 1 == steps.len())
                );
                assert_eq!(
                    race.search(index).unwrap().at().step(),
                    steps[tried],
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn twenty_queens_halt_at_each_finish() {
    let (mut race, mut previous) = (race("n=20&method=scan"), 0);
    for finish in [145, 145_151, 199_635] {
        run(&mut race, u64::MAX, true);
        let standings = race.standings();
        assert_eq!(
            (standings.clock, standings.previous_finish),
            (finish, previous)
        );
        previous = finish;
    }
    assert_eq!(
        race.standings().sentence,
        "Fewest found a solution with 145 queens tried. Forward needed 145,151. Plain needed 199,635."
    );
}

#[test]
fn a_tie_and_a_board_with_no_solution_are_told_as_such() {
    for (board, sentence, place) in [
        (
            "n=1",
            "All three found a solution with 1 queen tried.",
            "First, tied",
        ),
        (
            "n=3",
            "All three showed that there is no solution with 5 queens tried.",
            "First, tied",
        ),
    ] {
        let mut race = race(board);
        run(&mut race, u64::MAX, false);
        let standings = race.standings();
        assert_eq!(
            (&*standings.sentence, standings.lanes[2].place.as_deref()),
            (sentence, Some(place))
        );
    }
}
