//! A round's replies as a link's `answers` holds them, such as `0.0,-,4.4`. This is a stored
//! format. It holds no marks, since whoever opens the link works those out again.

use super::Reply;
use super::question::Question;
use crate::read::Error;
use crate::search::Square;
use crate::show::{clipped, counted};

const UNANSWERED: &str = "-";

fn word(reply: Reply) -> String {
    match reply {
        Reply::Square(Square { row, col }) => format!("{row}.{col}"),
        Reply::Candidate(candidate) => candidate.to_string(),
        Reply::Backtrack => "back".into(),
    }
}

pub(super) fn write(replies: &[Option<Reply>]) -> String {
    let last = replies.iter().rposition(Option::is_some);
    let reached = &replies[..last.map_or(0, |last| last + 1)];
    let words = reached
        .iter()
        .map(|reply| reply.map_or(UNANSWERED.into(), word));
    words.collect::<Vec<String>>().join(",")
}

/// One entry for each question.
pub(super) fn read(text: &str, questions: &[Question]) -> Result<Vec<Option<Reply>>, Error> {
    let found = text.split_terminator(',').count();
    if found > questions.len() {
        let found = counted(found as u64, "answer");
        let asked = counted(questions.len() as u64, "question");
        return Err(damaged(&format!("it has {found}, for a round of {asked}")));
    }
    let mut replies = vec![None; questions.len()];
    for (index, text) in text.split_terminator(',').enumerate() {
        let mut possible = questions[index].replies().into_iter();
        replies[index] = possible.find(|&reply| word(reply) == text);
        if replies[index].is_none() && text != UNANSWERED {
            let text = clipped(text, 20);
            let number = index + 1;
            return Err(damaged(&format!(
                "“{text}” is no answer to question {number}"
            )));
        }
    }
    Ok(replies)
}

fn damaged(cause: &str) -> Error {
    Error::new("answers", format!("{cause}.")).said(format!(
        "This link's answers were left out: {cause}. The link is damaged, or its setup or seed \
         was changed."
    ))
}
