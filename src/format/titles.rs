//! Which puzzles the lines of words between them are labels of.
//!
//! Words hold for the puzzles below them, up to the next words. They also hold for the puzzle above them if no
//! other follows, or if they stand directly below it and either a blank line follows or it has no title.

use super::label::{Label, label};

#[derive(Default)]
pub(super) struct Titles {
    /// The label of the puzzles below.
    pub(super) current: Option<Label>,
    /// The label in the words that stand directly below the last puzzle.
    caption: Option<Label>,
    /// Words, or a blank line, have come since the last puzzle.
    pub(super) has_words: bool,
    has_gap: bool,
    /// The last puzzle has words of its own above it.
    is_titled: bool,
}

impl Titles {
    /// Takes a line of words. Gives the label that it adds to the puzzle above.
    pub(super) fn add_words(&mut self, text: &str) -> Option<Label> {
        let label = label(text);
        self.current = self.current.take().filter(|_| self.has_words).or(label.clone());
        self.caption = self.caption.take().or(label.filter(|_| !self.has_gap));
        self.has_words = true;
        self.caption.clone().filter(|_| !self.is_titled)
    }

    /// Takes a blank line. Gives the label that it adds to the puzzle above.
    pub(super) fn add_gap(&mut self) -> Option<Label> {
        self.has_gap = true;
        self.caption.take()
    }

    /// The label in the words since the last puzzle.
    pub(super) fn trailing(&self) -> Option<Label> {
        self.current.clone().filter(|_| self.has_words)
    }

    pub(super) fn add_puzzle(&mut self) {
        *self = Self { current: self.current.take(), is_titled: self.has_words, ..Self::default() };
    }
}
