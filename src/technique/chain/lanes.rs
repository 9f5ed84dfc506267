//! Following many assumptions at once, with one bit for each.

use crate::board::bits::BitSet;
use crate::technique::prelude::*;
use std::ops::Range;

/// One bit for each assumption of a batch.
pub(crate) type Lanes = BitSet<usize, 4>;

/// Numbers some candidates from 0, so that each can have a lane.
pub(crate) struct Numbering {
    pub(crate) candidates: Vec<Candidate>,
    numbers: [[u16; 81]; 9],
}

impl Numbering {
    pub(crate) fn new(set: &Candidates) -> Self {
        let mut numbering = Self { candidates: Vec::with_capacity(Lanes::CAPACITY), numbers: [[0; 81]; 9] };
        set.iter().for_each(|candidate| {
            let number = numbering.candidates.len() as u16;
            numbering.numbers[candidate.digit.index()][candidate.cell.index()] = number;
            numbering.candidates.push(candidate);
        });
        numbering
    }

    /// The number of one of the candidates.
    pub(crate) fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.digit.index()][candidate.cell.index()].into()
    }

    /// The numbers, in runs that fit the lanes. A run's first number takes lane 0.
    pub(crate) fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let count = self.candidates.len();
        (0..count).step_by(Lanes::CAPACITY).map(move |first| first..count.min(first + Lanes::CAPACITY))
    }
}
