//! The signs that a line of an unknown program supposes something.
//!
//! Only the text from `if` to `so` is passed over. Any other sign turns `unsound` into `unknown`, and
//! never makes a false claim pass.

use super::claim::{Claim, PLACING};
use super::mention::{is_of_technique, names_technique};
use super::step::CONCLUDING;
use super::token::{Kind, Token};
use super::wording::DENYING;
use super::{Sentence, Supposing};
use std::ops::Range;

/// Words that open a supposition wherever they stand.
const SUPPOSING: &str = "\
    if unless suppose supposing supposed supposition assume assuming assumed assumption hypothesis \
    hypothetically pretend imagine try trying tried guess guessing guessed speculate speculating \
    assumes supposes tries guesses hypothetical tentative tentatively provisional provisionally bifurcate \
    bifurcating bifurcation assumptions hypotheses hypothesize speculative conjecture";
/// Words that also occur in the names of techniques. They count only where they open a line or precede a claim.
const MAYBE_SUPPOSING: &str = "\
    test testing let when case branch branching trial attempt attempting probe probing choose choosing \
    pick picking depth chose say consider were dfs t&e decide decision choice option fork backtrack \
    backtracking backtracked brute";
/// Words that may name a guess where they label a placement.
const SEARCHING: &str =
    "search searching nishio bingo premise lookahead random hyp push maybe either otherwise";
/// Words that number the branches of a search.
const BRANCHING: &str = "case branch option depth";
/// Words by which a solver takes a guess back.
const RETRACTING: &str = "\
    backtrack backtracks backtracking backtracked undo undoing undone unset retract retracting revert reverting";
/// Words that deny a search, as in `Solved without backtracking`.
const DISABLING: &str = "no not without disabled off false";
/// Words that make a choice a forced one, as in `only option`.
pub(super) const FORCED: &str = "only last sole single";
/// Words that open a supposition only directly before a claim.
const GRANTING: &str = "with given taking setting";
/// Words, beside those of techniques, that may lead to a placement and leave it a fact.
pub(super) const STATING: &str = "step move cell the in at row column col box block only last and then now";

/// Whether `token` is a word that may open a supposition.
pub(super) fn is_of_supposition(token: &Token) -> bool {
    [SUPPOSING, MAYBE_SUPPOSING, GRANTING].iter().any(|list| token.is_in(list))
}

impl Sentence<'_> {
    /// The tokens from the first `if` to the next `so`, among the first `end`.
    pub(super) fn supposed_before(&self, end: usize) -> Range<usize> {
        let tokens = &self.tokens[..end];
        let span = || {
            let start = tokens.iter().position(|token| token.is_in("if"))?;
            Some(start..start + tokens[start..].iter().position(|token| token.is_in("so"))?)
        };
        span().unwrap_or(0..0)
    }

    /// Whether a supposition before `start` has led to nothing that ends it, so that a `so` may stand under it.
    pub(super) fn may_go_on_supposing(&self, start: usize) -> bool {
        let ends_it = |it: &Token| it.is_in(DENYING) || it.is_in("if either both otherwise conflict empty");
        let Some(opening) = self.tokens[..start].iter().position(|token| token.is_in(SUPPOSING)) else {
            return false;
        };
        // With no cell or digit to suppose anything of, the guess is the conclusion itself.
        let supposed = &self.tokens[opening + 1..start];
        let is_of_digit = || {
            let comma = supposed.iter().position(|it| it.is_sign(",") || it.is_in("then"));
            let (premise, consequence) = supposed.split_at(comma.unwrap_or(supposed.len()));
            self.tokens[opening].is_in("if")
                && premise.iter().any(Token::is_number)
                && consequence.iter().any(ends_it)
        };
        !(supposed.iter().skip_while(|it| !it.is_cell()).any(ends_it) || is_of_digit())
    }

    /// Whether an aside after the `last` conclusion calls it a guess, as in `r1c2=3 (guess)`.
    pub(super) fn is_called_guess(&self, last: &Claim) -> bool {
        let is_argument = self.claims.last().is_some_and(|claim| claim.tokens.start >= last.tokens.end);
        let aside = &self.tokens[last.tokens.end..];
        let may_be_move =
            last.is_placement && !aside.iter().any(|it| it.is_in(FORCED) || it.kind == Kind::Number("0"));
        let names_guess =
            |it: &Token| it.is_in(SUPPOSING) || it.is_in("trial") || may_be_move && it.is_in(MAYBE_SUPPOSING);
        if !is_argument {
            return aside.iter().any(names_guess);
        }
        let Some(at) = aside.iter().position(names_guess) else { return false };
        let stands_alone = aside
            .get(at + 1)
            .is_some_and(|it| it.is_sign(",;:)]") || it.is_number() && !aside[at].is_in("if unless"));
        // In `(if r1c2=3)` nothing follows from the condition.
        let is_condition = self.claims.last().is_some_and(|claim| {
            claim.tokens.start == last.tokens.end + at + 1
                && self.tokens[claim.tokens.end..].iter().all(|it| it.is_sign(")]."))
        });
        (stands_alone || is_condition) && !aside[..at].iter().any(|it| it.is_in(DISABLING))
    }

    /// Whether it takes a guess back. A count of backtracks does not, nor does the start of a search.
    pub(in crate::audit) fn retracts(&self) -> bool {
        let is_figure =
            !self.has_cells() && self.tokens.iter().any(|it| it.is_sign(":") || it.kind == Kind::Is);
        self.has_word(RETRACTING)
            && !(self.has_word(DISABLING)
                || self.has_word("start starting falling using")
                || is_figure
                || self.is_comment())
    }

    /// Whether it gives a technique's name.
    pub(in crate::audit) fn names_technique(&self) -> bool {
        self.tokens.iter().any(names_technique)
    }

    /// Whether it has a word for guessing.
    pub(in crate::audit) fn speaks_of_guess(&self) -> bool {
        self.tokens
            .iter()
            .any(|token| token.is_in(SUPPOSING) && !token.is_in("if unless") || token.is_in("t&e trial"))
    }

    /// Whether it has a word for guessing, or for a search that guesses.
    pub(in crate::audit) fn speaks_of_search(&self) -> bool {
        self.speaks_of_guess()
            || self.has_word(RETRACTING)
            || self.has_word("branch decision choice brute dfs search") && !self.has_word(FORCED)
    }

    /// Whether `claim` is a placement after unknown words from `start` on, or after a label that may name a guess.
    pub(super) fn may_be_guess(&self, claim: &Claim, start: usize) -> bool {
        let (label, lead) = self.tokens[..claim.tokens.start].split_at(start);
        let is_unknown = |token: &Token| matches!(token.kind, Kind::Word(word) if !(token.is_in(STATING) || token.is_in(PLACING) || is_of_technique(word)));
        let names_guess = self.ends_in_colon(start)
            && !label.iter().any(|token| token.is_in(FORCED))
            && label.iter().any(|it| it.is_in(MAYBE_SUPPOSING) && !it.is_in("test") || it.is_in(SEARCHING));
        let is_below_guess = label.split(|it| it.is_in("depth")).nth(1).is_some_and(|after| {
            after.iter().take(2).any(|it| it.is_number() && it.kind != Kind::Number("0"))
        });
        claim.is_placement
            && (names_guess || is_below_guess && self.ends_in_colon(start) || lead.iter().any(is_unknown))
    }

    /// How far a supposition among the first `end` tokens may reach.
    pub(super) fn supposing_before(&self, end: usize) -> Supposing {
        let tokens = &self.tokens[..end];
        let closed = tokens.iter().rposition(|token| token.is_in(CONCLUDING)).map_or(0, |at| at + 1);
        let first_word = tokens.iter().position(|token| token.is_word() && !token.is_in("step"));
        let is_step = self.has_arrow();
        let is_disabled = self.claims.is_empty() && self.has_word(DISABLING);
        let is_search = self.claims.is_empty() && !is_disabled;
        let claim_from = |at: usize| self.claims.get(self.claims.partition_point(|it| it.tokens.start < at));
        let opens = |&at: &usize| {
            let precedes_claim = || claim_from(at).is_some_and(|claim| claim.tokens.start == at + 1);
            let is_numbered = || {
                let number = tokens[at + 1..].iter().find(|it| it.kind != Kind::Is && !it.is_sign(":#"));
                number.is_some_and(|it| match it.kind {
                    Kind::Number(number) => number != "0",
                    Kind::Word(word) => word.len() == 1,
                    _ => false,
                })
            };
            tokens[at].is_in(SUPPOSING)
                || Some(at) == first_word && tokens[at].is_in(BRANCHING) && is_numbered()
                || is_search && tokens[at].is_in("backtracking brute dfs")
                || tokens[at].is_in(GRANTING) && precedes_claim()
                || tokens[at].is_in(MAYBE_SUPPOSING)
                    && (Some(at) == first_word && !is_step && !(is_disabled && tokens[at].is_in(RETRACTING))
                        || precedes_claim())
        };
        let Some(opening) = (closed..end).rfind(opens) else { return Supposing::Nothing };
        let is_punctuation =
            |token: &Token| token.is_number() || token.is_sign(":,#()") || token.is_in("that");
        match claim_from(opening) {
            Some(claim)
                if self.tokens[opening + 1..claim.tokens.start.max(opening + 1)]
                    .iter()
                    .all(is_punctuation) =>
            {
                Supposing::Conclusions
            }
            _ => Supposing::Unread,
        }
    }
}
