//! Counting the cases that a program passes. Unless a test says otherwise, it must double a number.

use super::counting_queens;
use crate::check::exercise::{Case, CaseAnswer, Exercise, Parameters};
use crate::check::protocol::{
    Cause, EntryPoint, Failure, FunctionCall, NextRun, Returned, RunRequest, RunResult, Signature,
};
use crate::check::runs::Runs;
use crate::check::verdict::Verdict;
use crate::check::{Check, CheckRequest, Report};

const CASES: usize = 12;
/// The tag of a value that is a whole number.
const NUMBER: i32 = 2;
/// The events of a script that calls its function with value 0, which is the number 1.
const OWN_CALL: [i32; 8] = [1, 1, 0, 1, 3, 1, 1, 0];
/// The whole text of the exercise's `accepts`, by which its runs are known.
const ACCEPTS: &str = "accepts";

/// What one call does.
enum Outcome {
    Returns(i32),
    /// It returns, having used half of its budget of work.
    Struggles(i32),
    /// The tracer stops it, and keeps the answers of the calls before.
    Fails(Cause),
    /// The whole run is ended, and its answers are lost.
    IsKilled(Cause),
    Exits,
}
use Outcome::{Exits, Fails, IsKilled, Returns, Struggles};

/// A function, given its arguments and the number of calls before this one in its run.
type Function<'a> = &'a dyn Fn(&[i32], usize) -> Outcome;

fn doubling() -> Exercise {
    let case = |n: usize| Case {
        arguments: vec![n.to_string()],
        answer: CaseAnswer::One((2 * n).to_string()),
        effort: n as f64 / 100_000.0,
    };
    Exercise {
        title: "Doubling".into(),
        names: vec!["double".into()],
        parameters: Parameters::size(),
        cases: (1..=CASES).map(case).collect(),
        work_budget: 8e6,
        ..Exercise::default()
    }
}

fn method(name: &str) -> Signature {
    Signature {
        name: name.into(),
        owner: Some("Solution".into()),
        required: 1,
        ..Signature::default()
    }
}

/// The result of a run, and its values.
fn run(signature: &Signature, function: Function, request: &RunRequest) -> (RunResult, Vec<i32>) {
    let mut result = RunResult {
        functions: vec![signature.clone()],
        texts: vec![signature.name.clone(), "n".into()],
        ..RunResult::default()
    };
    let mut values = vec![NUMBER, 1];
    let EntryPoint::Function { calls, .. } = &request.entry else {
        return (result, values);
    };
    let failure = |cause| Failure {
        cause,
        line: None,
        message: String::new(),
    };
    for (earlier, call) in calls.iter().enumerate() {
        let arguments = arguments_of(call);
        let (number, effort) = match function(&arguments, earlier) {
            Returns(number) => (number, 0.0),
            Struggles(number) => (number, 0.5),
            Fails(cause) => {
                result.failure = Some(failure(cause));
                break;
            }
            IsKilled(cause) => {
                result.failure = Some(failure(cause));
                result.returns.clear();
                break;
            }
            Exits => break,
        };
        let index = values.len() / 2;
        values.extend([NUMBER, number, NUMBER, arguments[0]]);
        result.returns.push(Returned {
            result: index,
            arguments: vec![index + 1],
            effort,
            ..Returned::default()
        });
    }
    (result, values)
}

fn arguments_of(call: &FunctionCall) -> Vec<i32> {
    let numbers = call.arguments.trim_matches(['[', ']']).split(", ");
    numbers.map(|number| number.parse().unwrap()).collect()
}

/// Takes an even answer. An answer below zero makes it fail.
fn accepts(arguments: &[i32], _earlier: usize) -> Outcome {
    match arguments[0] {
        ..0 => Fails(Cause::Exception),
        answer => Returns(i32::from(answer % 2 == 0)),
    }
}

fn checked(
    request: CheckRequest,
    signature: &Signature,
    function: Function,
) -> (Report, Vec<NextRun>) {
    let (mut check, mut made) = (Check::new(request).unwrap(), Vec::new());
    while let Some(next) = check.request() {
        let (result, values) = match next.program.source == ACCEPTS {
            true => run(&method("accepts"), &accepts, &next.request),
            false => run(signature, function, &next.request),
        };
        let is_script = next.request.entry == EntryPoint::Script;
        check.take(result, if is_script { &OWN_CALL } else { &[] }, values);
        made.push(next);
    }
    (check.report().unwrap(), made)
}

fn request_for(exercise: Exercise) -> CheckRequest {
    CheckRequest {
        language: "python".into(),
        exercises: vec![exercise],
        scores: true,
        ..CheckRequest::default()
    }
}

fn scored(exercise: Exercise, function: Function) -> (Report, Vec<NextRun>) {
    let signature = method(exercise.function());
    checked(request_for(exercise), &signature, function)
}

/// For a program that is right except where `fault` says what it does with a number.
fn marks(fault: impl Fn(i32) -> Option<Outcome>) -> (Verdict, usize) {
    let function = |arguments: &[i32], _| fault(arguments[0]).unwrap_or(Returns(2 * arguments[0]));
    let (report, _) = scored(doubling(), &function);
    (report.verdict, report.passed.unwrap())
}

#[test]
fn a_right_program_passes_every_case_and_a_wrong_answer_costs_one() {
    assert_eq!(marks(|_| None), (Verdict::Right, CASES));
    let wrong = |n| [1, 5, 12].contains(&n).then_some(Returns(0));
    assert_eq!(marks(wrong), (Verdict::Wrong, CASES - 3));
}

#[test]
fn a_case_that_fails_or_exits_does_not_hide_the_later_ones() {
    for cause in [Cause::Exception, Cause::Depth, Cause::Work, Cause::Output] {
        let fails = |n| [2, 3, 9].contains(&n).then_some(Fails(cause));
        assert_eq!(marks(fails), (Verdict::Wrong, CASES - 3), "{cause:?}");
    }
    let exits = |n| (n == 4).then_some(Exits);
    assert_eq!(marks(exits), (Verdict::Wrong, CASES - 1));
}

#[test]
fn a_run_that_loses_its_answers_costs_only_the_case_at_fault() {
    for cause in [Cause::Time, Cause::Memory, Cause::Unsupported] {
        let (_, passed) = marks(|n| (n == 10).then_some(IsKilled(cause)));
        assert_eq!(passed, CASES - 1, "{cause:?}");
    }
}

#[test]
fn after_three_timeouts_the_rest_do_not_pass() {
    // The first is the run of all the cases, and the others are those of 3 and 5 alone.
    let (_, passed) = marks(|n| [3, 5].contains(&n).then_some(IsKilled(Cause::Time)));
    assert_eq!(passed, 3);
}

#[test]
fn a_program_that_is_wrong_only_on_a_later_call_does_not_get_full_marks() {
    let function = |arguments: &[i32], earlier| match earlier {
        5.. => Fails(Cause::Work),
        _ => Returns(2 * arguments[0]),
    };
    let (report, _) = scored(doubling(), &function);
    // The sixth call of each run fails: those for 6 and for 12.
    assert_eq!((report.verdict, report.passed), (Verdict::Wrong, Some(10)));
}

#[test]
fn after_three_overruns_a_case_gets_forty_times_the_solutions_work() {
    for (budget, last) in [(8e6, 38_400_000), (1e8, 480_000_000)] {
        let mut exercise = doubling();
        exercise.work_budget = budget;
        exercise.cases[CASES - 1].effort = 0.12;
        let (report, made) = scored(exercise, &|_, _| Fails(Cause::Work));
        let limits: Vec<usize> = made.iter().filter_map(|it| it.request.most_work).collect();
        assert_eq!(report.passed, Some(0));
        assert_eq!((limits.len(), limits.last()), (CASES - 3, Some(&last)));
    }
}

#[test]
fn a_queens_method_does_not_pass_the_case_that_it_is_too_slow_for() {
    let function = |arguments: &[i32], _| match arguments[0] {
        1 => Returns(1),
        4 => Returns(2),
        5 => Struggles(10),
        _ => Fails(Cause::Work),
    };
    let (report, _) = scored(counting_queens(), &function);
    assert_eq!((report.verdict, report.passed), (Verdict::Right, Some(3)));
}

#[test]
fn accepts_decides_what_passes_and_is_run_again_only_after_it_fails() {
    let exercise = Exercise {
        accepts: vec![Runs::new(ACCEPTS, "python")],
        ..doubling()
    };
    let function = |arguments: &[i32], _| match arguments[0] {
        7 => Returns(-2),
        n => Returns(n),
    };
    let (report, made) = scored(exercise, &function);
    assert_eq!((report.verdict, report.passed), (Verdict::Wrong, Some(6)));
    // Its survey, the judge's run on the first case, and one on each side of the seventh.
    let runs_of_accepts = made.iter().filter(|it| it.program.source == ACCEPTS);
    assert_eq!(runs_of_accepts.count(), 4);
}

#[test]
fn a_returned_copy_passes_where_the_judge_allows_it() {
    let function = |arguments: &[i32], _| match arguments[0] {
        5 => Returns(0),
        n => Returns(2 * n),
    };
    for (is_used, passed) in [(true, CASES - 1), (false, 0)] {
        let mut exercise = doubling();
        exercise.form.changes = Some(0);
        let signature = Signature {
            is_used,
            ..method("double")
        };
        let (report, _) = checked(request_for(exercise), &signature, &function);
        assert_eq!(report.passed, Some(passed));
    }
}

#[test]
fn a_function_that_exits_on_the_users_input_is_said_to_stop() {
    let request = CheckRequest {
        input: Some("n = 50".into()),
        ..request_for(doubling())
    };
    let function = |arguments: &[i32], _| match arguments[0] {
        50 => Exits,
        n => Returns(2 * n),
    };
    let (report, _) = checked(request, &method("double"), &function);
    let remark = "On this input it stops. It exits before it returns an answer.";
    assert_eq!(report.remark.as_deref(), Some(remark));
}
