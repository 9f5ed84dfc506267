//! ALS-XY-wing.

use crate::technique::chain::{Length, Links, find_chains};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "als-xy-wing",
    name: "ALS-XY-wing",
    hodoku: &["0902"],
    most_truths: 3 * Links::LARGEST_SET,
    pattern: "Three almost locked sets, which may overlap. Every x of the pivot sees every x of one wing, \
              and every y of the pivot every y of the other. Both wings have z.",
    why: "The pivot holds x or y, so one wing lacks a digit and holds z. No cell that sees every z of both \
          wings is z.",
    find: |position, steps| find_chains(position, Links::SETS, Length::Exactly(3), steps),
    ..Entry::DEFAULTS
};
