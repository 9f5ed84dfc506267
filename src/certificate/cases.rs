//! The layouts of a rule's variables, one for each class under the grid's symmetries.
//!
//! Any binding can be moved to one of these by renaming digits and by reordering bands, stacks and
//! the lines inside them: number each in the order in which the variables first use it. A transposed
//! match is a plain match in the transposed position, so it needs no case of its own.

use crate::board::{Cell, House, HouseKind};
use crate::rule::{Bindings, Kind, Rule, Shape, Var};
use std::ops::ControlFlow;

/// Calls `visit` with each case and its number in certificates, until it breaks.
/// `Break(None)` means that `should_stop` ended the listing.
pub(crate) fn each<B>(
    rule: &Rule,
    should_stop: &dyn Fn() -> bool,
    mut visit: impl FnMut(usize, &Bindings) -> ControlFlow<B>,
) -> ControlFlow<Option<B>> {
    let digits = rule.shape().vars_where(|kind| kind == Kind::Digit);
    if digits.len() > 9 {
        return ControlFlow::Continue(());
    }
    let digits = digits.iter().enumerate().fold(Bindings::NONE, |all, (n, var)| all.with(var, n));
    let mut case = 0;
    layouts(rule.shape(), &digits, should_stop, |bindings| {
        case += 1;
        visit(case, bindings)
    })
}

/// As [`each`], for any part. It adds only the single houses and cells to `start`.
pub(crate) fn layouts<B>(
    shape: &Shape,
    start: &Bindings,
    should_stop: &dyn Fn() -> bool,
    mut visit: impl FnMut(&Bindings) -> ControlFlow<B>,
) -> ControlFlow<Option<B>> {
    let houses = shape.kinds().filter(|(_, kind)| matches!(kind, Kind::House(_)));
    let order: Vec<_> = houses.chain(shape.kinds().filter(|&(_, kind)| kind == Kind::Cell)).collect();
    Listing { shape, should_stop, visit: &mut visit }.extend(&order, start, Used::default())
}

struct Listing<'a, B> {
    shape: &'a Shape,
    should_stop: &'a dyn Fn() -> bool,
    visit: &'a mut dyn FnMut(&Bindings) -> ControlFlow<B>,
}

impl<B> Listing<'_, B> {
    fn extend(&mut self, unbound: &[(Var, Kind)], bindings: &Bindings, used: Used) -> ControlFlow<Option<B>> {
        if (self.should_stop)() {
            return ControlFlow::Break(None);
        }
        let Some((&(var, kind), later)) = unbound.split_first() else {
            return (self.visit)(bindings).map_break(Some);
        };
        for (index, used) in used.choices(kind) {
            let bindings = bindings.with(var, index);
            if self.shape.layout_allows(var, &bindings) {
                self.extend(later, &bindings, used)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The part of the grid that the variables have used so far.
#[derive(Clone, Copy, Default)]
struct Used {
    rows: Axis,
    cols: Axis,
}

impl Used {
    /// The index of each cell or house that the next variable may take, in ascending order.
    fn choices(self, kind: Kind) -> Vec<(usize, Self)> {
        let allows = |house| kind == Kind::House(None) || kind == Kind::House(Some(house));
        let mut choices = Vec::new();
        if kind == Kind::Cell {
            for (row, rows) in self.rows.lines() {
                let cell = |(col, cols)| (Cell::at(row, col).index(), Self { rows, cols });
                choices.extend(self.cols.lines().map(cell));
            }
        }
        if allows(HouseKind::Row) {
            let row = |(row, rows)| (House::row(row).index(), Self { rows, ..self });
            choices.extend(self.rows.lines().map(row));
        }
        if allows(HouseKind::Col) {
            let col = |(col, cols)| (House::col(col).index(), Self { cols, ..self });
            choices.extend(self.cols.lines().map(col));
        }
        if allows(HouseKind::Block) {
            for (band, rows) in self.rows.chutes() {
                let block = |(stack, cols)| (House::block(3 * band + stack).index(), Self { rows, cols });
                choices.extend(self.cols.chutes().map(block));
            }
        }
        choices
    }
}

/// How many bands are in use, and how many rows of each; or likewise stacks and columns.
#[derive(Clone, Copy, Default)]
struct Axis {
    chutes: usize,
    lines: [usize; 3],
}

impl Axis {
    /// Each band in use, and the first that is not.
    fn chutes(self) -> impl Iterator<Item = (usize, Self)> {
        (0..=self.chutes.min(2))
            .map(move |chute| (chute, Self { chutes: self.chutes.max(chute + 1), ..self }))
    }

    /// In each of those bands, each row in use and the first that is not.
    fn lines(self) -> impl Iterator<Item = (usize, Self)> {
        self.chutes().flat_map(|(chute, axis)| {
            (0..=axis.lines[chute].min(2)).map(move |line| {
                let mut axis = axis;
                axis.lines[chute] = axis.lines[chute].max(line + 1);
                (3 * chute + line, axis)
            })
        })
    }
}
