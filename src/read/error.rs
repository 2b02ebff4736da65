//! The one error type: which field is wrong, and what it allows.

use std::fmt;

/// Bad input. The message starts with the field's name and says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    field: String,
    cause: String,
    /// The same for a person, who has not seen the field's name.
    sentence: String,
}

impl Error {
    pub(crate) fn new(field: &str, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            field: shortened(field),
            sentence: capitalised(&cause),
            cause,
        }
    }

    /// `field` holds `found`, and only `allowed` would do.
    pub(crate) fn expected(field: &str, allowed: &str, found: &str) -> Self {
        let found = shortened(found);
        let sentence = match found.trim() {
            "" => format!("Nothing was given for {field}. Use {allowed}."),
            _ => format!("“{found}” will not do for {field}. Use {allowed}."),
        };
        Self::new(field, format!("expected {allowed}, but got \"{found}\".")).said(sentence)
    }

    /// Gives the page better words than the usual ones.
    pub(crate) fn said(self, sentence: String) -> Self {
        Self { sentence, ..self }
    }

    pub(crate) fn sentence(&self) -> &str {
        &self.sentence
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Enough of a user's text to recognise it by.
fn shortened(text: &str) -> String {
    match text.char_indices().nth(30) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.field, self.cause)
    }
}

impl std::error::Error for Error {}
