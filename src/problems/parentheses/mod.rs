//! Balanced brackets: open while any are left, and close while any is open.

mod picture;

use std::ops::Range;

use super::{Entry, Field, Fields, Method, Started, walk};
use crate::read::Input;
use crate::search::{Answer, Choice, Event, Goal, Problem, Reason};
use crate::show::{
    About, Cell, Frame, Layout, Scene, Show, Variable, View, counted, numbered, tiles,
};

const MAX_PAIRS: usize = 12;
/// The two candidates.
const OPEN: usize = 0;
const CLOSE: usize = 1;
const BRACKETS: [char; 2] = ['(', ')'];

pub(super) const ENTRY: Entry = Entry {
    id: "parentheses",
    name: "Parentheses",
    fields: &[
        Field::new("n", "n", Input::Whole, "3").up_to(MAX_PAIRS),
        Field::goal(Goal::All),
    ],
    methods: &[Method::only(start)],
    max_counted_n: None,
};

fn start(fields: &mut Fields) -> Started {
    let parentheses = Parentheses {
        n: fields.whole("n")?,
        path: Vec::new(),
        counts: [0, 0],
    };
    Ok(walk(parentheses, fields.goal()?))
}

#[derive(Clone)]
struct Parentheses {
    n: usize,
    path: Vec<usize>,
    /// How many of each bracket the path holds.
    counts: [usize; 2],
}

impl Parentheses {
    fn text(&self) -> String {
        self.path.iter().map(|&bracket| BRACKETS[bracket]).collect()
    }
}

impl Problem for Parentheses {
    fn candidates(&self) -> Range<usize> {
        0..if self.solved() { 0 } else { BRACKETS.len() }
    }

    fn conflict(&self, bracket: usize) -> Option<Reason> {
        let [opened, closed] = self.counts;
        match bracket {
            OPEN => (opened == self.n).then_some(Reason::NoneLeft),
            _ => (closed == opened).then_some(Reason::Unmatched),
        }
    }

    fn place(&mut self, bracket: usize) {
        self.path.push(bracket);
        self.counts[bracket] += 1;
    }

    fn take_back(&mut self, bracket: usize) {
        self.path.pop();
        self.counts[bracket] -= 1;
    }

    fn solved(&self) -> bool {
        self.counts[CLOSE] == self.n
    }

    fn key(&self) -> Option<usize> {
        Some(self.counts[OPEN] * (self.n + 1) + self.counts[CLOSE])
    }
}

impl Show for Parentheses {
    fn choice(&self, bracket: usize) -> Choice {
        let bracket = BRACKETS[bracket];
        Choice::Bracket { bracket }
    }

    fn levels(&self) -> Vec<String> {
        numbered("length", 1..=2 * self.n)
    }

    fn path(&self) -> Vec<Choice> {
        let choice = |&bracket| self.choice(bracket);
        self.path.iter().map(choice).collect()
    }

    fn answer(&self) -> Answer {
        Answer::Text(self.text())
    }

    fn narrate(&self, event: Event) -> String {
        let (n, [opened, closed]) = (self.n, self.counts);
        match event {
            Event::Start => format!(
                "Write every balanced string with {} of brackets.",
                counted(n as u64, "pair")
            ),
            Event::Place(OPEN) => {
                format!("Place \"(\": one is left to open, which makes {opened} of {n} opened.")
            }
            Event::Place(_) => format!(
                "Place \")\": it has a \"(\" to match, which makes {closed} of {opened} closed."
            ),
            Event::Conflict(OPEN) => {
                format!("Conflict at \"(\": none is left, with {opened} of {n} already opened.")
            }
            Event::Conflict(_) => format!(
                "Conflict at \")\": it has no \"(\" to match, with {opened} opened and {closed} closed."
            ),
            Event::Backtrack(bracket) => {
                let reason = match self.path.len() + 1 == 2 * n {
                    true => "the solution is recorded",
                    false => "both brackets have been tried after it",
                };
                let bracket = BRACKETS[bracket];
                format!("Backtrack from \"{bracket}\": {reason}, so it comes off.")
            }
            Event::Solution => format!("Solution: {} closes every bracket it opens.", self.text()),
        }
    }

    fn describe(&self) -> Vec<String> {
        let (n, [opened, closed]) = (self.n, self.counts);
        // Screen readers skip punctuation.
        let word = |&bracket: &usize| ["open", "close"][bracket];
        let words: Vec<&str> = self.path.iter().map(word).collect();
        vec![
            match words.is_empty() {
                true => "Path: empty.".into(),
                false => format!("Path: {}.", words.join(", ")),
            },
            format!("Opened: {opened} of {n}. Closed: {closed}."),
        ]
    }

    fn order(&self) -> &'static str {
        r#"The search tries "(" first, and then ")"."#
    }

    fn frame(&self, depth: usize, _choice: Option<&Choice>) -> Frame {
        let mut counts = [0; 2];
        for &bracket in self.path.iter().take(depth) {
            counts[bracket] += 1;
        }
        Frame {
            arguments: format!("opened={} closed={}", counts[OPEN], counts[CLOSE]),
            ..Frame::default()
        }
    }

    fn variables(&self, event: Event) -> Vec<Variable> {
        let cell = |bracket: usize| Cell::new(BRACKETS[bracket]);
        let path = self.path.iter().map(|&bracket| cell(bracket)).collect();
        let count = |name, bracket: usize, note| {
            let just_placed = usize::from(event == Event::Place(bracket));
            let cell = Cell {
                mark: event.kind().filter(|_| event == Event::Conflict(bracket)),
                ..Cell::new(self.counts[bracket] - just_placed)
            };
            Variable::new(name, Layout::List, vec![cell]).noted(note)
        };
        vec![
            Variable::path(path, event, &cell),
            count("opened", OPEN, "at most n"),
            count("closed", CLOSE, "at most opened"),
        ]
    }

    fn about(&self, goal: Goal) -> About {
        About {
            known_as: (goal == Goal::All).then_some("LeetCode 22, Generate Parentheses"),
            cost: "O(4^n / sqrt(n)) time, O(n) stack",
            ..About::default()
        }
    }

    fn draw(&self, event: Event, view: &View) -> Scene {
        picture::draw(self, tiles::shown(event, view), view)
    }
}
