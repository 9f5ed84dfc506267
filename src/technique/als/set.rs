//! Finds the almost locked sets of a position.

use crate::technique::prelude::*;

/// Some cells of one house, and their candidates.
#[derive(Clone, Copy)]
pub(crate) struct Set {
    pub(crate) cells: Cells,
    pub(crate) digits: Digits,
}

/// The number of `digits`, quickly also where the processor cannot count bits.
pub(super) fn size(digits: Digits) -> usize {
    bit_count(digits.bits())
}

/// Visits each subset of `cells`, which are at most nine, whose size and digits pass `keep`.
#[inline]
pub(super) fn each_subset(
    position: &Position,
    cells: Cells,
    keep: impl Fn(usize, Digits) -> bool,
    mut visit: impl FnMut(Set),
) {
    let mut members = [Cell::from_index(0); 9];
    let mut unions = [Digits::EMPTY; 512];
    for (index, cell) in cells.iter().enumerate() {
        members[index] = cell;
        for earlier in 0..1 << index {
            let (mask, digits) = (earlier | 1 << index, unions[earlier] | position.candidates(cell));
            unions[mask] = digits;
            if keep(bit_count(mask as u16), digits) {
                let chosen = Digits::from_bits(mask as u16).iter().map(|bit| members[bit.index()]);
                visit(Set { cells: chosen.collect(), digits });
            }
        }
    }
}

/// Every almost locked set, once, smallest first.
pub(crate) fn almost_locked_sets(position: &Position) -> Vec<Set> {
    let mut by_size: [Vec<Set>; 10] = Default::default();
    let open = position.all_candidates().cells();
    for house in Houses::ALL {
        let is_almost_locked = |cells, digits| size(digits) == cells + 1;
        each_subset(position, open & house, is_almost_locked, |set| {
            let Some(first) = set.cells.first() else { return };
            let in_row = set.cells.is_subset(first.row().cells());
            let is_repeat = match house.kind() {
                HouseKind::Row => false,
                HouseKind::Col => in_row,
                HouseKind::Block => in_row || set.cells.is_subset(first.col().cells()),
            };
            if !is_repeat {
                by_size[size(set.digits)].push(set);
            }
        });
    }
    by_size.concat()
}
