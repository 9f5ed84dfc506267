//! ALS chain.

use crate::technique::chain::{Length, Links, find_chains};
use crate::technique::prelude::*;

const MAX_SETS: usize = 8;

pub(crate) const ENTRY: Entry = Entry {
    id: "als-chain",
    name: "ALS chain",
    aliases: &["als-xy-chain"],
    hodoku: &["0903"],
    most_truths: MAX_SETS * Links::LARGEST_SET,
    pattern: "A chain of almost locked sets, which may overlap. Each is linked to the next by a digit whose \
              places in the two all see each other, and no set has the same link on both sides. The first \
              and the last have z.",
    why: "If the first set lacks z it holds its link, so the second lacks that and holds the next, and so \
          on, until the last holds z. No cell that sees every z of both ends is z.",
    find: |position, steps| find_chains(position, Links::SETS, Length::AtMost(MAX_SETS), steps),
    ..Entry::DEFAULTS
};
