//! Errors and warnings about a rule's text.

use crate::board::spelling;

/// An error or a warning, with its place in a rule's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}{}", self.line(), self.column(), self.advice())]
pub struct Diagnostic {
    place: Place,
    message: String,
    suggestion: Option<String>,
    /// The line that it points into.
    pub(crate) quoted: String,
}

/// A stretch of one line. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) width: usize,
}

impl Place {
    pub(crate) fn says(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic { place: self, message: message.into(), suggestion: None, quoted: String::new() }
    }
}

impl Diagnostic {
    /// The line, counted from 1.
    pub const fn line(&self) -> usize {
        self.place.line
    }

    /// The column, counted in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// The number of characters that it points at.
    pub const fn width(&self) -> usize {
        self.place.width
    }

    /// The message, without its place or suggestion.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The known name that an unknown one is probably a slip for.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    /// The suggestion as the end of a message, or nothing.
    pub(crate) fn advice(&self) -> String {
        self.suggestion().map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
    }

    /// This with its line of `text`.
    pub(crate) fn quoting(self, text: &str) -> Self {
        Self { quoted: text.lines().nth(self.line() - 1).unwrap_or_default().to_owned(), ..self }
    }

    pub(super) fn suggesting(self, suggestion: Option<impl Into<String>>) -> Self {
        Self { suggestion: suggestion.map(Into::into), ..self }
    }
}

/// The one of `known` that `word` is a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    spelling::nearest(shortened(word), known.into_iter().filter(|name| shortened(name) == *name))
}

/// As much of a word as a message quotes.
pub(super) fn shortened(word: &str) -> &str {
    const SHOWN_CHARS: usize = 40;
    word.char_indices().nth(SHOWN_CHARS).map_or(word, |(end, _)| &word[..end])
}
