//! Declarations of rules beyond the classic ones, in titles, links and named fields.

mod label;
mod names;
mod paragraph;

pub(super) use label::FIELD_ENDS;
pub(crate) use paragraph::RulesParagraph;

use super::error::{Cause, quoted};
use super::grid::has_word;
use super::link;
use label::{in_labels, is_other_label, is_statement};
use names::{CLASSIC_WORDS, CLUE_WORDS, COMMON_NAMES, FILLERS, GRADES, OWN_NAMES, TECHNIQUE_WORDS};
use std::cell::LazyCell;

/// What makes an X before it the name of a technique.
const X_TECHNIQUES: &str = "wing wings chain chains cycle cycles colors colours wrap trap";

/// A longer run of letters and digits is data.
const MAX_WORD_LENGTH: usize = 40;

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
    in_labels(line).or_else(by_name).or_else(|| in_sentence(line))
}

/// The variant in a sentence that sets a rule, such as "Digits on an arrow sum to its circle".
fn in_sentence(text: &str) -> Option<String> {
    let words = words(text);
    let mentions = |list| words.iter().any(|word| has(list, word));
    let sets_rule = mentions("digit digits number numbers cell cells values 9")
        && mentions("must cannot may sum sums add repeat contain contains differ increase")
        && !words.iter().any(|word| word.starts_with("symm"));
    let more_rules = || {
        let lower = text.to_ascii_lowercase();
        let more = lower.split_once("rules apply")?.1;
        let goes_on = more.trim_start_matches([',', ' ']).split(' ').next();
        let is_rule = sets_rule || goes_on.is_some_and(|word| has("but except plus", word));
        is_rule.then(|| stated("rules", more))?
    };
    let described = || {
        let name = words.iter().filter(|&word| word != "x").find_map(|word| lookup(COMMON_NAMES, word));
        name.map(str::to_owned)
            .or_else(more_rules)
            .or_else(|| mentions(CLUE_WORDS).then(|| quoted(&words_alone(text))))
    };
    if sets_rule { described() } else { more_rules() }
}

/// `text` from its first word on, without the cells before it.
fn words_alone(text: &str) -> String {
    text.split_whitespace().skip_while(|word| !has_word(word)).collect::<Vec<_>>().join(" ")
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
pub(super) fn is_grade_alone(text: &str) -> bool {
    only_word(text).is_some_and(|word| is_grade(word.as_bytes()))
}

/// Whether `text` is only the word "killer", which some collections have for their hardest level.
pub(super) fn may_be_grade(text: &str) -> bool {
    only_word(text).is_some_and(|word| word == "killer")
}

/// The variant that a field declares by its name or by its value.
///
/// A lone word with other meanings counts only in a field that describes the puzzle.
pub(super) fn in_field(key: &str, value: &str) -> Option<String> {
    const DESCRIPTIONS: &str = "kind type title name mode description comment note notes intro tags category \
                                gametype puzzletype sudokutype subtype game genre flags options features";
    const CLUES: &str = "knight king evencells oddcells parity dots blackdots whitedots";
    if is_off(value) {
        return None;
    }
    let name = words(key).concat();
    if name == "isx" || (name == "x" && value == "true") {
        return Some("diagonal".to_owned());
    }
    if has(CLUES, &name) {
        return Some(quoted(key));
    }
    let value = if value.eq_ignore_ascii_case("x") { "diagonal" } else { value };
    let is_remark = || {
        let is_doubtful = only_word(value).is_some_and(|word| lookup(COMMON_NAMES, &word).is_some());
        has(DESCRIPTIONS, &name) || !is_other_label(key) && !is_doubtful
    };
    let in_value = || (has_word(value) && is_remark()).then(|| declared(value))?;
    stated(key, value).or_else(|| named(key).map(str::to_owned)).or_else(in_value)
}

/// A field that states the rules declares a variant unless all of its words describe the classic ones.
fn stated(key: &str, value: &str) -> Option<String> {
    if !is_statement(key) {
        return None;
    }
    let key = key.to_lowercase();
    let is_count = || !key.contains("variant") && value.trim().parse::<u64>().is_ok();
    let is_classic = || {
        let words = words(value);
        let is_technique = |at: usize| {
            has(TECHNIQUE_WORDS, &words[at])
                || (words[at] == "x" && words.get(at + 1).is_some_and(|next| has(X_TECHNIQUES, next)))
        };
        (0..words.len())
            .all(|at| has(CLASSIC_WORDS, &words[at]) || (key.contains("rule") && is_technique(at)))
    };
    if is_off(value) || is_count() || is_classic() {
        return None;
    }
    let name = named(value).or_else(|| words(value).iter().find_map(|word| lookup(COMMON_NAMES, word)));
    Some(name.map_or_else(|| quoted(value.trim()), str::to_owned))
}

/// Whether a title says that the puzzles below it are classic. "Normal" alone may be a level of difficulty.
pub(super) fn declares_classic(text: &str) -> bool {
    let words = words(text);
    let names_rules = |pair: &[String]| {
        pair.iter().any(|word| has("standard normal regular", word))
            && pair.iter().any(|word| has("sudoku sudokus rules variant type", word))
    };
    (words.iter().any(|word| has("classic vanilla", word)) || words.windows(2).any(names_rules))
        && !words.iter().any(|word| has("apply applies", word))
}

fn is_off(value: &str) -> bool {
    let value = value.trim().trim_matches(['"', '\'']).to_ascii_lowercase();
    value.is_empty() || has("0 false no off none null - [] {}", &value)
}

/// The variant that `text` names. A word with other meanings counts only as the subject, or beside one such as "sudoku".
pub(super) fn named(text: &str) -> Option<&'static str> {
    if text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_jigsaw_map(word.as_bytes())) {
        return Some("jigsaw");
    }
    let words = words(text);
    let is = |at: Option<usize>, list: &str| at.and_then(|at| words.get(at)).is_some_and(|it| has(list, it));
    let is_filler = |word: &String| has(FILLERS, word) || word.bytes().all(|byte| byte.is_ascii_digit());
    let others = words.iter().filter(|word| !is_filler(word)).count();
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
        let glued = phrase.strip_prefix("sudoku").or_else(|| phrase.strip_suffix("sudoku"));
        let is_with_sudoku = glued.is_some_and(|rest| lookup(COMMON_NAMES, rest).is_some());
        let name = lookup(OWN_NAMES, &phrase).or_else(|| {
            let name = lookup(COMMON_NAMES, glued.filter(|_| is_with_sudoku).unwrap_or(&phrase))?;
            let is_cage = phrase == "cage" && span.start == 0 && text.contains(|c: char| c.is_ascii_digit());
            let is_alone = (others == span.len() || *subject == words[span.clone()]) && phrase != "x";
            let is_beside =
                [before, after].iter().any(|&it| is(it, "variant rule rules constraint constraints"));
            (is_with_sudoku || is_cage || is_alone || is_beside || (is(before, "type") && phrase != "x"))
                .then_some(name)
        })?;
        let before_article = if is(before, "a an any the") { span.start.checked_sub(2) } else { before };
        let is_denied = is(before_article, "no not without")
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

/// Whether `word`, in lower case, is in the names of techniques.
pub(super) fn is_of_technique(word: &str) -> bool {
    has(TECHNIQUE_WORDS, word) || word == "house"
}

/// Whether 81 signs draw nine regions of nine cells that are not the boxes.
pub(super) fn is_jigsaw_map(signs: &[u8]) -> bool {
    const FEWEST_JOINS: usize = 15;
    let joins = |step: usize| signs.iter().zip(signs.iter().skip(step)).filter(|(a, b)| a == b).count();
    signs.len() == 81
        && joins(1).min(joins(9)) >= FEWEST_JOINS
        && signs.iter().all(|sign| signs.iter().filter(|&other| other == sign).count() == 9)
        && !draws_boxes(signs)
}

/// Whether two of the 81 cells have the same label just where they share a box.
pub(super) fn draws_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let agree = |a: usize, b: usize| (labels[a] == labels[b]) == (box_of(a) == box_of(b));
    labels.len() == 81 && (0..81).all(|a| (0..a).all(|b| agree(a, b)))
}

pub(super) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// The words of `text` in lower case, less links and data. A capital inside a word starts another.
pub(crate) fn words(text: &str) -> Vec<String> {
    let prose = text.split_whitespace().filter(|word| !link::is_link(word));
    let mut words: Vec<String> = Vec::new();
    for run in prose
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|it| it.len() <= MAX_WORD_LENGTH)
    {
        let mut previous = 'a';
        for (at, c) in run.char_indices() {
            if at == 0 || (c.is_uppercase() && previous.is_lowercase()) {
                words.push(String::new());
            }
            words.last_mut().into_iter().for_each(|word| word.extend(c.to_lowercase()));
            previous = c;
        }
    }
    words
}

/// Whether `word` is in a list of words that are set apart by spaces.
pub(super) fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

fn lookup(names: &[(&'static str, &[&str])], phrase: &str) -> Option<&'static str> {
    names.iter().find(|(_, spellings)| spellings.contains(&phrase)).map(|it| it.0)
}
