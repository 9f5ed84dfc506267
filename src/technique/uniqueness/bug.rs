//! Bivalue universal graves (BUG).

use super::deadly::{Deadly, Threat};
use crate::technique::prelude::*;
use std::ops::Range;

const MAX_EXTRAS: usize = 8;

pub(crate) const PLUS_1: Entry = Entry {
    id: "bug-plus-1",
    name: "BUG+1",
    aliases: &["bug", "bug+1"],
    hodoku: &["0610"],
    most_truths: 0,
    pattern: "But for one candidate, every open cell has two digits, and every digit has two places or \
              none in every house.",
    why: "In such a grid, the candidates that one solution leaves out are a second solution. So the one \
          extra candidate is true, and its cell loses the other two.",
    find: |position, steps| each_bug(position, 1..2, &mut |bug| bug.lone_roof(steps)),
    ..Entry::UNIQUENESS
};

pub(crate) const PLUS_N: Entry = Entry {
    id: "bug-plus-n",
    name: "BUG+n",
    aliases: &["bug+n"],
    most_truths: Deadly::MAX_PARTNERS,
    pattern: "But for two to eight candidates, every open cell has two digits, and every digit has two \
              places or none in every house.",
    why: "In such a grid, the candidates that one solution leaves out are a second solution. So one extra \
          candidate is true, and the extras act as those of a unique rectangle of type 1, 2, 3 or 4.",
    find: |position, steps| each_bug(position, 2..MAX_EXTRAS + 1, &mut |bug| bug.every_type(steps)),
    ..Entry::UNIQUENESS
};

/// Visits each way to see the position as a BUG with an allowed number of extra candidates.
fn each_bug(position: &Position, extras: Range<usize>, visit: &mut dyn FnMut(&Deadly) -> Flow) -> Flow {
    let surplus = position.all_candidates().len().saturating_sub(2 * position.open_cells().len());
    if !extras.contains(&surplus) || !position.cells_with_at_most(1).is_empty() {
        return Flow::Continue(());
    }
    let roof = position.open_cells() - position.bivalue_cells();
    thin(position, *position.all_candidates(), roof, visit)
}

/// Keeps two digits in each cell of `roof`, in each way that could leave a BUG.
fn thin(position: &Position, kept: Candidates, roof: Cells, visit: &mut dyn FnMut(&Deadly) -> Flow) -> Flow {
    let Some(cell) = roof.first() else {
        if is_paired(&kept) {
            let (cells, guardians) = (position.open_cells(), *position.all_candidates() - kept);
            let (threat, roof) = (Threat::Bug, guardians.cells());
            visit(&Deadly { position, threat, cells, digits: Digits::ALL, guardians, roof })?;
        }
        return Flow::Continue(());
    };
    let digits = position.candidates(cell);
    let spare = digits.filter(|digit| is_spare(&kept, Candidate::new(cell, digit)));
    spare
        .subsets(digits.len() - 2)
        .try_for_each(|extras| thin(position, kept - Candidates::new(extras, cell), roof - cell, visit))
}

/// Whether the candidate's digit keeps two places without it, in each of its houses.
fn is_spare(kept: &Candidates, Candidate { cell, digit }: Candidate) -> bool {
    cell.houses().iter().all(|house| (kept[digit] & house).len() > 2)
}

/// Whether each digit has two places or none in each house. If each cell has two digits, that is a BUG.
pub(crate) fn is_paired(kept: &Candidates) -> bool {
    let has_pairs = |places: Cells| Houses::ALL.iter().all(|house| matches!((places & house).len(), 0 | 2));
    Digits::ALL.iter().all(|digit| has_pairs(kept[digit]))
}
