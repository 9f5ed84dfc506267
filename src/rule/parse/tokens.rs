//! The words and signs of one line.

use crate::rule::diagnostic::{Diagnostic, Place, nearest, shortened};
use std::fmt;

/// A word, or one other character. At the end of the line its text is empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Place,
}

impl Token<'_> {
    pub(crate) fn is_word(&self) -> bool {
        self.text.starts_with(is_in_word)
    }

    /// The error that this stands where `what` should.
    pub(crate) fn is_not(&self, what: &str) -> Diagnostic {
        self.place.says(format!("expected {what}, found {self}"))
    }

    /// The error that this stands where one of `words` should.
    pub(crate) fn is_none_of(&self, words: &[&str]) -> Diagnostic {
        let mut list = words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
        if let Some(last_comma) = list.rfind(", `") {
            list.replace_range(last_comma..=last_comma, " or");
        }
        let spelled = words.iter().copied().filter(|word| self.is_word() && word.starts_with(is_in_word));
        self.is_not(&list).suggesting(nearest(self.text, spelled))
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text {
            "" => f.write_str("the end of the line"),
            text if text.starts_with(char::is_control) => write!(f, "`{}`", text.escape_debug()),
            text => write!(f, "`{}`", shortened(text)),
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "_-'".contains(character)
}

/// What is left of a line, without its comment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tokens<'a> {
    rest: &'a str,
    /// The whole line, with its comment.
    whole: &'a str,
    line: usize,
    column: usize,
}

/// The tokens of each line of `text`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Tokens<'_>> + Clone {
    (1..).zip(text.lines()).map(|(line, whole)| {
        let rest = whole.split('#').next().unwrap_or_default().trim_end();
        Tokens { rest, whole, line, column: 1 }
    })
}

impl<'a> Tokens<'a> {
    /// The tokens that a longer one is made of.
    pub(super) const fn inside(Token { text, place }: Token<'a>) -> Self {
        Self { rest: text, whole: text, line: place.line, column: place.column }
    }

    pub(crate) const fn line(&self) -> usize {
        self.line
    }

    /// The comment, from its `#` on.
    pub(crate) fn comment(&self) -> Option<Token<'a>> {
        let (before, text) = self.whole.split_at(self.whole.find('#')?);
        Some(Token { text, place: Place { line: self.line, column: before.chars().count() + 1, width: 1 } })
    }

    pub(crate) const fn rest(&self) -> &'a str {
        self.rest
    }

    /// What is left, without the spaces before it.
    pub(crate) fn text(&self) -> &'a str {
        self.rest.trim_start()
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn peek(&self) -> Token<'a> {
        self.clone().take()
    }

    /// The token after the next.
    pub(crate) fn peek_second(&self) -> Token<'a> {
        let mut ahead = *self;
        ahead.take();
        ahead.take()
    }

    pub(crate) fn take(&mut self) -> Token<'a> {
        self.take_run(is_in_word)
    }

    /// The next run of characters that `belongs`, or else one character.
    pub(crate) fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> Token<'a> {
        self.take_bytes(self.text().len() - self.text().trim_start_matches(belongs).len())
    }

    /// The next `bytes` after any spaces, and at least one character.
    pub(super) fn take_bytes(&mut self, bytes: usize) -> Token<'a> {
        self.advance(self.rest.len() - self.text().len());
        self.advance(bytes.max(self.rest.chars().next().map_or(0, char::len_utf8)))
    }

    fn advance(&mut self, bytes: usize) -> Token<'a> {
        let (text, rest) = self.rest.split_at(bytes);
        let place = Place { line: self.line, column: self.column, width: text.chars().count() };
        (self.rest, self.column) = (rest, self.column + place.width);
        Token { text, place }
    }

    /// Takes the next token if it is `text`.
    pub(crate) fn skip(&mut self, text: &str) -> bool {
        let is_there = self.peek().text == text;
        if is_there {
            self.take();
        }
        is_there
    }

    pub(crate) fn expect(&mut self, text: &str) -> Result<(), Diagnostic> {
        self.choose(&[(text, ())])
    }

    /// Takes one of the listed tokens, and gives its meaning.
    pub(crate) fn choose<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let token = self.take();
        let chosen = choices.iter().find(|(text, _)| *text == token.text).map(|&(_, meaning)| meaning);
        chosen.ok_or_else(|| token.is_none_of(&choices.iter().map(|(text, _)| *text).collect::<Vec<_>>()))
    }

    pub(crate) fn expect_end(&self) -> Result<(), Diagnostic> {
        if self.is_empty() { Ok(()) } else { Err(self.peek().is_not("the end of the line")) }
    }
}
