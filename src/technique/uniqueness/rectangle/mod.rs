//! Rectangles: four cells in two rows, two columns and two boxes.

pub(crate) mod avoidable;
pub(crate) mod hidden;
pub(crate) mod type1;
pub(crate) mod type2;
pub(crate) mod type3;
pub(crate) mod type4;
pub(crate) mod type5;
pub(crate) mod type6;

use super::deadly::{Deadly, Threat};
use crate::technique::prelude::*;

/// The corners, drawn with rows or columns across:
///
/// ```text
/// p q
/// s t
/// ```
#[derive(Clone, Copy, Debug)]
struct Rectangle {
    p: Cell,
    q: Cell,
    s: Cell,
    t: Cell,
}

impl Rectangle {
    /// The rectangle with the sides `p q` and `p s`, which lie on crossing lines, if it spans
    /// exactly two boxes.
    fn new(p: Cell, q: Cell, s: Cell) -> Option<Self> {
        let t = Cell::from_index(q.index() + s.index() - p.index());
        let block = p.block().cells();
        (block.contains(q) != block.contains(s)).then_some(Self { p, q, s, t })
    }

    /// The rectangles with the side `p q` and their corner `s` in `region`.
    fn on_side(p: Cell, q: Cell, region: Cells) -> impl Iterator<Item = Self> {
        let across = if p.row() == q.row() { p.col() } else { p.row() };
        ((region & across) - p).iter().filter_map(move |s| Self::new(p, q, s))
    }

    fn cells(self) -> Cells {
        [self.p, self.q, self.s, self.t].into()
    }

    /// Whether one digit of `pair` can still take one diagonal, and the other digit the other.
    fn is_threatened(self, position: &Position, pair: Digits) -> bool {
        let shared = |one, other| pair & position.candidates(one) & position.candidates(other);
        let (falling, rising) = (shared(self.p, self.t), shared(self.q, self.s));
        !falling.is_empty() && !rising.is_empty() && falling | rising == pair
    }

    /// The rectangle as a deadly pattern on the two digits of `p`.
    fn deadly(self, position: &Position, roof: impl Into<Cells>) -> Deadly<'_> {
        let pattern = Deadly::new(position, Threat::Trade, position.candidates(self.p), self.cells());
        Deadly { roof: roof.into(), ..pattern }
    }
}

/// The row and the column of `cell`.
fn lines(cell: Cell) -> [House; 2] {
    [cell.row(), cell.col()]
}

/// The other cells in the row and the column of `cell`.
fn in_line(cell: Cell) -> Cells {
    Cells::from_iter(lines(cell)) - cell
}

/// Visits each threatened rectangle whose corners `p` and `q` are the same bare pair.
fn each_on_floor(position: &Position, mut visit: impl FnMut(Rectangle) -> Flow) -> Flow {
    let bivalue = position.bivalue_cells();
    for p in bivalue {
        let pair = position.candidates(p);
        for q in bivalue.after(p) & in_line(p) & cells_with_all(position, pair) {
            Rectangle::on_side(p, q, cells_with_any(position, pair))
                .filter(|rectangle| rectangle.is_threatened(position, pair))
                .try_for_each(&mut visit)?;
        }
    }
    Flow::Continue(())
}

/// Visits each rectangle of [`each_on_floor`] as a deadly pattern whose roof is `s` and `t`.
fn each_with_roof(position: &Position, mut visit: impl FnMut(Deadly) -> Flow) -> Flow {
    each_on_floor(position, |rectangle| visit(rectangle.deadly(position, [rectangle.s, rectangle.t])))
}

/// Visits each threatened rectangle whose corner `p` is one of the bivalue `corners`, with `p q` in a row
/// and both `q` and `s` in `beside`.
fn each_on_corner(
    position: &Position,
    corners: Cells,
    beside: Cells,
    mut visit: impl FnMut(Rectangle) -> Flow,
) -> Flow {
    for p in corners {
        let pair = position.candidates(p);
        let region = beside & cells_with_any(position, pair);
        for q in (region & p.row()) - p {
            Rectangle::on_side(p, q, region)
                .filter(|rectangle| rectangle.is_threatened(position, pair))
                .try_for_each(&mut visit)?;
        }
    }
    Flow::Continue(())
}
