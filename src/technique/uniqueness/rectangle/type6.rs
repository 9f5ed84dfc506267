//! Unique rectangle, type 6.

use super::{Rectangle, each_on_corner};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "unique-rectangle-6",
    name: "Unique rectangle, type 6",
    aliases: &["ur-6"],
    hodoku: &["0605"],
    most_truths: 6,
    pattern: "Two opposite corners of a rectangle in two boxes are {a b}. In both its rows, or both its \
              columns, a lies only in the corners.",
    why: "The a's take one diagonal. If they took the other two corners, the bare corners would be b, \
          and the digits could swap for a second solution. So the other two corners are not a.",
    find,
    plant: from_rules!("unique-rectangle-6", "unique-rectangle-6-split"),
    ..Entry::UNIQUENESS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    let twinned =
        bivalue.filter(|p| bivalue.after(p).intersects(cells_with_all(position, position.candidates(p))));
    each_on_corner(position, twinned, Cells::ALL, |rectangle @ Rectangle { p, q, s, t }| {
        let pair = position.candidates(p);
        if t < p || position.candidates(t) != pair {
            return Flow::Continue(());
        }
        for a in pair & position.candidates(q) & position.candidates(s) {
            for lines in [Houses::from([p.row(), t.row()]), Houses::from([p.col(), t.col()])] {
                if position.places(a) & lines.cells() == rectangle.cells() {
                    let step = Step::remove(a, [q, s]).because_houses(a, lines);
                    rectangle.deadly(position, [q, s]).emit(step, steps, || {
                        format!("In {lines}, {a} lies only there, so {a} in {q} or {s} would force that.")
                    })?;
                }
            }
        }
        Flow::Continue(())
    })
}
