//! Unique rectangle, type 5.

use super::{Rectangle, each_on_corner};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-5",
    name: "Unique rectangle, type 5",
    aliases: &["ur-5"],
    hodoku: &["0604"],
    most_truths: 4,
    pattern: "A rectangle in two boxes has only a, b and c. One corner is {a b}, and both its \
              neighbours have c. The opposite corner may have c too.",
    why: "With a and b alone the rectangle would allow a second solution, so one corner is c. No cell \
          that sees all the corners with c is c.",
    find,
    plant: from_rules!("unique-rectangle-5-diagonal", "unique-rectangle-5-three"),
    ..Entry::UNIQUENESS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    each_on_corner(
        position,
        bivalue,
        bivalue | position.cells_with(3),
        |rectangle @ Rectangle { p, q, s, t }| {
            let extra = |corner| position.candidates(corner) - position.candidates(p);
            if extra(q).len() == 1 && extra(s) == extra(q) {
                let roof = Cells::from([q, s, t]).filter(|corner| !extra(corner).is_empty());
                rectangle.deadly(position, roof).shared_guardian(steps)?;
            }
            Flow::Continue(())
        },
    )
}
