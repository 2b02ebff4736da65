//! N-Queens functions, which are judged by what they return if that is their answer.

use super::answers::{Differences, Form};
use super::positions::Reached;
use super::{
    Fault, FaultKind, Judgement, Ruling, Trial, boards, diagnosis, entry, failure, scripts,
};
use crate::problems::Setup;
use crate::show::counted;
use crate::study::own::lab::{Awaited, Lab};
use crate::study::own::launch::Launch;
use crate::study::own::trace::Value;
use crate::study::own::wire::Signature;

/// A fault is easier to see on a real board, so the trivial sizes come last.
const SIZES: [usize; 8] = [4, 5, 6, 7, 8, 1, 2, 3];
const MAX_TRIED_FUNCTIONS: usize = 3;
const SHOWN_LETTERS: usize = 60;

/// What a function answers with.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Boards,
    Count,
    FirstBoard,
}

pub(super) fn sized(n: usize) -> Setup {
    Setup::queens(n).expect("a judged size is a valid one")
}

/// A function with LeetCode's name.
pub(super) fn judge_known(lab: &Lab, function: &Signature) -> Awaited<Judgement> {
    let judgement = judge_function(lab, function, true)?;
    let kind = judgement.fault.as_ref().map(|fault| fault.kind);
    let is_fault_in_search = matches!(
        kind,
        Some(FaultKind::Attacked | FaultKind::NotUndone | FaultKind::Missed)
    );
    let gives_wrong_boards =
        judgement.differences.missing.total > 0 && judgement.differences.extra.texts.is_empty();
    if judgement.verdict == Ruling::Right
        || !function.is_used
        || is_fault_in_search
        || gives_wrong_boards
    {
        return Ok(judgement);
    }
    // It may work only as its script calls it: with a global n, or once.
    let script = scripts::judge(lab)?;
    let is_excused = |script: &Judgement| {
        script.verdict == Ruling::Right
            || kind != Some(FaultKind::Answer) && script.verdict == Ruling::Unjudged
    };
    let relies_on_script = !entry::is_leetcode_method(function)
        || kind != Some(FaultKind::Exception) && judgement.differences.missing.total == 0;
    Ok(script
        .filter(|script| relies_on_script && is_excused(script))
        .unwrap_or(judgement))
}

/// A script, or else a function that takes n.
pub(super) fn judge_unknown(lab: &Lab, functions: &[Signature]) -> Awaited<Judgement> {
    let script = scripts::judge(lab)?;
    let script = match script {
        Some(judgement) if judgement.verdict != Ruling::Unjudged => return Ok(judgement),
        other => other,
    };
    let mut likely = entry::likely(functions, 1);
    likely.truncate(MAX_TRIED_FUNCTIONS);
    likely.extend(
        entry::likely(functions, 0)
            .first()
            .filter(|function| !function.is_used),
    );
    let mut unsure = None;
    for function in likely {
        let judgement = judge_function(lab, function, false)?;
        let is_search = |(setup, _): &(Setup, _)| {
            let trial = Trial::record(lab, &Launch::Function(function.clone()), setup);
            trial.is_ok_and(|trial| trial.course.board.is_some())
        };
        let is_entry = script.is_none() && !function.is_used && lab.code.speaks_of_queens();
        let is_apt = function.name.to_ascii_lowercase().contains("queen");
        match judgement.verdict {
            Ruling::Right => return Ok(judgement),
            Ruling::Wrong
                if is_entry && (is_apt || judgement.faulty_run.as_ref().is_some_and(is_search)) =>
            {
                return Ok(judgement);
            }
            Ruling::Unjudged if is_entry => drop(unsure.get_or_insert(judgement)),
            _ => {}
        }
    }
    let why = "No search for queens was found. To see the calls of another function, write a call such as `fib(5)`.";
    Ok(script
        .or(unsure)
        .unwrap_or_else(|| Judgement::unjudged(Some(&Launch::FixedScript), why)))
}

fn judge_function(lab: &Lab, function: &Signature, is_known: bool) -> Awaited<Judgement> {
    let launch = Launch::Function(function.clone());
    if launch.is_fixed() {
        return scripts::judge_positions(lab, &launch);
    }
    let first = lab.run(launch.order(&sized(SIZES[0]), false))?;
    let is_leetcode = is_known && (entry::is_leetcode_method(function) || !function.is_used);
    let is_silent = first.trace.prints.is_empty();
    let counts = function.name.to_ascii_lowercase().starts_with("total");
    let result = first.result();
    let goal = match result.members().next() {
        _ if boards::is_solution(result, SIZES[0]) => Goal::FirstBoard,
        _ if result.number() == Some(2) => Goal::Count,
        _ if is_known && counts && (is_leetcode && is_silent || result.number().is_some()) => {
            Goal::Count
        }
        _ if is_leetcode && is_silent && result.boolean().is_none() => Goal::Boards,
        None if is_known && result.is_container() => Goal::Boards,
        Some(_)
            if boards::all(result, SIZES[0])
                .iter()
                .all(|form| matches!(form, Form::Board(_)))
                && result.length() != SIZES[0] =>
        {
            Goal::Boards
        }
        Some(board) if is_known && boards::is_leetcode_form(board) && board.length() > 0 => {
            Goal::Boards
        }
        _ => return scripts::judge_positions(lab, &launch),
    };
    let terms = Terms {
        goal,
        is_leetcode,
        wants_strings: is_known && entry::is_leetcode_method(function),
        may_stop_early: !is_known,
    };
    judge_results(lab, &launch, terms)
}

/// What a function is held to.
#[derive(Clone, Copy)]
struct Terms {
    goal: Goal,
    /// LeetCode's problem starts from n = 1. Other programs often refuse the sizes below 4.
    is_leetcode: bool,
    wants_strings: bool,
    may_stop_early: bool,
}

fn judge_results(lab: &Lab, launch: &Launch, mut terms: Terms) -> Awaited<Judgement> {
    let first = lab.run(launch.order(&sized(SIZES[0]), false))?;
    if terms.may_stop_early && terms.goal == Goal::Boards && first.result().length() == 1 {
        terms.goal = Goal::FirstBoard;
    }
    let sizes = SIZES
        .into_iter()
        .filter(|&n| n >= 4 || terms.is_leetcode && terms.goal != Goal::FirstBoard);
    let mut passed: Vec<usize> = Vec::new();
    let mut too_slow = None;
    for n in sizes {
        if too_slow.is_some_and(|slow| n > slow) {
            continue;
        }
        let (setup, run) = (sized(n), lab.run(launch.order(&sized(n), false))?);
        match run.failure() {
            Some(failure) if n >= 4 && failure::is_only_slow(failure, passed.len()) => {
                too_slow = Some(n)
            }
            Some(failure) => return failure::record_and_judge(lab, launch, &setup, failure),
            None => match flaw(run.result(), &setup, n, terms) {
                Some(flaw) => {
                    return Ok(blame(&Trial::record(lab, launch, &setup)?, n, flaw, terms));
                }
                None => passed.push(n),
            },
        }
    }
    let (least, most) = (
        passed.iter().min().unwrap_or(&4),
        passed.iter().max().unwrap_or(&4),
    );
    let what = match terms.goal {
        Goal::Boards => "every board",
        Goal::Count => "the number of solutions",
        Goal::FirstBoard => "a solution",
    };
    let slow = too_slow.map(|n| format!(" At n = {n} it is too slow to check."));
    let summary = format!(
        "Right: it returns {what} for {}.{}",
        scripts::span(*least, *most),
        slow.unwrap_or_default()
    );
    Ok(Judgement::new(Ruling::Right, Some(launch), summary))
}

/// What is wrong with a result: in a few words, and board by board.
struct Flaw {
    summary: String,
    differences: Differences,
}

fn flaw(result: Value, setup: &Setup, n: usize, terms: Terms) -> Option<Flaw> {
    let expected = boards::solutions(setup);
    let shown = result.shown(SHOWN_LETTERS);
    let mut differences = Differences::default();
    let summary = match terms.goal {
        Goal::Count if result.number() == Some(expected.len() as i32) => return None,
        Goal::Count => format!("it returns `{shown}`, and the count is {}", expected.len()),
        Goal::FirstBoard if boards::first(result, n).is_some() => return None,
        Goal::FirstBoard => format!("it returns `{shown}`, which is no solution"),
        Goal::Boards if !result.is_container() && (expected.is_empty() && !terms.wants_strings) => {
            return None;
        }
        Goal::Boards if !result.is_container() => {
            format!("it returns `{shown}`, and not a list of boards")
        }
        Goal::Boards => {
            differences = Differences::between(&boards::all(result, n), &expected);
            let is_unjoined = |board: Value| {
                board
                    .members()
                    .flat_map(Value::members)
                    .any(|cell| cell.string().is_some())
            };
            match differences.is_empty() {
                false => differences.in_words(expected.len(), "board"),
                true if terms.wants_strings && result.members().any(is_unjoined) => {
                    "each row is a list, and LeetCode asks for one string".into()
                }
                true => return None,
            }
        }
    };
    Some(Flaw {
        summary,
        differences,
    })
}

fn blame(
    trial: &Trial,
    n: usize,
    Flaw {
        summary,
        differences,
    }: Flaw,
    terms: Terms,
) -> Judgement {
    let reached = Reached::in_trial(trial).filter(|reached| reached.n == n);
    let in_search = reached.as_ref().and_then(|reached| {
        diagnosis::first_wrong_step(trial, reached, differences.extra.total > 0)
    });
    let is_plain = terms.is_leetcode
        || differences.extra.boards.len() + differences.repeated.total > 0
        || !terms.may_stop_early;
    let is_evident = |fault: &Fault| {
        reached
            .as_ref()
            .is_some_and(|reached| reached.proves(trial, fault))
    };
    if !is_plain
        && !in_search.as_ref().is_some_and(is_evident)
        && trial.run.result().length() + usize::from(terms.goal == Goal::Count) > 0
    {
        return Judgement::unjudged(
            Some(&trial.launch),
            &format!("At n = {n}, {summary}. It may be meant to leave some out."),
        );
    }
    let fault = in_search.unwrap_or_else(|| spoiled(trial, n, reached.as_ref(), &differences));
    Judgement {
        differences,
        ..Judgement::wrong(trial, format!("Wrong at n = {n}: {summary}."), fault)
    }
}

/// The fault of a program whose search is sound, as far as can be seen.
fn spoiled(trial: &Trial, n: usize, reached: Option<&Reached>, differences: &Differences) -> Fault {
    let Trial { run, course, .. } = trial;
    let shown = run.result().shown(SHOWN_LETTERS);
    let at_end = |message| Fault::at_end(FaultKind::Answer, run, course, message);
    let (Some(reached), Some(&step)) = (reached, reached.and_then(|reached| reached.legal.first()))
    else {
        return at_end(match &course.board {
            Some(board) if board.n != n => {
                format!("It is given n = {n}, but fills a board of {}×{0}.", board.n)
            }
            Some(_) => format!("It returns `{shown}`."),
            None => format!("It returns `{shown}`, and no queen was seen on a board."),
        });
    };
    let line = run.trace.line(course.steps[step].beat);
    let found = counted(reached.distinct.len() as u64, "solution");
    let extra = &differences.extra;
    let are_alike = extra.boards.windows(2).all(|pair| pair[0] == pair[1])
        && extra.texts.windows(2).all(|pair| pair[0] == pair[1]);
    let is_one_board =
        run.result().length() == reached.legal.len() && differences.missing.total > 0 && are_alike;
    let message = match (is_one_board, differences.repeated.total) {
        (true, _) => format!(
            "Line {line} stores the board itself, and not a copy. The search goes on changing it, so all its answers end up alike."
        ),
        (_, 1..) if reached.legal.len() > reached.distinct.len() => {
            "It reaches the same board by placing the same queens in another order.".into()
        }
        _ if differences.extra.total + differences.repeated.total > 0 => format!(
            "The search is sound and reaches {found}, but line {line} does not store them as they stand."
        ),
        _ => {
            return at_end(format!(
                "The search is sound and reaches {found}, but the function returns `{shown}`."
            ));
        }
    };
    Fault::at_step(FaultKind::Answer, run, course, step, message)
}
