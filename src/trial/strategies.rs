//! Strategies for `proptest` that make valid positions and puzzles.
//!
//! ```
//! use proptest::prelude::*;
//! use soundoku::{technique, trial::strategies};
//!
//! let x_wing = technique::named("x-wing").unwrap();
//! proptest!(|(sample in strategies::samples())| {
//!     prop_assert!(sample.judge(x_wing).is_ok());
//! });
//! ```
//!
//! A property of this kind passes when the technique never fires. Add up what
//! [`Sample::judge`] returns, or use [`assert_sound`](super::assert_sound), which does.

use super::Sample;
use super::shrink::with_given;
use super::source::single::one_sample;
use crate::board::{Candidate, Cell, Digit, Grid, Puzzle, Rng, Symmetry};
use crate::search;
use proptest::prelude::{Strategy, any};

/// Valid positions of unique puzzles, from every source of the harness, near misses included.
///
/// A failing position shrinks by having its open cells given, one by one.
pub fn samples() -> impl Strategy<Value = Sample> {
    let samples = seeded(|rng| one_sample(rng.below(usize::from(u16::MAX)), rng));
    // Each flag starts as true, and shrinks to false.
    (samples, [proptest::bool::weighted(1.0); 81]).prop_map(|(sample, stays_open)| {
        let given = sample.position.open_cells().iter().zip(stays_open).filter(|&(_, is_open)| !is_open);
        given.fold(sample, |sample, (cell, _)| with_given(&sample, cell))
    })
}

/// Classic puzzles with no solution, one and many.
pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    let edits = proptest::collection::vec((0..81_usize, proptest::option::of(0..9_usize)), 0..4);
    (seeded(|rng| *search::generate(rng).0.givens()), edits).prop_map(|(mut givens, edits): (Grid, _)| {
        for (index, digit) in edits {
            // An edit that blanks a cell picks among the givens, or it would mostly do nothing.
            let filled: Vec<Candidate> = givens.entries().collect();
            let cell =
                if digit.is_some() { Cell::from_index(index) } else { filled[index % filled.len()].cell };
            givens.set(cell, digit.map(Digit::from_index));
        }
        Puzzle::new(givens)
    })
}

/// The symmetries of the grid.
pub fn symmetries() -> impl Strategy<Value = Symmetry> {
    seeded(Symmetry::random)
}

/// A smaller seed makes no smaller value, so this does not shrink.
fn seeded<T: std::fmt::Debug>(make: fn(&mut Rng) -> T) -> impl Strategy<Value = T> {
    any::<u64>().no_shrink().prop_map(move |seed| make(&mut Rng::new(seed)))
}
