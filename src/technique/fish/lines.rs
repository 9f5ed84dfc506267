//! A digit's places as nine masks, for the quick search of fish made of lines.

use crate::technique::prelude::*;
use crate::technique::subset::each_narrow;

/// A set of parallel lines, with one bit for each line's number.
pub(super) type Mask = u16;

/// For each row the columns that cross it in a place, or the same with the two exchanged.
pub(super) struct Lines {
    base_kind: HouseKind,
    cover_kind: HouseKind,
    crossings: [Mask; 9],
}

impl Lines {
    /// With rows as bases, and with columns as bases.
    #[inline]
    pub(super) fn both_ways(places: Cells) -> [Self; 2] {
        // The product of the two gathers every ninth bit into the top byte.
        const EVERY_NINTH: u64 = 0x8040_2010_0804_0201;
        const EVERY_EIGHTH: u64 = 0x0101_0101_0101_0101;
        let bits = places.bits();
        let rows = std::array::from_fn(|row| (bits >> (9 * row)) as Mask & 0o777);
        let cols = std::array::from_fn(|col| {
            let first_eight = ((bits >> col) as u64 & EVERY_NINTH).wrapping_mul(EVERY_EIGHTH) >> 56;
            first_eight as Mask | (rows[8] >> col & 1) << 8
        });
        [
            Self { base_kind: HouseKind::Row, cover_kind: HouseKind::Col, crossings: rows },
            Self { base_kind: HouseKind::Col, cover_kind: HouseKind::Row, crossings: cols },
        ]
    }

    /// Visits each set of `size` lines that have places, if at most `width` lines cross them in
    /// those. `visit` gets both sets.
    pub(super) fn each_base(&self, size: usize, width: usize, visit: impl FnMut(Mask, Mask) -> Flow) -> Flow {
        each_narrow((0..9).map(|line| ((1 as Mask) << line, self.crossings[line])), size, width, visit)
    }

    /// The lines that have a place in one of the lines `across`.
    pub(super) fn meeting(&self, across: Mask) -> Mask {
        (0..9).fold(0, |lines, line| lines | Mask::from(self.crossings[line] & across != 0) << line)
    }

    /// The houses of a base and of a cover.
    pub(super) fn houses(&self, base: Mask, cover: Mask) -> [Houses; 2] {
        [(self.base_kind, base), (self.cover_kind, cover)]
            .map(|(kind, lines)| Houses::from_bits(u32::from(lines) << (9 * kind as u32)))
    }
}
