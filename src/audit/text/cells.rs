//! The ways in which logs name cells.

use super::token::{Kind, after_prefix, digits, split_number};
use crate::board::{Cell, Digit, Digits};
use std::str::FromStr;

/// A way to name cells on which programs differ, so that the user must say which is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellNotation {
    form: Form,
    is_column_first: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// A letter and a digit.
    Lettered,
    /// Two numbers in brackets, counted from `first`.
    Pair { first: u8 },
}

impl FromStr for CellNotation {
    type Err = String;

    /// Reads how the log writes row 1, column 2. `A1` is the usual name of the notation that writes `A2`.
    fn from_str(example: &str) -> Result<Self, String> {
        let (form, is_column_first) =
            match example.replace(['(', ')', '[', ']', ' '], "").to_uppercase().as_str() {
                "A1" | "A2" => (Form::Lettered, false),
                "B1" => (Form::Lettered, true),
                "1,2" => (Form::Pair { first: 1 }, false),
                "2,1" => (Form::Pair { first: 1 }, true),
                "0,1" => (Form::Pair { first: 0 }, false),
                "1,0" => (Form::Pair { first: 0 }, true),
                _ => {
                    return Err(format!(
                        "{example:?} is no notation of cells; give row 1, column 2 as the log writes it: \
                     A2, B1, (1,2), (2,1), (0,1) or (1,0)"
                    ));
                }
            };
        Ok(Self { form, is_column_first })
    }
}

impl CellNotation {
    pub(super) const ONE_OF_EACH_FORM: [Self; 3] = [
        Self { form: Form::Lettered, is_column_first: false },
        Self { form: Form::Pair { first: 0 }, is_column_first: false },
        Self { form: Form::Pair { first: 1 }, is_column_first: false },
    ];

    /// What follows a group such as `F56` or `EF6` at the start of `text`.
    fn group(self, text: &str) -> Option<&str> {
        let numbers = text.trim_start_matches(|c| matches!(c, 'A'..='J'));
        let (number, rest) = split_number(numbers);
        (self.form == Form::Lettered && numbers.len() < text.len() && !number.is_empty()).then_some(rest)
    }

    fn read(self, text: &str) -> Option<(Kind<'_>, &str)> {
        let (indices, rest) = match self.form {
            Form::Lettered => {
                // SudokuWiki leaves out I, and calls the ninth row J.
                let ((letter, digit), rest) = lettered(text)?;
                ([(letter - b'a').min(8), digit.wrapping_sub(1)], rest)
            }
            Form::Pair { first } => {
                pair(text).map(|(pair, rest)| (pair.map(|it| it.wrapping_sub(first)), rest))?
            }
        };
        let [first, second] = indices.map(usize::from);
        let (row, col) = if self.is_column_first { (second, first) } else { (first, second) };
        Some((
            if row < 9 && col < 9 { Kind::Cells(Cell::at(row, col).into()) } else { Kind::UnreadCell },
            rest,
        ))
    }
}

/// The cells at the start of `text`, and the rest.
pub(super) fn read(text: &str, notation: Option<CellNotation>) -> Option<(Kind<'_>, &str)> {
    let bare = |text| short(text).or_else(|| notation?.read(text));
    let in_brackets = || {
        let (kind, rest) = bare(text.strip_prefix('[')?)?;
        Some((kind, rest.strip_prefix(']')?))
    };
    // `b3` and `c2` are houses, and `(1,2)` and `c1r2` may be digits and a fish, unless a claim is made of them.
    let unread = || {
        let named = lettered(text).filter(|((letter, _), _)| !b"bc".contains(letter)).map(|it| it.1);
        let column_first = || Some(numbered(numbered(text, "c")?.1, "r")?.1);
        let doubtful = || column_first().or(lettered(text).map(|it| it.1)).or(pair(text).map(|it| it.1));
        named.or_else(|| notation?.group(text)).or_else(|| doubtful().filter(|rest| opens_relation(rest)))
    };
    in_words(text).or_else(|| bare(text)).or_else(in_brackets).or_else(|| Some((Kind::UnreadCell, unread()?)))
}

/// Whether `text` starts as `=3` or ` must be 3` does, and not as a link of a chain.
fn opens_relation(text: &str) -> bool {
    let text = text.trim_start();
    let value = ["=", "is ", "must be ", "cannot be "].iter().find_map(|it| after_prefix(text, it));
    value.and_then(|it| lone_digit(it.trim_start())).is_some_and(|(_, rest)| {
        rest.trim_start().starts_with("=>")
            || !rest.starts_with(|c: char| c.is_alphabetic() || "=)".contains(c))
    })
}

/// Whether `text` starts with a cell in a [`CellNotation`].
pub(super) fn needs_notation(text: &str) -> bool {
    short(text).is_none() && (lettered(text).is_some() || pair(text).is_some())
}

/// `r45c8`, or `b5p19` for places in a box.
pub(super) fn short(text: &str) -> Option<(Kind<'_>, &str)> {
    let in_box = |block: usize, place: usize| Cell::at(block / 3 * 3 + place / 3, block % 3 * 3 + place % 3);
    let read = |letters: [&str; 2], cell_at: fn(usize, usize) -> Cell| {
        let (first, rest) = numbered(text, letters[0])?;
        let (second, rest) = numbered(rest, letters[1])?;
        let product = |(firsts, seconds): (Digits, Digits)| {
            let line =
                move |first: Digit| seconds.iter().map(move |second| cell_at(first.index(), second.index()));
            Kind::Cells(firsts.iter().flat_map(line).collect())
        };
        Some((digits(first).zip(digits(second)).map_or(Kind::UnreadCell, product), rest))
    };
    read(["r", "c"], Cell::at).or_else(|| read(["b", "p"], in_box))
}

/// `row 1, column 2`, `row 1 col 2` or `r1 c2`. A fish's `r48 c19` is no cell.
fn in_words(text: &str) -> Option<(Kind<'_>, &str)> {
    let named = |text, names: &[&str]| {
        let (number, rest) = names.iter().find_map(|name| numbered(text, name))?;
        (number.len() == 1).then_some((digits(number).and_then(Digits::single), rest))
    };
    let (row, rest) = named(text, &["row ", "row", "r"])?;
    let rest = rest.strip_prefix(',').unwrap_or(rest);
    let (col, rest) = named(rest.strip_prefix(' ').unwrap_or(rest), &["column ", "col ", "col", "c"])?;
    let crossing = |(row, col): (Digit, Digit)| Kind::Cells(Cell::at(row.index(), col.index()).into());
    Some((row.zip(col).map_or(Kind::UnreadCell, crossing), rest))
}

/// A letter from `a` to `j`, in lower case, and the value of the one digit after it.
fn lettered(text: &str) -> Option<((u8, u8), &str)> {
    let letter = text.bytes().next()?.to_ascii_lowercase();
    let (digit, rest) = lone_digit(text.get(1..).filter(|_| matches!(letter, b'a'..=b'j'))?)?;
    Some(((letter, digit), rest))
}

/// `(1,2)`, `[1, 2]` or `[1][2]`.
fn pair(text: &str) -> Option<([u8; 2], &str)> {
    let (first, rest) = lone_digit(text.strip_prefix(['(', '['])?.trim_start())?;
    let rest = rest.trim_start();
    let (second, rest) = lone_digit(rest.strip_prefix(',').or(rest.strip_prefix("]["))?.trim_start())?;
    Some(([first, second], rest.trim_start().strip_prefix([')', ']'])?))
}

fn lone_digit(text: &str) -> Option<(u8, &str)> {
    let (number, rest) = split_number(text);
    (number.len() == 1).then(|| (number.as_bytes()[0] - b'0', rest))
}

/// The number that follows `prefix` at the start of `text`, and the rest.
fn numbered<'a>(text: &'a str, prefix: &str) -> Option<(&'a str, &'a str)> {
    Some(split_number(after_prefix(text, prefix)?)).filter(|(number, _)| !number.is_empty())
}
