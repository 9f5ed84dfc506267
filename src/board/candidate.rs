//! A digit in a cell, and sets of those.

use super::set::set_operators;
use super::{Cell, Cells, Digit, Digits};
use std::ops::{Index, IndexMut};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit would go.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// A set of candidates. Indexing it by a digit gives that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Candidates([Cells; 9]);

impl Candidates {
    /// The set with no candidate.
    pub const EMPTY: Self = Self([Cells::EMPTY; 9]);
    /// Every digit in every cell.
    pub(crate) const ALL: Self = Self([Cells::ALL; 9]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn new(digits: impl Into<Digits>, cells: impl Into<Cells>) -> Self {
        let cells = cells.into();
        let mut set = Self::EMPTY;
        for digit in digits.into() {
            set[digit] = cells;
        }
        set
    }

    /// Whether there is no candidate.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The number of candidates.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether `candidate` is in the set.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Whether every candidate is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Adds a candidate.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes a candidate out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that have a candidate in the set.
    #[inline]
    pub fn cells(&self) -> Cells {
        self.0.iter().copied().collect()
    }

    /// The digits that have a candidate in the set.
    #[inline]
    pub fn digits(&self) -> Digits {
        Digits::ALL.filter(|digit| !self[digit].is_empty())
    }

    /// The digits that the set holds in `cell`.
    #[inline]
    pub fn at(&self, cell: Cell) -> Digits {
        Digits::ALL.filter(|digit| self[digit].contains(cell))
    }

    /// The candidates, digit by digit.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        let (set, mut digits) = (*self, self.digits().iter());
        let (mut digit, mut cells) = (Digit::from_index(0), Cells::EMPTY.iter());
        // This is much quicker than a `flat_map`.
        std::iter::from_fn(move || {
            let cell = cells.next().or_else(|| {
                digit = digits.next()?;
                cells = set[digit].iter();
                cells.next()
            })?;
            Some(Candidate { cell, digit })
        })
    }

    /// The candidates that are left in the other cells once these are placed.
    #[inline]
    pub(crate) fn unseen(&self) -> Self {
        let open = !self.cells();
        Self(self.0.map(|cells| open - cells.peers()))
    }

    /// For each bit of a number, the cells whose number of candidates has that bit.
    #[inline]
    pub(super) fn count_bits(&self) -> [Cells; 4] {
        let mut bits = [Cells::EMPTY; 4];
        for mut carry in self.0 {
            for bit in &mut bits {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        bits
    }

    /// Those of `cells` that have the most candidates.
    #[inline]
    pub(crate) fn richest(&self, cells: Cells) -> Cells {
        self.count_bits()
            .iter()
            .rfold(cells, |cells, &bit| if cells.intersects(bit) { cells & bit } else { cells })
    }

    /// Those of `cells` that have the fewest candidates.
    #[inline]
    pub(crate) fn poorest(&self, cells: Cells) -> Cells {
        self.count_bits()
            .iter()
            .rfold(cells, |cells, &bit| if cells.is_subset(bit) { cells } else { cells - bit })
    }

    /// The candidates that lie in `cells`.
    #[inline]
    pub(crate) fn within(&self, cells: Cells) -> Self {
        self.zip(Self([cells; 9]), |own, cells| own & cells)
    }

    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(Cells, Cells) -> Cells) -> Self {
        for (cells, other) in self.0.iter_mut().zip(other.0) {
            *cells = combine(*cells, other);
        }
        self
    }
}

impl Index<Digit> for Candidates {
    type Output = Cells;

    #[inline]
    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

set_operators!([] Candidates, Self);

impl From<Candidate> for Candidates {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.digit, candidate.cell)
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl std::fmt::Debug for Candidates {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.digits().iter().map(|digit| (digit, self[digit]))).finish()
    }
}
