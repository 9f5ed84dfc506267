//! Labels that state the rules, such as `Rules:` or the `variant=` of `id=4 variant=zipper`.

use super::field::{in_named_field, is_other_label, is_statement, stated};
use super::is_grade;
use super::names::OTHER_LABELS;
use super::sentence::in_prose_of_rules;
use crate::format::grid::has_word;
use crate::format::prose::{MAX_WORD_LENGTH, has, words};
use crate::format::unread;

/// What sets the fields of a line apart.
pub(in crate::format) const FIELD_ENDS: [char; 5] = [',', ';', '\t', '|', '#'];

/// The name of a field and its sign, within a text.
struct Label<'a> {
    name: &'a str,
    start: usize,
    end: usize,
    sign: char,
    /// No word stands before it.
    is_first: bool,
}

impl Label<'_> {
    fn names_kind(&self) -> bool {
        has("type kind mode game", self.name)
    }
}

/// The variant that any label in `text` declares.
pub(super) fn in_labels(text: &str) -> Option<String> {
    in_statements(text).or_else(|| labels(text).find_map(|label| in_setting(text, &label)))
}

/// Whether `text` starts with a label for the rules, or for the kind of puzzle.
pub(super) fn opens_with_rules(text: &str) -> bool {
    labels(text)
        .next()
        .is_some_and(|label| label.is_first && (is_statement(label.name) || label.names_kind()))
}

/// The variant of a setting such as `Type: X` or `diagonal=true`.
fn in_setting(text: &str, label: &Label) -> Option<String> {
    let value = text[label.end..].trim_start().split([' ', '\t', ',', ';', ':', '=']).next()?;
    let is_kind = label.names_kind() && (label.is_first || label.sign == '=');
    let is_flag = has("true yes on", value) || label.sign == '=' && value == "1";
    (is_kind || is_flag).then(|| in_named_field(label.name, value))?
}

/// A statement of the rules runs to the end of the text, less what other labels say.
fn in_statements(text: &str) -> Option<String> {
    let mut opening_sign = None;
    let bounds_statement = |label: &Label| {
        if is_statement(label.name) {
            opening_sign = Some(label.sign);
            return true;
        }
        let is_pair = opening_sign == Some('=') && label.sign == '=' && label.name.len() > 1;
        let opens_field = text[..label.start].trim_end_matches(' ').ends_with(FIELD_ENDS);
        opening_sign.is_some() && (is_pair || opens_field || is_other_label(label.name))
    };
    let (mut labels, mut statement) = (labels(text).filter(bounds_statement).peekable(), "");
    while let Some(label) = labels.next() {
        let value = &text[label.end..labels.peek().map_or(text.len(), |next| next.start.max(label.end))];
        let name = if !is_statement(label.name) {
            let (own, rest) = split_clause(value);
            let is_apart = is_other_label(label.name)
                || has("title name", label.name)
                || label.sign == '=' && !has("extra extras except plus", label.name)
                || !own.contains(char::is_alphabetic);
            let is_sentence = own.split_whitespace().count() > 3;
            let in_own = match is_apart {
                true => in_prose_of_rules(own).filter(|_| is_sentence),
                false => in_setting(text, &label).or_else(|| stated(statement, &without_data(own))),
            };
            in_own.or_else(|| stated(statement, &without_data(rest)))
        } else if label.is_first || !(is_step(value) || ends_in_prose(&text[..label.start])) {
            statement = label.name;
            stated(statement, &without_data(value))
        } else {
            in_prose_of_rules(value)
        };
        if name.is_some() {
            return name;
        }
    }
    None
}

/// Whether `text` ends inside a sentence, as before the label of `I know the rules:` or `A harder variant:`.
fn ends_in_prose(text: &str) -> bool {
    const LONGEST_PAIR: usize = 24;
    let tail = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_PAIR))..];
    let mut last_words = tail.split_whitespace().rev().take(2);
    last_words.any(|word| has("a an the with of this these my another harder easier", word))
}

/// Each name before a colon or an equals sign. A dash, a bracket or a tab does for the first words.
fn labels(text: &str) -> impl Iterator<Item = Label<'_>> {
    let first_letter = text.find(char::is_alphabetic).unwrap_or_default();
    text.match_indices([':', '=', '-', '(', '\t']).filter_map(move |(at, sign)| {
        let before = text[..at].trim_end_matches([' ', '*', '_', '"', '\'', '`', ']', ')']);
        let word = last_word(before)?;
        // The word before belongs to a name such as `extra rule`, or to one such as `applied rules`.
        let earlier = before[..word].strip_suffix(' ').and_then(last_word);
        let is_joined = |&start: &usize| is_statement(&before[start..]) != is_statement(&before[word..]);
        let start = earlier.filter(is_joined).unwrap_or(word);
        let is_first = start <= first_letter;
        let is_sign = match sign {
            ":" | "=" => true,
            "-" => is_first && text[..at].ends_with(' '),
            _ => is_first,
        };
        let sign = sign.chars().next().filter(|_| is_sign)?;
        Some(Label { name: &before[start..], start, end: at + 1, sign, is_first })
    })
}

/// Where the word starts with which `text` ends.
fn last_word(text: &str) -> Option<usize> {
    let letters = text.char_indices().rev().take(MAX_WORD_LENGTH);
    letters.take_while(|&(_, c)| c.is_alphabetic() || c == '_' || c == '-').last().map(|(at, _)| at)
}

/// The first field or sentence of `text`, and the rest.
fn split_clause(text: &str) -> (&str, &str) {
    let ends = [text.find(FIELD_ENDS), text.find(". ")];
    ends.into_iter().flatten().min().map_or((text, ""), |at| (&text[..at], &text[at + 1..]))
}

/// Whether `text` concludes something, as after `W-wing variant:`.
fn is_step(text: &str) -> bool {
    text.contains("=>")
        || text.split("<>").skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_digit()))
}

/// `value` without the cells, ratings, numbers and grades that follow it on its line.
fn without_data(value: &str) -> String {
    let mut fields = value.split(FIELD_ENDS);
    let first = fields.next();
    let is_figure = |word: &String| {
        word.bytes().all(|byte| byte.is_ascii_digit()) || is_grade(word.as_bytes()) || has(OTHER_LABELS, word)
    };
    let fields = first.into_iter().chain(fields.filter(|field| !words(field).iter().all(is_figure)));
    let is_data = |word: &str| unread::is_other_data(word) || word.len() > MAX_WORD_LENGTH && !has_word(word);
    let parts =
        fields.map(|field| field.split_whitespace().filter(|word| !is_data(word)).collect::<Vec<_>>());
    parts.filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect::<Vec<_>>().join(", ")
}
