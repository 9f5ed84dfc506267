//! Alternating inference chains: plain, with group nodes, and with almost locked sets.
//!
//! With the removed candidate joined to both ends, such a chain is a discontinuous loop. Read
//! outwards from a candidate in its middle, it is a digit forcing chain.

use super::{Length, Links, find_chains};
use crate::technique::prelude::*;

/// The most strong links of a chain or loop.
pub(super) const MAX_LINKS: usize = 20;
/// The same where a link may be an almost locked set.
pub(super) const MAX_LINKS_WITH_SETS: usize = 10;

pub(crate) const PLAIN: Entry = Entry {
    id: "aic",
    name: "Alternating inference chain",
    aliases: &["discontinuous-loop", "discontinuous-nice-loop", "digit-forcing-chain"],
    hodoku: &["0707", "0708"],
    most_truths: MAX_LINKS,
    pattern: "Strong and weak links alternate, with a strong one at each end. A strong link (=) joins the \
              only two candidates of a cell, or the only two places of a digit in a house. A weak link (-) \
              joins two candidates that cannot both be true.",
    why: "If the first candidate is false, the second is true, the third false, and so on, until the last \
          is true. So whatever both ends exclude is false.",
    find: |position, steps| find_chains(position, Links::PLAIN, Length::AtMost(MAX_LINKS), steps),
    ..Entry::DEFAULTS
};

pub(crate) const GROUPED: Entry = Entry {
    id: "grouped-aic",
    name: "Grouped alternating inference chain",
    aliases: &["grouped-discontinuous-loop"],
    hodoku: &["0710", "0711"],
    pattern: "An alternating inference chain in which a node may be a group: the places of a digit where a \
              line crosses a box. A group is true if one of its cells takes the digit.",
    find: |position, steps| find_chains(position, Links::GROUPED, Length::AtMost(MAX_LINKS), steps),
    ..PLAIN
};

pub(crate) const WITH_SETS: Entry = Entry {
    id: "als-aic",
    name: "Alternating inference chain with almost locked sets",
    aliases: &["als-discontinuous-loop"],
    most_truths: MAX_LINKS_WITH_SETS * (Links::LARGEST_SET + 1),
    pattern: "A grouped chain in which a strong link may join two digits of an almost locked set: n cells \
              of a house with n + 1 digits, which can lack only one of them. A set may take in a cell \
              outside its house if each candidate there, but for one, sees all the set's places for it.",
    find: |position, steps| find_chains(position, Links::ALL, Length::AtMost(MAX_LINKS_WITH_SETS), steps),
    ..GROUPED
};
