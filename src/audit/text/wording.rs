//! Whether the words around a step's conclusions leave them as they are spelled.
//!
//! `r1c2=3` also names a candidate, as in `Eliminations: r1c2=3`. So each word beside it must be a known one, and
//! the name of its step must not speak of removing.

use super::Sentence;
use super::claim::{Claim, PLACING, REMOVING};
use super::mention::{DESCRIBING, is_of_technique};
use super::news::is_news;
use super::step::{CONCLUDING, LEADING};
use super::supposition::{STATING, is_of_supposition};
use super::token::{Kind, Token};
use crate::audit::words::words;

/// Words that may turn a claim round.
pub(super) const DENYING: &str = "\
    not no never neither nor cannot can't isn't false wrong impossible invalid undo except contradiction \
    contradicts fails failed";
/// Signs that deny a placement or a finding. They also mark removals.
pub(super) const CROSSES: &str = "✗✘❌✖🚫⛔⊥∅";
/// How the words for removing start.
const REMOVING_STEMS: &str =
    "elim remov exclu delet eras prun discard reject forbid clear unset strik struck drop kill ruled crossed";
/// Other words that leave a placement as it is.
const PLAIN: &str = "\
    also i we which that get gets fill fills filled filling sole lone unique next new follows forced deduce deduced \
    derived inferred assigning insert inserted inserting fix fixed apply applied applying add added wrote written \
    successfully confirm confirmed correct here possibility technique info debug trace";
/// Words that carry a removal over to cells that are not named.
const EXTENDING: &str = "all each every other others peers rest remaining";

/// Whether `token` is a word for removing, such as `eliminations` or `pruned`.
pub(super) fn speaks_of_removal(token: &Token) -> bool {
    let Kind::Word(word) = token.kind else { return false };
    let has_stem = |stem: &str| word.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem));
    REMOVING_STEMS.split(' ').any(has_stem) || token.is_in("del rm out")
}

/// Whether `word` is a known one, an abbreviation, or known ones joined as in `NakedSingle`.
fn is_plain(word: &str) -> bool {
    let is_known = |word: &str| {
        let token = Token { kind: Kind::Word(word), touches: false, rest: word };
        [STATING, PLACING, DESCRIBING, CONCLUDING, LEADING, PLAIN].iter().any(|list| token.is_in(list))
            || is_news(&token)
            || is_of_supposition(&token)
            || is_of_technique(word)
    };
    let is_abbreviation = word.len() <= 2 && !word.contains(char::is_lowercase);
    let parts = words(word);
    is_abbreviation || is_known(word) || parts.len() > 1 && parts.iter().all(|part| is_known(part))
}

impl Sentence<'_> {
    /// Whether the `conclusions` from `start` on may be turned round, as in `not r1c2=3` or `Removed: r1c2=3`.
    pub(super) fn may_be_denied(
        &self,
        start: usize,
        conclusions: &[&Claim],
        strays: &[(usize, Token)],
    ) -> bool {
        let denies = |&(at, token): &(usize, Token)| {
            token.is_in(DENYING) || token.is_sign("~¬") || token.is_sign("!") && at + 1 < self.tokens.len()
        };
        let (Some(first), Some(last)) = (conclusions.first(), conclusions.last()) else { return false };
        let names_candidates = || {
            // A dash, a colon or a bar sets a technique's name apart, as brackets do.
            let ends_words = |(at, token): &&(usize, Token)| *at >= last.tokens.end && token.is_sign("-:|");
            let mut beside = strays.iter().take_while(|it| !ends_words(it));
            let is_single = strays.iter().any(|(_, token)| token.is_in("single"));
            let may_turn = |token: &Token| match token.kind {
                Kind::Word(word) => !is_single && !is_plain(word) || speaks_of_removal(token),
                _ => token.is_sign(CROSSES),
            };
            beside.any(|(_, token)| may_turn(token))
                || self.follows_minus(first)
                || self.is_label_of_removals(start)
                || self.is_called_false(last.tokens.end)
        };
        strays.iter().any(denies) || conclusions.iter().all(|claim| claim.is_placement) && names_candidates()
    }

    /// Whether a minus that is no bullet stands before `claim`.
    fn follows_minus(&self, claim: &Claim) -> bool {
        let before = &self.tokens[..claim.tokens.start];
        let sign = before.iter().rposition(|token| !token.is_sign("("));
        sign.is_some_and(|at| before[at].is_sign("-") && self.tokens[at + 1].touches)
    }

    /// Whether the reason that ends at `start` is such as `Removed candidates:` or `Not possible:`.
    fn is_label_of_removals(&self, start: usize) -> bool {
        let reason = &self.tokens[..start];
        if !self.ends_in_colon(start) {
            let ends_so = |token: &Token| token.is_in(REMOVING) || token.is_in("eliminations removals out");
            return reason.iter().rev().take(2).any(ends_so);
        }
        let earlier_claim = self.claims.iter().rfind(|claim| claim.tokens.end <= start);
        let label = &reason[earlier_claim.map_or(0, |claim| claim.tokens.end)..];
        let words: Vec<_> = label.iter().filter(|token| token.is_word()).collect();
        let is_means = |at: usize| at > 0 && words[at - 1].is_in("by of after");
        let is_single = words.iter().any(|word| word.is_in("single"));
        (0..words.len()).any(|at| speaks_of_removal(words[at]) && !is_means(at) && !is_single)
            || words.len() <= 2 && words.iter().any(|word| word.is_in(DENYING))
    }

    /// Whether the first `end` tokens end in a colon. A heading's is joined to its conclusions by an arrow.
    pub(super) fn ends_in_colon(&self, end: usize) -> bool {
        self.tokens[..end].iter().rfind(|token| !token.is_arrow()).is_some_and(|token| token.is_sign(":"))
    }

    /// Whether the first word from `start` on is such as that of `(eliminated)` or `// impossible`.
    fn is_called_false(&self, start: usize) -> bool {
        let Some(at) = (start..self.tokens.len()).find(|&at| self.tokens[at].is_word()) else { return false };
        let (word, next) = (&self.tokens[at], self.tokens.get(at + 1));
        let is_short = next.is_none_or(|next| !next.is_word() || next.is_in("out possible by"));
        !self.is_in_claim(at) && is_short && (speaks_of_removal(word) || word.is_in(DENYING))
    }

    /// Whether one of the `strays` among the `conclusions` is a cell, a number or a word that may add to them.
    pub(super) fn may_say_more(
        &self,
        start: usize,
        conclusions: &[&Claim],
        strays: &[(usize, Token)],
    ) -> bool {
        let Some(first) = conclusions.first().map(|claim| claim.tokens.start) else { return true };
        // A line may open with its number or the time, unless that could belong to the claim.
        let gap =
            self.tokens[..first].iter().rev().take_while(|it| it.is_number() || it.is_sign("|;-+")).count();
        let opening = match start {
            0 if self.tokens[first].is_number() => first - gap,
            0 => first,
            _ => 0,
        };
        let has_removal = conclusions.iter().any(|claim| !claim.is_placement);
        strays.iter().any(|&(at, token)| {
            token.is_cell()
                || token.is_number() && at >= opening
                || token.kind == Kind::Is && at > 0 && self.tokens[at - 1].is_number()
                || has_removal && at > first && token.is_in(EXTENDING)
        })
    }
}
