//! Reads words, and lists of cells or digits, from a place in a line.

use crate::audit::text::token::{Kind, Token, digits};
use crate::board::{Cells, Digits};

/// Where a list of cells or digits ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lists {
    /// Before an item that opens a phrase of its own.
    UpToNextClaim,
    Longest,
}

/// A place in a line. Each spelling reads on from a copy.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) tokens: &'a [Token<'a>],
    pub(super) start: usize,
    pub(super) at: usize,
    pub(super) lists: Lists,
    /// Before it, `=` and `-` may be the links of a chain.
    pub(super) first_arrow: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(tokens: &'a [Token<'a>], lists: Lists) -> Self {
        Self {
            tokens,
            start: 0,
            at: 0,
            lists,
            first_arrow: tokens.iter().position(Token::is_arrow).unwrap_or(tokens.len()),
        }
    }

    /// Cells with commas or `and` between them.
    pub(super) fn cells(&mut self) -> Option<Cells> {
        self.list(Self::cell, |_| true)
    }

    /// `35`, `3,5`, `3/5` or `{3 5}`.
    pub(super) fn digits(&mut self) -> Option<Digits> {
        self.bracketed_digits().or_else(|| self.listed_digits())
    }

    /// `35`, `3,5` or `3/5`. The list ends before a number that opens a phrase of its own.
    pub(super) fn listed_digits(&mut self) -> Option<Digits> {
        let opens_phrase = |next: Token| {
            next.is_cell() || next.is_word() && !next.is_in("and from in at can are were removed")
        };
        self.list(Self::number, |after| !after.peek().is_some_and(opens_phrase))
    }

    pub(super) fn digits_before_cells(&mut self) -> Option<Digits> {
        self.bracketed_digits().or_else(|| self.list(Self::number, |_| true))
    }

    fn bracketed_digits(&mut self) -> Option<Digits> {
        let mut inside = *self;
        inside.take(|token| token.is_sign("{[(")).then_some(())?;
        let mut digits = inside.number()?;
        while !inside.take(|token| token.is_sign("}])")) {
            inside.take(|token| token.is_sign(",/"));
            digits |= inside.number()?;
        }
        *self = inside;
        Some(digits)
    }

    /// The union of items with separators between them, for as long as `may_end_at` each.
    pub(super) fn list<S: std::ops::BitOrAssign>(
        &mut self,
        item: fn(&mut Self) -> Option<S>,
        may_end_at: impl Fn(Self) -> bool,
    ) -> Option<S> {
        let mut all = item(self)?;
        loop {
            let mut ahead = *self;
            let is_separated = ahead.take(|token| token.is_sign(",/&")) | ahead.take_word("and");
            match item(&mut ahead)
                .filter(|_| is_separated && (self.lists == Lists::Longest || may_end_at(ahead)))
            {
                Some(more) => all |= more,
                None => return Some(all),
            }
            *self = ahead;
        }
    }

    pub(super) fn cell(&mut self) -> Option<Cells> {
        let Kind::Cells(cells) = self.peek()?.kind else { return None };
        self.at += 1;
        Some(cells)
    }

    pub(super) fn number(&mut self) -> Option<Digits> {
        let Kind::Number(number) = self.peek()?.kind else { return None };
        digits(number).inspect(|_| self.at += 1)
    }

    pub(super) fn peek(&self) -> Option<Token<'a>> {
        self.tokens.get(self.at).copied()
    }

    pub(super) fn take(&mut self, is_wanted: impl Fn(Token) -> bool) -> bool {
        let is_taken = self.peek().is_some_and(is_wanted);
        self.at += usize::from(is_taken);
        is_taken
    }

    pub(super) fn take_word(&mut self, list: &str) -> bool {
        self.take(|token| token.is_in(list))
    }

    pub(super) fn skip_words(&mut self, list: &str) {
        while self.take_word(list) {}
    }
}
