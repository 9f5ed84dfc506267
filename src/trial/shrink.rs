//! Makes a failing position as simple as it can be while it still fails.
//!
//! Simple means: few open cells, givens in place of placed digits, and no candidate missing that
//! the givens would leave. A position with neither placed digits nor missing candidates is
//! *natural*: its 81 characters show the fault in any program.

use super::Sample;
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Position, Puzzle};
use crate::search;

/// Tries ever simpler positions, and returns the last for which `still_fails` holds, or else `sample`.
pub(super) fn shrink(sample: &Sample, still_fails: impl FnMut(&Sample) -> bool) -> Sample {
    let mut shrinker = Shrinker { sketch: Sketch::of(sample), original: sample, still_fails };
    // Missing candidates come back first, since fewer of them can once more cells are given.
    loop {
        let before = shrinker.sketch;
        shrinker.apply(before.missing.iter().collect(), |sketch, candidate: Candidate| {
            sketch.missing.remove(candidate)
        });
        shrinker.apply((!before.givens).iter().collect(), |sketch, cell: Cell| sketch.givens.insert(cell));
        let placed = shrinker.sketch.placed - shrinker.sketch.givens;
        shrinker.apply(placed.iter().collect(), |sketch, cell: Cell| sketch.placed.remove(cell));
        if shrinker.sketch == before {
            return before.build(sample);
        }
    }
}

/// `sample` with `cell` as a given.
#[cfg(feature = "proptest")]
pub(super) fn with_given(sample: &Sample, cell: Cell) -> Sample {
    let sketch = Sketch::of(sample);
    Sketch { givens: sketch.givens | cell, ..sketch }.build(sample)
}

/// A position as its differences from the solution.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sketch {
    givens: Cells,
    placed: Cells,
    /// The candidates that the filled cells would leave, and that the position lacks.
    missing: Candidates,
}

impl Sketch {
    fn of(sample: &Sample) -> Self {
        let placed = sample.position.placed_cells();
        let natural =
            Self { givens: !sample.position.open_cells() - placed, placed, missing: Candidates::EMPTY };
        Self {
            missing: *natural.build(sample).position.all_candidates() - *sample.position.all_candidates(),
            ..natural
        }
    }

    /// The sample that this describes, with the solution and the pencil marks of `original`.
    fn build(&self, original: &Sample) -> Sample {
        let (solution, old_puzzle) = (original.solution, original.position.puzzle());
        let givens = solution.restricted_to(self.givens);
        let puzzle = Puzzle::with_marks(
            givens,
            std::array::from_fn(|index| old_puzzle.allowed(Cell::from_index(index))),
        );
        let is_unique = original.is_unique || search::count(&puzzle, 2).found() == 1;
        let mut sample = Sample { position: Position::new(puzzle), solution, is_unique };
        sample.fill(self.placed);
        Digits::ALL.iter().for_each(|digit| sample.position.remove_from(digit, self.missing[digit]));
        sample
    }
}

struct Shrinker<'a, F> {
    sketch: Sketch,
    original: &'a Sample,
    still_fails: F,
}

impl<F: FnMut(&Sample) -> bool> Shrinker<'_, F> {
    /// Makes the edit for as many of `items` as it can: all at once, or else half by half.
    fn apply<T: Copy>(&mut self, items: Vec<T>, edit: impl Fn(&mut Sketch, T)) {
        let mut pending = vec![items.as_slice()];
        while let Some(batch) = pending.pop().filter(|batch| !batch.is_empty()) {
            let mut edited = self.sketch;
            batch.iter().for_each(|&item| edit(&mut edited, item));
            if (self.still_fails)(&edited.build(self.original)) {
                self.sketch = edited;
            } else if batch.len() > 1 {
                let (front, back) = batch.split_at(batch.len() / 2);
                pending.extend([back, front]);
            }
        }
    }
}
