//! The six other problems, which are judged by their answers on small inputs.

use super::answers::{Differences, Form};
use super::cases::{TASKS, Task, answers_of};
use super::{Fault, FaultKind, Judgement, Ruling, Trial, entry, failure};
use crate::problems::{Entry, Setup};
use crate::search::Answer;
use crate::show::counted;
use crate::study::own::lab::{Awaited, Lab, Run};
use crate::study::own::launch::Launch;
use crate::study::own::trace::Value;
use crate::study::own::wire::Signature;

const SHOWN_LETTERS: usize = 60;

/// What is wrong with a result: in a few words, in a sentence, and answer by answer.
struct Flaw {
    summary: String,
    message: String,
    differences: Differences,
}

pub(super) fn judge(
    lab: &Lab,
    functions: &[Signature],
    entry: &'static Entry,
) -> Awaited<Judgement> {
    let usual = TASKS
        .iter()
        .find(|task| task.problem == entry.id)
        .unwrap_or(&TASKS[0]);
    let unnamed = || Some((*entry::likely(functions, usual.parameters).first()?, usual));
    let Some((function, task)) = entry::known(functions, Some(entry)).or_else(unnamed) else {
        return Ok(Judgement::unjudged(
            None,
            &format!("It has no function such as `{}` to call.", usual.name),
        ));
    };
    let launch = Launch::Function(function.clone());
    let setups = task.setups();
    for (passed, setup) in setups.iter().enumerate() {
        let run = lab.run(launch.order(setup, false))?;
        if let Some(failure) = run.failure() {
            if task.problem == "sudoku" && failure::is_only_slow(failure, passed) {
                return Ok(Judgement::unjudged(
                    Some(&launch),
                    "It solves the easier Sudokus, but is too slow for the others.",
                ));
            }
            return Ok(failure::judge(
                &Trial::record(lab, &launch, setup)?,
                failure,
            ));
        }
        if let Some(flaw) = flaw(task, setup, &run) {
            return blame(&Trial::record(lab, &launch, setup)?, function, flaw, passed);
        }
    }
    let inputs = counted(setups.len() as u64, "small input");
    Ok(Judgement::new(
        Ruling::Right,
        Some(&launch),
        format!("Right on all {inputs}."),
    ))
}

fn blame(trial: &Trial, function: &Signature, flaw: Flaw, passed: usize) -> Awaited<Judgement> {
    let Trial {
        launch,
        run,
        course,
        ..
    } = trial;
    // Outside LeetCode's form, a function with such a name may print, or return something else.
    let is_leetcode = entry::is_leetcode_method(function) || !function.is_used;
    let has_printed = !run.trace.prints.is_empty();
    if !is_leetcode
        && passed == 0
        && flaw.differences.missing.total == 0
        && (has_printed || flaw.differences.extra.total > 0)
    {
        let why = format!(
            "`{}` does not return its answers as LeetCode asks, or keeps those of an earlier call.",
            function.name
        );
        return Ok(Judgement::unjudged(Some(launch), &why));
    }
    let fault = Fault::at_end(FaultKind::Answer, run, course, flaw.message);
    Ok(Judgement {
        differences: flaw.differences,
        ..Judgement::wrong(
            trial,
            format!("Wrong{}: {}.", trial.place(), flaw.summary),
            fault,
        )
    })
}

fn flaw(task: &Task, setup: &Setup, run: &Run) -> Option<Flaw> {
    let expected = answers_of(setup);
    match task.problem {
        "word-search" => flaw_in_truth(run.result(), !expected.is_empty()),
        "sudoku" => flaw_in_grid(run, expected.first()?),
        problem => flaw_in_list(run.result(), &expected, problem != "permutations"),
    }
}

fn plain(summary: impl Into<String>, message: String) -> Option<Flaw> {
    let differences = Differences::default();
    Some(Flaw {
        summary: summary.into(),
        message,
        differences,
    })
}

fn flaw_in_truth(result: Value, is_there: bool) -> Option<Flaw> {
    // A function that runs off its end says no.
    let truth = result
        .boolean()
        .or(result.number().map(|number| number != 0));
    if truth.or(result.is_nothing().then_some(false)) == Some(is_there) {
        return None;
    }
    let summary = if is_there {
        "it misses the word"
    } else {
        "it finds a word that is not there"
    };
    let truth = if is_there { "is" } else { "is not" };
    let shown = result.shown(SHOWN_LETTERS);
    plain(
        summary,
        format!(
            "It returns `{shown}`, but the word {truth} on a path of neighbouring cells that uses none twice."
        ),
    )
}

/// LeetCode wants the grid filled in place. One that is returned will do too.
fn flaw_in_grid(run: &Run, solved: &Answer) -> Option<Flaw> {
    let Answer::Text(solved) = solved else {
        return None;
    };
    let cells = |grid: Value| -> Vec<String> {
        let cells = grid.members().flat_map(Value::members);
        cells
            .map(|cell| {
                cell.string()
                    .map_or_else(|| cell.shown(SHOWN_LETTERS), str::to_owned)
            })
            .collect()
    };
    let given = run
        .traced
        .arguments
        .first()
        .map(|&grid| cells(run.trace.values.get(grid)));
    let given = given.unwrap_or_default();
    if given.concat() == *solved || cells(run.result()).concat() == *solved {
        return None;
    }
    let cell = |at: usize| given.get(at).map_or("", String::as_str);
    let at = (0..solved.len())
        .find(|&at| cell(at) != &solved[at..=at])
        .unwrap_or(0);
    let (square, digit) = (format!("({},{})", at / 9, at % 9), &solved[at..=at]);
    match cell(at) {
        "." => plain(
            "it leaves cells empty",
            format!("When it returns, {square} is still empty. It should hold {digit}."),
        ),
        other => plain(
            "its grid is not the solution",
            format!("When it returns, {square} holds `{other}`. It should hold {digit}."),
        ),
    }
}

fn flaw_in_list(result: Value, expected: &[Answer], is_unordered: bool) -> Option<Flaw> {
    let listed = |mut members: Vec<String>| {
        if is_unordered {
            members = members
                .into_iter()
                .fold(Vec::new(), |mut sorted: Vec<String>, member| {
                    let at = sorted
                        .partition_point(|other| (other.len(), other) < (member.len(), &member));
                    sorted.insert(at, member);
                    sorted
                });
        }
        Form::Text(format!("[{}]", members.join(", ")))
    };
    let right = |answer: &Answer| match answer {
        Answer::Items(items) => listed(items.iter().map(ToString::to_string).collect()),
        Answer::Text(text) => Form::Text(format!("\"{text}\"")),
        _ => Form::Text(String::new()),
    };
    let given = |answer: Value| match answer.is_container()
        && matches!(expected.first(), Some(Answer::Items(_)) | None)
    {
        true => listed(
            answer
                .members()
                .take(SHOWN_LETTERS)
                .map(|item| item.shown(SHOWN_LETTERS))
                .collect(),
        ),
        false => Form::Text(answer.shown(SHOWN_LETTERS)),
    };
    let shown = result.shown(SHOWN_LETTERS);
    if !result.is_container() {
        return plain(
            "it returns no list",
            format!("It returns `{shown}`, and should return a list of every answer."),
        );
    }
    let given: Vec<Form> = result.members().map(given).collect();
    let differences = Differences::between(&given, &expected.iter().map(right).collect::<Vec<_>>());
    let is_one_list = given.len() > 1 && given.iter().all(|answer| *answer == given[0])
        || differences.extra.texts == ["[]"];
    let advice = match is_one_list
        && differences.missing.total > 0
        && result.members().all(Value::is_container)
    {
        true => " If it stores the list that it goes on changing, store a copy.",
        false => "",
    };
    (!differences.is_empty()).then(|| Flaw {
        summary: differences.in_words(expected.len(), "answer"),
        message: format!("It returns `{shown}`.{advice}"),
        differences,
    })
}
