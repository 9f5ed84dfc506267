//! Cuts a line into tokens.

use super::cells::{self, CellNotation};
use crate::audit::words::has;
use crate::board::{Cells, Digit, Digits};

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    /// `r1c2`, `r45c8`, `[r1c2]`, `b5p19` or `row 1, column 2`.
    Cells(Cells),
    /// What may be meant as a cell and cannot be read as one, such as `r0c8` or `e5`.
    UnreadCell,
    Number(&'a str),
    Word(&'a str),
    Is,
    IsNot,
    Arrow,
    Sign(char),
}

/// A piece of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    /// Whether no space comes before it.
    pub(super) touches: bool,
    /// The line from this token on.
    pub(super) rest: &'a str,
}

impl Token<'_> {
    /// Whether this is one of the words in `list`, which has spaces between them.
    pub(super) fn is_in(&self, list: &str) -> bool {
        matches!(self.kind, Kind::Word(word) if has(list, word))
    }

    /// Whether this is one of the characters of `signs`.
    pub(super) fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    pub(super) const fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Cells(_) | Kind::UnreadCell)
    }

    pub(super) const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    pub(super) const fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::Arrow)
    }

    /// Whether this is a numeral of any script.
    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_)) || matches!(self.kind, Kind::Sign(sign) if sign.is_numeric())
    }
}

/// Spellings that are not plain signs. One that begins another comes after it.
const OPERATORS: &[(&str, Kind)] = &[
    ("==>", Kind::Arrow),
    ("=>", Kind::Arrow),
    ("-->", Kind::Arrow),
    ("->", Kind::Arrow),
    ("⇒", Kind::Arrow),
    ("⟹", Kind::Arrow),
    ("→", Kind::Arrow),
    ("<>", Kind::IsNot),
    ("＜＞", Kind::IsNot),
    ("&lt;&gt;", Kind::IsNot),
    ("!==", Kind::IsNot),
    ("!=", Kind::IsNot),
    ("=/=", Kind::IsNot),
    ("/=", Kind::IsNot),
    ("-=", Kind::IsNot),
    ("~=", Kind::IsNot),
    ("≠", Kind::IsNot),
    ("=\u{338}", Kind::IsNot),
    (":=", Kind::Is),
    ("==", Kind::Is),
    ("=", Kind::Is),
    ("−", Kind::Sign('-')),
    ("–", Kind::Sign('-')),
];

pub(super) fn tokens(line: &str, notation: Option<CellNotation>) -> Vec<Token<'_>> {
    let (mut rest, mut tokens) = (line, Vec::new());
    loop {
        let trimmed = rest.trim_start();
        let Some((kind, after)) = next(trimmed, notation) else { return tokens };
        tokens.push(Token { kind, touches: trimmed.len() == rest.len(), rest: trimmed });
        rest = after;
    }
}

fn next(text: &str, notation: Option<CellNotation>) -> Option<(Kind<'_>, &str)> {
    let first = text.chars().next()?;
    if let Some(found) = cells::read(text, notation) {
        return Some(found);
    }
    if first.is_ascii_digit() {
        let (number, rest) = split_number(text);
        return Some((Kind::Number(number), rest));
    }
    if let Some(rest) = after_prefix(text, "t&e") {
        return Some((Kind::Word("t&e"), rest));
    }
    if first.is_alphabetic() {
        return Some(word(text));
    }
    let operator = OPERATORS.iter().find_map(|&(sign, kind)| Some((kind, after_prefix(text, sign)?)));
    operator.or(Some((Kind::Sign(first), &text[first.len_utf8()..])))
}

/// A word ends where a cell begins, as in HoDoKu's `fr4c6` for a fin.
fn word(text: &str) -> (Kind<'_>, &str) {
    let ends_word = |&(at, letter): &(usize, char)| {
        !(letter.is_alphabetic() || matches!(letter, '\'' | '’')) || cells::short(&text[at..]).is_some()
    };
    let (word, rest) =
        text.split_at(text.char_indices().skip(1).find(ends_word).map_or(text.len(), |end| end.0));
    (Kind::Word(word), rest)
}

/// `text` without `prefix`, in either letter case.
pub(super) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(super) fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The digits of `number`, if all differ and none is 0.
pub(super) fn digits(number: &str) -> Option<Digits> {
    let digits: Digits = number.bytes().filter_map(Digit::from_ascii).collect();
    (digits.len() == number.len()).then_some(digits)
}
