//! A program's answers against the right ones: in any order, but counting repeats.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::show::{clipped, counted, grouped};

/// More than this are counted, and not listed.
const MAX_LISTED: usize = 100;
const LISTED_CHARS: usize = 80;

#[derive(Clone, Default)]
pub(crate) struct Differences {
    pub missing: Vec<String>,
    pub extra: Vec<String>,
    pub repeated: Vec<String>,
}

impl Differences {
    pub(crate) fn between(given: &[String], expected: &[String]) -> Self {
        let mut differences = Self::default();
        let mut unmatched: BTreeMap<&str, usize> = BTreeMap::new();
        for answer in expected {
            *unmatched.entry(answer).or_default() += 1;
        }
        for answer in given {
            match unmatched.get_mut(&**answer) {
                None => differences.extra.push(answer.clone()),
                Some(0) => differences.repeated.push(answer.clone()),
                Some(left) => *left -= 1,
            }
        }
        for answer in expected {
            if let Some(left @ 1..) = unmatched.get_mut(&**answer) {
                *left -= 1;
                differences.missing.push(answer.clone());
            }
        }
        differences
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty() && self.repeated.is_empty()
    }

    /// Such as `1 of the 2 boards is missing, and it gives 3 wrong boards`.
    pub(crate) fn in_words(&self, expected: usize, noun: &str) -> String {
        let verb = |total| if total == 1 { "is" } else { "are" };
        let all = counted(expected as u64, noun);
        let missing = match (self.missing.len(), expected) {
            (0, _) => None,
            (1, 1) => Some(format!("the only {noun} is missing")),
            (2, 2) => Some(format!("both {noun}s are missing")),
            (total, _) if total == expected => Some(format!("all {all} are missing")),
            (total, _) => Some(format!(
                "{} of the {all} {} missing",
                grouped(total),
                verb(total)
            )),
        };
        let surplus = [("wrong", &self.extra), ("repeated", &self.repeated)];
        let surplus: Vec<String> = (surplus.iter())
            .filter(|(_, answers)| !answers.is_empty())
            .map(|(what, answers)| counted(answers.len() as u64, &format!("{what} {noun}")))
            .collect();
        let given = (!surplus.is_empty()).then(|| format!("it gives {}", surplus.join(" and ")));
        let parts: Vec<String> = missing.into_iter().chain(given).collect();
        parts.join(", and ")
    }
}

/// Some answers, as a report lists them.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Answers {
    pub total: usize,
    pub boards: Vec<Vec<String>>,
    /// Those that are not boards of queens.
    pub texts: Vec<String>,
}

impl Answers {
    /// `as_board` gives the rows of an answer that is best shown as a board.
    pub(crate) fn list(answers: &[String], as_board: impl Fn(&str) -> Option<Vec<String>>) -> Self {
        let mut listed = Self {
            total: answers.len(),
            ..Self::default()
        };
        for answer in answers.iter().take(MAX_LISTED) {
            match as_board(answer) {
                Some(rows) => listed.boards.push(rows),
                None => listed.texts.push(clipped(answer, LISTED_CHARS)),
            }
        }
        listed
    }
}
