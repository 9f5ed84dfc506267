//! Sets of cells, digits and candidates that several families work out.

use crate::board::{Candidates, Cell, Cells, Digit, Digits, House, Houses, Position};
use std::ops::{BitAnd, BitOr};

/// The bits in a mask of nine. A table beats `count_ones` in a build that may not assume the instruction.
#[inline]
pub(super) fn bit_count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask) % 512])
}

/// The members that lie in at least one of `sets`, and those that lie in at least two.
#[inline]
pub(crate) fn once_and_twice<S>(sets: impl Iterator<Item = S>) -> [S; 2]
where
    S: BitAnd<Output = S> + BitOr<Output = S> + Copy + Default,
{
    sets.fold([S::default(); 2], |[once, twice], set| [once | set, twice | (once & set)])
}

/// The first `N` digits, for a plant. The trial harness relabels them.
pub(super) fn first_digits<const N: usize>() -> [Digit; N] {
    std::array::from_fn(Digit::from_index)
}

/// The candidates that cannot be true together with all of `placed`.
pub(super) fn rivals(placed: &Candidates) -> Candidates {
    let [filled, filled_twice] = once_and_twice(Digits::ALL.iter().map(|digit| placed[digit]));
    let mut rivals = Candidates::EMPTY;
    for digit in Digits::ALL {
        rivals[digit] = placed[digit].peers() | (filled - placed[digit]) | filled_twice;
    }
    rivals
}

/// Each of `houses` in which `digit` has just two places, with those places. Exactly one takes the digit.
#[inline]
pub(super) fn conjugate_pairs(
    position: &Position,
    digit: Digit,
    houses: Houses,
) -> impl Iterator<Item = (House, [Cell; 2])> + use<> {
    let places = position.places(digit);
    houses.iter().filter_map(move |house| Some((house, (places & house).exactly()?)))
}

/// The open cells that have no candidate outside `digits`.
pub(super) fn cells_within(position: &Position, digits: Digits) -> Cells {
    position.open_cells() - cells_with_any(position, !digits)
}

/// The cells that have at least one of `digits`.
pub(super) fn cells_with_any(position: &Position, digits: Digits) -> Cells {
    digits.iter().map(|digit| position.places(digit)).collect()
}

/// The open cells that have all of `digits`.
pub(crate) fn cells_with_all(position: &Position, digits: Digits) -> Cells {
    digits.iter().fold(position.open_cells(), |cells, digit| cells & position.places(digit))
}

/// Whether there are too many `cells` for this many digits to fill. Only a broken position has
/// such cells, and a search through them might never end.
pub(super) fn overflows(cells: Cells, digits: usize) -> bool {
    cells.len() > 9 * digits
}
