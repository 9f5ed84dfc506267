//! Counting the layouts of a part, and splitting a symbolic search by layout. A layout gives each single cell
//! and house variable a place.

use super::effort::Effort;
use super::symbolic::{Finding, Query};
use crate::certificate::cases;
use crate::rule::{Bindings, Instance, Kind, Rule, Shape};
use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow::{Break, Continue};

/// Calls `visit` with each layout until it returns false. Returns whether all were visited, which is not so
/// if the listing would be slow.
fn list(shape: &Shape, mut visit: impl FnMut(&Bindings) -> bool) -> bool {
    const MAX_STEPS: usize = 50_000;
    let steps = Cell::new(0);
    let is_slow = || steps.replace(steps.get() + 1) > MAX_STEPS;
    let visit = |layout: &Bindings| if visit(layout) { Continue(()) } else { Break(()) };
    cases::layouts(shape, &Bindings::NONE, &is_slow, visit).is_continue()
}

/// The number of layouts, if it is at most `most`.
pub(super) fn count_up_to(shape: &Shape, most: usize) -> Option<usize> {
    let mut count = 0;
    let counted = list(shape, |_| {
        count += 1;
        count <= most
    });
    counted.then_some(count)
}

/// The number of layouts of all the parts. `None` if counting them would be slow.
pub(crate) fn count(rule: &Rule) -> Option<usize> {
    if rule.fits_version_1() && rule.shape().vars_where(|kind| kind == Kind::Digit).len() > 9 {
        return Some(0);
    }
    rule.parts().iter().map(|shape| count_up_to(shape, usize::MAX)).sum()
}

/// Runs `query` once for each layout if they are few, and else once with no layout fixed.
pub(super) fn search<'a>(query: Query<'a>, effort: Effort, should_stop: &dyn Fn() -> bool) -> Finding<'a> {
    // A trade's clause holds for one set of cells only, so a search for a unique puzzle gains more from layouts.
    let (most, mut layouts) = (if query.is_unique { 16 << effort.round } else { 4 }, Vec::new());
    let is_few = list(&query.rule.parts()[query.part], |layout| {
        layouts.push(Some(*layout));
        layouts.len() <= most
    });
    // A part with only sets has one empty layout. With no layout, symmetry fixes the step in r1c1 instead.
    if !is_few || layouts == [Some(Bindings::NONE)] {
        layouts = vec![None];
    }
    let findings = layouts.into_iter().map(|layout| Query { layout, ..query }.run(effort, should_stop));
    Finding::first(findings, usize::MAX)
}

/// A 128-bit hash of an instance, which is a fiftieth of its size as the key of a table.
pub(super) fn digest(instance: &Instance) -> [u64; 2] {
    [0_u8, 1].map(|salt| BuildHasherDefault::<DefaultHasher>::default().hash_one((salt, instance)))
}
