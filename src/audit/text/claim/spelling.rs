//! The ways in which people spell a removal or a placement.

use super::Claim;
use super::cursor::{Cursor, Lists};
use crate::audit::text::token::{Kind, Token};
use crate::board::{Cells, Digits};

pub(in crate::audit::text) const REMOVING: &str = "remove removes removed removing eliminate eliminates eliminated eliminating \
    delete deletes deleted exclude excludes excluded erase erased drop dropped strike struck kill kills";
pub(in crate::audit::text) const PLACING: &str =
    "place places placed placing put puts set sets enter entered write assign assigned";
pub(in crate::audit::text) const NOUNS: &str =
    "the a candidate candidates digit digits value values number numbers cell cells";

impl Cursor<'_> {
    pub(super) fn any_spelling(self) -> Option<Claim> {
        self.relation().or_else(|| self.command()).or_else(|| self.passive()).or_else(|| self.signed())
    }

    /// `r1c2<>3`, `r1c2 = 3`, `r1c2 cannot be 3`, or Sudoku Explainer's `r1c2.3 off`.
    fn relation(mut self) -> Option<Claim> {
        let cells = self.cells()?;
        if self.take(|token| token.is_sign(".")) {
            let digits = self.number()?;
            let is_placement = self.take_word("on");
            return (is_placement || self.take_word("off"))
                .then(|| self.claim(is_placement, digits, cells))?;
        }
        let sign = self.peek()?;
        if !self.copula()? {
            let digits = self.digits()?;
            return self.claim(false, digits, cells);
        }
        // `r1c2=3/4` lists candidates, though the placement remains a possible reading.
        let digits = if self.lists == Lists::Longest { self.number()? } else { self.listed_digits()? };
        if sign.kind == Kind::Is && self.is_in_strong_link() { None } else { self.claim(true, digits, cells) }
    }

    /// Whether the `=7` just read belongs to `7r1c7=7r2c7`, `r1c7 =7= r2c7`, or the end of a loop, `=9= r1c7 =7 =>`.
    fn is_in_strong_link(&self) -> bool {
        let is_link = |token: &Token| token.touches && (token.kind == Kind::Is || token.is_sign("-"));
        let ends_loop = self.tokens[..self.start].last().is_some_and(is_link)
            && matches!(self.tokens[..self.at], [.., sign, number] if !sign.touches && number.touches);
        self.peek().is_some_and(|next| {
            next.touches && (next.kind == Kind::Is || next.is_cell())
                || ends_loop && self.at == self.first_arrow
        })
    }

    /// `remove 3 from r1c2`, `place 3 at r1c2` or `set r1c2 to 3`.
    fn command(mut self) -> Option<Claim> {
        let is_placement = self.take_word(PLACING);
        if !is_placement && !self.take_word(REMOVING) {
            return None;
        }
        self.take(|token| token.is_sign(":"));
        self.skip_words(NOUNS);
        if is_placement && let Some(cells) = self.cells() {
            let digits = self.take_word("to").then(|| self.number())??;
            return self.claim(true, digits, cells);
        }
        let digits = self.digits()?;
        // Forums write `eliminates 3r1c2`.
        if self.peek().is_some_and(|next| next.touches && next.is_cell()) {
            let cells = self.own_cells()?;
            return self.claim(is_placement, digits, cells);
        }
        self.somewhere(is_placement, digits)
    }

    /// `3 can be removed from r1c2`, `3 cannot go in r1c2` or `3 is placed in r1c2`.
    fn passive(mut self) -> Option<Claim> {
        let digits = self.digits()?;
        let mut denial = self;
        if denial.take_word("cannot can't can’t") && denial.take_word("go be") {
            denial.take_word("placed");
            return denial.somewhere(false, digits);
        }
        let must = self.take_word("must");
        self.skip_words("can may be is are was were");
        let is_placement = self.take_word("placed goes") || must && self.take_word("go");
        (is_placement || self.take_word("removed eliminated excluded impossible"))
            .then(|| self.somewhere(is_placement, digits))?
    }

    /// Eureka notation's `-3r1c2`, `-(35)r1c2` and `+3r1c2`.
    fn signed(mut self) -> Option<Claim> {
        let is_placement = self.take(|token| token.is_sign("+"));
        if !(is_placement || self.take(|token| token.is_sign("-"))) {
            return None;
        }
        let (sign, is_spaced) = (self.tokens[self.start], !self.peek()?.touches);
        // A dash that opens the line, with a space after it, is a bullet.
        if self.start == 0 && is_spaced {
            return None;
        }
        let digits = self.digits_before_cells()?;
        let cells = self.own_cells()?;
        // A weak link stands between two nodes of a chain: `r1c2 - 3r1c5`, or `r1c2-3r1c5=…`.
        let follows_node = self.tokens[..self.start].last().is_some_and(|it| it.is_cell() || it.is_sign(")"));
        let goes_on = self.peek().is_some_and(|next| next.kind == Kind::Is);
        let is_link = follows_node && if is_spaced { !sign.touches } else { sign.touches && goes_on };
        if is_link && self.at <= self.first_arrow { None } else { self.claim(is_placement, digits, cells) }
    }

    fn somewhere(mut self, is_placement: bool, digits: Digits) -> Option<Claim> {
        self.take_word(if is_placement { "in at into to on" } else { "from in at" }).then_some(())?;
        self.skip_words(NOUNS);
        let cells = self.own_cells()?;
        self.claim(is_placement, digits, cells)
    }

    /// The claim read so far. `r1c456=5` and `r1c4=56` leave a choice, so they are none.
    fn claim(self, is_placement: bool, digits: Digits, cells: Cells) -> Option<Claim> {
        let is_group = |cells: Cells| cells.intersects(cells.peers());
        let is_one = |token: &Token| matches!(token.kind, Kind::Cells(cells) if !is_group(cells));
        let has_group = || match self.lists {
            Lists::UpToNextClaim => is_group(cells),
            // Only the last or the first cell of the list may belong to the claim.
            Lists::Longest => !self.tokens[self.start..self.at].iter().any(is_one),
        };
        let leaves_choice = || digits.len() > 1 || has_group();
        let claim = Claim { tokens: self.start..self.at, is_placement, digits, cells };
        (!is_placement || !leaves_choice()).then_some(claim)
    }

    /// Reads `=`, `<>`, `is not`, `must be` and their like, and tells whether it affirms.
    fn copula(&mut self) -> Option<bool> {
        if self.take(|token| token.kind == Kind::Is) {
            return Some(true);
        }
        if self.take(|token| token.kind == Kind::IsNot) || self.take_word("isn't isn’t aren't aren’t") {
            return Some(false);
        }
        if self.take_word("loses lose") {
            return Some(false);
        }
        let has = self.take_word("has");
        if has && self.take_word("no") {
            return Some(false);
        }
        let affirms = if has { self.take_word("to") } else { self.take_word("is are must becomes") };
        if !affirms {
            self.take_word("can");
        }
        let denies = self.take_word("not cannot can't can’t");
        self.take_word(if denies { "be hold contain take" } else { "be" });
        self.take_word("a an");
        (affirms || denies).then_some(!denies)
    }

    /// As [`cells`](Self::cells), short of one that begins the next claim.
    fn own_cells(&mut self) -> Option<Cells> {
        self.list(Self::cell, |mut after| after.copula().is_none())
    }
}
