//! A dry run: one row of a table for each step.

use super::Moment;
use crate::search::{Attacker, Choice, Kind, Square, Step};

pub(crate) const COLUMNS: [&str; 6] = ["Step", "Kind", "Choice", "Reason", "Path", "Narration"];

pub(crate) fn row(moment: &dyn Moment) -> [String; COLUMNS.len()] {
    let snapshot = moment.snapshot();
    let last = snapshot.last.as_ref();
    let path: Vec<String> = snapshot.path.iter().map(Choice::to_string).collect();
    [
        snapshot.step.to_string(),
        last.map(|step| step.kind)
            .map_or("start", Kind::name)
            .into(),
        last.and_then(choice).unwrap_or_default(),
        last.and_then(reason).unwrap_or_default(),
        path.join(", "),
        moment.narrate(),
    ]
}

fn choice(step: &Step) -> Option<String> {
    match step.row.zip(step.col) {
        Some((row, col)) => Some(Square::new(row, col).to_string()),
        None => step.choice.as_ref().map(Choice::to_string),
    }
}

fn reason(step: &Step) -> Option<String> {
    let attack = |by: &Attacker| format!("{} of {}", by.line.name(), Square::new(by.row, by.col));
    match (step.emptied, &step.attackers) {
        (Some(row), _) => Some(format!("wipeout of row {row}")),
        (None, Some(attackers)) => {
            Some(attackers.iter().map(attack).collect::<Vec<_>>().join(", "))
        }
        (None, None) => step.reason.map(|reason| reason.name().into()),
    }
}
