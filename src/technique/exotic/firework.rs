//! Fireworks.
//!
//! A digit is a firework of a pivot cell if, outside the pivot's box, it has only one place in the
//! pivot's row and one in its column: the wings. It then lies in the pivot or a wing, since the box
//! cannot hold it both elsewhere in the row and elsewhere in the column.

use crate::technique::prelude::*;

pub(crate) const TRIPLE: Entry = Entry {
    id: "triple-firework",
    aliases: &["firework"],
    most_truths: 6,
    pattern: "Outside the box of a pivot cell, three digits lie only in one wing cell of its row and one \
              of its column.",
    why: "A digit in neither wing is in the box for both the row and the column, and so in the pivot. The \
          three digits therefore fill the pivot and the wings, and stay on the two lines in the box.",
    find: find_triple,
    plant: from_rules!("triple-firework"),
    ..Entry::DEFAULTS
};

pub(crate) const QUADRUPLE: Entry = Entry {
    id: "quadruple-firework",
    most_truths: 8,
    pattern: "Two pivots and two wings form a rectangle in four boxes. Outside the first pivot's box, a and \
              b lie in its row and column only in the wings. So do c and d for the second pivot.",
    why: "Each digit lies in its pivot or a wing, so the four digits fill the four cells. Each pivot holds \
          one of its own two digits, which stay on its two lines in its box.",
    find: find_quadruple,
    plant: from_rules!("quadruple-firework"),
    ..Entry::DEFAULTS
};

/// Digits that each lie in the pivot or a wing.
#[derive(Clone, Copy)]
struct Firework {
    pivot: Cell,
    /// The wings in the pivot's row and column.
    wings: [Cell; 2],
    digits: Digits,
}

impl Firework {
    /// All the digits that are a firework on these cells.
    fn on(position: &Position, pivot: Cell, wings: [Cell; 2]) -> Self {
        let [in_row, in_col] = [pivot.row(), pivot.col()].map(|line| Arm::new(position, line, pivot.block()));
        let digits = in_row.confined(position, wings[0]) & in_col.confined(position, wings[1]);
        Self { pivot, wings, digits }
    }

    /// Adds to `step` what follows once each digit is known to take just one of the three cells.
    fn conclude(self, step: Step) -> Step {
        let Self { pivot, digits, .. } = self;
        step.and_remove(!digits, pivot)
            .and_remove(digits, pivot.block().cells() - pivot.row() - pivot.col())
            .because_houses(digits, [pivot.row(), pivot.col()])
    }

    fn in_words(self) -> String {
        let Self { pivot, wings: [across, down], digits } = self;
        format!(
            "By the row and column of {pivot}, each of {{{digits}}} lies there, in {across} or in {down}."
        )
    }
}

/// The digits of a line by how many places they have outside one box.
#[derive(Clone, Copy)]
struct Arm {
    none: Digits,
    one: Digits,
}

impl Arm {
    fn new(position: &Position, line: House, block: House) -> Self {
        let outside = (position.open_cells() & line) - block;
        let [once, twice] = once_and_twice(outside.iter().map(|cell| position.candidates(cell)));
        Self { none: position.candidates_in(line.cells() & block) - once, one: once - twice }
    }

    /// The digits that lie only in the box and in `wing`.
    fn confined(self, position: &Position, wing: Cell) -> Digits {
        self.none | (self.one & position.candidates(wing))
    }
}

/// Visits each firework of at least `fewest` digits.
fn each_firework(position: &Position, fewest: usize, mut visit: impl FnMut(Firework) -> Flow) -> Flow {
    let open = position.open_cells();
    for pivot in open {
        let [in_row, in_col] = [pivot.row(), pivot.col()].map(|line| Arm::new(position, line, pivot.block()));
        let outside = open - pivot.block();
        for across in outside & pivot.row() {
            let digits = in_row.confined(position, across) & (in_col.none | in_col.one);
            if digits.len() < fewest {
                continue;
            }
            for down in outside & pivot.col() {
                let digits = digits & in_col.confined(position, down);
                if digits.len() >= fewest {
                    visit(Firework { pivot, wings: [across, down], digits })?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn find_triple(position: &Position, steps: &mut Steps) -> Flow {
    each_firework(position, 3, |all| {
        all.digits.subsets(3).map(|digits| Firework { digits, ..all }).try_for_each(|firework| {
            let step = firework.conclude(Step::remove(!firework.digits, firework.wings));
            steps.emit_with(step, || format!("{} So they fill those three cells.", firework.in_words()))
        })
    })
}

fn find_quadruple(position: &Position, steps: &mut Steps) -> Flow {
    each_firework(position, 2, |near @ Firework { wings: [across, down], .. }| {
        let opposite = Cell::at(down.row().number(), across.col().number());
        if opposite < near.pivot || !position.open_cells().contains(opposite) {
            return Flow::Continue(());
        }
        let far = Firework::on(position, opposite, [down, across]);
        for one in near.digits.subsets(2).map(|digits| Firework { digits, ..near }) {
            for other in (far.digits - one.digits).subsets(2).map(|digits| Firework { digits, ..far }) {
                let in_wings = Candidates::new(!(one.digits | other.digits), near.wings);
                steps.emit_with(other.conclude(one.conclude(Step::remove_all(in_wings))), || {
                    format!("{} {} So they fill those four cells.", one.in_words(), other.in_words())
                })?;
            }
        }
        Flow::Continue(())
    })
}
