//! Skyscraper.

use super::two_links::TwoLinks;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "skyscraper",
    hodoku: &["0400"],
    most_truths: 2,
    pattern: "A digit has two places in each of two parallel lines. One of each, the floor, lies in one \
        crossing line, and the other two, the tops, do not.",
    why: "At most one floor cell takes the digit, so a top does. No cell that sees both tops can.",
    find,
    plant: from_rules!("skyscraper"),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    for digit in steps.changed_digits() {
        for (lines, across) in [(Houses::ROWS, HouseKind::Col), (Houses::COLS, HouseKind::Row)] {
            TwoLinks::each(position, digit, [lines, lines], |links| {
                let [a, b] = links.arms;
                let is_level = |p: Cell, q: Cell| p.house(across) == q.house(across);
                if is_level(a.joint, b.joint) && !is_level(a.tip, b.tip) {
                    links.emit(steps)?;
                }
                Flow::Continue(())
            })?;
        }
    }
    Flow::Continue(())
}
