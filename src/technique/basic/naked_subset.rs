//! Naked subsets, and those that lie in a box and a line at once.

use crate::technique::prelude::*;
use crate::technique::subset::{each_narrow, random_quad};

const NAKED: Entry = Entry {
    why: "Those cells use up the digits, so no cell that sees them all can take one.",
    ..Entry::DEFAULTS
};

pub(crate) const LOCKED_PAIR: Entry = Entry {
    id: "locked-pair",
    hodoku: &["0110"],
    most_truths: 2,
    pattern: "Two cells that share a box and a line have only two digits between them.",
    find: |position, steps| find(position, steps, 2, true),
    ..NAKED
};

pub(crate) const LOCKED_TRIPLE: Entry = Entry {
    id: "locked-triple",
    hodoku: &["0111"],
    most_truths: 3,
    pattern: "Three cells that share a box and a line have only three digits between them.",
    find: |position, steps| find(position, steps, 3, true),
    ..NAKED
};

pub(crate) const PAIR: Entry = Entry {
    id: "naked-pair",
    hodoku: &["0200"],
    most_truths: 2,
    pattern: "Two cells of a house have only two digits between them.",
    find: |position, steps| find(position, steps, 2, false),
    ..NAKED
};

pub(crate) const TRIPLE: Entry = Entry {
    id: "naked-triple",
    hodoku: &["0201"],
    most_truths: 3,
    pattern: "Three cells of a house have only three digits between them.",
    find: |position, steps| find(position, steps, 3, false),
    ..NAKED
};

pub(crate) const QUAD: Entry = Entry {
    id: "naked-quad",
    aliases: &["naked-quadruple"],
    hodoku: &["0202"],
    most_truths: 4,
    pattern: "Four cells of a house have only four digits between them.",
    find: |position, steps| find(position, steps, 4, false),
    plant: Some(plant_quad),
    ..NAKED
};

/// A locked subset lies in a box and a line at once.
#[inline]
fn find(position: &Position, steps: &mut Steps, size: usize, is_locked: bool) -> Flow {
    let small = position.cells_with_at_most(size);
    let changed = steps.changed_cells() & small;
    for house in if is_locked { Houses::BLOCKS } else { Houses::ALL } {
        let members = small & house;
        if members.len() < size || !members.intersects(changed) {
            continue;
        }
        let candidates = members.iter().map(|cell| (cell, position.candidates(cell).bits()));
        each_narrow(candidates, size, size, |cells: Cells, digits| {
            let (digits, peers) = (Digits::from_bits(digits), cells.common_peers());
            let is_wanted =
                bit_count(digits.bits()) == size && (!is_locked || cells.common_houses().len() == 2);
            if !is_wanted || !cells_with_any(position, digits).intersects(peers) {
                return Flow::Continue(());
            }
            steps.emit_with(Step::remove(digits, peers).because_cells(cells), || {
                let house = house.in_words();
                format!("{cells} can hold only {{{digits}}}, so they use those digits up in {house}.")
            })
        })?;
    }
    Flow::Continue(())
}

fn plant_quad(rng: &mut Rng) -> Option<Pattern> {
    let (_, cells, digits) = random_quad(rng)?;
    Some(Pattern::new().within(digits, cells).removes(digits, cells.common_peers()))
}
