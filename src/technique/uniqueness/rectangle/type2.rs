//! Unique rectangle, type 2.

use super::{Rectangle, each_on_floor, each_with_roof};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-2",
    name: "Unique rectangle, type 2",
    aliases: &["type-b", "ur-2"],
    hodoku: &["0601"],
    most_truths: 4,
    pattern: "One side of a rectangle in two boxes is {a b} twice, and the opposite side {a b c} twice.",
    why: "With a and b alone the rectangle would allow a second solution, so one corner is c. No cell \
          that sees both corners with c is c.",
    find,
    plant: from_rules!("type-b", "type-b-split"),
    ..Entry::UNIQUENESS
};

pub(crate) const WIDE: Entry = Entry {
    id: "unique-rectangle-2-wide",
    name: "Unique rectangle, type 2, wide form",
    aliases: &[],
    pattern: "One side of a rectangle in two boxes is {a b} twice. The opposite side has only a, b and \
              c, and may have lost some of them.",
    find: |position, steps| each_with_roof(position, |deadly| deadly.shared_guardian(steps)),
    plant: from_rules!("unique-rectangle-2-wide", "unique-rectangle-2-wide-split"),
    ..ENTRY
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_on_floor(position, |rectangle @ Rectangle { s, t, .. }| {
        // A threatened rectangle with equal corners s and t has both digits in each.
        if position.candidates(s) == position.candidates(t) {
            rectangle.deadly(position, [s, t]).shared_guardian(steps)?;
        }
        Flow::Continue(())
    })
}
