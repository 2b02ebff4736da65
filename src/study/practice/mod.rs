//! Questions about what a search does next. A setup and a seed always give the same round, so a
//! class that shares a link shares its questions.

mod answers;
mod card;
mod marking;
mod pick;
mod question;
#[cfg(test)]
mod tests;
mod wording;

use serde::{Deserialize, Serialize};

use crate::play::{Moment, Search};
use crate::read::Error;
use crate::search::Square;
use crate::show::{Light, Scene, View};
pub(crate) use card::Card;
use question::Question;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reply {
    Square(Square),
    Candidate(usize),
    Backtrack,
}

impl Reply {
    fn square(&self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(*square),
            _ => None,
        }
    }
}

/// Which of a question's pictures is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Face {
    Question,
    /// The step that answers it, with the right squares lit.
    Key,
    /// That step with a wrong reply lit, or else the step that refuses the reply.
    Marked,
}

/// The questions of one setup and seed, with the replies given so far.
pub(crate) struct Round {
    questions: Vec<Question>,
    replies: Vec<Option<Reply>>,
}

impl Round {
    pub(crate) fn new(search: &Search, seed: u32) -> Self {
        let questions = pick::questions(search, seed);
        let replies = vec![None; questions.len()];
        Self { questions, replies }
    }

    /// Takes the replies that a link holds. If any is damaged, it takes none.
    pub(crate) fn restore(&mut self, text: &str) -> Result<(), Error> {
        self.replies = answers::read(text, &self.questions)?;
        Ok(())
    }

    /// The replies as a link holds them.
    pub(crate) fn written(&self) -> String {
        answers::write(&self.replies)
    }

    /// False if the reply is no answer to the question, or the question already has one.
    pub(crate) fn answer(&mut self, index: usize, reply: Reply) -> bool {
        let is_open = self.replies.get(index) == Some(&None);
        let counts = is_open && self.questions[index].replies().contains(&reply);
        if counts {
            self.replies[index] = Some(reply);
        }
        counts
    }

    pub(crate) fn cards(&self) -> Vec<Card> {
        let asked = self.questions.iter().zip(&self.replies);
        asked
            .map(|(question, &reply)| Card::of(question, reply))
            .collect()
    }

    /// Nothing if the round has no such question.
    pub(crate) fn draw(&self, index: usize, face: Face, mut view: View) -> Option<Scene> {
        let (search, lit) = self.subject(index, face)?;
        view.quiz = face == Face::Question;
        view.lights = lit.into_iter().map(Light::Square).collect();
        if view.quiz {
            view.progress = 1.0;
        }
        Some(search.draw(&view))
    }

    /// The same picture as lines of text, for a screen reader.
    pub(crate) fn describe(&self, index: usize, face: Face) -> Option<Vec<String>> {
        let (search, _) = self.subject(index, face)?;
        Some(search.describe(face == Face::Question))
    }

    /// The step that a picture shows, and the squares that it lights.
    fn subject(&self, index: usize, face: Face) -> Option<(Search, Vec<Square>)> {
        let question = self.questions.get(index)?;
        let wrong = self.replies[index].filter(|&reply| !question.is_right(reply));
        let refusal = wrong.and_then(|reply| question.refusal(reply));
        let squares = |replies: &[Reply]| replies.iter().filter_map(Reply::square).collect();
        Some(match (face, refusal) {
            (Face::Question, _) => (question.before.clone(), Vec::from_iter(question.focus())),
            (Face::Key, _) => (question.after.clone(), squares(&question.right_replies())),
            (Face::Marked, Some(refusal)) => (refusal, Vec::new()),
            (Face::Marked, None) => (question.after.clone(), squares(wrong.as_slice())),
        })
    }
}
