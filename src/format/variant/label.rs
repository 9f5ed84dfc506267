//! Labels that state the rules, such as `Rules:` or the `variant=` of `id=4 variant=zipper`.

use super::names::{OTHER_LABELS, STATEMENTS, USES};
use super::{MAX_WORD_LENGTH, has, in_field, is_grade_alone, stated, words};
use crate::format::grid::has_word;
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

/// The variant that any label in `text` declares.
pub(super) fn in_labels(text: &str) -> Option<String> {
    in_statements(text).or_else(|| labels(text).find_map(|label| named_as_kind(text, &label)))
}

/// The variant that a label such as `Type:` names by its first word.
fn named_as_kind(text: &str, label: &Label) -> Option<String> {
    let is_kind =
        has("type kind mode game", &label.name.to_lowercase()) && (label.is_first || label.sign == '=');
    let value = is_kind.then(|| text[label.end..].trim_start().split([' ', '\t', ':', '=']).next())??;
    in_field(label.name, value)
}

/// A statement of the rules runs to the end of the text, less what labels such as `author:` say.
fn in_statements(text: &str) -> Option<String> {
    let mut opening_sign = None;
    let mut labels = labels(text)
        .filter(|label| {
            if is_statement(label.name) {
                opening_sign = Some(label.sign);
                return true;
            }
            let is_pair = opening_sign == Some('=') && label.sign == '=' && label.name.len() > 1;
            opening_sign.is_some() && (is_pair || is_other_label(label.name))
        })
        .peekable();
    let mut statement = "";
    while let Some(label) = labels.next() {
        let mut value = &text[label.end..labels.peek().map_or(text.len(), |next| next.start.max(label.end))];
        if !is_statement(label.name) {
            value = after_clause(value);
        } else if label.is_first || !is_step(value) {
            statement = label.name;
        } else {
            continue;
        }
        if let Some(name) = stated(statement, &without_data(value)) {
            return Some(name);
        }
    }
    None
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
    words(name).last().is_some_and(|word| has(OTHER_LABELS, word))
}

/// Each name before a colon or an equals sign. A dash, a bracket or a tab does for the first words.
fn labels(text: &str) -> impl Iterator<Item = Label<'_>> {
    let first_letter = text.find(char::is_alphabetic).unwrap_or_default();
    text.match_indices([':', '=', '-', '(', '\t']).filter_map(move |(at, sign)| {
        let before = text[..at].trim_end_matches([' ', '*', '_', '"', '\'', ']', ')']);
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
    letters.take_while(|&(_, c)| c.is_alphabetic() || c == '_').last().map(|(at, _)| at)
}

/// What follows the first field or sentence of `text`.
fn after_clause(text: &str) -> &str {
    let ends = [text.find(FIELD_ENDS), text.find(". ")];
    ends.into_iter().flatten().min().map_or("", |at| &text[at + 1..])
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
    let fields = first.into_iter().chain(fields.filter(|field| !is_grade_alone(field) && has_letter(field)));
    let is_data = |word: &str| unread::is_other_data(word) || word.len() > MAX_WORD_LENGTH && !has_word(word);
    let parts =
        fields.map(|field| field.split_whitespace().filter(|word| !is_data(word)).collect::<Vec<_>>());
    parts.filter(|words| !words.is_empty()).map(|words| words.join(" ")).collect::<Vec<_>>().join(", ")
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
