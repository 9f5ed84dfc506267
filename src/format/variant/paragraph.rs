//! Rules that stand below a heading such as `Rules:`.

use super::field::stated;
use super::names::STATEMENTS;
use super::refusal;
use crate::format::error::Cause;
use crate::format::prose::{has, words};

/// Follows the lines from such a heading to the end of its paragraph.
#[derive(Default)]
pub(crate) struct RulesParagraph {
    heading: Option<String>,
    has_text: bool,
}

impl RulesParagraph {
    /// Takes a line of words, or a blank one, and gives the variant that it declares.
    pub(in crate::format) fn read(&mut self, line: &str) -> Option<String> {
        let words = words(line);
        if has(STATEMENTS, &words.concat()) {
            *self = Self { heading: Some(words.concat()), has_text: false };
            return None;
        }
        let is_title = words.len() <= 3 && words.first().is_some_and(|word| has("puzzle grid givens", word));
        if is_title || self.has_text && (line.trim().is_empty() || line.contains(':')) {
            self.end();
        }
        self.has_text |= !words.is_empty();
        stated(self.heading.as_ref()?, line)
    }

    /// As [`read`](Self::read), with the cause for which a puzzle under those rules is refused.
    pub(crate) fn refusal(&mut self, line: &str) -> Option<Cause> {
        self.read(line).map(|name| refusal(&name))
    }

    /// Ends the paragraph, since data has come.
    pub(crate) fn end(&mut self) {
        self.heading = None;
    }
}
