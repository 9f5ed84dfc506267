//! XYZ-wing.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "xyz-wing",
    name: "XYZ-wing",
    hodoku: &["0801"],
    most_truths: 3,
    pattern: "A pivot {a b c} sees one wing {a c} and one wing {b c}.",
    why: "The pivot is c, or it makes one wing c. So no cell that sees all three is c.",
    find,
    plant: from_rules!("xyz-wing"),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    for pivot in position.cells_with(3) {
        let wings = bivalue & pivot.peers() & position.cells_with_more_than(1, position.candidates(pivot));
        for [p, q] in wings.pairs() {
            let Some(c) = (position.candidates(p) & position.candidates(q)).single() else { continue };
            super::emit_wing(position, pivot, [p, q], c, steps)?;
        }
    }
    Flow::Continue(())
}
