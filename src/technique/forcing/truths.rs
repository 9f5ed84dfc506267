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
    static SLOTS: [[(TruthId, u8); 4]; 9 * 81] = {
        let mut slots = [[(TruthId::cell(Cell::from_index(0)), 0); 4]; 9 * 81];
        let mut index = 0;
        while index < slots.len() {
            let (digit, down, across) = (index / 81, index / 9 % 9, index % 9);
            let [cell, block, row, col] =
                TruthId::of_candidate(Candidate::new(Cell::at(down, across), Digit::from_index(digit)));
            let in_block = down % 3 * 3 + across % 3;
            slots[index] =
                [(cell, digit as u8), (block, in_block as u8), (row, across as u8), (col, down as u8)];
            index += 1;
        }
        slots
    };
    SLOTS[81 * candidate.digit.index() + candidate.cell.index()].map(|(id, slot)| (id, usize::from(slot)))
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
