//! XY-wing.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "xy-wing",
    name: "XY-wing",
    aliases: &["y-wing"],
    hodoku: &["0800"],
    most_truths: 3,
    pattern: "A pivot {a b} sees one wing {a c} and one wing {b c}.",
    why: "Whichever digit the pivot takes, one wing is c. So no cell that sees both wings is c.",
    find,
    plant: from_rules!("xy-wing"),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    for pivot in bivalue {
        let Some([a, b]) = position.candidates(pivot).exactly() else { continue };
        let near = bivalue & pivot.peers();
        let with_b = (near & position.places(b)) - position.places(a);
        if with_b.is_empty() {
            continue;
        }
        for p in (near & position.places(a)) - position.places(b) {
            let Some(c) = (position.candidates(p) - a).first() else { continue };
            for q in with_b & position.places(c) {
                super::emit_wing(position, pivot, [p, q], c, steps)?;
            }
        }
    }
    Flow::Continue(())
}
