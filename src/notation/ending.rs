//! Remarks such as `stte`, "singles to the end".

use super::token::Token;

/// What is said to finish the puzzle after the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Singles,
    /// Singles, locked candidates and subsets.
    Basics,
}

impl Ending {
    pub(super) fn of(token: &Token) -> Option<Self> {
        let is_basics = || token.is_word("btte bte lclste lcste lste sste lcls").then_some(Self::Basics);
        token.is_word("stte ste").then_some(Self::Singles).or_else(is_basics)
    }
}
