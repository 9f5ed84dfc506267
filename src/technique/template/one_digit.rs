//! Template set and template delete.

use super::viable::Templates;
use crate::technique::prelude::*;

pub(crate) const SET: Entry = Entry {
    id: "template-set",
    hodoku: &["1201"],
    most_truths: 9,
    pattern: "Every way to put a digit into all rows, columns and boxes uses one cell.",
    why: "The solution is one of those ways, so the cell takes the digit.",
    find: find_set,
    ..Entry::DEFAULTS
};

pub(crate) const DELETE: Entry = Entry {
    id: "template-delete",
    hodoku: &["1202"],
    most_truths: 9,
    pattern: "No way to put a digit into all rows, columns and boxes uses one of its candidates.",
    why: "The solution is one of those ways, so the candidate is false.",
    find: find_delete,
    ..Entry::DEFAULTS
};

fn find_set(position: &Position, steps: &mut Steps) -> Flow {
    for digit in steps.changed_digits() {
        let Some(Templates { rows, in_all, .. }) = Templates::of(position, digit) else { continue };
        steps.emit_with(place_all(digit, in_all).because_houses(digit, rows), || {
            format!("Every way to put {digit} into all of {rows} uses {in_all}.")
        })?;
    }
    Flow::Continue(())
}

fn find_delete(position: &Position, steps: &mut Steps) -> Flow {
    for digit in steps.changed_digits() {
        let Some(Templates { rows, in_some, .. }) = Templates::of(position, digit) else { continue };
        let unused = position.places(digit) - in_some;
        steps.emit_with(Step::remove(digit, unused).because_houses(digit, rows), || {
            format!("No way to put {digit} into all of {rows} uses {unused}.")
        })?;
    }
    Flow::Continue(())
}

pub(super) fn place_all(digit: Digit, cells: Cells) -> Step {
    cells.iter().fold(Step::default(), |step, cell| step.and_place(digit, cell))
}
