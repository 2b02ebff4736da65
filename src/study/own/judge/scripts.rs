//! Programs that only print, which are judged by the positions that they reach.

use super::answers::Differences;
use super::positions::Reached;
use super::queens::sized;
use super::{Judgement, Ruling, Trial, diagnosis, failure};
use crate::search::Event;
use crate::show::counted;
use crate::study::own::lab::{Awaited, Lab};
use crate::study::own::launch::Launch;
use crate::study::own::wire::{Cause, Failure};

/// Each has to be recorded, so they stop short of those for a function.
const SIZES: [usize; 3] = [4, 5, 6];

pub(super) fn span(least: usize, most: usize) -> String {
    match least == most {
        true => format!("n = {least}"),
        false => format!("n = {least} to {most}"),
    }
}

/// The file run as the main program. None if that does nothing that looks like a search.
pub(super) fn judge(lab: &Lab) -> Awaited<Option<Judgement>> {
    let setup = sized(SIZES[0]);
    let run = lab.run(Launch::FixedScript.order(&setup, true))?;
    let mut launch = if run.traced.read_input {
        Launch::Script
    } else {
        Launch::FixedScript
    };
    if run.traced.read_input {
        let is_short_of_input =
            run.failure().is_some() || Trial::record(lab, &launch, &setup)?.course.board.is_none();
        if is_short_of_input
            && Trial::record(lab, &launch, &setup)?.course.board.is_none()
            && Trial::record(lab, &Launch::ContestScript, &setup)?
                .course
                .board
                .is_some()
        {
            launch = Launch::ContestScript;
        }
    }
    let trial = Trial::record(lab, &launch, &setup)?;
    let is_search = trial.course.board.is_some() || trial.run.failure().is_some();
    is_search.then(|| judge_positions(lab, &launch)).transpose()
}

pub(super) fn judge_positions(lab: &Lab, launch: &Launch) -> Awaited<Judgement> {
    let sizes = if launch.is_fixed() {
        &SIZES[..1]
    } else {
        &SIZES
    };
    let mut passed: Vec<Reached> = Vec::new();
    for &n in sizes {
        let trial = Trial::record(lab, launch, &sized(n))?;
        let reached = Reached::in_trial(&trial);
        let is_whole = reached.as_ref().is_some_and(Reached::is_right);
        match trial.run.failure() {
            // A program may go on to ask whether to run again.
            Some(Failure {
                cause: Cause::Input,
                ..
            }) if is_whole => {}
            Some(failure) if failure::is_only_slow(failure, passed.len()) => break,
            Some(failure) => return judge_failure(lab, &trial, failure),
            None => {}
        }
        let Some(reached) = reached else {
            let why = format!(
                "Its queens could not be followed{}, and its output is not read.",
                trial.place()
            );
            return Ok(Judgement::unjudged(Some(launch), &why));
        };
        if !is_whole {
            return Ok(blame(&trial, &reached));
        }
        let has_own_size = reached.n != n;
        passed.push(reached);
        if has_own_size {
            break;
        }
    }
    let sizes = span(passed[0].n, passed[passed.len() - 1].n);
    let what = if passed.iter().all(Reached::is_complete) {
        "every solution"
    } else {
        "a solution"
    };
    let summary =
        format!("Right: its queens reach {what} for {sizes}. What it prints is not checked.");
    Ok(Judgement::new(Ruling::Right, Some(launch), summary))
}

fn judge_failure(lab: &Lab, trial: &Trial, failure: &Failure) -> Awaited<Judgement> {
    let Trial {
        launch,
        run,
        course,
        setup,
        ..
    } = trial;
    let unjudged = |why: &str| Ok(Judgement::unjudged(Some(launch), why));
    if failure.cause == Cause::Exception
        && run.traced.read_input
        && course.board.is_none()
        && !run.trace.calls.iter().any(|call| call.outer.is_some())
    {
        let mut judgement = failure::judge(trial, failure);
        judgement.verdict = Ruling::Unjudged;
        judgement.summary =
            "Not judged. It stops before its search, perhaps because it wants other input than n."
                .into();
        return Ok(judgement);
    }
    if !failure::is_only_slow(failure, 1) {
        return Ok(failure::judge(trial, failure));
    }
    let unrecorded = lab.run(launch.order(setup, false))?;
    let last_place = course
        .steps
        .iter()
        .rfind(|step| matches!(step.event, Event::Place(_)));
    let is_still_placing = last_place.is_some_and(|step| step.beat > run.trace.last_beat() / 2);
    let is_large = launch.is_fixed()
        && course
            .board
            .as_ref()
            .is_some_and(|board| board.n > SIZES[2] && is_still_placing);
    match unrecorded.failure() {
        Some(failure) if !(is_large && failure.cause.is_budget()) => {
            Ok(failure::judge(trial, failure))
        }
        _ => unjudged(&format!(
            "Its run{} is too long to record whole. Give it a smaller n.",
            trial.place()
        )),
    }
}

fn blame(trial: &Trial, reached: &Reached) -> Judgement {
    let differences = reached.differences(trial);
    let fault = diagnosis::first_wrong_step(trial, reached, false);
    let words = |differences: &Differences| match differences.is_empty() {
        true => "it reaches no solution".into(),
        false => differences.in_words(reached.expected.len(), "board"),
    };
    match fault.filter(|fault| reached.proves(trial, fault)) {
        Some(fault) => {
            let summary = format!("Wrong at n = {}: {}.", reached.n, words(&differences));
            Judgement {
                differences,
                ..Judgement::wrong(trial, summary, fault)
            }
        }
        None => {
            let seen = counted(reached.distinct.len() as u64, "solution");
            let why = format!(
                "At n = {} its queens were seen to reach {seen}, but it may work in a way that cannot be followed.",
                reached.n
            );
            Judgement::unjudged(Some(&trial.launch), &why)
        }
    }
}
