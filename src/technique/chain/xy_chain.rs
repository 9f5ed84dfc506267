//! XY-chain.

use super::{Length, Links, find_chains};
use crate::technique::prelude::*;

const MAX_CELLS: usize = 20;

pub(crate) const ENTRY: Entry = Entry {
    id: "xy-chain",
    name: "XY-chain",
    hodoku: &["0702"],
    most_truths: MAX_CELLS,
    pattern: "A chain of cells {z a}, {a b}, {b c}, and so on to {y z}, in which each sees the next.",
    why: "If the first cell is not z it is a, so the second is b, and so on, until the last is z. So no \
          cell that sees both ends is z.",
    find: |position, steps| find_chains(position, Links::BIVALUES, Length::AtMost(MAX_CELLS), steps),
    ..Entry::DEFAULTS
};
