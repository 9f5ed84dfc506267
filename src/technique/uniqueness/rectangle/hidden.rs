//! Hidden rectangle.

use super::{Rectangle, each_on_corner, in_line, lines};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "hidden-rectangle",
    aliases: &["hidden-unique-rectangle"],
    hodoku: &["0606"],
    most_truths: 6,
    pattern: "One corner of a rectangle in two boxes is {a b}. In the row and the column of the opposite \
              corner, a lies only in the rectangle.",
    why: "If the opposite corner were b, both its neighbours would be a and the first corner b. The \
          digits could then swap for a second solution. So the opposite corner is not b.",
    find,
    plant: from_rules!("hidden-rectangle"),
    ..Entry::UNIQUENESS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_on_corner(position, position.bivalue_cells(), Cells::ALL, |rectangle @ Rectangle { p, q, s, t }| {
        let pair = position.candidates(p);
        for a in pair.filter(|a| position.places(a) & in_line(t) == [q, s].into()) {
            let step = Step::remove(pair - a, t).because_houses(a, lines(t));
            rectangle.deadly(position, [q, s, t]).emit(step, steps, || {
                let b = pair - a;
                format!("If {t} were {b}, its lines would need {a} in {q} and {s}, and {p} would be {b}.")
            })?;
        }
        Flow::Continue(())
    })
}
