//! Unique rectangle, type 1.

use super::{Rectangle, each_on_floor};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-1",
    name: "Unique rectangle, type 1",
    aliases: &["type-a", "ur-1"],
    hodoku: &["0600"],
    most_truths: 4,
    pattern: "Three corners of a rectangle in two boxes are {a b}, and the fourth has a, b and more.",
    why: "If the fourth corner were a or b, the two digits could swap around the rectangle and give a \
          second solution. So it is neither.",
    find: |position, steps| find(position, 2, steps),
    plant: from_rules!("type-a"),
    ..Entry::UNIQUENESS
};

pub(crate) const WIDE: Entry = Entry {
    id: "unique-rectangle-1-wide",
    name: "Unique rectangle, type 1, wide form",
    aliases: &[],
    pattern: "Three corners of a rectangle in two boxes are {a b}. The fourth may have lost a or b.",
    find: |position, steps| find(position, 1, steps),
    plant: from_rules!("unique-rectangle-1-wide"),
    ..ENTRY
};

/// Finds the rectangles whose fourth corner has at least `least` digits of the pair.
fn find(position: &Position, least: usize, steps: &mut Steps) -> Flow {
    each_on_floor(position, |rectangle @ Rectangle { p, s, t, .. }| {
        let pair = position.candidates(p);
        for (third, fourth) in [(s, t), (t, s)] {
            if position.candidates(third) == pair && (position.candidates(fourth) & pair).len() >= least {
                rectangle.deadly(position, fourth).lone_roof(steps)?;
            }
        }
        Flow::Continue(())
    })
}
