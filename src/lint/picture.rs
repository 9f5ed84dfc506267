//! The pictures in a text, which need not be a whole rule.

use crate::rule::parse::picture::{entries, is_frame, is_row};
use crate::rule::parse::tokens::{Token, Tokens, lines};

/// The text from `picture` to `end`.
pub(crate) struct Picture<'a> {
    /// The line of `picture`.
    pub(crate) start: usize,
    /// The line of `end`.
    pub(crate) end: usize,
    /// The lines between them: rows, ruled lines and gaps.
    pub(super) lines: Vec<Tokens<'a>>,
}

impl<'a> Picture<'a> {
    /// The lines that have cells.
    pub(super) fn rows(&self) -> impl Iterator<Item = Tokens<'a>> {
        self.lines.iter().copied().filter(is_row)
    }
}

pub(crate) fn pictures(text: &str) -> impl Iterator<Item = Picture<'_>> {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        let start = lines.find(|line| line.text() == "picture")?.line();
        let inside = lines.clone().take_while(|line| line.text() != "end").collect();
        Some(Picture { start, end: lines.find(|line| line.text() == "end")?.line(), lines: inside })
    })
}

/// The cells of a row as they are written, without its frame.
pub(super) fn cells(row: Tokens<'_>) -> Vec<Token<'_>> {
    entries(row).filter(|entry| !entry.text.starts_with(is_frame)).collect()
}
