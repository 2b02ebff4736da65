//! Permutations: fill each position with an unused item, and take equal items left to right.

use std::ops::Range;

use super::items::{self, Picking, Picks, Repeats};
use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read::Input;
use crate::search::{Answer, Choice, Event, Goal, Problem, Reason};
use crate::show::{
    About, Cell, Frame, Layout, Scene, Show, Sketch, Variable, View, counted, numbered, tiles,
};

/// Ten items already have 3,628,800 orders.
const MAX_ITEMS: usize = 10;

pub(super) const ENTRY: Entry = Entry {
    id: "permutations",
    name: "Permutations",
    fields: &[
        Field::new("items", "Items", Input::Items, "1,2,3").up_to(MAX_ITEMS),
        Field::goal(Goal::All),
    ],
    methods: &[Method::only(start)],
    max_counted_n: None,
};

fn start(fields: &mut Fields) -> Started {
    let picks = fields.read("items", |text| Picks::read(text, MAX_ITEMS, Repeats::Keep))?;
    Ok(walk(Permutations { picks, used: 0 }, fields.goal()?))
}

#[derive(Clone)]
struct Permutations {
    picks: Picks,
    /// A bit for each item on the path.
    used: u32,
}

impl Permutations {
    fn is_used(&self, index: usize) -> bool {
        self.used >> index & 1 == 1
    }

    /// Where on the path a used item stands.
    fn position(&self, index: usize) -> Option<usize> {
        self.picks.path.iter().position(|&used| used == index)
    }
}

impl Problem for Permutations {
    fn candidates(&self) -> Range<usize> {
        match self.solved() {
            true => 0..0,
            false => 0..self.picks.items.len(),
        }
    }

    fn conflict(&self, index: usize) -> Option<Reason> {
        if self.is_used(index) {
            Some(Reason::Used)
        } else if self.picks.is_twin(index) && !self.is_used(index - 1) {
            Some(Reason::Duplicate)
        } else {
            None
        }
    }

    fn place(&mut self, index: usize) {
        self.picks.path.push(index);
        self.used ^= 1 << index;
    }

    fn take_back(&mut self, index: usize) {
        self.picks.path.pop();
        self.used ^= 1 << index;
    }

    fn solved(&self) -> bool {
        self.picks.path.len() == self.picks.items.len()
    }

    fn key(&self) -> Option<usize> {
        Some(self.used as usize)
    }
}

impl Show for Permutations {
    fn choice(&self, index: usize) -> Choice {
        self.picks.choice(index)
    }

    fn levels(&self) -> Vec<String> {
        numbered("slot", 0..self.picks.items.len())
    }

    fn path(&self) -> Vec<Choice> {
        self.picks.choices()
    }

    fn answer(&self) -> Answer {
        self.picks.answer()
    }

    fn narrate(&self, event: Event) -> String {
        let picks = &self.picks;
        let (count, filled) = (picks.items.len(), picks.path.len());
        match event {
            Event::Start => format!(
                "List every distinct order of {}.",
                counted(count as u64, "item")
            ),
            Event::Place(index) => {
                let (item, position) = (picks.name(index), filled - 1);
                let outcome = match self.solved() {
                    true => "and it completes the order".into(),
                    false => format!("so the search moves on to position {filled}"),
                };
                format!("Place {item} at position {position}: it is not used yet, {outcome}.")
            }
            Event::Conflict(index) => {
                let item = picks.name(index);
                let cause = match self.position(index) {
                    Some(position) => format!("is already used, at position {position}"),
                    None => "has an unused equal on its left, which gives the same orders".into(),
                };
                format!("Conflict at position {filled}: {item} {cause}.")
            }
            Event::Backtrack(index) => {
                let reason = match filled + 1 == count {
                    true => "the solution is recorded".into(),
                    false => format!("every item has been tried at position {}", filled + 1),
                };
                let item = picks.name(index);
                format!("Backtrack from position {filled}: {reason}, so {item} is free again.")
            }
            Event::Solution => format!(
                "Solution: {} uses every item once.",
                picks.listed(picks.path.len())
            ),
        }
    }

    fn describe(&self) -> Vec<String> {
        self.picks.describe()
    }

    fn order(&self) -> &'static str {
        "The search tries unused items from the left. Of equal ones, it takes only the first."
    }

    fn frame(&self, _depth: usize, choice: Option<&Choice>) -> Frame {
        items::frame(String::new(), choice)
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        let read = match event {
            Event::Conflict(index) if !self.is_used(index) => Some(index - 1),
            _ => event.candidate(),
        };
        let cell = |index| Cell {
            index: Some(index),
            faint: !self.is_used(index),
            mark: event.kind().filter(|_| read == Some(index)),
            ..Cell::new(if self.is_used(index) { "T" } else { "F" })
        };
        let used = (0..self.picks.items.len()).map(cell).collect();
        let mut variables = self.picks.variables(event);
        variables.insert(1, Variable::new("used", Layout::Array, used));
        variables
    }

    fn beyond_listings(&self) -> Option<&'static str> {
        self.picks.beyond_listings()
    }

    fn about(&self, goal: Goal) -> About {
        let names = ["LeetCode 46, Permutations", "LeetCode 47, Permutations II"];
        self.picks.about(goal, names, "O(n × n!) time, O(n) stack")
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        if view.thumbnail {
            return Sketch::of_text(&self.picks.listed(self.picks.path.len()), view);
        }
        let (mut sketch, event) = (Sketch::new(view), tiles::shown(event, view));
        let picking = Picking {
            picks: &self.picks,
            rules: self,
            event,
        };
        let (items, path) = (sketch.band(0.11, 0.35), sketch.band(0.57, 0.81));
        picking.draw(&mut sketch, items, path);
        sketch.caption("items", sketch.level(0.02));
        let verdict = match event {
            Event::Conflict(index) if self.is_used(index) => Some("already used"),
            Event::Conflict(_) => Some("the equal one on its left goes first"),
            Event::Solution => Some("every item is used once"),
            _ => None,
        };
        match verdict.zip(event.kind()) {
            Some((text, kind)) => sketch.verdict(kind, text, sketch.level(0.94)),
            None => sketch.caption("path", sketch.level(0.92)),
        }
        sketch.scene
    }
}
