//! Tells a step's conclusions from its reason and its asides.

use super::claim::{Claim, REMOVING, united};
use super::supposition::FORCED;
use super::token::{Kind, Token};
use super::wording::DENYING;
use super::{Reading, Sentence, Supposing};

/// Words that end an argument and lead to its conclusions.
pub(super) const CONCLUDING: &str = "so therefore thus hence";
/// Other words that lead from a reason to its conclusions.
pub(super) const LEADING: &str = "gives means implies yields forces leaves makes then";
/// Words that lead from conclusions to their reason.
const EXPLAINING: &str = "because since by via due using";
/// Words by which a reason says that it fills a cell.
const FILLING: &str = "single placed placing put puts assign assigned enter entered filled set place";
/// Words beside which a claim is not plainly stated.
const HEDGING: &str = "or either would could may might maybe perhaps leads backtrack backtracking";
/// After one of these, brackets go on with the conclusions.
const CONTINUING: &str = "and also or plus not likewise ditto as leaving leaves left remaining now";

/// The part of a line in which a token stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Reason,
    Conclusions,
    Aside,
}

impl Sentence<'_> {
    /// The line as a step of an unknown program.
    pub(in crate::audit) fn as_step(&self) -> Reading {
        let Some(start) = self.start_of_conclusions() else {
            let supposing = self.supposing_before(self.tokens.len());
            return Reading { supposing, is_incomplete: true, ..self.as_free_text() };
        };
        let (parts, supposed) = (self.parts(start), self.supposed_before(start));
        let is_in = |claim: &Claim, part| parts[claim.tokens.start] == part;
        let conclusions: Vec<_> = self.claims.iter().filter(|it| is_in(it, Part::Conclusions)).collect();
        let strays: Vec<_> = self.strays().filter(|&(at, _)| parts[at] == Part::Conclusions).collect();
        let is_denied = self.may_be_denied(start, &conclusions, &strays);
        let is_hedged = self.is_hedged(start, &conclusions, &strays);
        let is_doubtful = |first: &&Claim| self.may_take_in_reason(first) || self.may_be_guess(first, start);
        let supposing = if is_denied || is_hedged || conclusions.first().is_some_and(is_doubtful) {
            Supposing::Conclusions
        } else if self.opens_with_claim() || self.may_be_guess(&self.claims[0], 0) {
            Supposing::Premises
        } else {
            Supposing::Nothing
        };
        let is_premise =
            |claim: &Claim| is_in(claim, Part::Reason) && !supposed.contains(&claim.tokens.start);
        let end = parts.iter().rposition(|&part| part == Part::Conclusions).map_or(0, |at| at + 1);
        let mentions = self.mentions(|at| parts[at] != Part::Conclusions && !supposed.contains(&at));
        let (mentioned_premises, mentioned_asides): (Vec<_>, Vec<_>) =
            mentions.claims.into_iter().partition(is_premise);
        Reading {
            premises: self.possible_claims_and(mentioned_premises, is_premise),
            conclusions: united(conclusions.iter().copied().cloned()),
            asides: self.possible_claims_and(mentioned_asides, |claim| is_in(claim, Part::Aside)),
            mentioned_closings: self.closings_outside(&supposed),
            supposing: supposing.max(self.supposing_before(end)),
            is_incomplete: is_denied
                || mentions.is_unread
                || self.has_unread_claim()
                || self.may_say_more(start, &conclusions, &strays)
                || self.hides_placement(),
            ..Reading::default()
        }
    }

    /// Whether the `strays` among the `conclusions`, or an aside, leave it open that they are facts.
    fn is_hedged(&self, start: usize, conclusions: &[&Claim], strays: &[(usize, Token)]) -> bool {
        let placement = conclusions.first().filter(|claim| claim.is_placement);
        let is_forced = self.has_word(FORCED);
        let hedges = |&(at, token): &(usize, Token)| {
            let follows_placement = placement.is_some_and(|claim| claim.tokens.end <= at);
            token.is_in(HEDGING)
                || token.is_sign("?")
                || token.is_arrow() && at > start
                || follows_placement
                    && (token.is_in(LEADING) || token.is_in("is of when") && !is_forced || token.is_sign(">"))
        };
        let lists_digits = |&(at, token): &(usize, Token)| {
            matches!(token.kind, Kind::Number(digit) if digit.len() == 1)
                && !self.tokens[..at].last().is_some_and(|it| it.is_sign("(["))
                && placement.is_some_and(|claim| (claim.tokens.end..claim.tokens.end + 2).contains(&at))
        };
        let undoes = |claim: &&Claim| {
            !claim.is_placement
                && placement.is_some_and(|it| it.cells == claim.cells && it.digits == claim.digits)
        };
        // Such a supposition names no candidate that a removal could refute.
        let is_supposed_in_words = || !self.tokens[..start].iter().any(|it| it.is_cell() || it.is_in("if"));
        strays.iter().any(|stray| hedges(stray) || lists_digits(stray))
            || conclusions.iter().any(undoes)
            || conclusions.last().is_some_and(|last| self.is_called_guess(last))
            || (placement.is_some() || is_supposed_in_words()) && self.may_go_on_supposing(start)
    }

    /// The name and the reason of an unknown program's step, whose conclusions are listed elsewhere.
    pub(in crate::audit) fn as_explanation(&self) -> Reading {
        let name = self.tokens.iter().take_while(|token| !token.is_sign(":")).count();
        Reading { supposing: self.supposing_before(name).min(Supposing::Conclusions), ..self.as_reason() }
    }

    /// Free text that may speak of cells, such as the `reason` of an unknown program's step.
    pub(in crate::audit) fn as_reason(&self) -> Reading {
        let supposed = self.supposed_before(self.tokens.len());
        let mentions = self.mentions(|at| !supposed.contains(&at));
        Reading {
            asides: self
                .possible_claims_and(mentions.claims, |claim| !supposed.contains(&claim.tokens.start)),
            mentioned_closings: self.closings_outside(&supposed),
            is_incomplete: mentions.is_unread || self.has_unread_claim(),
            ..Reading::default()
        }
    }

    /// The line as a step of a known program. Every claim is a fact, unless the format says that it `is_supposed`.
    pub(in crate::audit) fn as_facts(&self, is_supposed: impl Fn(&Claim) -> bool) -> Reading {
        let start = self.start_of_conclusions();
        let is_loose = |(at, token): (usize, Token)| Some(at) >= start && !token.is_sign(",");
        let reading = self.as_argument(is_supposed, start.unwrap_or(self.tokens.len()));
        Reading {
            is_incomplete: reading.is_incomplete || start.is_none() || self.strays().any(is_loose),
            ..reading
        }
    }

    /// As [`as_facts`](Self::as_facts), for a line whose conclusions are listed elsewhere.
    pub(in crate::audit) fn as_title(&self, is_supposed: impl Fn(&Claim) -> bool) -> Reading {
        self.as_argument(is_supposed, self.tokens.len())
    }

    /// The claims of the line, where the first `free` tokens are free text.
    fn as_argument(&self, is_supposed: impl Fn(&Claim) -> bool, free: usize) -> Reading {
        let is_fact = |claim: &Claim| claim.tokens.start >= free || !is_supposed(claim);
        Reading {
            conclusions: united(self.claims.iter().filter(|claim| is_fact(claim)).cloned()),
            asides: self.possible_claims(|claim| claim.tokens.start < free && is_fact(claim)),
            mentioned_closings: self.closings_outside(&(0..0)),
            is_incomplete: self.has_unread_claim(),
            ..Reading::default()
        }
    }

    /// After the last arrow or `so` that a claim follows, and after whatever else ends the reason before that claim.
    fn start_of_conclusions(&self) -> Option<usize> {
        let tokens = &self.tokens[..self.claims.last()?.tokens.start];
        let marker = tokens.iter().rposition(|token| token.is_arrow() || token.is_in(CONCLUDING));
        if let Some(marker) = marker {
            return Some(marker + 1);
        }
        let first = self.claims[0].tokens.start;
        let before = &self.tokens[..first];
        if self.tokens[first].is_in(REMOVING) && !before.iter().any(|token| token.is_in(DENYING)) {
            return Some(first);
        }
        let ends_reason = |&at: &usize| {
            let is_in_a_time = self.tokens[at + 1].touches && self.tokens[at + 1].is_number();
            before[at].is_sign(":") && !is_in_a_time
                || before[at].is_in(LEADING)
                || before[at].is_in(REMOVING)
        };
        Some((0..first).rfind(ends_reason).map_or(0, |at| at + 1))
    }

    /// The part of each token. An aside stands in brackets that open with a word, or ends the line.
    fn parts(&self, start: usize) -> Vec<Part> {
        let mut parts = vec![Part::Reason; start];
        let mut claims = self.claims.iter().skip_while(|claim| claim.tokens.start < start).peekable();
        let (mut has_concluded, mut depth) = (false, 0_usize);
        while let Some(token) = self.tokens.get(parts.len()) {
            let at = parts.len();
            let is_same_for = |next: &Token| {
                next.is_in("same") && self.tokens.get(at + 2).is_some_and(|it| it.is_in("for in with"))
            };
            let names_reason = |next: &Token| next.is_word() && !next.is_in(CONTINUING) && !is_same_for(next);
            if token.is_sign("([")
                && (depth > 0 || has_concluded && self.tokens.get(at + 1).is_some_and(names_reason))
            {
                depth += 1;
            }
            let opens_comment = token.is_sign("#") || token.rest.starts_with("//");
            let part = if depth > 0 { Part::Aside } else { Part::Conclusions };
            if let Some(claim) = claims.next_if(|claim| claim.tokens.start == at) {
                parts.resize(claim.tokens.end, part);
                has_concluded = true;
            } else if has_concluded && depth == 0 && (opens_comment || token.is_in(EXPLAINING)) {
                parts.resize(self.tokens.len(), Part::Aside);
            } else {
                parts.push(part);
                depth = depth.saturating_sub(usize::from(token.is_sign(")]")));
            }
        }
        parts
    }

    /// Whether the first cell of `claim` may belong to the words before it, as in `5 in r1c2, r1c3<>5`.
    fn may_take_in_reason(&self, claim: &Claim) -> bool {
        let at = claim.tokens.start;
        at > 0 && self.tokens[at - 1].is_in("in at on") && self.tokens[at + 1].is_sign(",")
    }

    /// Whether the line opens by speaking of a filled cell, and no placement was read.
    fn hides_placement(&self) -> bool {
        let mut opening = self.tokens.iter().filter(|token| token.is_word() && !token.is_in("step"));
        let speaks_of_it = match (opening.next(), opening.next()) {
            (Some(first), Some(second)) if first.is_in("hidden naked full") => second.is_in("single house"),
            (first, _) => first.is_some_and(|word| word.is_in(FILLING)),
        };
        let is_named = |(at, token): (usize, Token)| token.is_cell() || token.is_number() && at > 1;
        (speaks_of_it || self.has_word("placed placing assigned filled"))
            && self.strays().any(is_named)
            && !self.claims.iter().any(|claim| claim.is_placement)
    }
}
