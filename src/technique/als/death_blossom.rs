//! Death blossom.

use super::petals::{Blossom, each_blossom};
use crate::technique::chain::{Links, Shortlist};
use crate::technique::prelude::*;
use std::ops::BitAnd;

pub(crate) const ENTRY: Entry = Entry {
    id: "death-blossom",
    hodoku: &["0904"],
    most_truths: 1 + 8 * Links::LARGEST_SET,
    pattern: "A stem cell has a petal for each of its candidates but z: an almost locked set that has z, and \
              whose places for that candidate all see the stem. Petals may overlap.",
    why: "Unless the stem is z, one petal loses a digit and so holds z. No cell that sees every z of the \
          stem and the petals is z.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let mut shortlist = Shortlist::new(steps);
    each_blossom(position, Cells::bitand, |blossom| {
        if shortlist.lacks(blossom.target) {
            shortlist.push(blossom.step(blossom.targets - blossom.stem), blossom);
        }
    });
    shortlist.emit(steps, |blossom| {
        let Blossom { stem, target, .. } = blossom;
        let (digits, z) = (position.candidates(*stem), target.digit);
        let holder = if digits.contains(z) { "it or one petal" } else { "one petal" };
        blossom.explain(&format!("Whichever of {{{digits}}} the stem {stem} takes, {holder} holds {z}"))
    })
}
