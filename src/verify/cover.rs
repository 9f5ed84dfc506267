//! Exact cover over the candidates of a classic grid.

use super::budget::Budget;
pub(super) use super::dance::Search;
use super::dance::{Items, each_cover};
use super::geometry::{CONSTRAINTS, constraints_of};
use crate::board::Candidate;
use dlx::Uint;
use std::ops::ControlFlow;

/// An item beside the grid's constraints, met by whichever removed candidate a cover holds.
pub(super) const REMOVAL: usize = CONSTRAINTS;
/// An item beside the grid's constraints, met by whichever extra of a BUG a cover holds.
pub(super) const EXTRA: usize = CONSTRAINTS + 1;

/// An exact-cover problem. Each primary item must be met once, and any other at most once.
pub(super) struct Matrix {
    /// One more than the column of each item, or 0 while it has none. Primary items come first.
    columns: [u16; CONSTRAINTS + 2],
    primary: u16,
    width: u16,
    options: Vec<Vec<Uint>>,
    candidates: Vec<Candidate>,
}

impl Matrix {
    pub(super) fn new(primary: impl IntoIterator<Item = usize>) -> Self {
        let (options, candidates) = (Vec::with_capacity(32), Vec::with_capacity(32));
        let mut matrix = Self { columns: [0; CONSTRAINTS + 2], primary: 0, width: 0, options, candidates };
        for item in primary {
            matrix.column(item);
        }
        matrix.primary = matrix.width;
        matrix
    }

    /// Lets a cover hold `candidate`, which then also meets the items `marks`.
    ///
    /// # Panics
    /// If the option has no primary item, since `dlx` would skip it in silence.
    pub(super) fn offer(&mut self, candidate: Candidate, marks: &[usize]) {
        let items = constraints_of(candidate).into_iter().chain(marks.iter().copied());
        let option: Vec<Uint> = items.map(|item| self.column(item)).collect();
        assert!(option.iter().any(|&column| column < Uint::from(self.primary)), "no primary item");
        self.options.push(option);
        self.candidates.push(candidate);
    }

    fn column(&mut self, item: usize) -> Uint {
        if self.columns[item] == 0 {
            self.width += 1;
            self.columns[item] = self.width;
        }
        Uint::from(self.columns[item] - 1)
    }

    /// Visits each cover, within `budget` branchings. Where [`REMOVAL`] is the first primary
    /// item, the candidate that meets it comes first in the cover.
    ///
    /// It takes the matrix, since a search that stops early leaves the links corrupt.
    pub(super) fn search<T>(
        self,
        budget: u64,
        visit: impl FnMut(&[Candidate]) -> ControlFlow<T>,
    ) -> Search<T> {
        self.search_within(Budget::new(budget, &|| false), visit)
    }

    /// As [`search`](Self::search), with a budget that the caller may cut short.
    pub(super) fn search_within<T>(
        self,
        budget: Budget,
        mut visit: impl FnMut(&[Candidate]) -> ControlFlow<T>,
    ) -> Search<T> {
        let starts_with_first = self.columns[REMOVAL] == 1;
        let items = Items { primary: self.primary.into(), all: self.width.into(), starts_with_first };
        let mut cover = Vec::new();
        each_cover(&items, &self.options, budget, |options| {
            cover.clear();
            cover.extend(options.iter().map(|&option| self.candidates[option as usize]));
            visit(&cover)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit, Digits};

    fn three_free_cells() -> Matrix {
        let mut matrix = Matrix::new(0..3);
        for cell in (0..3).map(Cell::from_index) {
            Digits::ALL.iter().for_each(|digit| matrix.offer(Candidate::new(cell, digit), &[]));
        }
        matrix
    }

    #[test]
    fn a_search_that_runs_out_of_budget_is_not_exhausted() {
        let mut covers = 0;
        let mut tally = |_: &[Candidate]| {
            covers += 1;
            ControlFlow::<()>::Continue(())
        };
        assert_eq!(three_free_cells().search(u64::MAX, &mut tally), Search::Exhausted);
        assert_eq!(covers, 9 * 8 * 7);
        assert_eq!(three_free_cells().search(5, |_| ControlFlow::<()>::Continue(())), Search::OutOfBudget);
    }

    #[test]
    fn marks_are_items_of_their_own_and_the_removal_comes_first() {
        let candidate = |cell, digit| Candidate::new(Cell::from_index(cell), Digit::from_index(digit));
        let (removed, extra, last) = (candidate(0, 0), candidate(40, 1), candidate(80, 8));
        let mut matrix = Matrix::new([REMOVAL, EXTRA, 80]);
        matrix.offer(last, &[]);
        matrix.offer(extra, &[EXTRA]);
        [removed, candidate(0, 2)].into_iter().for_each(|option| matrix.offer(option, &[REMOVAL]));
        let first = matrix.search(u64::MAX, |cover| ControlFlow::Break(cover.to_vec()));
        assert_eq!(first, Search::Stopped(vec![removed, extra, last]));
    }
}
