//! Real programs in real languages are judged in tests/node/verdict*.test.js.

mod fix;
mod program;
mod score;

use super::exercise::{Case, CaseAnswer, Exercise, Parameters};
use super::protocol::{Cause, Failure, NextRun, RunResult};
use super::verdict::{FaultKind, Verdict};
use super::{Check, CheckRequest};
use crate::play::{Halt, LineMove, Search, Source};
use crate::show::View;
use program::{Bug, Program, SOURCE};

/// The counts are those of OEIS A000170.
fn counting_queens() -> Exercise {
    let case = |(n, count): (usize, usize)| Case {
        arguments: vec![n.to_string()],
        answer: CaseAnswer::One(count.to_string()),
        effort: 0.0,
    };
    Exercise {
        title: "N-Queens".into(),
        problem: Some("queens".into()),
        names: vec!["totalNQueens".into()],
        parameters: Parameters::size(),
        cases: [(4, 2), (5, 10), (6, 4), (1, 1)].map(case).into(),
        work_budget: 8e6,
        ..Exercise::default()
    }
}

/// `spoil` may change each recording on its way to the check.
fn checked_with(bug: Bug, n: usize, mut spoil: impl FnMut(&mut RunResult, &mut Program)) -> Check {
    let mut check = Check::new(CheckRequest {
        source: SOURCE.into(),
        language: "python".into(),
        exercises: vec![counting_queens()],
        setup: vec![("n".into(), n.to_string())],
        ..CheckRequest::default()
    })
    .unwrap();
    while let Some(NextRun { request, .. }) = check.request() {
        let (mut result, mut program) = Program::run(bug, &request);
        if request.record {
            spoil(&mut result, &mut program);
        }
        check.take(result, &program.events, program.values);
    }
    check
}

fn checked(bug: Bug, n: usize) -> Check {
    checked_with(bug, n, |_, _| {})
}

fn line(source: &mut dyn Source) -> Option<usize> {
    source.lines().unwrap().line()
}

#[test]
fn a_right_program_takes_the_engines_steps_in_both_directions() {
    let check = checked(Bug::None, 6);
    assert_eq!(check.report().unwrap().verdict, Verdict::Right);
    let mut own = check.source().unwrap();
    let mut search = Search::new("n=6".parse().unwrap());
    for way in [1, -1] {
        while search.advance(way) != 0 {
            assert_eq!(own.advance(way), way);
            assert_eq!(own.at(), search.at());
            assert_eq!(own.moment().snapshot().queens, search.snapshot().queens);
        }
        assert_eq!(own.advance(way), 0);
    }
}

#[test]
fn each_kind_of_step_stands_on_its_own_line() {
    let mut source = checked(Bug::None, 4).source().unwrap();
    // A place, a conflict, a backtrack and a solution.
    for (step, expected) in [(1, 8), (2, 7), (9, 10), (31, 4)] {
        source.advance(step - source.at().step() as i64);
        assert_eq!(line(&mut *source), Some(expected), "step {step}");
    }
}

#[test]
fn moves_by_line_go_into_over_and_out_of_calls_and_back() {
    let mut source = checked(Bug::None, 4).source().unwrap();
    source.advance(1);
    let mut go = |kind, forward| {
        source.lines().unwrap().move_by_line(kind, forward, &[]);
        (line(&mut *source).unwrap(), source.moment().frames().len())
    };
    assert_eq!(go(LineMove::Into, true), (9, 2));
    assert_eq!(go(LineMove::Over, true), (10, 2));
    assert_eq!(go(LineMove::Over, false), (9, 2));
    assert_eq!(go(LineMove::Into, true), (2, 3));
    assert_eq!(go(LineMove::Out, true), (9, 2));
}

#[test]
fn play_stops_at_a_breakpoint_either_way() {
    let mut source = checked(Bug::None, 4).source().unwrap();
    for (way, solutions) in [(1, 1), (1, 2), (-1, 1)] {
        assert_eq!(
            source.play(way * 1000, false, &["4".into()]),
            Halt::Breakpoint
        );
        assert_eq!(
            (line(&mut *source), source.at().counts.solutions),
            (Some(4), solutions)
        );
    }
}

#[test]
fn a_wrong_program_opens_at_its_first_wrong_step_on_the_smallest_board() {
    let cases = [
        (
            Bug::SkipsLastColumn,
            FaultKind::Missed,
            10,
            "without trying (1,3)",
        ),
        (
            Bug::IgnoresDiagonals,
            FaultKind::Attacked,
            8,
            "places a queen at (1,1)",
        ),
    ];
    for (bug, kind, lit, words) in cases {
        let check = checked(bug, 6);
        let report = check.report().unwrap();
        let fault = report.fault.unwrap();
        assert_eq!((report.n, fault.kind, fault.line), (Some(4), kind, None));
        assert_eq!(line(&mut *check.fault_source().unwrap()), Some(lit));
        assert!(fault.message.contains(words), "{}", fault.message);
        assert_eq!(
            Some(check.fault_source().unwrap().at().step() as usize),
            fault.step
        );
    }
}

#[test]
fn a_loop_that_is_stuck_on_one_row_is_cut_short() {
    let check = checked_with(Bug::None, 4, |_, program| {
        let events = program.events.as_chunks::<4>().0;
        let sets_queens = |&at: &usize| events[at][..3] == [3, 1, 5];
        let sets: Vec<usize> = (0..events.len()).filter(sets_queens).collect();
        // The positions [0, 2] and [0, 3] take turns, and nothing else ever happens.
        let turn = [[0, 8, 0, 0], events[sets[2]], [0, 8, 0, 0], events[sets[4]]];
        program
            .events
            .splice(4 * sets[2].., turn.concat().repeat(50_000));
    });
    let mut source = check.source().unwrap();
    assert!(source.advance(1_000_000) < 5_000);
    let said = source.moment().narrate();
    assert!(said.contains("too long to hold"), "{said}");
}

/// A program can forge what its tracer sends.
#[test]
fn no_recording_panics_the_check_or_its_replay() {
    let mut random = fastrand::Rng::with_seed(15);
    let view = View {
        width: 400.0,
        height: 400.0,
        ..View::default()
    };
    for round in 0..600 {
        let bug = [Bug::None, Bug::SkipsLastColumn, Bug::IgnoresDiagonals][round % 3];
        let check = checked_with(bug, 4, |result, program| {
            for _ in 0..random.usize(1..30) {
                let numbers = if random.u8(..4) == 0 {
                    &mut program.values
                } else {
                    &mut program.events
                };
                let at = random.usize(..numbers.len());
                numbers[at] = random
                    .choice([random.clone().i32(-2..14), i32::MAX, i32::MIN, 1, 2])
                    .unwrap();
            }
            if random.bool() {
                program
                    .events
                    .truncate(random.usize(..program.events.len()));
                let cause = random
                    .choice([Cause::Exception, Cause::Work, Cause::Depth])
                    .unwrap();
                result.failure = Some(Failure {
                    cause,
                    line: Some(random.usize(..20)),
                    message: String::new(),
                });
            }
        });
        check.report().unwrap();
        for mut source in [check.source(), check.fault_source()].into_iter().flatten() {
            for _ in 0..20 {
                source.advance(random.i64(-10..20));
                let kind = random
                    .choice([LineMove::Into, LineMove::Over, LineMove::Out])
                    .unwrap();
                for _ in 0..2 {
                    let moment = source.moment();
                    let _ = (moment.snapshot(), moment.narrate(), moment.describe(false));
                    let _ = (moment.frames(), moment.variables(), moment.draw(&view));
                    source.branches(&source.at().path);
                    source
                        .lines()
                        .unwrap()
                        .move_by_line(kind, random.bool(), &[]);
                }
            }
        }
    }
}
