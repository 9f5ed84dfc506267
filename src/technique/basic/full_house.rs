//! Full house.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "full-house",
    aliases: &["last-digit"],
    hodoku: &["0000"],
    pattern: "A house has one open cell.",
    why: "That cell takes the one digit that the house lacks.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    for cell in position.cells_with_at_most(1) {
        let others = position.open_cells() - cell;
        let houses = [cell.block(), cell.row(), cell.col()];
        if let Some(house) = houses.into_iter().find(|house| !others.intersects(house.cells()))
            && let Some(digit) = position.candidates(cell).single()
        {
            steps.emit_with(Step::place(digit, cell).because_cells(cell), || {
                format!("{cell} is the last open cell of {}, which lacks {digit}.", house.in_words())
            })?;
        }
    }
    Flow::Continue(())
}
