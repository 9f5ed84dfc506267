//! Turbot fish.

use super::two_links::TwoLinks;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "turbot-fish",
    aliases: &["turbot"],
    hodoku: &["0403"],
    most_truths: 2,
    pattern: "A digit has two places in one house and two others in another. One of each see each other.",
    why: "At most one of those two takes the digit, so one of the far ends does. No cell that sees both far \
        ends can.",
    find,
    plant: from_rules!("turbot-fish"),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    for digit in steps.changed_digits() {
        TwoLinks::each(position, digit, [Houses::ALL; 2], |links| links.emit(steps))?;
    }
    Flow::Continue(())
}
