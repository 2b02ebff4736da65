//! Subsets: add any item after the last one chosen. Every node is an answer.

use std::ops::Range;

use super::items::{self, MAX_ITEMS, Picking, Picks, Repeats};
use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read::Input;
use crate::search::{Answer, Choice, Event, Goal, Kind, Problem, Reason};
use crate::show::{
    About, Frame, Ink, Rect, Scene, Show, Sketch, Variable, View, counted, numbered, text_width,
    tiles,
};

pub(super) const ENTRY: Entry = Entry {
    id: "subsets",
    name: "Subsets",
    fields: &[
        Field::new("items", "Items", Input::Items, "1,2,3").up_to(MAX_ITEMS),
        Field::goal(Goal::All),
    ],
    methods: &[Method::only(start)],
    max_counted_n: None,
};

fn start(fields: &mut Fields) -> Started {
    let picks = fields.read("items", |text| Picks::read(text, MAX_ITEMS, Repeats::Keep))?;
    Ok(walk(Subsets { picks }, fields.goal()?))
}

#[derive(Clone)]
struct Subsets {
    picks: Picks,
}

/// The first index that may follow `path`.
fn start_after(path: &[usize]) -> usize {
    path.last().map_or(0, |last| last + 1)
}

impl Problem for Subsets {
    fn candidates(&self) -> Range<usize> {
        start_after(&self.picks.path)..self.picks.items.len()
    }

    fn conflict(&self, index: usize) -> Option<Reason> {
        let repeats = self.picks.is_twin(index) && index > start_after(&self.picks.path);
        repeats.then_some(Reason::Duplicate)
    }

    fn place(&mut self, index: usize) {
        self.picks.path.push(index);
    }

    fn take_back(&mut self, _index: usize) {
        self.picks.path.pop();
    }

    fn solved(&self) -> bool {
        true
    }

    fn key(&self) -> Option<usize> {
        Some(start_after(&self.picks.path))
    }
}

impl Show for Subsets {
    fn choice(&self, index: usize) -> Choice {
        self.picks.choice(index)
    }

    fn levels(&self) -> Vec<String> {
        numbered("size", 1..=self.picks.items.len())
    }

    fn path(&self) -> Vec<Choice> {
        self.picks.choices()
    }

    fn answer(&self) -> Answer {
        self.picks.answer()
    }

    fn narrate(&self, event: Event) -> String {
        let picks = &self.picks;
        let count = picks.items.len();
        match event {
            Event::Start => format!(
                "List every distinct subset of {}.",
                counted(count as u64, "item")
            ),
            Event::Place(index) => {
                let (item, subset) = (picks.name(index), picks.listed(picks.path.len()));
                format!("Place {item}: it is the next item to try, and it makes {subset}.")
            }
            Event::Conflict(index) => format!(
                "Conflict at index {index}: {} equals the candidate before it, which gave the same subsets.",
                picks.name(index)
            ),
            Event::Backtrack(index) => {
                let reason = match index + 1 == count {
                    true => "no item comes after it",
                    false => "every item after it has been tried",
                };
                let item = picks.name(index);
                format!("Backtrack from {item}: {reason}, so it comes off.")
            }
            Event::Solution if picks.path.is_empty() => {
                "Solution: [] is a subset too, so it is recorded before any choice.".into()
            }
            Event::Solution => format!(
                "Solution: {} is recorded at once, since every path is a subset.",
                picks.listed(picks.path.len())
            ),
        }
    }

    fn describe(&self) -> Vec<String> {
        self.picks.describe()
    }

    fn order(&self) -> &'static str {
        "The search tries the items after the last one chosen, from the left, and skips one that \
         equals the one it has just tried."
    }

    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame {
        let path = &self.picks.path;
        let start = start_after(path.get(..depth).unwrap_or(path));
        items::frame(format!("start={start}"), choice)
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        self.picks.variables(event)
    }

    fn beyond_listings(&self) -> Option<&'static str> {
        self.picks.beyond_listings()
    }

    fn about(&self, goal: Goal) -> About {
        let names = ["LeetCode 78, Subsets", "LeetCode 90, Subsets II"];
        self.picks.about(goal, names, "O(n × 2^n) time, O(n) stack")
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
        let (items, path) = (sketch.band(0.1, 0.29), sketch.band(0.43, 0.62));
        picking.draw(&mut sketch, items, path);
        sketch.caption("items", sketch.level(0.015));
        match event {
            Event::Conflict(_) => sketch.verdict(
                Kind::Conflict,
                "same as the one just tried",
                sketch.level(0.725),
            ),
            _ => sketch.caption("an answer at every node", sketch.level(0.725)),
        }
        draw_answers(&mut sketch, &self.picks, event);
        sketch.scene
    }
}

/// The last few nodes of the path, each with a star once it is recorded.
fn draw_answers(sketch: &mut Sketch, picks: &Picks, event: Event) {
    const LINES: usize = 4;
    let (depth, em) = (picks.path.len(), sketch.em);
    for (line, length) in (depth.saturating_sub(LINES - 1)..=depth).enumerate() {
        let (ink, star) = match event {
            _ if length < depth => (Ink::Muted, Ink::Solution.fill()),
            Event::Start | Event::Place(_) => (Ink::Text, Ink::Muted.stroke(sketch.pen * 0.4)),
            Event::Solution => (Ink::Solution, Ink::Solution.fill().alpha(sketch.eased)),
            _ => (Ink::Text, Ink::Solution.fill()),
        };
        let (text, size) = (picks.listed(length), em * 1.15);
        let width = (text_width(&text) * size).min(sketch.stage.width - em * 4.0);
        let centre = sketch.level(0.805 + 0.06 * line as f32);
        sketch.label(&text, Rect::around(centre, width, 0.0), size, ink.fill());
        sketch.mark(
            Kind::Solution,
            centre.by(-width / 2.0 - em * 1.1, 0.0),
            em,
            star,
        );
    }
}
