//! The candidates of truths.

use crate::technique::prelude::*;

pub(super) const TRUTHS: usize = TruthId::COUNT;

/// The indexes of a candidate's four truths.
pub(super) fn truths_of(candidate: Candidate) -> [usize; 4] {
    TruthId::of_candidate(candidate).map(TruthId::index)
}

/// A candidate's four truths, each with the candidate's slot there: its digit, or its place in the house.
#[inline]
pub(super) fn slots_of(candidate: Candidate) -> [(TruthId, usize); 4] {
    let [cell, block, row, col] = TruthId::of_candidate(candidate);
    let (down, across) = (candidate.cell.index() / 9, candidate.cell.index() % 9);
    [(cell, candidate.digit.index()), (block, down % 3 * 3 + across % 3), (row, across), (col, down)]
}

/// The candidates of `truth`.
#[inline]
pub(crate) fn members(position: &Position, truth: Truth) -> impl Iterator<Item = Candidate> + use<> {
    let (mut cells, mut digits) = match truth {
        Truth::Cell(cell) => (Cells::of(cell), position.candidates(cell)),
        Truth::House(digit, house) => (position.places_in(digit, house), Digits::of(digit)),
    };
    // One of the two sets has a single member. This is much quicker than a loop within a loop.
    std::iter::from_fn(move || {
        let member = Candidate::new(cells.first()?, digits.first()?);
        match truth {
            Truth::Cell(_) => digits.remove(member.digit),
            Truth::House(..) => cells.remove(member.cell),
        }
        Some(member)
    })
}

/// How many of `candidates` each truth has.
pub(super) fn sizes(candidates: &Candidates) -> [u8; TRUTHS] {
    let mut sizes = [0; TRUTHS];
    candidates.iter().for_each(|it| truths_of(it).into_iter().for_each(|truth| sizes[truth] += 1));
    sizes
}
