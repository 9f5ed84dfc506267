//! A diagnostic as a compiler shows it.

use crate::rule::Diagnostic;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

impl Diagnostic {
    /// `FILE:LINE:COLUMN: message`, and below it the line with the place marked. Control characters
    /// are made visible.
    ///
    /// ```
    /// let error = "rule r\ncells pivot\npivto open".parse::<soundoku::rule::Rule>().unwrap_err();
    /// assert!(error.render("my.rule").starts_with("my.rule:3:1: `pivto` is neither"));
    /// ```
    pub fn render(&self, file: &str) -> String {
        let (line, column, width) = (self.line(), self.column(), self.width());
        let heading = format!("{file}:{line}:{column}: {}{}", self.message(), self.advice());
        let mut group = Group::with_title(Level::ERROR.no_name().primary_title(visible(&heading)));
        let quoted = visible(&self.quoted.replace('\t', " "));
        if width > 0 || column > 1 {
            let offset = |chars| quoted.char_indices().nth(chars).map_or(quoted.len(), |(at, _)| at);
            let marked = AnnotationKind::Primary.span(offset(column - 1)..offset(column - 1 + width));
            group = group.element(Snippet::source(&quoted).line_start(line).annotation(marked));
        }
        Renderer::plain().render(&[group])
    }
}

/// `text` with one U+FFFD for each control character. The renderer deals with direction marks.
fn visible(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
