//! Declarations of rules beyond the classic ones, in titles, links and named fields.

mod declarations;
mod field;
mod label;
mod names;
mod paragraph;
mod regions;
mod sentence;
mod title;

pub(super) use declarations::Declarations;
pub(super) use field::{in_field, in_named_field, in_nested_field, is_off};
pub(super) use label::FIELD_ENDS;
pub(crate) use paragraph::RulesParagraph;
pub(super) use regions::{box_of, draws_boxes, is_jigsaw_map};
pub(super) use title::named;

use super::error::Cause;
use super::prose::{has, words};
use names::{GRADES, TECHNIQUE_WORDS, by_common_name};
use title::declares_classic;

/// What makes an X before it the name of a technique.
const X_TECHNIQUES: &str = "wing wings chain chains cycle cycles colors colours wrap trap";

/// How the cause ends for which a variant is refused.
pub(super) const ONLY_CLASSIC: &str = "only the classic rules are read";

/// The cause for a puzzle with the rules that `name` stands for.
pub(super) fn refusal(name: &str) -> Cause {
    format!("a puzzle with other rules ({name}); {ONLY_CLASSIC}")
}

/// The variant that a title, a comment or a remark declares.
pub(super) fn declared(text: &str) -> Option<String> {
    declared_in_line(text, [text])
}

/// The variant that the labels or sentences of `line` state, or that one of its `remarks` names.
pub(super) fn declared_in_line<'a>(line: &str, remarks: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let by_name = || remarks.into_iter().find_map(named).map(str::to_owned);
    label::in_labels(line).or_else(by_name).or_else(|| sentence::in_sentences(line))
}

/// Whether `word` names a level of difficulty.
pub(super) fn is_grade(word: &[u8]) -> bool {
    GRADES.iter().any(|grade| grade.as_bytes().eq_ignore_ascii_case(word))
}

/// The one word of `text`, less numbers and signs.
fn only_word(text: &str) -> Option<String> {
    let mut words = words(text).into_iter().filter(|word| word.starts_with(char::is_alphabetic));
    words.next().filter(|_| words.next().is_none())
}

/// Whether `text` is only a level of difficulty.
fn is_grade_alone(text: &str) -> bool {
    only_word(text).is_some_and(|word| is_grade(word.as_bytes()))
}

/// Whether `text` is only the word "killer", which some collections have for their hardest level.
pub(super) fn may_be_grade(text: &str) -> bool {
    only_word(text).is_some_and(|word| word == "killer")
}

/// Whether `word`, in lower case, is in the names of techniques.
pub(super) fn is_of_technique(word: &str) -> bool {
    has(TECHNIQUE_WORDS, word) || word == "house"
}

/// The first variant whose name is one of `words`, whatever else that word may mean.
fn common_name(words: &[String]) -> Option<String> {
    words.iter().filter(|&word| word != "x").find_map(|word| by_common_name(word)).map(str::to_owned)
}
