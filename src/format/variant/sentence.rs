//! Sentences that set a rule, such as "Digits on an arrow sum to its circle".

use super::field::stated;
use super::{common_name, is_of_technique};
use crate::format::error::quoted;
use crate::format::grid::has_word;
use crate::format::prose::{has, words};

const SUBJECTS: &str = "digit digits numbers cells corners 9";
const VERBS: &str = "must cannot sum sums repeat contain contains differ increase";
/// Where the clues of variants stand, and what they say. The classic rules have no use for these words.
const PLACES: &str = "adjacent orthogonally diagonally neighbouring neighboring neighbours neighbors circle circles \
    circled dot dots shaded grey gray outside";
const RELATIONS: &str =
    "odd even consecutive sum sums differ difference ratio product increase parity greater touch";

/// The variant that the sentences of `text` describe.
pub(super) fn in_sentences(text: &str) -> Option<String> {
    let words = words(text);
    if !mentions(&words, SUBJECTS) {
        return None;
    }
    let sets_rule = mentions(&words, VERBS) && !words.iter().any(|word| word.starts_with("symm"));
    let more_rules = || {
        let lower = text.to_ascii_lowercase();
        let more = &text[lower.find("rules apply")? + "rules apply".len()..];
        let more = more.trim_start_matches(|c: char| !c.is_alphanumeric());
        if sets_rule { stated("rules", more) } else { in_prose_of_rules(more) }
    };
    let described = || text.split(". ").find(|sentence| describes_clues(sentence)).map(shown);
    common_name(&words).filter(|_| sets_rule).or_else(more_rules).or_else(described)
}

/// The variant in text that may be the rules, and may be only talk of them.
pub(super) fn in_prose_of_rules(text: &str) -> Option<String> {
    let words = words(text);
    let has_clues = (mentions(&words, SUBJECTS) || mentions(&words, "cell"))
        && (mentions(&words, PLACES) || mentions(&words, RELATIONS));
    common_name(&words).or_else(|| has_clues.then(|| shown(text)))
}

/// The variant in a line that comes some way after a statement of the rules.
pub(super) fn in_further_rule(line: &str) -> Option<String> {
    let words = words(line);
    let first = words.iter().find(|word| word.starts_with(char::is_alphabetic))?;
    if !mentions(&words, SUBJECTS) || is_of_solving(&words) {
        None
    } else if has(SUBJECTS, first) && mentions(&words, VERBS) {
        stated("rules", line.trim_start_matches(|c: char| !c.is_alphabetic()))
    } else {
        in_prose_of_rules(line)
    }
}

fn describes_clues(sentence: &str) -> bool {
    let words = words(sentence);
    [SUBJECTS, PLACES, RELATIONS].iter().all(|list| mentions(&words, list)) && !is_of_solving(&words)
}

fn is_of_solving(words: &[String]) -> bool {
    words.iter().any(|word| is_of_technique(word) || has("empty blank blanks", word))
}

fn mentions(words: &[String], list: &str) -> bool {
    words.iter().any(|word| has(list, word))
}

/// `text` in quotes, from its first word on.
fn shown(text: &str) -> String {
    quoted(&text.split_whitespace().skip_while(|word| !has_word(word)).collect::<Vec<_>>().join(" "))
}
