//! Unique rectangle, type 4.

use super::each_with_roof;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-4",
    name: "Unique rectangle, type 4",
    aliases: &["type-e", "ur-4"],
    hodoku: &["0603"],
    most_truths: 5,
    pattern: "One side of a rectangle in two boxes is {a b} twice. The other two corners have a and b, \
              and are the only places for a in their line.",
    why: "One of the two corners is a. If the other were b, the digits could swap around the rectangle \
          and give a second solution. So neither is b.",
    find,
    plant: from_rules!("type-e", "type-e-split"),
    ..Entry::UNIQUENESS
};

pub(crate) const WIDE: Entry = Entry {
    id: "unique-rectangle-4-wide",
    name: "Unique rectangle, type 4, wide form",
    aliases: &[],
    pattern: "One side of a rectangle in two boxes is {a b} twice. The other two corners are the only \
              places for a in their line or their box, and one may have lost a or b.",
    find: |position, steps| each_with_roof(position, |deadly| deadly.confined_digit(Houses::ALL, steps)),
    plant: from_rules!("unique-rectangle-4-wide", "unique-rectangle-4-wide-split"),
    ..ENTRY
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_with_roof(position, |deadly| {
        if deadly.is_complete() { deadly.confined_digit(Houses::LINES, steps) } else { Flow::Continue(()) }
    })
}
