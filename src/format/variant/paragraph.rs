//! Rules that take several lines: a wrapped sentence, and what follows `Rules:` or "Normal rules apply".

use super::field::{is_other_label, stated};
use super::label::{in_labels, opens_with_rules};
use super::names::STATEMENTS;
use super::sentence::{in_further_rule, in_prose_of_rules, in_sentences};
use super::{is_of_technique, named, refusal};
use crate::format::error::Cause;
use crate::format::prose::{has, words};

/// Longer text is no longer carried over to the next line.
const LONGEST_CARRIED: usize = 400;

/// Follows the lines of words between two pieces of data.
#[derive(Default)]
pub(crate) struct RulesParagraph {
    /// The heading of the paragraph, if that names the rules.
    heading: Option<String>,
    has_text: bool,
    /// The rules have come up, so any later sentence may add one.
    is_of_rules: bool,
    /// The last lines, if the next may go on from them.
    carried: String,
}

impl RulesParagraph {
    /// Takes a line of words, or a blank one, and gives the variant that it declares.
    pub(in crate::format) fn read(&mut self, line: &str) -> Option<String> {
        let words = words(line);
        if has(STATEMENTS, &words.concat()) {
            *self = Self { heading: Some(words.concat()), is_of_rules: true, ..Self::default() };
            return None;
        }
        let is_title = words.len() <= 3 && words.first().is_some_and(|word| has("puzzle grid givens", word));
        let label = label_of(line);
        let is_last = is_title || self.has_text && (line.trim().is_empty() || label.is_some());
        let in_line = match self.heading.take_if(|_| is_last).as_ref().or(self.heading.as_ref()) {
            Some(heading) if !is_last => stated(heading, line),
            _ if is_title || label.is_some_and(is_other_label) => None,
            Some(_) => in_prose_of_rules(line),
            None => self.is_of_rules.then(|| in_further_rule(line)).flatten(),
        };
        self.has_text |= !words.is_empty();
        self.is_of_rules |= words.windows(2).any(|pair| pair == ["rules", "apply"]);
        let in_carried = self.carry(line, label.is_some());
        in_line.or(in_carried)
    }

    /// Joins `line` to the lines that it may go on from, and gives the variant that they declare together.
    fn carry(&mut self, line: &str, has_label: bool) -> Option<String> {
        let line =
            line.trim_start_matches(['#', '%', '/', '>', ' ', '\t']).trim_end_matches([' ', '*', '"', ')']);
        let above = std::mem::take(&mut self.carried);
        let opens_with = |list, text: &str| has(list, text.split(' ').next().unwrap_or_default());
        let opens_sentence = line.starts_with(char::is_uppercase) && opens_with("the a this i it", line);
        let goes_on = !(above.is_empty() || line.is_empty() || has_label || opens_sentence);
        let text = if goes_on { format!("{above} {line}") } else { line.to_owned() };
        let is_closed = line.ends_with(['.', '!', '?']);
        // Lines with neither a capital nor a full stop are more likely separate remarks.
        let is_sentence = is_closed
            || line.contains(". ")
            || opens_with("digits cells numbers", &above)
            || above.starts_with(char::is_uppercase) && line.starts_with(char::is_lowercase);
        let states_rules = is_statement_in_prose(if goes_on { &above } else { line });
        let variant = (goes_on && is_sentence).then(|| {
            let in_label = states_rules.then(|| in_labels(&text)).flatten();
            in_label.or_else(|| named(&text).map(str::to_owned)).or_else(|| in_sentences(&text))
        });
        if text.len() <= LONGEST_CARRIED && (states_rules || !is_closed) {
            self.carried = text;
        }
        variant?
    }

    /// As [`read`](Self::read), with the cause for which a puzzle under those rules is refused.
    pub(crate) fn refusal(&mut self, line: &str) -> Option<Cause> {
        self.read(line).map(|name| refusal(&name))
    }

    /// Ends the paragraph, since data has come.
    pub(crate) fn end(&mut self) {
        (self.heading, self.is_of_rules) = (None, false);
        self.carried.clear();
    }
}

/// What stands before the first colon of `line`, unless that is in a ratio or a time.
fn label_of(line: &str) -> Option<&str> {
    let (label, _) = line.split_once(':')?;
    (!label.ends_with(|c: char| c.is_ascii_digit()) || line[label.len() + 1..].starts_with(' '))
        .then_some(label)
}

/// Whether `text` is a label for the rules and a sentence, and no list of a solver's techniques.
fn is_statement_in_prose(text: &str) -> bool {
    const FEWEST_WORDS: usize = 5;
    opens_with_rules(text) && {
        let words = words(text);
        words.len() >= FEWEST_WORDS && !words.iter().any(|word| is_of_technique(word))
    }
}
