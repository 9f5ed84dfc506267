//! The candidates of truths.

use crate::technique::prelude::*;

pub(super) const TRUTHS: usize = TruthId::COUNT;

/// The indexes of a candidate's four truths.
pub(super) fn truths_of(candidate: Candidate) -> [usize; 4] {
    TruthId::of_candidate(candidate).map(TruthId::index)
}

/// The candidates of `truth`.
#[inline]
pub(crate) fn members(position: &Position, truth: Truth) -> impl Iterator<Item = Candidate> + use<> {
    let (cells, digits) = match truth {
        Truth::Cell(cell) => (Cells::of(cell), position.candidates(cell)),
        Truth::House(digit, house) => (position.places_in(digit, house), Digits::of(digit)),
    };
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
}

/// How many of `candidates` each truth has.
pub(super) fn sizes(candidates: &Candidates) -> [u8; TRUTHS] {
    let mut sizes = [0; TRUTHS];
    candidates.iter().flat_map(truths_of).for_each(|truth| sizes[truth] += 1);
    sizes
}
