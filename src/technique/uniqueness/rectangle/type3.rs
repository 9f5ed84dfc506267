//! Unique rectangle, type 3.

use super::{Rectangle, each_on_floor, each_with_roof};
use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Sketch};

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-3",
    name: "Unique rectangle, type 3",
    aliases: &["type-f", "ur-3"],
    hodoku: &["0602"],
    most_truths: 5,
    pattern: "One side of a rectangle in two boxes is {a b} twice. The other corners are {a b x} and \
              {a b y}, and a house of both has a cell {x y}.",
    why: "With a and b alone the rectangle would allow a second solution, so one corner is x or y. It \
          forms a naked pair with the cell {x y}, and the rest of the house loses both digits.",
    find,
    plant: from_rules!("type-f", "type-f-split"),
    ..Entry::UNIQUENESS
};

pub(crate) const WIDE: Entry = Entry {
    id: "unique-rectangle-3-wide",
    name: "Unique rectangle, type 3, wide form",
    aliases: &[],
    most_truths: 4 + Deadly::MAX_PARTNERS,
    pattern: "One side of a rectangle in two boxes is {a b} twice. The extra digits of the other two \
              corners, taken as one cell, form a naked subset with up to five cells of a house.",
    why: "With a and b alone the rectangle would allow a second solution, so one corner takes an extra \
          digit. That completes the subset, and the rest of the house loses its digits.",
    find: find_wide,
    plant: Some(plant_wide),
    ..ENTRY
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_on_floor(position, |rectangle @ Rectangle { s, t, .. }| {
        let deadly = rectangle.deadly(position, [s, t]);
        let [in_s, in_t] = [s, t].map(|corner| position.candidates(corner));
        if deadly.is_complete() && in_s.len() == 3 && in_t.len() == 3 && in_s != in_t {
            // The partner has both digits: with one it would be a naked single.
            let partners = position.bivalue_cells();
            deadly.naked_subset(partners, 1, steps)?;
        }
        Flow::Continue(())
    })
}

fn find_wide(position: &Position, steps: &mut Steps) -> Flow {
    each_with_roof(position, |deadly| deadly.naked_subset(Cells::ALL, Deadly::MAX_PARTNERS, steps))
}

fn plant_wide(rng: &mut Rng) -> Option<Pattern> {
    let partners = 1 + rng.below(3);
    let (row, col) = if rng.percent(50) { (3, 1) } else { (1, 3) };
    let roof = Cells::from([Cell::at(row, 0), Cell::at(row, col)]);
    let cells = roof | [Cell::at(0, 0), Cell::at(0, col)];
    Sketch { cells, digits: first_digits::<2>().into(), roof }.naked_subset(partners, rng)
}
