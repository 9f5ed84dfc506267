//! Aligned pair exclusion.

use super::petals::{Blossom, each_blossom};
use crate::technique::chain::Shortlist;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "aligned-pair-exclusion",
    aliases: &["ape"],
    // Two cells have at most 13 peers in common.
    most_truths: 1 + 13,
    pattern: "Two cells, and almost locked sets that they both see whole. With z in the first cell, each \
              candidate of the second either is z and sees it, or shares one of the sets with z.",
    why: "An almost locked set cannot lose two digits. So z in the first cell leaves the second no candidate.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let mut shortlist = Shortlist::new(steps);
    let whole_set = |cells, _| cells;
    each_blossom(position, whole_set, |blossom| {
        shortlist.push(blossom.step(blossom.target.cell.into()), blossom);
    });
    shortlist.emit(steps, |blossom| {
        let Blossom { stem, target: Candidate { cell, digit }, .. } = blossom;
        blossom.explain(&format!(
            "With {digit} in {cell}, any other digit in {stem} would take a second digit from a set that both see"
        ))
    })
}
