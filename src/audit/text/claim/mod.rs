//! Finds the removals and placements that a line claims.

mod cursor;
mod spelling;

pub(super) use spelling::{NOUNS, PLACING, REMOVING};

use super::token::Token;
use crate::board::{Cells, Digits};
use crate::step::Step;
use cursor::{Cursor, Lists};
use std::ops::Range;

/// Some tokens that say that candidates are false, or that they are true.
#[derive(Clone, Debug)]
pub(in crate::audit) struct Claim {
    pub(super) tokens: Range<usize>,
    pub(super) is_placement: bool,
    pub(super) digits: Digits,
    pub(super) cells: Cells,
}

/// The step that concludes all of `claims`.
pub(super) fn united(claims: impl IntoIterator<Item = Claim>) -> Step {
    claims.into_iter().fold(Step::default(), |step, claim| claim.add_to(step))
}

impl Claim {
    fn add_to(&self, step: Step) -> Step {
        match self.digits.single().filter(|_| self.is_placement) {
            Some(digit) => self.cells.iter().fold(step, |step, cell| step.and_place(digit, cell)),
            None => step.and_remove(self.digits, self.cells),
        }
    }
}

/// The claims of a line, from left to right.
pub(super) fn claims(tokens: &[Token]) -> Vec<Claim> {
    let start = Cursor::new(tokens, Lists::UpToNextClaim);
    let mut found: Vec<Claim> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let mut cursor = Cursor { start: at, at, ..start };
        if let Some(claim) = cursor.any_spelling() {
            at = claim.tokens.end;
            found.push(claim);
        } else {
            // Skipping a whole list keeps a long line from being read again and again.
            let is_list = cursor.cells().is_some() || cursor.digits().is_some();
            at = if is_list { cursor.at } else { at + 1 };
        }
    }
    found
}

/// Whatever could be read as a claim from any token on, however its neighbours are read.
pub(super) fn possible_claims<'a>(tokens: &'a [Token]) -> impl Iterator<Item = Claim> + 'a {
    let start = Cursor::new(tokens, Lists::Longest);
    // What starts inside a list is a part of what starts with it, but its last digit may open a placement.
    let mut list_end = 0;
    (0..tokens.len()).filter_map(move |at| {
        let cursor = Some(Cursor { start: at, at, ..start }).filter(|_| at >= list_end)?;
        let mut list = cursor;
        if list.cells().is_some() {
            list_end = list.at;
        } else if list.list(Cursor::number, |_| true).is_some() {
            list_end = list.at - 1;
        }
        cursor.any_spelling()
    })
}
