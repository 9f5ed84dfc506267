//! Continuous loops: plain, with group nodes, and with almost locked sets.

use super::aic::{MAX_LINKS, MAX_LINKS_WITH_SETS};
use super::{Links, find_loops};
use crate::technique::prelude::*;

pub(crate) const PLAIN: Entry = Entry {
    id: "continuous-loop",
    aliases: &["continuous-nice-loop", "aic-loop"],
    hodoku: &["0706"],
    most_truths: MAX_LINKS,
    pattern: "An alternating inference chain whose ends are weakly linked, so that strong (=) and weak (-) \
              links alternate all the way round.",
    why: "Cut at any weak link, the loop is a chain with one true end. So whatever both ends of a weak link \
          exclude is false.",
    find: |position, steps| find_loops(position, Links::PLAIN, MAX_LINKS, steps),
    ..Entry::DEFAULTS
};

pub(crate) const GROUPED: Entry = Entry {
    id: "grouped-loop",
    name: "Grouped continuous loop",
    aliases: &["grouped-continuous-loop"],
    hodoku: &["0709"],
    pattern: "A continuous loop in which a node may be a group: the places of a digit where a line crosses \
              a box.",
    find: |position, steps| find_loops(position, Links::GROUPED, MAX_LINKS, steps),
    ..PLAIN
};

pub(crate) const WITH_SETS: Entry = Entry {
    id: "als-loop",
    name: "Continuous loop with almost locked sets",
    aliases: &["als-continuous-loop"],
    most_truths: MAX_LINKS_WITH_SETS * (Links::LARGEST_SET + 1),
    pattern: "A grouped loop in which a strong link may join two digits of an almost locked set.",
    why: "Each link of the loop has exactly one true end. So whatever both ends of a weak link exclude is \
          false, and each set lacks one of its two linked digits and holds all the others.",
    find: |position, steps| find_loops(position, Links::ALL, MAX_LINKS_WITH_SETS, steps),
    ..GROUPED
};
