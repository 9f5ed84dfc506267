//! Maps that give each cell a region.

/// Whether 81 signs draw nine regions of nine cells that are not the boxes.
pub(in crate::format) fn is_jigsaw_map(signs: &[u8]) -> bool {
    const FEWEST_JOINS: usize = 15;
    let joins = |step: usize| signs.iter().zip(signs.iter().skip(step)).filter(|(a, b)| a == b).count();
    signs.len() == 81
        && joins(1).min(joins(9)) >= FEWEST_JOINS
        && signs.iter().all(|sign| signs.iter().filter(|&other| other == sign).count() == 9)
        && !draws_boxes(signs)
}

/// Whether two of the 81 cells have the same label just where they share a box.
pub(in crate::format) fn draws_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let agree = |a: usize, b: usize| (labels[a] == labels[b]) == (box_of(a) == box_of(b));
    labels.len() == 81 && (0..81).all(|a| (0..a).all(|b| agree(a, b)))
}

pub(in crate::format) const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}
