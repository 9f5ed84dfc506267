//! What one cell of a grid shows.

use crate::board::{Cells, Digit, Digits, Grid};
use crate::format::cells::{self, blank_sign};
use crate::format::write::NO_CANDIDATES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Mark {
    /// An empty field or a space: a blank, or else a margin.
    Empty,
    /// A sign for a blank, as it was written.
    Blank(char),
    Bare(Digit),
    /// `**5**`, as Markdown has it.
    Bold(Digit),
    /// `[5]`, as our own grids show a given.
    Given(Digit),
    /// `(5)`, as our own grids show a placed digit.
    Filled(Digit),
    /// `u5` or `+5`, as an .sdx file or HoDoKu shows a placed digit.
    Played(Digit),
    Candidates(Digits),
    /// The first character of something that is no cell.
    Stray(char),
}

/// What people put beside candidates to point at them.
const POINTERS: &str = "*#?-+=!^@%&$~'\"`<>()[]{}";

impl Mark {
    /// `-1`: a blank in a program's grid, or a candidate with a pointer.
    pub(super) const MINUS_ONE: Self = Self::Candidates(Digits::of(Digit::from_index(0)));

    pub(super) fn of_char(c: char) -> Self {
        match cells::digit(c) {
            Some(digit) => Self::Bare(digit),
            None if c == ' ' => Self::Empty,
            None if blank_sign(c).is_some() => Self::Blank(c),
            None => Self::Stray(c),
        }
    }

    /// Reads a field of a spreadsheet.
    pub(super) fn of_field(field: &str) -> Self {
        let field = field.trim_matches([' ', '\t', '"', '\'']);
        // A sheet may show 5 as 5.00, 5,0 or 5E+00.
        let is_decimal = field.get(1..2).is_some_and(|it| ".,Ee".contains(it))
            && field[..1].parse::<f64>().is_ok_and(|digit| field.replace(',', ".").parse() == Ok(digit));
        let field = if is_decimal { &field[..1] } else { field };
        match field.parse() {
            Ok(c) => Self::of_char(c),
            _ if field.is_empty() => Self::Empty,
            _ if matches!(field, "-1" | "-1.0") => Self::MINUS_ONE,
            _ if field == "**0**" => Self::Blank('0'),
            _ if matches!(field.as_bytes(), [b'*', b'*', _, b'*', b'*'] | [b'[' | b'(', _, b']' | b')']) => {
                Self::of_word(field)
            }
            _ if ["null", "none", "nan", "na", "n/a"].iter().any(|it| field.eq_ignore_ascii_case(it)) => {
                Self::Blank('.')
            }
            _ => cells::digits(field).map_or_else(|| Self::stray_in(field), Self::Candidates),
        }
    }

    /// Reads a word of a pencil-mark grid. Pointers and a letter or two are dropped, and every digit is kept.
    pub(super) fn of_word(word: &str) -> Self {
        if let Some(mark) = Self::in_brackets(word.trim_start_matches(['*', '#', '?'])) {
            return mark;
        }
        let digits = cells::digits(&word.replace(|c: char| !c.is_ascii_digit(), ""));
        let letters = word.chars().filter(|&c| !c.is_ascii_digit() && !POINTERS.contains(c));
        let is_annotated = letters.clone().all(|c| c.is_ascii_alphabetic()) && letters.count() <= 2;
        match digits.filter(|digits| is_annotated && !digits.is_empty()) {
            Some(digits) => digits.single().map_or(Self::Candidates(digits), |digit| Self::lone(word, digit)),
            None => word.parse().map_or_else(|_| Self::stray_in(word), Self::of_char),
        }
    }

    /// Reads `[5]`, `(5)` or `()`. Our own grids may add `!` to the digit, and a wrong conclusion after it.
    fn in_brackets(word: &str) -> Option<Self> {
        let (cell, after) = word.split_at(word.find([']', ')'])? + 1);
        if after.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        match *cell.replace('!', "").as_bytes() {
            [b'[', digit, b']'] => Digit::from_ascii(digit).map(Self::Given),
            [b'(', digit, b')'] => Digit::from_ascii(digit).map(Self::Filled),
            _ => (cell == NO_CANDIDATES).then_some(Self::Candidates(Digits::EMPTY)),
        }
    }

    fn lone(word: &str, digit: Digit) -> Self {
        if word.starts_with("**") && word.ends_with("**") {
            return Self::Bold(digit);
        }
        match word.trim_start_matches(['*', '#']).as_bytes() {
            [b'u' | b'U' | b'+', _] => Self::Played(digit),
            [b'-', ..] | [b'[' | b'(' | b'{', b'-', ..] => Self::Candidates(digit.into()),
            _ => Self::Bare(digit),
        }
    }

    fn stray_in(word: &str) -> Self {
        Self::Stray(word.chars().find(|c| !c.is_ascii_digit()).or(word.chars().next_back()).unwrap_or(' '))
    }

    /// Whether `word` only points at the cell beside it.
    pub(super) fn is_pointer(word: &str) -> bool {
        !word.ends_with(NO_CANDIDATES) && word.chars().all(|c| POINTERS.contains(c) || c == ':')
    }

    /// The digits that it shows.
    pub(super) const fn digits(self) -> Digits {
        match self {
            Self::Bare(digit)
            | Self::Bold(digit)
            | Self::Given(digit)
            | Self::Filled(digit)
            | Self::Played(digit) => Digits::of(digit),
            Self::Candidates(digits) => digits,
            Self::Empty | Self::Blank(_) | Self::Stray(_) => Digits::EMPTY,
        }
    }

    pub(super) const fn is_blank(self) -> bool {
        matches!(self, Self::Empty | Self::Blank(_))
    }

    pub(super) const fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

/// The lone digits of those of the 81 marks that are of a kind.
pub(super) fn grid_of(marks: &[Mark], is_kind: impl Fn(Mark) -> bool) -> Grid {
    let mut grid = Grid::EMPTY;
    for (cell, &mark) in Cells::ALL.iter().zip(marks) {
        grid.set(cell, mark.digits().single().filter(|_| is_kind(mark)));
    }
    grid
}
