//! Naming a line. A program of several files is run as one text, whose numbers the user never sees.

use serde::{Deserialize, Serialize};

/// A stretch of one file's lines. This is part of a stored format: docs/contribute/formats.md.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Part {
    pub file: String,
    /// The number of its first line, in its file and in the whole text.
    pub line: usize,
    pub at: usize,
    pub count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct FileLine {
    pub file: String,
    pub line: usize,
}

/// The parts of a text, in order. A program of one file has none.
#[derive(Default)]
pub(crate) struct Places(pub Vec<Part>);

impl Places {
    /// A line that only joins the files counts as the first of the next part.
    pub(crate) fn locate(&self, at: usize) -> Option<FileLine> {
        let mut parts = self.0.iter();
        let next = parts.find(|part| at.saturating_sub(part.at) < part.count);
        let part = next.or(self.0.last())?;
        let offset = at.saturating_sub(part.at).min(part.count.saturating_sub(1));
        Some(FileLine {
            file: part.file.clone(),
            line: part.line.saturating_add(offset),
        })
    }

    /// What follows the word "line": `40`, or `3 of board.py`.
    pub(crate) fn name(&self, at: usize) -> String {
        let Some(FileLine { file, line }) = self.locate(at) else {
            return at.to_string();
        };
        format!("{line} of {}", file.rsplit('/').next().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_named_in_its_own_file() {
        assert_eq!(Places::default().name(40), "40");
        let part = |file: &str, line, at, count| Part {
            file: file.into(),
            line,
            at,
            count,
        };
        let places = Places(vec![
            part("src/board.py", 1, 2, 3),
            part("main.py", 4, 6, 2),
        ]);
        let names = [1, 4, 5, 7, 9].map(|at| places.name(at));
        let lines = [
            "1 of board.py",
            "3 of board.py",
            "4 of main.py",
            "5 of main.py",
        ];
        assert_eq!(names[..4], lines);
        assert_eq!(names[4], "5 of main.py");
    }
}
