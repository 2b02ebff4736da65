//! What the problems that pick from a list share: the sorted items, and the path through them.

mod picture;

use std::sync::Arc;

use crate::read::{self, Value};
use crate::search::{Answer, Choice, Event, Goal, Item, Kind};
use crate::show::{About, Cell, Frame, Layout, Variable, clipped};
pub(super) use picture::Picking;

/// More than this would not fit a picture, or the bits of a mask.
pub(super) const MAX_ITEMS: usize = 20;

/// What becomes of an item that equals an earlier one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeats {
    Keep,
    Drop,
}

#[derive(Clone)]
pub(crate) struct Picks {
    pub items: Arc<[Item]>,
    /// Indices of `items`, oldest first.
    pub path: Vec<usize>,
    /// A bit for each item that equals the one on its left.
    twins: u32,
    /// Whether equal items were given, and left out.
    pub has_dropped: bool,
}

impl Picks {
    /// The sorted items, and the text that a link holds for them.
    pub(super) fn read(
        text: &str,
        most: usize,
        repeats: Repeats,
    ) -> Result<(Self, String), String> {
        let values = read::items(text, &mut read::Report::default())?;
        let (mut items, mut twins) = (Vec::new(), 0);
        for value in &values {
            let item = match value {
                Value::Number(number) => Item::Number(*number),
                Value::Text(text) => Item::Text(text.clone()),
            };
            if repeats == Repeats::Keep || !items.contains(&item) {
                let place = items.partition_point(|other| is_in_order(other, &item));
                items.insert(place, item);
            }
            if items.len() > most {
                let found = values.len();
                return Err(format!("expected at most {most} items, but got {found}."));
            }
        }
        for index in 1..items.len() {
            twins |= u32::from(items[index] == items[index - 1]) << index;
        }
        let picks = Self {
            has_dropped: items.len() < values.len(),
            items: items.into(),
            path: Vec::new(),
            twins,
        };
        Ok((picks, read::write_items(&values)))
    }

    /// Whether the item equals the one on its left.
    pub(super) fn is_twin(&self, index: usize) -> bool {
        self.twins >> index & 1 == 1
    }

    pub(super) fn choice(&self, index: usize) -> Choice {
        let item = self.items[index].clone();
        Choice::Item { index, item }
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        self.path.iter().map(|&index| self.choice(index)).collect()
    }

    pub(super) fn answer(&self) -> Answer {
        let item = |&index: &usize| self.items[index].clone();
        Answer::Items(self.path.iter().map(item).collect())
    }

    /// Enough of an item to know it by.
    pub(super) fn label(&self, index: usize) -> String {
        clipped(&self.items[index].to_string(), 20)
    }

    /// An item in a sentence. Text is quoted, so that it cannot pass for part of the sentence.
    pub(super) fn name(&self, index: usize) -> String {
        let text = self.label(index);
        match self.items[index] {
            Item::Number(_) => text,
            Item::Text(_) => format!("\"{text}\""),
        }
    }

    /// The first `length` choices in a sentence, such as `[1, 2]`. A long list loses its start,
    /// since its end is what changes.
    pub(super) fn listed(&self, length: usize) -> String {
        let (mut names, mut width) = (Vec::new(), 0);
        for &index in self.path[..length].iter().rev() {
            let name = self.name(index);
            width += name.chars().count() + 2;
            if width > 48 {
                names.insert(0, "…".into());
                break;
            }
            names.insert(0, name);
        }
        format!("[{}]", names.join(", "))
    }

    pub(super) fn describe(&self) -> Vec<String> {
        let line = |title: &str, names: Vec<String>| match names.is_empty() {
            true => format!("{title}: empty."),
            false => format!("{title}: {}.", names.join(", ")),
        };
        let items = (0..self.items.len()).map(|index| self.name(index));
        let path = self.path.iter().map(|&index| self.name(index));
        vec![line("Items", items.collect()), line("Path", path.collect())]
    }

    /// Equal items make it the second of two problems, whose listing has a test for them.
    pub(super) fn about(&self, goal: Goal, names: [&'static str; 2], cost: &'static str) -> About {
        let has_twins = self.twins != 0;
        About {
            known_as: (goal == Goal::All).then_some(names[usize::from(has_twins)]),
            cost,
            variant: Vec::from_iter(has_twins.then_some("duplicates")),
            ..About::default()
        }
    }

    pub(super) fn beyond_listings(&self) -> Option<&'static str> {
        let is_whole = |item: &Item| matches!(item, Item::Number(number) if number.fract() == 0.0);
        (!self.items.iter().all(is_whole)).then_some("the real listings take whole numbers")
    }

    /// `items` and `path`.
    pub(super) fn variables(&self, event: Event) -> Vec<Variable> {
        let cell = |index: usize| Cell::new(self.label(index));
        let item = |index: usize| Cell {
            index: Some(index),
            mark: (event == Event::Conflict(index)).then_some(Kind::Conflict),
            ..cell(index)
        };
        let items = (0..self.items.len()).map(item).collect();
        let path = self.path.iter().map(|&index| cell(index)).collect();
        vec![
            Variable::new("items", Layout::Array, items).noted("sorted"),
            Variable::path(path, event, &cell),
        ]
    }
}

/// A list holds numbers or text, never both.
fn is_in_order(left: &Item, right: &Item) -> bool {
    match (left, right) {
        (Item::Number(left), Item::Number(right)) => left <= right,
        (Item::Text(left), Item::Text(right)) => left <= right,
        _ => true,
    }
}

/// A call whose loop runs over the indices of the items.
pub(super) fn frame(arguments: String, choice: Option<&Choice>) -> Frame {
    let local = match choice {
        Some(Choice::Item { index, .. }) => format!("i={index}"),
        _ => String::new(),
    };
    Frame {
        arguments,
        local,
        ..Frame::default()
    }
}
