//! Questions about what a search does next. A setup and a seed always give the same round, so a
//! class that shares a link shares its questions.

use serde::{Deserialize, Serialize};

use crate::play::{Moment, Search, Source};
use crate::problems::queens;
use crate::search::{Event, Kind, Square, Until};
use crate::show::Light;

const ROUND_LENGTH: usize = 8;
/// How far into a search questions are looked for.
const HORIZON: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    /// Where does the next queen land?
    Landing,
    /// Which queen attacks this square?
    Attacker,
    /// Where does the search resume after this dead end?
    Resumption,
    /// For the other problems: what is chosen next?
    Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reply {
    Square(Square),
    Candidate(usize),
    Backtrack,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Question {
    pub topic: Topic,
    /// The step at which it is asked, and the one that answers it.
    pub step: u64,
    pub answer_step: u64,
    pub prompt: String,
    pub lights: Vec<Light>,
    /// Labelled replies, where the board alone cannot give them all.
    pub options: Vec<(String, Reply)>,
    #[serde(skip)]
    before: Search,
    #[serde(skip)]
    after: Search,
}

pub(crate) struct Marking {
    pub correct: bool,
    pub explanation: String,
    /// A step that shows why a reply is wrong.
    pub evidence: Option<Search>,
}

pub(crate) fn round(search: &Search, seed: u32) -> Vec<Question> {
    let sparse = pick(search, |step| scramble(seed, step).is_multiple_of(3));
    if sparse.len() < 3 {
        pick(search, |_| true)
    } else {
        sparse
    }
}

fn pick(search: &Search, wanted: impl Fn(u64) -> bool) -> Vec<Question> {
    let mut search = search.with(search.setup.start.clone());
    let mut round: Vec<Question> = Vec::new();
    while round.len() < ROUND_LENGTH && search.at().step() < HORIZON {
        let previous = round.last().map(|question| question.topic);
        let fresh = |question: &Question| {
            // Dead ends are the rarest, and the ones that learners need most.
            (question.topic == Topic::Resumption || wanted(question.step))
                && (question.topic == Topic::Choice || Some(question.topic) != previous)
        };
        if let Some(question) = Question::at(&search).filter(fresh) {
            search = question.after.clone();
            round.push(question);
        } else if search.walk.advance(1, Until::End) == 0 {
            break;
        }
    }
    round
}

/// SplitMix64's finaliser. It is written out because links depend on it never changing.
fn scramble(seed: u32, step: u64) -> u64 {
    let mut bits = (u64::from(seed) << 32 | step).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The search at its next step that is not of the `passed` kind.
fn next_but(search: &Search, passed: Kind) -> Option<Search> {
    let mut ahead = search.clone();
    ahead.find(|step| step.kind != passed)?;
    Some(ahead)
}

impl Question {
    /// What could be asked at this step.
    fn at(search: &Search) -> Option<Self> {
        let ask = |topic, after: Search, prompt: &str| Self {
            topic,
            step: search.at().step(),
            answer_step: after.at().step(),
            prompt: prompt.into(),
            lights: Vec::new(),
            options: Vec::new(),
            before: search.clone(),
            after,
        };
        let (problem, offered) = (search.walk.problem(), search.walk.offered());
        let turn = next_but(search, Kind::Conflict)?;
        let at_conflict = matches!(search.at().event, Event::Conflict(_));
        if search.setup.entry.id != queens::ENTRY.id {
            if at_conflict || offered.is_empty() || turn.at().event == Event::Solution {
                return None;
            }
            let option = |candidate| {
                (
                    problem.choice(candidate).to_string(),
                    Reply::Candidate(candidate),
                )
            };
            let mut question = ask(Topic::Choice, turn, "What does the search choose next?");
            question.options = offered.into_iter().map(option).collect();
            question
                .options
                .push(("Nothing: it backtracks".into(), Reply::Backtrack));
            return Some(question);
        }
        let stuck = !problem.solved() && offered.iter().all(|&col| problem.conflict(col).is_some());
        match (search.walk.upcoming()?, turn.at().event) {
            (Event::Backtrack(_), _) if stuck => {
                let prompt = "This row is a dead end. Which square does the search try next?";
                Some(ask(
                    Topic::Resumption,
                    next_but(search, Kind::Backtrack)?,
                    prompt,
                ))
            }
            (_, Event::Place(_)) if !at_conflict => {
                Some(ask(Topic::Landing, turn, "Where does the next queen land?"))
            }
            // With one queen on the board there is nothing to choose between.
            (Event::Conflict(col), _) if search.at().path.len() > 1 => {
                let square = Square::of(&problem.choice(col))?;
                let prompt = format!("The search tries {square} next. Which queen attacks it?");
                let mut question = ask(Topic::Attacker, next_but(search, Kind::Solution)?, &prompt);
                question.lights.push(Light::Square(square));
                Some(question)
            }
            _ => None,
        }
    }

    pub(crate) fn mark(&self, reply: &Reply) -> Marking {
        let (fault, evidence) = match (self.topic, reply) {
            (Topic::Attacker, Reply::Square(square)) => (self.fault_in_attacker(*square), None),
            (Topic::Resumption, Reply::Square(square)) => (self.fault_in_resumption(*square), None),
            _ => self.fault_in_choice(reply),
        };
        Marking {
            correct: fault.is_none(),
            explanation: fault.unwrap_or_else(|| self.after.narrate()),
            evidence,
        }
    }

    fn fault_in_attacker(&self, square: Square) -> Option<String> {
        let victim = Square::of(&self.after.choice()?)?;
        let queens = self.before.snapshot().queens?;
        if queens.get(square.row) != Some(&Some(square.col)) {
            return Some(format!(
                "No queen stands at {square}. {}",
                self.after.narrate()
            ));
        }
        let misses = format!(
            "The queen at {square} shares no line with it. {}",
            self.after.narrate()
        );
        square.line_to(victim).is_none().then_some(misses)
    }

    fn fault_in_resumption(&self, square: Square) -> Option<String> {
        let right = Square::of(&self.after.choice()?).filter(|right| *right != square)?;
        let lifted = match self.answer_step - self.step - 1 {
            1 => "The last queen comes off".into(),
            many => format!("{many} queens come off, as each row runs out of squares"),
        };
        let row = right.row;
        Some(format!(
            "{lifted}, and the loop of row {row} goes on from where it was, at {right}."
        ))
    }

    fn fault_in_choice(&self, reply: &Reply) -> (Option<String>, Option<Search>) {
        let problem = self.before.walk.problem();
        let meant = |&candidate: &usize| match reply {
            Reply::Square(square) => Square::of(&problem.choice(candidate)) == Some(*square),
            _ => *reply == Reply::Candidate(candidate),
        };
        let picked = self.before.walk.offered().into_iter().find(meant);
        let actual = self.after.narrate();
        let fault = match (picked, self.after.at().event, self.before.at().event) {
            (Some(picked), Event::Place(right), _) if picked == right => return (None, None),
            (_, Event::Backtrack(_), _) if *reply == Reply::Backtrack => return (None, None),
            (None, ..) if *reply == Reply::Backtrack => "There is still a choice to try here.",
            (None, ..) => "That is not one of the candidates at this point.",
            (Some(picked), ..) if problem.conflict(picked).is_some() => {
                let mut evidence = self.before.clone();
                evidence.walk.visit(picked);
                let why = evidence.walk.problem().narrate(Event::Conflict(picked));
                return (Some(why), Some(evidence));
            }
            (Some(picked), _, Event::Backtrack(tried)) if picked <= tried => {
                "That has been explored already, and the loop never goes back."
            }
            _ => "That is allowed, but candidates are tried in order and another comes first.",
        };
        (Some(format!("{fault} {actual}")), None)
    }
}
