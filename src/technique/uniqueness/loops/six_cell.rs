//! The loop of six cells that turns a corner: the article's type C.

use super::each_loop;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "six-cell-loop",
    name: "Six-cell unique loop",
    aliases: &["type-c"],
    most_truths: 6,
    pattern: "Six cells {a b} lie two to a row, column and box, in three boxes that form an L. In one box, \
              one or both of them also have c.",
    why: "With a and b alone the digits could swap along the loop and give a second solution, so a cell \
          with c is c. One such cell takes it, and two take it from the cells that see both.",
    find,
    plant: from_rules!("type-c-line", "type-c-line-single", "type-c-diagonal", "type-c-diagonal-single"),
    ..Entry::UNIQUENESS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    each_loop(position, 2, &mut |deadly| {
        if deadly.cells.len() != 6 || !turns_a_corner(deadly.cells) {
            return Flow::Continue(());
        }
        match deadly.roof.len() {
            1 => deadly.lone_guardian(Cells::EMPTY, steps),
            2 if deadly.roof.common_houses().intersects(Houses::BLOCKS) => deadly.shared_guardian(steps),
            _ => Flow::Continue(()),
        }
    })
}

/// Whether the cells lie neither in one band nor in one stack.
fn turns_a_corner(cells: Cells) -> bool {
    let spans = |chute: fn(Cell) -> usize| cells.iter().map(chute).min() != cells.iter().map(chute).max();
    spans(Cell::band) && spans(Cell::stack)
}
