//! Combination sum: add items up to a target, never an earlier one. Each is used as often as
//! needed, or without `reuse` once at most.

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
        Field::new("reuse", "Reuse items", Input::Switch, "on"),
        Field::goal(Goal::All),
    ],
    methods: &[Method::only(start)],
    max_counted_n: None,
};

fn start(fields: &mut Fields) -> Started {
    let reuse = fields.switch("reuse")?;
    let repeats = if reuse { Repeats::Drop } else { Repeats::Keep };
    let (picks, sizes) = fields.read("items", |text| {
        let (picks, written) = Picks::read(text, MAX_ITEMS, repeats)?;
        let sizes = sizes(&picks, reuse)?;
        Ok(((picks, sizes), written))
    })?;
    let sum = CombinationSum {
        picks,
        sizes,
        target: fields.whole("target")?,
        reuse,
        total: 0,
    };
    Ok(walk(sum, fields.goal()?))
}

/// The items as whole numbers. One too large for that saturates, and still overshoots.
fn sizes(picks: &Picks, reuse: bool) -> Result<Vec<usize>, String> {
    let mut sizes = Vec::new();
    for (index, item) in picks.items.iter().enumerate() {
        let fault = match item {
            Item::Number(number) if *number <= 0.0 && !reuse => "is not above zero",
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
    reuse: bool,
    total: usize,
}

impl CombinationSum {
    fn left(&self) -> usize {
        self.target - self.total
    }

    fn overshoots(&self, event: Event) -> bool {
        matches!(event, Event::Conflict(index) if self.conflict(index) == Some(Reason::Overshoot))
    }

    /// The first index that may follow `path`.
    fn start_after(&self, path: &[usize]) -> usize {
        path.last()
            .map_or(0, |last| last + usize::from(!self.reuse))
    }

    /// The path as `(index, times)`: the uses of one item are always neighbours.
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
            false => self.start_after(&self.picks.path)..self.sizes.len(),
        }
    }

    fn conflict(&self, index: usize) -> Option<Reason> {
        if self.picks.is_twin(index) && index > self.start_after(&self.picks.path) {
            Some(Reason::Duplicate)
        } else if self.sizes[index] > self.left() {
            Some(Reason::Overshoot)
        } else {
            None
        }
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
        let most = if self.reuse {
            usize::MAX
        } else {
            self.sizes.len()
        };
        numbered("term", 1..=self.target.div_ceil(*smallest).min(most))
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
                "Find every combination of the items that adds up to {target}, using each {}.",
                if self.reuse {
                    "as often as needed"
                } else {
                    "once at most"
                }
            ),
            Event::Place(_) if self.solved() => {
                format!("Place {item}: the total becomes {total}, exactly the target.")
            }
            Event::Place(_) => format!(
                "Place {item}: the total becomes {total}, still {} short of {target}.",
                self.left()
            ),
            Event::Conflict(index) if self.conflict(index) == Some(Reason::Duplicate) => format!(
                "Conflict at index {index}: {item} equals the candidate before it, so it could give nothing new."
            ),
            Event::Conflict(_) => {
                format!("Conflict at {item}: {total} + {item} overshoots the target, {target}.")
            }
            Event::Backtrack(index) => {
                let next = self.sizes.get(self.start_after(&[index]));
                let reason = match (self.left() - self.sizes[index], next) {
                    (0, _) => "the solution is recorded",
                    (_, None) => "no item comes after it",
                    (left, Some(&next)) if left < next => "any further item overshoots",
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
        match self.reuse {
            true => {
                "The search tries the last item chosen again, then larger ones, and never passes the target."
            }
            false => {
                "The search tries the items after the last one chosen, skips one that equals the \
                 one it has just tried, and never passes the target."
            }
        }
    }

    fn frame(&self, depth: usize, choice: Option<&Choice>) -> Frame {
        let (mut start, mut total) = (0, 0);
        for &index in self.picks.path.iter().take(depth) {
            start = self.start_after(&[index]);
            total += self.sizes[index];
        }
        items::frame(format!("start={start} total={total}"), choice)
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        let total = match event {
            Event::Place(index) => self.total - self.sizes[index],
            _ => self.total,
        };
        let total = Cell {
            mark: self.overshoots(event).then_some(Kind::Conflict),
            ..Cell::new(total)
        };
        let mut variables = self.picks.variables(event);
        let note = format!("target = {}", self.target);
        variables.push(Variable::new("total", Layout::List, vec![total]).noted(note));
        variables
    }

    fn about(&self, goal: Goal) -> About {
        if !self.reuse {
            let names = [
                "Subset sum: LeetCode 40, with no equal items",
                "LeetCode 40, Combination Sum II",
            ];
            let mut about = self.picks.about(goal, names, "O(n × 2^n) time, O(n) stack");
            about.known_as.get_or_insert("Subset sum");
            about.variant.insert(0, "once");
            return about;
        }
        let caveat = "Equal items count once, since each may be reused: this is LeetCode 39. For LeetCode 40, turn reuse off.";
        About {
            known_as: (goal == Goal::All).then_some("LeetCode 39, Combination Sum"),
            cost: "O(n^d) time and O(d) stack, for d = target / least item",
            caveat: self.picks.has_dropped.then_some(caveat),
            ..About::default()
        }
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::draw(self, tiles::shown(event, view), view)
    }
}
