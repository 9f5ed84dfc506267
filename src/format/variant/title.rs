//! The names of variants in titles and remarks.

use super::names::{CLASSIC_WORDS, FILLERS, by_common_name, by_own_name};
use super::{X_TECHNIQUES, is_grade, is_jigsaw_map};
use crate::format::prose::{has, words};
use std::cell::LazyCell;

/// The variant that `text` names. A word with other meanings counts only as the subject, or beside one such as "sudoku".
pub(in crate::format) fn named(text: &str) -> Option<&'static str> {
    if text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_jigsaw_map(word.as_bytes())) {
        return Some("jigsaw");
    }
    let words = words(text);
    let is = |at: Option<usize>, list: &str| at.and_then(|at| words.get(at)).is_some_and(|it| has(list, it));
    let is_other = |word: &&String| !is_filler(word) && by_common_name(word).is_none();
    let others = LazyCell::new(|| words.iter().filter(is_other).count());
    let subject = LazyCell::new(|| {
        self::words(subject(text)).into_iter().filter(|word| !is_filler(word)).collect::<Vec<_>>()
    });
    let is_of_symmetry = words.iter().any(|word| word.starts_with("symm"));
    let mut spans = (0..words.len())
        .filter(|&at| words[at].starts_with(char::is_alphabetic))
        .flat_map(|at| (at + 1..=words.len().min(at + 3)).rev().map(move |end| at..end));
    spans.find_map(|span| {
        let (before, after) = (span.start.checked_sub(1), Some(span.end));
        let phrase = words[span.clone()].concat();
        let glued =
            phrase.strip_prefix("sudoku").or_else(|| phrase.trim_end_matches('s').strip_suffix("sudoku"));
        let is_with_sudoku = glued.is_some_and(|rest| by_common_name(rest).is_some());
        let name = by_own_name(&phrase).or_else(|| {
            let name = by_common_name(glued.filter(|_| is_with_sudoku).unwrap_or(&phrase))?;
            let is_cage = phrase == "cage" && span.start == 0 && text.contains(|c: char| c.is_ascii_digit());
            let is_alone = (*others == words[span.clone()].iter().filter(is_other).count()
                || *subject == words[span.clone()])
                && phrase != "x";
            let is_beside =
                [before, after].iter().any(|&it| is(it, "variant rule rules constraint constraints"));
            (is_with_sudoku || is_cage || is_alone || is_beside || (is(before, "type") && phrase != "x"))
                .then_some(name)
        })?;
        let before_article = if is(before, "a an any the") { span.start.checked_sub(2) } else { before };
        let is_denied = is(before_article, "no not without") && !is(after, "repeat repeats")
            || is(after, "false off none")
            || (is(after, "0") && (text.contains("=0") || text.contains(": 0")));
        let ends_in_x = phrase.ends_with('x');
        let is_technique = ends_in_x && is(after, X_TECHNIQUES);
        let is_symmetry = is_of_symmetry
            && name == "diagonal"
            && !ends_in_x
            && (!is_with_sudoku || is(after, "symmetry symmetric symmetrical"));
        (!(is_denied || is_technique || is_symmetry)).then_some(name)
    })
}

/// A title without its author or subtitle: the `Killer` of `Killer by Bob`, `Killer (no. 3)` or `Bob's Killer`.
fn subject(title: &str) -> &str {
    let ends = [" by ", " By ", " BY ", " from ", " - ", " – ", " — ", "(", ":", ","];
    let title = &title[..ends.iter().filter_map(|end| title.find(end)).min().unwrap_or(title.len())];
    ["'s ", "’s "].iter().find_map(|owner| title.split_once(owner)).map_or(title, |(_, owned)| owned)
}

/// Whether a title says that the puzzles below it are classic. "Normal" alone may be a level of difficulty.
pub(super) fn declares_classic(text: &str) -> bool {
    let adds_to_them = words(text).iter().any(|word| has("plus but except", word));
    !adds_to_them && (is_only_classic(text) || is_only_classic(subject(text)))
}

fn is_only_classic(text: &str) -> bool {
    let words = words(text);
    let names_rules = |pair: &[String]| {
        pair.iter().any(|word| has("standard normal regular", word))
            && pair.iter().any(|word| has("sudoku sudokus rules variant type", word))
    };
    let is_plain = |word: &String| {
        (is_filler(word) || has(CLASSIC_WORDS, word) || has("variant type back now", word))
            && !has("apply applies not no than", word)
    };
    (words.iter().any(|word| has("classic vanilla", word)) || words.windows(2).any(names_rules))
        && words.iter().all(is_plain)
}

fn is_filler(word: &str) -> bool {
    has(FILLERS, word) || is_grade(word.as_bytes()) || word.bytes().all(|byte| byte.is_ascii_digit())
}
