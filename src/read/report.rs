//! What the user is told besides the result: what was left out, and how a doubt was settled.

use super::text::{Line, quote};

/// More would not fit the line that says them.
const MAX_NAMED: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Report {
    explanations: Vec<String>,
    left_out: Vec<String>,
}

impl Report {
    pub(super) fn explain(&mut self, sentence: String) {
        self.explanations.push(sentence);
    }

    /// `what` names a part of the input, such as "row labels".
    pub(super) fn omit(&mut self, what: &str) {
        if self.left_out.len() <= MAX_NAMED && !self.left_out.iter().any(|other| other == what) {
            self.left_out.push(what.into());
        }
    }

    pub(super) fn omit_text(&mut self, text: &str) {
        let text = text.trim_matches(|mark: char| mark.is_whitespace() || ",;\"".contains(mark));
        if self.left_out.len() <= MAX_NAMED && !text.is_empty() {
            self.omit(&quote(text));
        }
    }

    pub(super) fn omit_lines<'a>(&mut self, lines: impl IntoIterator<Item = Line<'a>>) {
        lines.into_iter().for_each(|line| self.omit_text(line.text));
    }

    pub(crate) fn sentences(mut self) -> Vec<String> {
        if let Some(beyond) = self.left_out.get_mut(MAX_NAMED) {
            *beyond = "and more".into();
        }
        if !self.left_out.is_empty() {
            self.explain(format!("Left out: {}.", self.left_out.join(", ")));
        }
        self.explanations
    }
}
