//! The one error type: which field is wrong, and what it allows.

use std::fmt;

/// Bad input. The message starts with the field's name and says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    field: String,
    cause: String,
}

impl Error {
    pub(crate) fn new(field: &str, cause: impl Into<String>) -> Self {
        Self {
            field: shortened(field),
            cause: cause.into(),
        }
    }

    /// `field` holds `found`, and only `allowed` would do.
    pub(crate) fn expected(field: &str, allowed: &str, found: &str) -> Self {
        let found = shortened(found);
        Self::new(field, format!("expected {allowed}, but got \"{found}\"."))
    }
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
