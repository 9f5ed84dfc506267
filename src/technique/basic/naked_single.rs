//! Naked single.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "naked-single",
    aliases: &["sole-candidate"],
    hodoku: &["0003"],
    pattern: "A cell has one candidate.",
    why: "Every cell takes a digit, so it takes that one.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    for cell in position.cells_with_at_most(1) {
        for digit in position.candidates(cell) {
            steps.emit_with(Step::place(digit, cell).because_cells(cell), || {
                format!("{digit} is the only candidate of {cell}.")
            })?;
        }
    }
    Flow::Continue(())
}
