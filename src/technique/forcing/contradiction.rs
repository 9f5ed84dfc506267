//! Contradiction net.

use super::proof::Branch;
use super::sweep::failures;
use super::trail::{Cost, Proof, Trail};
use crate::technique::chain::Shortlist;
use crate::technique::prelude::*;

/// How many steps are worked out in search of a small one.
const CHOICE: usize = 12;

pub(crate) const ENTRY: Entry = Entry {
    id: "contradiction-net",
    aliases: &["forcing-net", "dynamic-forcing-chain"],
    // One for each cell but the assumption's, and the one that is emptied.
    most_truths: 81,
    pattern: "Assume a candidate, and place the naked and hidden singles that follow from it, until a cell has \
              no candidate or a digit no place in a house.",
    why: "A true candidate leads to no contradiction.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let enough = if steps.wants_all() { usize::MAX } else { CHOICE };
    let mut trail = Trail::new(position, Cost::Truths);
    let mut shortlist = Shortlist::new(steps);
    for candidate in failures(position.all_candidates(), enough) {
        if let Some(proof) = trail.assuming(candidate, Trail::contradiction) {
            list(proof, &mut shortlist);
        }
    }
    shortlist.emit(steps, |branch| branch.explain_contradiction(position))
}

/// Lists the step that removes the assumption of `proof`.
pub(super) fn list(proof: Proof, shortlist: &mut Shortlist<Branch>) {
    shortlist.push(Step::remove_all(proof.branch.assumed.into()).because(proof.truths()), proof.branch);
}
