//! Combination sum: add items, each as often as needed and never a smaller one, up to a target.

mod picture;

use std::ops::Range;

use super::items::{self, MAX_ITEMS, Picks, Repeats};
use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read;
use crate::read::Input;
use crate::search::{Answer, Choice, Event, Goal, Item, Kind, Problem, Reason};
use crate::show::{About, Cell, Frame, Layout, Scene, Show, Variable, View, numbered, tiles};

const MAX_TARGET: usize = 500;

pub(super) const ENTRY: Entry = Entry {
    id: "combination-sum",
    name: "Combination sum",
    fields: &[
        Field::new("items", "Items", Input::Items, "2,3,5").up_to(MAX_ITEMS),
        Field::new("target", "Target", Input::Whole, "8").up_to(MAX_TARGET),
        Field::goal(Goal::All),
    ],
    methods: &[Method::only(start)],
    max_counted_n: None,
};

fn start(fields: &mut Fields) -> Started {
    let (picks, sizes) = fields.read("items", |text| {
        let (picks, written) = Picks::read(text, MAX_ITEMS, Repeats::Drop)?;
        let sizes = sizes(&picks)?;
        Ok(((picks, sizes), written))
    })?;
    let sum = CombinationSum {
        picks,
        sizes,
        target: fields.whole("target")?,
        total: 0,
    };
    Ok(walk(sum, fields.goal()?))
}

/// The items as whole numbers. One too large for that saturates, and still overshoots.
fn sizes(picks: &Picks) -> Result<Vec<usize>, String> {
    let mut sizes = Vec::new();
    for (index, item) in picks.items.iter().enumerate() {
        let fault = match item {
            Item::Number(number) if *number == 0.0 => "is zero and could be added forever",
            Item::Number(number) if *number < 0.0 => "is negative and could be added forever",
            Item::Number(number) if number.fract() != 0.0 => "is a fraction",
            Item::Number(number) => {
                sizes.push(*number as usize);
                continue;
            }
            // One word makes text of the numbers beside it, which are not to blame.
            Item::Text(text) if read::number(text).is_some_and(f64::is_finite) => continue,
            Item::Text(_) => "is not a number",
        };
        let item = picks.name(index);
        return Err(format!(
            "expected positive whole numbers, but {item} {fault}."
        ));
    }
    match sizes.is_empty() {
        true => Err("expected at least one positive whole number.".into()),
        false => Ok(sizes),
    }
}

#[derive(Clone)]
struct CombinationSum {
    picks: Picks,
    sizes: Vec<usize>,
    target: usize,
    total: usize,
}

impl CombinationSum {
    fn left(&self) -> usize {
        self.target - self.total
    }

    /// The path as `(index, times)`: equal items are always neighbours.
    fn runs(&self) -> impl Iterator<Item = (usize, usize)> {
        let runs = self.picks.path.chunk_by(|one, other| one == other);
        runs.map(|run| (run[0], run.len()))
    }

    /// The path as `2 + 3 + 3`, or as `… + 40×2 + 3` where that would be long.
    fn terms(&self) -> String {
        const MOST: usize = 6;
        let is_long = self.picks.path.len() > MOST;
        let mut terms = Vec::new();
        for (index, times) in self.runs() {
            let size = self.sizes[index];
            match is_long && times > 1 {
                true => terms.push(format!("{times}×{size}")),
                false => terms.extend((0..times).map(|_| size.to_string())),
            }
        }
        if terms.len() > MOST {
            terms.drain(..terms.len() - MOST);
            terms[0] = "…".into();
        }
        terms.join(" + ")
    }
}

impl Problem for CombinationSum {
    fn candidates(&self) -> Range<usize> {
        match self.solved() {
            true => 0..0,
            false => *self.picks.path.last().unwrap_or(&0)..self.sizes.len(),
        }
    }

    fn conflict(&self, index: usize) -> Option<Reason> {
        (self.sizes[index] > self.left()).then_some(Reason::Overshoot)
    }

    fn place(&mut self, index: usize) {
        self.picks.path.push(index);
        self.total += self.sizes[index];
    }

    fn take_back(&mut self, index: usize) {
        self.picks.path.pop();
        self.total -= self.sizes[index];
    }

    fn solved(&self) -> bool {
        self.total == self.target
    }

    fn key(&self) -> Option<usize> {
        Some(self.total * (self.sizes.len() + 1) + self.candidates().start)
    }
}

impl Show for CombinationSum {
    fn choice(&self, index: usize) -> Choice {
        self.picks.choice(index)
    }

    fn levels(&self) -> Vec<String> {
        let smallest = self.sizes.iter().min().unwrap_or(&1);
        numbered("term", 1..=self.target.div_ceil(*smallest))
    }

    fn path(&self) -> Vec<Choice> {
        self.picks.choices()
    }

    fn answer(&self) -> Answer {
        self.picks.answer()
    }

    fn narrate(&self, event: Event) -> String {
        let (total, target) = (self.total, self.target);
        let item = event.candidate().map(|index| self.picks.name(index));
        let item = item.unwrap_or_default();
        match event {
            Event::Start => format!(
                "Find every combination of the items that adds up to {target}, using each as often as needed."
            ),
            Event::Place(_) if self.solved() => {
                format!("Place {item}: the total becomes {total}, exactly the target.")
            }
            Event::Place(_) => format!(
                "Place {item}: the total becomes {total}, still {} short of {target}.",
                self.left()
            ),
            Event::Conflict(_) => {
                format!("Conflict at {item}: {total} + {item} overshoots the target, {target}.")
            }
            Event::Backtrack(index) => {
                let reason = match self.left() - self.sizes[index] {
                    0 => "the solution is recorded",
                    left if left < self.sizes[index] => "any further item overshoots",
                    _ => "every item that may follow it has been tried",
                };
                format!("Backtrack from {item}: {reason}, so the total drops to {total}.")
            }
            Event::Solution => format!("Solution: {} makes the target, {target}.", self.terms()),
        }
    }

    fn describe(&self) -> Vec<String> {
        let mut lines = self.picks.describe();
        lines.push(format!("Total: {} of {}.", self.total, self.target));
        lines
    }

    fn order(&self) -> &'static str {
        "The search tries the last item chosen again, then larger ones, and never passes the target."
    }

    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame {
        let (mut start, mut total) = (0, 0);
        for &index in self.picks.path.iter().take(depth) {
            (start, total) = (index, total + self.sizes[index]);
        }
        items::frame(format!("start={start} total={total}"), choice)
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        let total = match event {
            Event::Place(index) => self.total - self.sizes[index],
            _ => self.total,
        };
        let total = Cell {
            mark: event.kind().filter(|&kind| kind == Kind::Conflict),
            ..Cell::new(total)
        };
        let mut variables = self.picks.variables(event);
        let note = format!("target = {}", self.target);
        variables.push(Variable::new("total", Layout::List, vec![total]).noted(note));
        variables
    }

    fn about(&self, goal: Goal) -> About {
        About {
            known_as: (goal == Goal::All).then_some("LeetCode 39, Combination Sum"),
            cost: "O(n^d) time and O(d) stack, for d = target / least item",
            ..About::default()
        }
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::draw(self, tiles::shown(event, view), view)
    }
}
