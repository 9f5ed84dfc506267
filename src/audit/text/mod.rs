//! Reads one line of a log.
//!
//! ```text
//! Naked pair: 35 in r1c45  =>  r1c2<>3, r1c7<>5  (any aside)
//! ------- reason --------      --- conclusions --  -- aside --
//! ```
//!
//! Among the conclusions, every cell and number must belong to a claim. Elsewhere whatever could be read
//! as a claim is judged, and cells beside digits must describe a pattern.

mod cells;
mod claim;
mod mention;
mod news;
mod step;
mod supposition;
mod template;
mod token;
mod wording;

pub(crate) use cells::CellNotation;
pub(super) use claim::Claim;
pub(super) use news::Closing;
pub(super) use template::fits;

use crate::step::Step;
use claim::united;
use std::ops::Range;
use token::{Kind, Token};

/// What a line says.
#[derive(Default)]
pub(super) struct Reading {
    /// Claims in the reason, which may be facts or suppositions.
    pub(super) premises: Step,
    pub(super) conclusions: Step,
    /// Claims in any other free text.
    pub(super) asides: Step,
    /// What the line states about the number of solutions.
    pub(super) closings: Vec<Closing>,
    /// What its free text says about that number.
    pub(super) mentioned_closings: Vec<Closing>,
    pub(super) supposing: Supposing,
    /// Whether the line may hold a claim that was not read.
    pub(super) is_incomplete: bool,
    /// Whether that may be for cells such as `A1` or `(1,2)`.
    pub(super) needs_notation: bool,
    /// Whether it counts as a step even with no conclusion.
    pub(super) is_step: bool,
}

/// How far a supposition may reach, where no format says.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Supposing {
    #[default]
    Nothing,
    /// If a premise is false, later lines may rest on it.
    Premises,
    /// The conclusions, too, may be only a guess.
    Conclusions,
    /// Something is supposed that was not read, and later lines may rest on it.
    Unread,
}

/// The tokens of a line, and the claims that they make.
pub(super) struct Sentence<'a> {
    tokens: Vec<Token<'a>>,
    /// From left to right. No two share a token.
    claims: Vec<Claim>,
}

impl<'a> Sentence<'a> {
    pub(super) fn new(line: &'a str, notation: Option<CellNotation>) -> Self {
        let tokens = token::tokens(line, notation);
        Self { claims: claim::claims(&tokens), tokens }
    }

    /// Whether it holds a claim, or at least the `<>` of one.
    pub(super) fn has_claims(&self) -> bool {
        !self.claims.is_empty() || self.has_unread_claim()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.tokens.iter().any(Token::is_cell)
    }

    /// Whether it may say something of a puzzle, though it holds no claim.
    pub(super) fn may_be_of_solve(&self) -> bool {
        let is_digit = |token: &&Token| matches!(token.kind, Kind::Number(number) if number.len() == 1);
        let is_numbers =
            self.tokens.iter().filter(is_digit).count() >= 3 && !self.tokens.iter().any(Token::is_word);
        self.has_cells() || self.needs_notation() || is_numbers || !news::closings(&self.tokens).is_empty()
    }

    pub(super) fn has_word_or_cell(&self) -> bool {
        self.tokens.iter().any(|token| token.is_word() || token.is_cell())
    }

    pub(super) fn has_arrow(&self) -> bool {
        self.tokens.iter().any(Token::is_arrow)
    }

    /// Whether it holds one of the words in `list`, which has spaces between them.
    pub(super) fn has_word(&self, list: &str) -> bool {
        self.tokens.iter().any(|token| token.is_in(list))
    }

    /// Whether it may name a cell as `A1` or `(1,2)`.
    pub(super) fn needs_notation(&self) -> bool {
        let is_unread = |token: &&Token| token.kind == Kind::UnreadCell || token.is_sign("([");
        self.tokens.iter().filter(is_unread).any(|token| cells::needs_notation(token.rest))
    }

    /// Whether it would hold more claims with cells such as `A1` or `(1,2)`.
    pub(super) fn has_claim_in_other_notation(&self) -> bool {
        let has_more =
            |notation| Sentence::new(self.tokens[0].rest, Some(notation)).claims.len() > self.claims.len();
        self.needs_notation() && CellNotation::ONE_OF_EACH_FORM.into_iter().any(has_more)
    }

    /// Whether it opens with `#`, `//` or `;;`. `#3` may number a step.
    pub(super) fn is_comment(&self) -> bool {
        match self.tokens.as_slice() {
            [first, second, ..] if first.is_sign("#") => !(second.touches && second.is_number()),
            [first, ..] => first.rest.starts_with("//") || first.rest.starts_with(";;"),
            [] => false,
        }
    }

    /// Whether only an arrow or a bullet comes before its first claim.
    pub(super) fn opens_with_claim(&self) -> bool {
        let is_mark = |token: &Token| token.is_arrow() || token.is_sign("-*•");
        self.claims.first().is_some_and(|first| self.tokens[..first.tokens.start].iter().all(is_mark))
    }

    /// Whether it is several relations with only spaces and brackets between them, as a branch of a chain is.
    pub(super) fn is_sequence(&self) -> bool {
        let is_relation = |token: &&Token| matches!(token.kind, Kind::Is | Kind::IsNot);
        let belongs = |it: &Token| it.is_cell() || it.is_number() || it.is_sign("(),") || is_relation(&it);
        self.tokens.iter().all(belongs) && self.tokens.iter().filter(is_relation).count() > 1
    }

    /// Whether `claim` is spelled with the word `is`, and comes after one of `words`.
    pub(super) fn is_clause_after(&self, claim: &Claim, words: &str) -> bool {
        let (before, from) = self.tokens[..claim.tokens.end].split_at(claim.tokens.start);
        before.last().is_some_and(|word| word.is_in(words)) && from.iter().any(|token| token.is_in("is"))
    }

    /// Whether `claim` is such as `r1c2.3 on`, and an arrow comes after it.
    pub(super) fn is_switch_before_arrow(&self, claim: &Claim) -> bool {
        let (until, after) = self.tokens.split_at(claim.tokens.end);
        until.last().is_some_and(|word| word.is_in("on off")) && after.iter().take(3).any(Token::is_arrow)
    }

    /// The line as text that concludes nothing. Whatever in it could be a claim is an aside.
    pub(super) fn as_free_text(&self) -> Reading {
        Reading {
            asides: self.possible_claims(|_| true),
            mentioned_closings: self.closings_outside(&(0..0)),
            is_incomplete: self.has_unread_claim(),
            ..Reading::default()
        }
    }

    /// The line as a comment. Later lines may rest on a claim in it, or on a guess that it announces.
    pub(super) fn as_comment(&self) -> Reading {
        let reading = self.as_free_text();
        Reading {
            premises: reading.asides,
            asides: Step::default(),
            supposing: match self.supposing_before(self.tokens.len()) {
                Supposing::Conclusions => Supposing::Premises,
                other => other,
            },
            ..reading
        }
    }

    /// The line as a known program's status line, which may state the number of solutions.
    pub(super) fn as_status(&self) -> Reading {
        let reading = self.as_free_text();
        Reading { closings: reading.mentioned_closings, mentioned_closings: Vec::new(), ..reading }
    }

    /// All that could be read as a claim, from the tokens that are `wanted`.
    fn possible_claims(&self, is_wanted: impl Fn(&Claim) -> bool) -> Step {
        self.possible_claims_and(Vec::new(), is_wanted)
    }

    fn possible_claims_and(&self, others: Vec<Claim>, is_wanted: impl Fn(&Claim) -> bool) -> Step {
        united(claim::possible_claims(&self.tokens).filter(is_wanted).chain(others))
    }

    fn closings_outside(&self, supposed: &Range<usize>) -> Vec<Closing> {
        let closings = news::closings(&self.tokens).into_iter();
        closings.filter(|(_, tokens)| !supposed.contains(&tokens.start)).map(|(closing, _)| closing).collect()
    }

    /// Whether a `<>` belongs to no claim, or an `=` or `is` follows a cell that cannot be read.
    fn has_unread_claim(&self) -> bool {
        let follows_unread_cell =
            |at: usize| self.tokens[..at].last().is_some_and(|it| it.kind == Kind::UnreadCell);
        let relates = |token: &Token| token.kind == Kind::Is || token.is_in("is must cannot");
        self.strays()
            .any(|(at, token)| token.kind == Kind::IsNot || relates(&token) && follows_unread_cell(at))
    }

    /// Whether the token at `at` belongs to a claim.
    fn is_in_claim(&self, at: usize) -> bool {
        let next = self.claims.partition_point(|claim| claim.tokens.end <= at);
        self.claims.get(next).is_some_and(|claim| claim.tokens.start <= at)
    }

    /// The tokens that belong to no claim, each with its index.
    fn strays(&self) -> impl Iterator<Item = (usize, Token<'a>)> {
        let starts = [0].into_iter().chain(self.claims.iter().map(|claim| claim.tokens.end));
        let ends = self.claims.iter().map(|claim| claim.tokens.start).chain([self.tokens.len()]);
        starts.zip(ends).flat_map(|(start, end)| start..end).map(|at| (at, self.tokens[at]))
    }
}
