//! A problem to be judged on: a function's name or a script's input, cases, and their right answers.
//!
//! `common/exercise/` makes one from its file, by running the file's solution.

mod answer;
mod differences;
mod facts;
mod input;
mod setup;

use serde::Deserialize;

use super::protocol::ProgramText;
use super::runs::Runs;
use crate::problems::{Entry, PROBLEMS};
pub(crate) use answer::{AnswerForm, CaseAnswer, Given};
pub(crate) use differences::{Answers, Differences};
pub(crate) use facts::{RunFacts, SolutionRun};
pub(crate) use input::Parameters;
pub(crate) use setup::setup_of;

/// A right program is expected to need no more than this many times the solution's work.
const WORK_MARGIN: f64 = 40.0;

/// The arguments of one call, each as JSON. A script has one, which is the text of its input.
pub(crate) type Arguments = Vec<String>;

#[derive(Default, Deserialize)]
#[cfg_attr(
    feature = "web",
    derive(tsify::Tsify),
    tsify(rename = "ExerciseCore", missing_as_null)
)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Exercise {
    pub id: String,
    /// Exercises with one title are forms of one problem, and a program may answer any of them.
    pub title: String,
    /// The id of the problem in Watch whose fields show a case.
    pub problem: Option<String>,
    /// What its function may be called, the usual name first. With none, programs are scripts.
    pub names: Vec<String>,
    pub parameters: Parameters,
    pub form: AnswerForm,
    /// In the order in which they are tried.
    pub cases: Vec<Case>,
    /// What each case's effort is a share of. It depends on the solution's language.
    pub work_budget: f64,
    /// The case to replay if nothing is wrong.
    pub example: usize,
    /// Each of these two is the same code in one language or several. A students' link has no solution.
    #[cfg_attr(feature = "web", tsify(type = "ProgramText[]"))]
    pub solutions: Vec<Runs>,
    #[cfg_attr(feature = "web", tsify(type = "ProgramText[]"))]
    pub accepts: Vec<Runs>,
    pub benchmark: Option<Benchmark>,
    /// Whether a learner may see the change that mends their program.
    pub shows_change: bool,
    /// Whether it is the user's own file or link, whose function name and cases a program must meet exactly.
    #[serde(skip)]
    pub is_assignment: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Case {
    #[cfg_attr(feature = "web", tsify(type = "string[]"))]
    pub arguments: Arguments,
    pub answer: CaseAnswer,
    /// The share of the budget of work that the solution uses.
    pub effort: f64,
}

/// How many recursive calls the solution makes on one of the cases.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Benchmark {
    pub case: usize,
    pub calls: usize,
}

impl Exercise {
    pub(crate) fn entry(&self) -> Option<&'static Entry> {
        let mut entries = PROBLEMS.iter().copied();
        entries.find(|entry| self.problem.as_deref() == Some(entry.id))
    }

    /// The id that a report gives it.
    pub(crate) fn problem_id(&self) -> &str {
        self.problem.as_ref().unwrap_or(&self.id)
    }

    pub(crate) fn is_script(&self) -> bool {
        self.names.is_empty()
    }

    pub(crate) fn function(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    /// Case and underscores make no difference, so that each language can have its own style.
    pub(crate) fn is_named(&self, function: &str) -> bool {
        let plain = |name: &str| name.replace('_', "").to_ascii_lowercase();
        let function = plain(function);
        self.names.iter().any(|name| plain(name) == function)
    }

    /// How a sentence speaks of its solution.
    pub(crate) fn solver(&self) -> &'static str {
        match self.is_assignment {
            true => "the exercise's solution",
            false => "our solution",
        }
    }

    pub(crate) fn example(&self) -> Arguments {
        let case = self.cases.get(self.example);
        case.map(|case| case.arguments.clone()).unwrap_or_default()
    }

    /// The work that a right program should need at most on a case, going by the solution's.
    pub(crate) fn expected_work(&self, case: &Case) -> usize {
        (case.effort * self.work_budget * WORK_MARGIN) as usize
    }

    /// These show what kinds of argument it takes.
    fn first_arguments(&self) -> &[String] {
        self.cases.first().map_or(&[], |case| &case.arguments)
    }

    /// Whether a case's answer is one value, and not a list of many.
    pub(crate) fn has_one_answer(&self) -> bool {
        let is_one = |case: &Case| matches!(case.answer, CaseAnswer::One(_));
        self.cases.iter().all(is_one)
    }

    /// Whether these are arguments of the kind that its cases have.
    pub(crate) fn takes(&self, arguments: &[String]) -> bool {
        // A grid that is filled in place must also mark its empty cells as ours do.
        let has_our_symbols = |at: usize| {
            let ours = self.first_arguments().get(at).zip(arguments.get(at));
            ours.is_some_and(|(ours, theirs)| theirs.chars().all(|symbol| ours.contains(symbol)))
        };
        self.parameters.take(arguments) && self.form.changes.is_none_or(has_our_symbols)
    }
}

/// Of the same code in several languages, the one that is quickest to run beside a learner's program:
/// Python takes long to start, unless it is running already.
pub(crate) fn nearest<'a>(versions: &'a [Runs], learner: &ProgramText) -> Option<&'a Runs> {
    let is_near = |runs: &&Runs| runs.program.is_python() == learner.is_python();
    versions.iter().find(is_near).or(versions.first())
}
