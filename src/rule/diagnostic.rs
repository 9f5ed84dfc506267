//! Errors and warnings about a rule's text.

use crate::board::spelling;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;

/// An error or a warning, with its place in a rule's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    place: Place,
    message: String,
    suggestion: Option<String>,
    /// The line that it points into.
    quoted: String,
}

/// A stretch of one line. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) width: usize,
}

impl Place {
    pub(super) fn says(self, message: impl Into<String>) -> Diagnostic {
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

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The known name that an unknown one is probably a slip for.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    /// `FILE:LINE:COLUMN: message`, and below it the line with the place marked. Control characters
    /// are made visible.
    ///
    /// ```
    /// let error = "rule r\ncells pivot\npivto open".parse::<soundoku::rule::Rule>().unwrap_err();
    /// assert!(error.render("my.rule").starts_with("my.rule:3:1: `pivto` is neither"));
    /// ```
    pub fn render(&self, file: &str) -> String {
        let Place { line, column, width } = self.place;
        let heading = format!("{file}:{line}:{column}: {}{}", self.message, self.advice());
        let mut group = Group::with_title(Level::ERROR.no_name().primary_title(visible(&heading)));
        let quoted = visible(&self.quoted.replace('\t', " "));
        if width > 0 || column > 1 {
            let offset = |chars| quoted.char_indices().nth(chars).map_or(quoted.len(), |(at, _)| at);
            let marked = AnnotationKind::Primary.span(offset(column - 1)..offset(column - 1 + width));
            group = group.element(Snippet::source(&quoted).line_start(line).annotation(marked));
        }
        Renderer::plain().render(&[group])
    }

    fn advice(&self) -> String {
        self.suggestion().map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
    }

    /// This with its line of `text`.
    pub(super) fn quoting(self, text: &str) -> Self {
        Self { quoted: text.lines().nth(self.line() - 1).unwrap_or_default().to_owned(), ..self }
    }

    pub(super) fn suggesting(self, suggestion: Option<impl Into<String>>) -> Self {
        Self { suggestion: suggestion.map(Into::into), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message)?;
        f.write_str(&self.advice())
    }
}

impl std::error::Error for Diagnostic {}

/// `text` with one U+FFFD for each control character. The renderer deals with direction marks.
fn visible(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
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
