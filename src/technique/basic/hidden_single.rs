//! Hidden single.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "hidden-single",
    hodoku: &["0002"],
    pattern: "A digit has one place left in a house.",
    why: "Every house holds every digit, so it goes there.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    for digit in steps.changed_digits() {
        let places = position.places(digit);
        for house in places.houses_with_one() {
            for cell in places & house {
                steps.emit_with(Step::place(digit, cell).because_houses(digit, house), || {
                    format!("{cell} is the only place for {digit} in {}.", house.in_words())
                })?;
            }
        }
    }
    Flow::Continue(())
}
