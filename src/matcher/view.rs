//! A position, indexed for the search.

use crate::board::{Candidates, Cells, Digit, Digits, Houses, Position};
use crate::step::Reason;

pub(super) struct View<'a> {
    pub(super) position: &'a Position,
    /// The given and placed digits.
    pub(super) values: Candidates,
    /// The values and the candidates.
    pub(super) possible: Candidates,
    /// At index `n`, the cells with more than `n` candidates.
    pub(super) more_than: [Cells; 10],
    /// The open cells that `=` and `within` may speak of.
    pub(super) cell_truths: Cells,
    /// For each digit, the houses in which `only` may speak of it: those where it has a place.
    pub(super) house_truths: [Houses; 9],
}

impl<'a> View<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (values, mut more_than) = (position.values().by_digit(), [Cells::EMPTY; 10]);
        for cell in position.open_cells() {
            more_than[..position.candidates(cell).len()].iter_mut().for_each(|cells| cells.insert(cell));
        }
        let has_place = |digit| Houses::ALL.filter(|house| position.places(digit).intersects(house.cells()));
        let house_truths = std::array::from_fn(|index| has_place(Digit::from_index(index)));
        let possible = values | *position.all_candidates();
        Self { position, values, possible, more_than, cell_truths: position.open_cells(), house_truths }
    }

    /// A view in which a match may rest only on the truths of `reason`.
    pub(super) fn limited_to(mut self, reason: &Reason) -> Self {
        self.cell_truths &= reason.cell_truths() | reason.deadly();
        Digits::ALL.iter().for_each(|digit| self.house_truths[digit.index()] &= reason.house_truths(digit));
        self
    }
}

/// The cells in which `candidates` hold at least one of `digits`.
pub(super) fn cells_with(candidates: &Candidates, digits: Digits) -> Cells {
    digits.iter().map(|digit| candidates[digit]).collect()
}
