//! X-chain.

use super::{Length, Links, find_chains};
use crate::technique::prelude::*;

const MAX_LINKS: usize = 12;

pub(crate) const ENTRY: Entry = Entry {
    id: "x-chain",
    name: "X-chain",
    hodoku: &["0701"],
    most_truths: MAX_LINKS,
    pattern: "A chain of houses that each have two places for one digit. The second place in each house \
              sees the first in the next.",
    why: "If the chain's first place is not the digit, its second is, the third is not, and so on, until \
          the last is. So no cell that sees both ends is the digit.",
    find: |position, steps| find_chains(position, Links::CONJUGATES, Length::AtMost(MAX_LINKS), steps),
    ..Entry::DEFAULTS
};
