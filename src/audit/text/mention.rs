//! Cells and digits that stand together in a reason, in none of the spellings of a claim.
//!
//! They may be a claim in other words. So their clause must be a chain, or have only words that describe a pattern.

use super::Sentence;
use super::claim::{Claim, NOUNS, REMOVING};
use super::step::CONCLUDING;
use super::token::{Kind, Token, digits};
use super::wording::{DENYING, speaks_of_removal};
use crate::board::{Cells, Digits};
use crate::technique;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

/// Words that say where digits are or may be, and never where they are not.
pub(super) const DESCRIBING: &str = "\
    a all already an and are as at base be between both by can candidate candidates cell cells confined connected \
    contain contains cover digit digits f fin fins fit fits for form forms found go has have hold holds in is \
    it its just last left limited must namely number numbers of on one only or pincer pincers pivot place \
    position possible r c b n remaining restricted see sees share spot that the using value values via \
    which with within";
/// A number after one of these is no digit.
const NUMBERED: &str =
    "step move type test size length row rows column columns col cols box boxes block blocks";
/// So is each in a list after one of these.
const LISTED_HOUSES: &str = "rows columns cols boxes blocks";
/// Words that may follow such a list. Before any other, its last number may be a digit.
const AFTER_HOUSES: &str =
    "and or in on for with form forms fin fins cover covers rows columns cols boxes blocks";
/// A number before one of these is a count.
const COUNTED: &str = "candidate candidates cells digits options places positions possibilities values";
/// Words that make the cell or the digit before them the subject of a statement.
const PREDICATING: &str = "allows belongs can contains fits goes has holds is must needs only";
/// Other words that end a clause.
const JOINING: &str = "because since then";
/// How many tokens of a list or a phrase are looked at.
const LONGEST_PHRASE: usize = 16;

/// What the cells and digits outside the claims of a line come to.
#[derive(Default)]
pub(super) struct Mentions {
    /// Each lone digit beside a lone cell, as in `r1c2: 3`, and each limit on a cell, as in `r1c2 (34)`.
    pub(super) claims: Vec<Claim>,
    /// Whether some stand together in unknown words.
    pub(super) is_unread: bool,
}

/// A list of cells, or one of digits.
struct List {
    tokens: Range<usize>,
    cells: Cells,
    digits: Digits,
}

impl Sentence<'_> {
    /// Accounts for the cells and digits among the tokens that are `free` text.
    pub(super) fn mentions(&self, is_free: impl Fn(usize) -> bool) -> Mentions {
        let (mut mentions, mut lists) = (Mentions::default(), Vec::<List>::new());
        let placed = self.claims.iter().filter(|claim| claim.is_placement);
        let placed: HashSet<_> = placed.map(|claim| (claim.cells, claim.digits)).collect();
        let mut clause = 0..0;
        for (at, token) in self.strays().filter(|&(at, _)| is_free(at)) {
            if at != clause.end || self.ends_clause(at, &lists) {
                self.account_for(clause, &std::mem::take(&mut lists), &placed, &mut mentions);
                clause = at + usize::from(is_break(&token))..at;
            }
            clause.end = at + 1;
            let (cells, digits) = self.listed_at(at);
            match lists.last_mut() {
                _ if cells.is_empty() && digits.is_empty() => {}
                Some(list)
                    if list.cells.is_empty() == cells.is_empty()
                        && self.tokens[list.tokens.end..at].iter().all(is_separator) =>
                {
                    *list = List {
                        tokens: list.tokens.start..at + 1,
                        cells: list.cells | cells,
                        digits: list.digits | digits,
                    };
                }
                _ => lists.push(List { tokens: at..at + 1, cells, digits }),
            }
        }
        self.account_for(clause, &lists, &placed, &mut mentions);
        mentions
    }

    /// The cells or the digits that the token at `at` names.
    fn listed_at(&self, at: usize) -> (Cells, Digits) {
        match self.tokens[at].kind {
            Kind::Cells(cells) => (cells, Digits::EMPTY),
            Kind::Number(number) if !self.is_label(at) => {
                (Cells::EMPTY, digits(number).unwrap_or(Digits::EMPTY))
            }
            _ => (Cells::EMPTY, Digits::EMPTY),
        }
    }

    /// Whether the number at `at` is such as those of `box 5`, `c3`, `whip[2]` and `12.` at the start of a line.
    fn is_label(&self, at: usize) -> bool {
        let (touches, next) = (self.tokens[at].touches, self.tokens.get(at + 1));
        let counts_list =
            matches!(&self.tokens[at + 1..], [noun, colon, ..] if noun.is_in(COUNTED) && colon.is_sign(":"));
        match &self.tokens[..at] {
            [.., word] if word.is_in("has with only") && next.is_some_and(|it| it.is_in(COUNTED)) => true,
            [.., sign] if sign.is_sign("(") && counts_list => true,
            [list @ .., sign] if is_separator(sign) && is_open_list_of_houses(list) => {
                let is_subject = sign.is_sign(",")
                    && !touches
                    && next.is_some_and(|it| it.is_word() && !it.is_in(AFTER_HOUSES));
                !is_subject && !self.opens_phrase(at)
            }
            [] => next.is_some_and(|next| next.is_sign(".):") || next.touches && next.is_sign("/")),
            [.., word] if word.is_word() => word.is_in(NUMBERED) || touches && word.is_in("r c b n"),
            [sign] => sign.is_sign("#[("),
            [.., before, sign] => {
                sign.touches
                    && touches
                    && (before.is_number() && sign.is_sign(".:") || before.is_word() && sign.is_sign("["))
            }
        }
    }

    /// Whether a clause with these `lists` ends at `at`. It goes on inside a list, and in `r1c2, value 3` or
    /// `r1c2: 34 -> 3`.
    fn ends_clause(&self, at: usize, lists: &[List]) -> bool {
        let token = &self.tokens[at];
        if is_separator(token) && lists.len() > 1 && self.opens_phrase(at + 1) {
            return true;
        }
        let is_lead_in = |it: &Token| {
            it.is_sign("([{:")
                || it.kind == Kind::Is
                || it.is_in(NOUNS)
                || it.is_in("and be can is are it must namely only that the which")
        };
        let digits_follow = || {
            let next = (at + 1..self.tokens.len()).take(5).find(|&it| !is_lead_in(&self.tokens[it]));
            next.is_some_and(|it| {
                self.tokens[it].is_number() && !self.is_in_claim(it) && !self.opens_phrase(it)
            })
        };
        let is_in_list = lists.last().zip(self.tokens.get(at + 1)).is_some_and(|(list, next)| {
            list.tokens.end == at
                && (token.is_sign(",")
                    && if list.cells.is_empty() { next.is_number() } else { next.is_cell() }
                    || lists.len() == 1 && next.is_number())
        });
        let tells_of_cell = match lists {
            [cell] => !cell.cells.is_empty() && (token.is_sign(",;") || token.is_arrow()),
            [cell, _] => !cell.cells.is_empty() && token.is_arrow(),
            _ => false,
        };
        is_break(token) && !is_in_list && !(tells_of_cell && digits_follow())
    }

    /// Whether the token at `at` starts such as `3 in r1c2` or `r1c2 (34)`, and so is no more of a list.
    fn opens_phrase(&self, at: usize) -> bool {
        let mut phrase = (at + 1..self.tokens.len())
            .take(LONGEST_PHRASE)
            .take_while(|&it| !is_break(&self.tokens[it]) && !is_separator(&self.tokens[it]));
        match self.tokens.get(at..).unwrap_or_default() {
            [first, word, ..] if first.is_number() => {
                (word.is_in("in at") || word.is_in(PREDICATING)) && phrase.any(|it| self.tokens[it].is_cell())
            }
            [first, sign, next, rest @ ..] if first.is_cell() && sign.is_sign(":([{") => {
                next.is_number()
                    && !matches!(rest, [noun, end, ..] if noun.is_in(COUNTED) && end.is_sign(")]}"))
            }
            [first, word, ..] if first.is_cell() && word.is_in(PREDICATING) => {
                let is_digit =
                    |it: usize| self.tokens[it].is_number() && !self.tokens[it - 1].is_in(NUMBERED);
                phrase.any(|it| is_digit(it) || self.tokens[it].is_in(NOUNS))
            }
            _ => false,
        }
    }

    fn account_for(
        &self,
        clause: Range<usize>,
        lists: &[List],
        placed: &HashSet<(Cells, Digits)>,
        mentions: &mut Mentions,
    ) {
        let between = |pair: &[List]| &self.tokens[pair[0].tokens.end..pair[1].tokens.start];
        let united = |pair: &[List]| (pair[0].cells | pair[1].cells, pair[0].digits | pair[1].digits);
        let mut pairs = lists
            .windows(2)
            .filter(|pair| {
                pair[0].cells.is_empty() != pair[1].cells.is_empty() && !placed.contains(&united(pair))
            })
            .peekable();
        // In `remove [1, 2] from (3,4)` the digits look like a cell.
        let mut from_verb = self.tokens[clause.clone()].iter().skip_while(|it| !it.is_in(REMOVING));
        let may_be_digits = |pair: &[Token]| {
            pair[0].is_in("be lose loses candidates")
                && pair[1].is_cell()
                && pair[1].rest.starts_with(['(', '['])
        };
        mentions.is_unread |=
            from_verb.any(Token::is_cell) || self.tokens[clause.clone()].windows(2).any(may_be_digits);
        if pairs.peek().is_none() || self.is_chain(clause.clone()) {
            return;
        }
        // What stands before a colon is the name of the step.
        let name = (clause.start..lists[0].tokens.start).rfind(|&at| self.tokens[at].is_sign(":"));
        let name = &self.tokens[clause.start..name.unwrap_or(clause.start)];
        let is_pattern = name.iter().any(names_technique) && lists.iter().any(|list| list.cells.len() > 1);
        mentions.is_unread |= !(clause.start + name.len()..clause.end).all(|at| self.describes(at))
            || name.iter().any(speaks_of_removal) && !is_pattern;
        for pair in pairs {
            let (cells, digits) = united(pair);
            let tokens = pair[0].tokens.start..pair[1].tokens.end;
            let is_elsewhere = between(pair).iter().any(|it| it.is_in("see sees f fin"));
            let (is_placement, is_limit) = (digits.len() == 1, pair[0].cells == cells);
            if cells.len() == 1 && !is_elsewhere && (is_placement || is_limit) {
                let digits = if is_placement { digits } else { !digits };
                mentions.claims.push(Claim { tokens, is_placement, digits, cells });
            }
        }
    }

    /// Whether `clause` has the links of a chain.
    fn is_chain(&self, clause: Range<usize>) -> bool {
        // The sign of `value=3` or `r1c2={3,4}` is no link.
        let is_strong = |it: &&[Token]| it[1].kind == Kind::Is && !it[0].is_word() && !it[2].is_sign("{");
        let strong = self.tokens[clause.clone()].windows(3).filter(is_strong).count();
        let is_node = |side: &[Token]| side.iter().any(Token::is_cell);
        let joins_nodes =
            strong == 1 && self.tokens[clause.clone()].split(|it| it.kind == Kind::Is).all(is_node);
        let weak = clause.filter(|&at| self.tokens[at].is_sign("-") && !self.is_hyphen(at)).count();
        strong > 0 && strong + weak > 1 || weak > 2 || joins_nodes
    }

    fn is_hyphen(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_sign("-") && token.touches)
            && self.tokens.get(at + 1).is_some_and(|next| next.touches && next.is_word())
    }

    /// Whether the token at `at` may be a part of the description of a pattern.
    fn describes(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let opens_set = self.tokens.get(at + 1).is_some_and(|it| it.is_sign("{"));
        // Only HoDoKu's `Sue de Coq: r1c12 - {1234}` has a dash that takes nothing away.
        let follows_name =
            || self.tokens[..at].iter().rev().take(LONGEST_PHRASE * 2).any(|it| it.is_in("coq"));
        match token.kind {
            Kind::Word(_) if token.is_in(DENYING) || token.is_in(REMOVING) => false,
            Kind::Word(_) if token.is_in("to") => {
                self.tokens[..at].last().is_some_and(|it| it.is_in("limited restricted confined"))
            }
            Kind::Word(word) => {
                let is_named_set = self.tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Is);
                token.is_in(DESCRIBING)
                    || token.is_in(NUMBERED)
                    || if word.len() == 1 {
                        is_named_set || self.is_hyphen(at + 1)
                    } else {
                        is_of_technique(word)
                    }
            }
            Kind::Is => opens_set || self.tokens[..at].last().is_some_and(Token::is_word),
            Kind::Cells(_) | Kind::Number(_) => true,
            _ => {
                token.is_sign(":;,/&()[]{}.")
                    || self.is_hyphen(at)
                    || token.is_sign("-") && !token.touches && opens_set && follows_name()
            }
        }
    }
}

/// Whether `tokens` end in such as `rows 2, 5`. A list ends with the number after its `and`.
fn is_open_list_of_houses(tokens: &[Token]) -> bool {
    let mut before = tokens.iter().rev().take(LONGEST_PHRASE);
    before.find(|it| !it.is_number() && !it.is_sign(",/")).is_some_and(|it| it.is_in(LISTED_HOUSES))
}

fn is_break(token: &Token) -> bool {
    token.is_sign(",;#") || token.is_arrow() || token.is_in(CONCLUDING) || token.is_in(JOINING)
}

fn is_separator(token: &Token) -> bool {
    token.is_sign(",/&") || token.is_in("and or")
}

/// Whether `token` is a word in the name of one of our techniques, and no word for a cell or a digit.
pub(super) fn names_technique(token: &Token) -> bool {
    matches!(token.kind, Kind::Word(word) if is_of_technique(word) && !token.is_in(DESCRIBING))
}

/// Whether `word`, or its singular, is in the name of one of our techniques.
pub(super) fn is_of_technique(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let names = technique::all().iter().flat_map(|entry| [entry.id, entry.name()]);
        names.flat_map(|name| name.split([' ', '-'])).map(str::to_lowercase).collect()
    });
    let word = word.to_lowercase();
    WORDS.contains(&word) || WORDS.contains(word.trim_end_matches('s')) || technique::named(&word).is_some()
}
