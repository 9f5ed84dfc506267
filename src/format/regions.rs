//! Maps that give each cell a region.

use super::error::{Cause, other_rules};
use crate::board::Cell;

/// Whether 81 signs draw nine regions of nine cells that are not the boxes.
pub(super) fn is_jigsaw_map(signs: &[u8]) -> bool {
    const FEWEST_JOINS: u8 = 15;
    let joins = |step: usize| signs.iter().zip(&signs[step..]).map(|(a, b)| u8::from(a == b)).sum::<u8>();
    signs.len() == 81
        && joins(1) >= FEWEST_JOINS
        && joins(9) >= FEWEST_JOINS
        && signs.iter().all(|sign| signs.iter().filter(|&other| other == sign).count() == 9)
        && !draws_boxes(signs)
}

/// The cause for which a puzzle with such a map is refused.
pub(super) fn jigsaw() -> Cause {
    other_rules("a map of jigsaw regions")
}

/// Whether two of the 81 cells have the same region just where they share a box.
pub(super) fn draws_boxes<T: PartialEq>(regions: &[T]) -> bool {
    let block = |index: usize| Cell::from_index(index).block();
    let agree = |a: usize, b: usize| (regions[a] == regions[b]) == (block(a) == block(b));
    regions.len() == 81 && (0..81).all(|a| (0..a).all(|b| agree(a, b)))
}
