//! Hidden subsets.

use crate::technique::prelude::*;
use crate::technique::subset::{each_narrow, random_quad};

const HIDDEN: Entry =
    Entry { why: "Those digits use up the cells, so the cells can take no other.", ..Entry::DEFAULTS };

pub(crate) const PAIR: Entry = Entry {
    id: "hidden-pair",
    hodoku: &["0210"],
    most_truths: 2,
    pattern: "Two digits have only two places between them in a house.",
    find: |position, steps| find(position, steps, 2),
    ..HIDDEN
};

pub(crate) const TRIPLE: Entry = Entry {
    id: "hidden-triple",
    hodoku: &["0211"],
    most_truths: 3,
    pattern: "Three digits have only three places between them in a house.",
    find: |position, steps| find(position, steps, 3),
    ..HIDDEN
};

pub(crate) const QUAD: Entry = Entry {
    id: "hidden-quad",
    aliases: &["hidden-quadruple"],
    hodoku: &["0212"],
    most_truths: 4,
    pattern: "Four digits have only four places between them in a house.",
    find: |position, steps| find(position, steps, 4),
    plant: Some(plant_quad),
    ..HIDDEN
};

fn find(position: &Position, steps: &mut Steps, size: usize) -> Flow {
    let changed = steps.changed_cells();
    for house in Houses::ALL {
        if !changed.intersects(house.cells()) || (position.open_cells() & house).len() <= size {
            continue;
        }
        let places = Digits::ALL.iter().map(|digit| (digit, house.slots_of(position.places(digit))));
        each_narrow(places, size, size, |digits: Digits, _| {
            let cells: Cells = digits.iter().map(|digit| position.places_in(digit, house)).collect();
            if position.candidates_in(cells).is_subset(digits) || cells.len() < size {
                return Flow::Continue(());
            }
            steps.emit_with(Step::remove(!digits, cells).because_houses(digits, house), || {
                let house = house.in_words();
                format!("In {house}, {{{digits}}} fit only in {cells}, so they use those cells up.")
            })
        })?;
    }
    Flow::Continue(())
}

fn plant_quad(rng: &mut Rng) -> Option<Pattern> {
    let (house, cells, digits) = random_quad(rng)?;
    Some(Pattern::new().only(digits, house, cells).removes(!digits, cells))
}
