//! A place among tokens, from which the readers of phrases and chains read on.

use super::token::{Kind, Span, Token, span_of};
use crate::board::{Cells, Digit, Digits};

/// A reader that fails leaves the cursor at what it does not understand.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) tokens: &'a [Token<'a>],
    /// The index of the next token.
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) const fn new(tokens: &'a [Token<'a>]) -> Self {
        Self { tokens, at: 0 }
    }

    pub(super) const fn is_at_end(&self) -> bool {
        self.at == self.tokens.len()
    }

    pub(super) fn peek(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.at)
    }

    /// The tokens that have been taken.
    pub(super) fn behind(&self) -> &'a [Token<'a>] {
        &self.tokens[..self.at]
    }

    /// Where the next token starts.
    pub(super) fn offset(&self) -> usize {
        self.peek().map_or_else(|| self.since(0).end, |token| token.start)
    }

    /// From `start` to the end of the last token taken.
    pub(super) fn since(&self, start: usize) -> Span {
        start..self.behind().last().map_or(start, Token::end)
    }

    /// Says which part of `text` is not understood.
    pub(super) fn complaint(&self, text: &str) -> String {
        const SHOWN_CHARS: usize = 40;
        let whole = span_of(self.tokens);
        if whole.is_empty() {
            return "a conclusion is missing".to_owned();
        }
        let (shown, fault): (String, _) = if self.is_at_end() {
            let skipped = text[whole.clone()].chars().count().saturating_sub(SHOWN_CHARS);
            (text[whole].chars().skip(skipped).collect(), "complete")
        } else {
            (text[self.offset()..whole.end].chars().take(SHOWN_CHARS).collect(), "understood")
        };
        format!("\"{}\" is not {fault}", shown.replace('\n', " "))
    }

    /// What `read` gives. If it fails, the cursor stays.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Takes the next token, if `read` makes something of it.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(&'a Token<'a>) -> Option<T>) -> Option<T> {
        read(self.peek()?).inspect(|_| self.at += 1)
    }

    pub(super) fn eat(&mut self, wanted: Kind) -> bool {
        self.take(|token| (token.kind == wanted).then_some(())).is_some()
    }

    /// Takes one of the characters of `signs`.
    pub(super) fn sign(&mut self, signs: &str) -> Option<char> {
        self.take(|token| match token.kind {
            Kind::Sign(sign) if signs.contains(sign) => Some(sign),
            _ => None,
        })
    }

    /// Takes one of `words`, which have spaces between them.
    pub(super) fn word(&mut self, words: &str) -> bool {
        self.take(|token| token.is_word(words).then_some(())).is_some()
    }

    /// One number such as `35`.
    pub(super) fn digits(&mut self) -> Option<Digits> {
        self.take(|token| if let Kind::Number(digits) = token.kind { digits } else { None })
    }

    pub(super) fn digit(&mut self) -> Option<Digit> {
        self.attempt(|it| it.digits()?.single())
    }

    /// One name such as `r1c23`. It has no cells if it cannot be read.
    pub(super) fn name_of_cells(&mut self) -> Option<Cells> {
        self.take(|token| if let Kind::Cells(cells) = token.kind { Some(cells) } else { None })
    }

    /// What `read` gives between the two characters of `brackets`. If it fails, the cursor stays.
    pub(super) fn between<T>(
        &mut self,
        brackets: &str,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let (open, close) = brackets.split_at(1);
        self.attempt(|it| {
            it.sign(open)?;
            let inside = read(it)?;
            it.sign(close).map(|_| inside)
        })
    }
}
