//! Named fields: those of JSON, the columns of a table, and the attributes of XML.

use super::names::{CLASSIC_WORDS, OTHER_LABELS, STATEMENTS, TECHNIQUE_WORDS, by_common_name};
use super::sentence::in_sentences;
use super::{X_TECHNIQUES, declared, named};
use crate::format::error::quoted;
use crate::format::grid::has_word;
use crate::format::prose::{has, words};

/// How the names of fields end that describe the puzzle.
const DESCRIPTIONS: &str = "kind type types title name mode description desc comment note notes intro info remark remarks \
    tags category gametype puzzletype sudokutype subtype game genre style flags options features modifiers extra extras rule";
/// Names of fields that list clues.
const CLUES: &str = "knight king evencells oddcells parity dots blackdots whitedots";
/// Words that make `rules` or `constraints` those of a solver or a generator.
const USES: &str =
    "applied used solver solving resolution inference deduction fired needed hardest generator symmetry time";

/// The variant that a field declares by its name or by its value.
pub(in crate::format) fn in_field(key: &str, value: &str) -> Option<String> {
    let is_free = || has_word(value) && (!is_other_label(key) || key.eq_ignore_ascii_case("id"));
    in_named_field(key, value).or_else(|| is_free().then(|| in_free_text(value))?)
}

/// The variant that a field declares inside others. The `path` of their names ends in its own.
pub(in crate::format) fn in_nested_field(path: &[&str], value: &str) -> Option<String> {
    let (key, outer) = path.split_last()?;
    let in_parent = || in_named_field(outer.last().filter(|_| !is_other_label(key))?, value);
    in_field(key, value).or_else(in_parent).or_else(|| outer.iter().find_map(|name| stated(name, value)))
}

/// The variant in text of no known purpose. A lone word with other meanings is none, nor is talk of the rules.
fn in_free_text(text: &str) -> Option<String> {
    const LONGEST_REMARK: usize = 80;
    if text.len() > LONGEST_REMARK {
        return named(text).map(str::to_owned).or_else(|| in_sentences(text));
    }
    let letters =
        || words(text).into_iter().filter(|it| it.starts_with(char::is_alphabetic)).collect::<String>();
    declared(text).filter(|_| by_common_name(&letters()).is_none())
}

/// The variant that a field declares by its name, or by its value if the name says that it describes the puzzle.
pub(in crate::format) fn in_named_field(key: &str, value: &str) -> Option<String> {
    if is_off(value) {
        return None;
    }
    let words = words(key);
    let name = words.concat();
    if name == "isx" || (name == "x" && value.eq_ignore_ascii_case("true")) {
        return Some("diagonal".to_owned());
    }
    if has(CLUES, &name) {
        return Some(quoted(key));
    }
    let is_of_other = |word: &String| word != "puzzle" && has(OTHER_LABELS, word);
    let is_description =
        words.last().is_some_and(|word| has(DESCRIPTIONS, word)) && !words.iter().any(is_of_other);
    let described = || match value.to_ascii_lowercase().as_str() {
        _ if !is_description && name != "variantid" => None,
        "x" => Some("diagonal".to_owned()),
        "knight" | "king" if name.ends_with("type") => Some(quoted(value)),
        _ => declared(value),
    };
    stated(key, value).or_else(|| named(key).map(str::to_owned)).or_else(described)
}

/// A field that states the rules declares a variant unless all of its words describe the classic ones.
pub(super) fn stated(key: &str, value: &str) -> Option<String> {
    if !is_statement(key) {
        return None;
    }
    let (key, words) = (key.to_lowercase(), words(value));
    let is_count = !key.contains("variant") && value.trim().parse::<u64>().is_ok();
    let is_technique = |at: usize| {
        has(TECHNIQUE_WORDS, &words[at])
            || (words[at] == "x" && words.get(at + 1).is_some_and(|next| has(X_TECHNIQUES, next)))
    };
    let is_classic = |at: usize| has(CLASSIC_WORDS, &words[at]) || (key.contains("rule") && is_technique(at));
    if is_off(value) || is_count || (0..words.len()).all(is_classic) {
        return None;
    }
    // In a sentence an X is more likely a mark between cells.
    let mut names = words.iter().filter(|&word| word != "x" || words.len() <= 3);
    let name = named(value).or_else(|| names.find_map(|word| by_common_name(word)));
    Some(name.map_or_else(|| quoted(value.trim()), str::to_owned))
}

/// Whether a field with this name states the rules.
pub(super) fn is_statement(name: &str) -> bool {
    let words = words(name);
    let is_of_solver = words.len() > 1 && words.iter().any(|word| has(USES, word));
    let ends_with_statement =
        |count| words.rchunks(count).next().is_some_and(|it| has(STATEMENTS, &it.concat()));
    !is_of_solver && (1..=2).any(ends_with_statement)
}

/// Whether a field with this name tells of something other than the rules.
pub(super) fn is_other_label(name: &str) -> bool {
    words(name).iter().any(|word| has(OTHER_LABELS, word))
}

/// Whether a field with this value is not set.
pub(in crate::format) fn is_off(value: &str) -> bool {
    let value = value.trim().trim_matches(['"', '\'']);
    value.is_empty() || has("0 false no off none null - [] {}", value)
}
