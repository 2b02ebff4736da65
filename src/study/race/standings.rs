//! How the race stands, as plain data and in a sentence.

use serde::Serialize;

use super::lane::Lane;
use super::{RUNNERS, Race, Runner};
use crate::play::Source;
use crate::show::{counted, grouped};

const PLACES: [&str; 3] = ["First", "Second", "Third"];

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Standings {
    /// The queens tried by each method that is still running.
    pub clock: u64,
    /// The latest time before this at which a method finished, or 0.
    pub previous_finish: u64,
    pub is_over: bool,
    pub sentence: String,
    pub lanes: Vec<Standing>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Standing {
    pub method: &'static str,
    pub name: &'static str,
    pub textbook: &'static str,
    pub tried: u64,
    /// What the tries were, and how many steps they took.
    pub detail: String,
    /// Such as `First`, once it has finished.
    pub place: Option<String>,
    pub solved: bool,
}

impl Race {
    pub(crate) fn standings(&self) -> Standings {
        let lanes = RUNNERS.iter().zip(&self.lanes);
        let lanes: Vec<Standing> = lanes
            .map(|(runner, lane)| self.standing(runner, lane))
            .collect();
        Standings {
            clock: self.clock,
            previous_finish: self
                .finishes()
                .filter(|&at| at < self.clock)
                .max()
                .unwrap_or(0),
            is_over: self.is_over(),
            sentence: self.sentence(&lanes),
            lanes,
        }
    }

    fn finishes(&self) -> impl Iterator<Item = u64> {
        self.lanes
            .iter()
            .filter(|lane| lane.is_finished)
            .map(Lane::tried)
    }

    fn standing(&self, runner: &Runner, lane: &Lane) -> Standing {
        let (counts, tried) = (lane.shown().at().counts, lane.tried());
        let ahead = self.finishes().filter(|&at| at < tried).count();
        let is_tied = self.finishes().filter(|&at| at == tried).count() > 1;
        let place = format!("{}{}", PLACES[ahead], if is_tied { ", tied" } else { "" });
        let wipeouts = match runner.looks_ahead {
            true => format!(" · {}", counted(counts.conflicts, "wipeout")),
            false => String::new(),
        };
        let (placed, steps) = (grouped(counts.places), counted(counts.steps(), "step"));
        Standing {
            method: runner.method,
            name: runner.name,
            textbook: runner.textbook,
            tried,
            detail: format!("{placed} placed{wipeouts} · {steps}"),
            place: lane.is_finished.then_some(place),
            solved: counts.solutions > 0,
        }
    }

    fn sentence(&self, lanes: &[Standing]) -> String {
        let Some(best) = self.finishes().min() else {
            return match self.clock {
                0 => "Which finds a solution first? On each tick, every method tries one queen."
                    .into(),
                tried => format!(
                    "Each has tried {}, and none has finished.",
                    counted(tried, "queen")
                ),
            };
        };
        let feat = match lanes.iter().any(|lane| lane.solved) {
            true => "found a solution",
            false => "showed that there is no solution",
        };
        let winners = named(lanes, |lane| lane.place.is_some() && lane.tried == best);
        let mut sentence = format!("{winners} {feat} with {} tried.", counted(best, "queen"));
        for lane in lanes
            .iter()
            .rev()
            .filter(|lane| lane.place.is_some() && lane.tried > best)
        {
            sentence += &format!(" {} needed {}.", lane.name, grouped(lane.tried));
        }
        if !self.is_over() {
            sentence += &format!(
                " Still searching: {}.",
                named(lanes, |lane| lane.place.is_none())
            );
        }
        sentence
    }
}

/// Such as `Plain and Forward`.
fn named(lanes: &[Standing], is_meant: impl Fn(&Standing) -> bool) -> String {
    let meant = lanes.iter().filter(|lane| is_meant(lane));
    let names: Vec<&str> = meant.map(|lane| lane.name).collect();
    match names.len() == lanes.len() {
        true => "All three".into(),
        false => names.join(" and "),
    }
}
