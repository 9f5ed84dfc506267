//! The truths on which a forcing chain or net branches.

use super::truths::sizes;
use crate::technique::prelude::*;

/// What the branches cover between them.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// The candidates of a cell.
    Cell,
    /// The places of a digit in a house.
    Region,
}

impl Split {
    /// The truths that give at least `fewest` branches, smallest first.
    pub(super) fn truths(self, position: &Position, fewest: u8) -> Vec<Truth> {
        let sizes = sizes(position.all_candidates());
        let is_wanted = |id: &TruthId| {
            sizes[id.index()] >= fewest && matches!(self, Self::Cell) == matches!(id.truth(), Truth::Cell(_))
        };
        let mut ids: Vec<TruthId> = TruthId::all().filter(is_wanted).collect();
        ids.sort_by_key(|id| sizes[id.index()]);
        ids.into_iter().map(TruthId::truth).collect()
    }
}

/// The sentence for branches on `truth` that all exclude `target`.
pub(super) fn sentence(truth: Truth, Candidate { cell, digit }: Candidate) -> String {
    match truth {
        Truth::Cell(split) => format!("Whichever digit {split} takes, {cell} is not {digit}."),
        Truth::House(split, house) => {
            format!("Wherever {split} goes in {}, {cell} is not {digit}.", house.in_words())
        }
    }
}
