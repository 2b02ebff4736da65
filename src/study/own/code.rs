//! The little that is read from a program's text, whatever its language.

pub(crate) struct Code {
    lines: Vec<String>,
}

impl Code {
    pub(crate) fn new(source: &str) -> Self {
        let lines = source.lines().map(str::to_owned).collect();
        Self { lines }
    }

    /// Without its indentation.
    pub(crate) fn line(&self, line: usize) -> &str {
        let text = self.lines.get(line.wrapping_sub(1));
        text.map_or("", |text| text.trim())
    }

    pub(crate) fn is_loop(&self, line: usize) -> bool {
        self.names(line, "while") || self.names(line, "for")
    }

    /// Whether a line holds a word. A field such as `self.board` goes by its last part.
    pub(crate) fn names(&self, line: usize, name: &str) -> bool {
        let name = name.rsplit(['.', '#']).next();
        let parts =
            |mark: char| mark.is_ascii() && !mark.is_ascii_alphanumeric() && !"_$".contains(mark);
        self.line(line).split(parts).any(|word| Some(word) == name)
    }

    pub(crate) fn is_test(&self, line: usize) -> bool {
        self.names(line, "if") || self.names(line, "elif")
    }

    pub(crate) fn speaks_of_queens(&self) -> bool {
        let has_queen = |line: &String| line.to_ascii_lowercase().contains("queen");
        self.lines.iter().any(has_queen)
    }
}
