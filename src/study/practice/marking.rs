//! Why a reply is right or wrong.

use super::Reply;
use super::question::{Question, Topic};
use crate::play::{Moment, Search, Source};
use crate::search::{Event, Kind, Square};

impl Question {
    /// What the search does, and why.
    pub(super) fn reasoning(&self) -> String {
        let (Topic::Resumption, Some(square)) = (self.topic, self.target()) else {
            return self.after.narrate();
        };
        let lifted = match self.answer_step() - self.step() - 1 {
            1 => "The last queen comes off".into(),
            many => format!("{many} queens come off, as each row runs out of squares"),
        };
        let row = square.row;
        let remark = match self.after.last_step() {
            Some(step) if step.emptied.is_some() => {
                " That square is a wipeout, but the search must try it to know."
            }
            Some(step) if step.kind == Kind::Conflict => {
                " That square is attacked, but the search must try it to know."
            }
            _ => "",
        };
        format!(
            "{lifted}, and the loop of row {row} goes on from where it was, at {square}.{remark}"
        )
    }

    /// For one of `replies`.
    pub(super) fn explain(&self, reply: Reply) -> String {
        let reasoning = self.reasoning();
        match (self.topic, reply) {
            _ if self.is_right(reply) => reasoning,
            (Topic::Attacker, Reply::Square(queen)) => {
                format!("The queen at {queen} shares no line with it. {reasoning}")
            }
            (Topic::Wipeout, Reply::Square(Square { row, .. })) => {
                let spared = self.spared_in(row).first().map(Square::to_string);
                format!(
                    "Row {row} would still have {}. {reasoning}",
                    spared.unwrap_or_default()
                )
            }
            (Topic::Resumption, _) => reasoning,
            _ => self.fault_in_choice(reply),
        }
    }

    /// The step at which the search refuses this reply, if it gets that far before it moves on.
    pub(super) fn refusal(&self, reply: Reply) -> Option<Search> {
        let picked = self.candidate_of(reply)?;
        self.before.walk.problem().conflict(picked)?;
        if matches!(self.after.at().event, Event::Place(right) if right < picked) {
            return None;
        }
        let mut refusal = self.before.clone();
        refusal.walk.visit(picked);
        Some(refusal)
    }

    fn candidate_of(&self, reply: Reply) -> Option<usize> {
        let mut offered = self.before.walk.offered().into_iter();
        offered.find(|&candidate| self.reply_for(candidate) == reply)
    }

    fn fault_in_choice(&self, reply: Reply) -> String {
        let problem = self.before.walk.problem();
        let fault = match (self.candidate_of(reply), reply, self.before.at().event) {
            (None, Reply::Square(square), _) => return unoffered(square),
            (None, ..) => "There is still a choice to try here.",
            (Some(picked), ..) if problem.conflict(picked).is_some() => {
                return problem.narrate(Event::Conflict(picked));
            }
            (Some(picked), _, Event::Backtrack(tried)) if picked <= tried => {
                "That has been explored already, and the loop never goes back."
            }
            _ => "That is allowed, but candidates are tried in order and another comes first.",
        };
        format!("{fault} {}", self.reasoning())
    }
}

fn unoffered(square: Square) -> String {
    format!("A queen attacks {square}, so this method never tries it.")
}
