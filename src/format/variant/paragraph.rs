//! Rules that take several lines: those below a heading such as `Rules:`, and a sentence that is wrapped.

use super::field::stated;
use super::names::STATEMENTS;
use super::sentence::in_sentences;
use super::{named, refusal};
use crate::format::error::Cause;
use crate::format::prose::{has, words};

/// Follows the lines of a paragraph.
#[derive(Default)]
pub(crate) struct RulesParagraph {
    heading: Option<String>,
    has_text: bool,
    /// The last lines, if the next may go on from them.
    unfinished: String,
}

impl RulesParagraph {
    /// Takes a line of words, or a blank one, and gives the variant that it declares.
    pub(in crate::format) fn read(&mut self, line: &str) -> Option<String> {
        let words = words(line);
        if has(STATEMENTS, &words.concat()) {
            *self = Self { heading: Some(words.concat()), ..Self::default() };
            return None;
        }
        let is_title = words.len() <= 3 && words.first().is_some_and(|word| has("puzzle grid givens", word));
        if is_title || self.has_text && (line.trim().is_empty() || line.contains(':')) {
            self.heading = None;
        }
        self.has_text |= !words.is_empty();
        let in_sentence = self.in_wrapped_sentence(line);
        self.heading.as_ref().and_then(|heading| stated(heading, line)).or(in_sentence)
    }

    /// The variant that `line` declares as the sequel of the lines above it.
    fn in_wrapped_sentence(&mut self, line: &str) -> Option<String> {
        const LONGEST_SENTENCE: usize = 400;
        let ends_classic_rules = |text: &str| text.to_ascii_lowercase().ends_with("rules apply.");
        let above = std::mem::take(&mut self.unfinished);
        let line = line.trim().trim_start_matches(['#', '%', '/', '>', ' ']);
        let goes_on = !above.is_empty()
            && (line.starts_with(char::is_lowercase)
                || ends_classic_rules(&above) && line.starts_with(char::is_alphabetic));
        let text = if goes_on { format!("{above} {line}") } else { line.to_owned() };
        let variant = goes_on.then(|| named(&text).map(str::to_owned).or_else(|| in_sentences(&text)));
        let is_open = text.ends_with(|c: char| c.is_alphanumeric() || c == ',') || ends_classic_rules(&text);
        if is_open && text.len() <= LONGEST_SENTENCE && text.split_whitespace().nth(2).is_some() {
            self.unfinished = text;
        }
        variant?
    }

    /// As [`read`](Self::read), with the cause for which a puzzle under those rules is refused.
    pub(crate) fn refusal(&mut self, line: &str) -> Option<Cause> {
        self.read(line).map(|name| refusal(&name))
    }

    /// Ends the paragraph, since data has come.
    pub(crate) fn end(&mut self) {
        self.heading = None;
        self.unfinished.clear();
    }
}
