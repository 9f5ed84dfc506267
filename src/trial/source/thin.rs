//! Thinning: fewer false candidates and more filled cells, in no order that a solver would choose.

use super::depth::Simpler;
use crate::board::{Candidates, Cells, Digits, Rng};
use crate::trial::Sample;

/// A built position, from which variations are made by thinning.
#[derive(Clone)]
pub(super) struct Base {
    pub(super) sample: Sample,
    /// The candidates of its pattern, which thinning must keep.
    pub(super) kept: Candidates,
}

/// `base` itself, or with some false candidates gone that its pattern does not need.
pub(super) fn lightly(base: &Base, rng: &mut Rng) -> Sample {
    let mut sample = base.sample.clone();
    if rng.percent(50) {
        let spare = sample.false_candidates() - base.kept;
        let halvings = 1 + rng.below(3);
        for digit in Digits::ALL {
            sample.position.remove_from(digit, random_subset(spare[digit], halvings, rng));
        }
    }
    sample
}

/// `base` without a few false candidates, where `simpler` still finds nothing and its pattern stays whole.
pub(super) fn at_depth(base: &Base, simpler: &Simpler, rng: &mut Rng) -> Sample {
    const MAX_TRIES: usize = 4;
    let mut sample = base.sample.clone();
    for _ in 0..rng.below(MAX_TRIES + 1) {
        let before = *sample.position.all_candidates();
        let spare = sample.false_candidates() - base.kept;
        let mut next = sample.clone();
        // A cell with two candidates would be left a single.
        for cell in random_subset(spare.cells() - next.position.bivalue_cells(), 4, rng) {
            next.position.keep(cell, !Digits::from_iter(rng.pick(spare.at(cell))));
        }
        if simpler.exhaust(&mut next, &base.kept, Some(&before), &mut 0) {
            sample = next;
        }
    }
    sample
}

/// `base` thinned in one of several ways, down to grids whose cells all have two candidates.
pub(super) fn freely(base: &Base, rng: &mut Rng) -> Sample {
    let mut sample = lightly(base, rng);
    if rng.percent(25) {
        sample.fill(random_subset(sample.position.open_cells(), 1 + rng.below(3), rng));
    }
    match rng.below(10) {
        0..3 => towards_pairs(&mut sample, rng.below(100), rng),
        3 => to_false_bug(&mut sample, rng),
        4 => one_digit(&mut sample, rng),
        _ => {}
    }
    sample
}

/// A random subset, which holds each of `cells` with a chance of one in `2^halvings`.
pub(in crate::trial) fn random_subset(cells: Cells, halvings: usize, rng: &mut Rng) -> Cells {
    let mut half = || Cells::from_bits(u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()));
    (0..halvings).fold(cells, |share, _| share & half())
}

/// Leaves `percent` of the cells with their true digit and one other. Low digits stay more often,
/// so that the pairs match.
fn towards_pairs(sample: &mut Sample, percent: usize, rng: &mut Rng) {
    let is_biased = rng.percent(50);
    for truth in sample.solution.restricted_to(sample.position.open_cells()).entries() {
        let others = sample.position.candidates(truth.cell) - truth.digit;
        if rng.percent(percent) {
            let other = if is_biased { others.first() } else { rng.pick(others) };
            sample.position.keep(truth.cell, other.into_iter().chain([truth.digit]).collect());
        }
    }
}

/// Leaves one cell with three candidates and all others with two, whatever the houses hold.
fn to_false_bug(sample: &mut Sample, rng: &mut Rng) {
    while let Some(cell) = sample.position.cells_with(1).first() {
        sample.fill(cell.into());
    }
    let Sample { position, solution, .. } = sample;
    let odd_one = rng.pick(position.open_cells() - position.bivalue_cells());
    for truth in solution.restricted_to(position.open_cells()).entries() {
        let count = if Some(truth.cell) == odd_one { 3 } else { 2 };
        while position.candidates(truth.cell).len() > count {
            let dropped = rng.pick(position.candidates(truth.cell) - truth.digit);
            position.keep(truth.cell, !Digits::from_iter(dropped));
        }
    }
}

/// Thins one digit hard, which makes conjugate pairs and fish.
fn one_digit(sample: &mut Sample, rng: &mut Rng) {
    let places = |digit| sample.position.places(digit).len();
    let Some(digit) = Digits::ALL.iter().max_by_key(|&digit| places(digit)) else { return };
    let spare = sample.false_candidates()[digit];
    sample.position.remove_from(digit, random_subset(spare, 1, rng));
}
