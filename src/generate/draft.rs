//! A unique puzzle, and the small changes that keep it unique and symmetric.

use crate::board::{Cell, Cells, Digits, Grid, Puzzle, Rng};
use crate::search::{self, GivenSymmetry};
use std::array;

/// A classic puzzle with one solution.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    solution: Grid,
    givens: Cells,
    symmetry: GivenSymmetry,
}

impl Draft {
    pub(super) fn random(symmetry: GivenSymmetry, rng: &mut Rng) -> Self {
        let (puzzle, solution) = search::generate_symmetric(rng, symmetry);
        Self { solution, givens: puzzle.givens().filled(), symmetry }
    }

    /// The puzzle that gives `cells` of `solution`, and their images. It is yet to be [`completed`](Self::completed).
    pub(super) fn unconfirmed(solution: Grid, cells: Cells, symmetry: GivenSymmetry) -> Self {
        Self { solution, givens: cells.iter().map(|cell| symmetry.orbit(cell)).collect(), symmetry }
    }

    /// Adds givens from among `givable` until the puzzle is unique, if they can make it so.
    pub(super) fn completed(mut self, givable: Cells, rng: &mut Rng) -> Option<Self> {
        loop {
            match self.doubtful_cells() {
                Cells::EMPTY => return Some(self),
                doubtful => self.givens |= self.symmetry.orbit(rng.pick(doubtful & givable)?),
            }
        }
    }

    /// Tries to take away `tries` random groups of givens, one after the other, keeping the puzzle unique.
    pub(super) fn thinned(self, tries: usize, rng: &mut Rng) -> Self {
        let orbits = self.given_orbits(rng).into_iter().take(tries);
        orbits.fold(self, |draft, orbit| draft.without(orbit).unwrap_or(draft))
    }

    /// A puzzle with the same solution, and with a given more, or fewer, or moved within `givable`.
    pub(super) fn nudged(self, givable: Cells, rng: &mut Rng) -> Option<Self> {
        let orbit = self.symmetry.orbit(rng.pick(givable)?);
        if !orbit.is_subset(self.givens) {
            return Some(self.with(orbit).thinned(rng.below(4), rng));
        }
        Self { givens: self.givens - orbit, ..self }.completed(givable - orbit, rng)
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.solution.restricted_to(self.givens))
    }

    pub(super) const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The cells in which some other solution differs. There are none if the puzzle is unique.
    fn doubtful_cells(&self) -> Cells {
        let count = search::count(&self.puzzle(), 2);
        count.solutions().iter().map(|other| other.differences(&self.solution)).collect()
    }

    /// The orbits that meet `cells`, in random order.
    fn orbits(&self, cells: Cells, rng: &mut Rng) -> Vec<Cells> {
        let orbits = cells.iter().map(|cell| (cell, self.symmetry.orbit(cell)));
        rng.shuffled(
            orbits.filter(|&(cell, orbit)| (orbit & cells).first() == Some(cell)).map(|(_, orbit)| orbit),
        )
    }

    /// The groups of givens that could be added, in random order.
    pub(super) fn open_orbits(&self, rng: &mut Rng) -> Vec<Cells> {
        self.orbits(!self.givens, rng)
    }

    /// The groups of givens that the puzzle has, in random order.
    pub(super) fn given_orbits(&self, rng: &mut Rng) -> Vec<Cells> {
        self.orbits(self.givens, rng)
    }

    pub(super) fn with(self, orbit: Cells) -> Self {
        Self { givens: self.givens | orbit, ..self }
    }

    /// The puzzle with fewer givens, if it is still unique.
    pub(super) fn without(self, orbit: Cells) -> Option<Self> {
        let fewer = Self { givens: self.givens - orbit, ..self };
        fewer.doubtful_cells().is_empty().then_some(fewer)
    }

    /// A puzzle that shares most of its givens with this one, and perhaps its solution.
    pub(super) fn neighbour(&self, rng: &mut Rng) -> Self {
        const MAX_GUESSES: u32 = 50;
        let dropped = 1 + rng.below(2);
        let kept = self.givens - self.given_orbits(rng).into_iter().take(dropped).collect::<Cells>();
        let values = self.solution.restricted_to(kept);
        let allowed =
            array::from_fn(|index| values.get(Cell::from_index(index)).map_or(Digits::ALL, Digits::of));
        let solution = search::random_solution(&allowed, rng, MAX_GUESSES).unwrap_or(self.solution);
        let draft =
            Self::unconfirmed(solution, kept, self.symmetry).completed(Cells::ALL, rng).unwrap_or(*self);
        // Taking out every spare given makes a puzzle harder, but seldom leaves a pattern standing.
        draft.thinned(if rng.percent(50) { usize::MAX } else { 4 }, rng)
    }
}
