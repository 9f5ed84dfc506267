//! Avoidable rectangles: some corners are placed already. A given is never a corner.

use super::{Rectangle, in_line};
use crate::technique::prelude::*;

pub(crate) const TYPE_1: Entry = Entry {
    id: "avoidable-rectangle-1",
    name: "Avoidable rectangle, type 1",
    hodoku: &["0607"],
    pattern: "Three corners of a rectangle in two boxes are placed and not given: a in one, and b in both \
              its neighbours.",
    why: "If the fourth corner were a, the digits could swap around the rectangle and give a second \
          solution. So it is not a.",
    find: find_type_1,
    plant: from_rules!("avoidable-rectangle-1"),
    ..Entry::UNIQUENESS
};

pub(crate) const TYPE_2: Entry = Entry {
    id: "avoidable-rectangle-2",
    name: "Avoidable rectangle, type 2",
    hodoku: &["0608"],
    most_truths: 2,
    pattern: "One side of a rectangle in two boxes holds a and b, placed and not given. Opposite them \
              are {a c} and {b c}.",
    why: "Without a c the rectangle would hold only a and b, which could swap for a second solution. No \
          cell that sees both open corners is c.",
    find: find_type_2,
    plant: from_rules!("avoidable-rectangle-2", "avoidable-rectangle-2-split"),
    ..TYPE_1
};

fn find_type_1(position: &Position, steps: &mut Steps) -> Flow {
    let placed = position.placed_cells();
    for p in placed {
        let Some(a) = position.value(p) else { continue };
        let chutes = |t: Cell| (t.band() == p.band()) != (t.stack() == p.stack());
        for t in position.places(a).filter(chutes) {
            let (q, s) =
                (Cell::at(p.row().number(), t.col().number()), Cell::at(t.row().number(), p.col().number()));
            let Some(b) = position.value(q).filter(|&b| position.value(s) == Some(b)) else { continue };
            let cells = Rectangle { p, q, s, t }.cells();
            if position.puzzle().allows_trade([a, b].into(), cells) {
                steps.emit_with(Step::remove(a, t).because_cells(t).with_deadly(cells), || {
                    format!("With {a} in {t}, swapping {a} and {b} in {cells} would give a second solution.")
                })?;
            }
        }
    }
    Flow::Continue(())
}

fn find_type_2(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    for p in bivalue {
        for q in bivalue.after(p) & in_line(p) {
            let (in_p, in_q) = (position.candidates(p), position.candidates(q));
            let Some(c) = (in_p & in_q).single() else { continue };
            let targets = position.places(c) & p.peers() & q.peers();
            if targets.is_empty() {
                continue;
            }
            let holds = |cell, digits: Digits| position.value(cell) == (digits - c).single();
            for rectangle @ Rectangle { s, t, .. } in Rectangle::on_side(p, q, !position.open_cells()) {
                let (pair, cells) = (in_p ^ in_q, rectangle.cells());
                if holds(s, in_q) && holds(t, in_p) && position.puzzle().allows_trade(pair, cells) {
                    steps.emit_with(Step::remove(c, targets).because_cells([p, q]).with_deadly(cells), || {
                        format!("Unless {p} or {q} is {c}, swapping {{{pair}}} in {cells} gives a second solution.")
                    })?;
                }
            }
        }
    }
    Flow::Continue(())
}
