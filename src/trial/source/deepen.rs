//! Chooses givens so that a pattern outlasts simpler techniques.
//!
//! In a random puzzle around a pattern, the singles nearly always destroy it. So this starts with no
//! givens and adds one at a time. Each rules out a second solution, and is kept only if the simpler
//! techniques then leave the pattern whole. Second solutions that differ in few cells leave little
//! choice, so they are ruled out first, while most cells can still be given.

use super::depth::Simpler;
use super::thin::{Base, random_subset};
use crate::board::{Cells, Puzzle, Rng};
use crate::search;
use crate::trial::Sample;

/// The puzzles that are counted side by side in each round, and the work of that in rough microseconds.
const BATCH: usize = 32;
const BATCH_COST: i64 = 70;
const GIVENS_A_ROUND: usize = 8;
/// Below this many filled cells, only singles are tried after each given.
const SPARSE: usize = 16;

/// Adds givens to a position that shows only its pattern.
pub(super) struct Deepener<'a> {
    base: Base,
    simpler: &'a Simpler<'a>,
    /// The pattern's placed digits, which are no givens.
    placed: Cells,
    /// The cells that cannot be given.
    refused: Cells,
    work: &'a mut i64,
}

impl<'a> Deepener<'a> {
    pub(super) fn new(base: Base, simpler: &'a Simpler<'a>, placed: Cells, work: &'a mut i64) -> Self {
        Self { refused: base.kept.cells() | placed, base, simpler, placed, work }
    }

    /// None if the pattern does not outlast the techniques. With `takes_any_puzzle`, second solutions
    /// may remain.
    pub(super) fn deepen(mut self, takes_any_puzzle: bool, rng: &mut Rng) -> Option<Base> {
        let basics = self.simpler.basics();
        self.exhaust(&basics)?;
        let is_unique = self.rule_out_second_solutions(&basics, rng).is_some();
        if !is_unique {
            takes_any_puzzle.then_some(())?;
            (0..SPARSE).for_each(|_| _ = self.give_one(Cells::ALL, &basics, rng));
        }
        self.finish(is_unique)
    }

    fn rule_out_second_solutions(&mut self, basics: &Simpler, rng: &mut Rng) -> Option<()> {
        // For each second solution that is known, the cells in which it differs.
        let mut trades: Vec<Cells> = Vec::new();
        let (singles, mut is_sparse) = (&self.simpler.singles(), true);
        for round in 0.. {
            trades.extend(self.second_solutions(round, rng));
            if trades.is_empty() && round > 0 {
                break;
            }
            for _ in 0..GIVENS_A_ROUND {
                if is_sparse && self.givens().len() >= SPARSE {
                    is_sparse = false;
                    self.exhaust(basics)?;
                }
                trades.retain(|cells| !cells.intersects(self.givens()));
                let Some(&tightest) = trades.iter().min_by_key(|&&cells| (cells - self.refused).len()) else {
                    break;
                };
                self.give_one(tightest, if is_sparse { singles } else { basics }, rng).then_some(())?;
            }
            trades.retain(|cells| !cells.intersects(self.givens()));
        }
        Some(())
    }

    fn givens(&self) -> Cells {
        !self.base.sample.position.open_cells() - self.placed
    }

    /// Applies `simpler`. `None` if that destroys the pattern.
    fn exhaust(&mut self, simpler: &Simpler) -> Option<()> {
        simpler.exhaust(&mut self.base.sample, &self.base.kept, None, self.work).then_some(())
    }

    /// The cells in which some other solutions differ. Most are found with further cells assumed,
    /// so that they differ in few. After the first round there are none only if the puzzle is unique.
    fn second_solutions(&mut self, round: usize, rng: &mut Rng) -> Vec<Cells> {
        *self.work += BATCH_COST;
        let Sample { position, solution, .. } = &self.base.sample;
        let free = position.open_cells() - self.refused;
        let assumed = (0..BATCH).map(|index| match index {
            0 if round > 0 => Cells::EMPTY,
            _ => random_subset(free, 1 + index % (round + 1).min(3), rng),
        });
        let puzzles: Vec<_> =
            assumed.map(|cells| Puzzle::new(solution.restricted_to(self.givens() | cells))).collect();
        let counts = search::count_each(&puzzles, 2);
        let differences =
            counts.iter().flat_map(|count| count.solutions()).map(|other| other.differences(solution));
        differences.filter(|cells| !cells.is_empty()).collect()
    }

    /// Makes one of `cells` a given, and returns whether any could be without destroying the pattern.
    fn give_one(&mut self, cells: Cells, simpler: &Simpler, rng: &mut Rng) -> bool {
        let Base { sample, kept } = &mut self.base;
        while let Some(cell) = rng.pick((cells & sample.position.open_cells()) - self.refused) {
            let mut next = sample.clone();
            next.fill(cell.into());
            if simpler.exhaust(&mut next, kept, Some(sample.position.all_candidates()), self.work) {
                *sample = next;
                return true;
            }
            self.refused.insert(cell);
        }
        false
    }

    /// Makes the filled cells the puzzle's givens, and applies all of the techniques.
    fn finish(mut self, is_unique: bool) -> Option<Base> {
        let Sample { position: shown, solution, .. } = &self.base.sample;
        let mut sample = Sample::from_givens(*solution, self.givens(), is_unique);
        sample.is_unique = is_unique || search::count(sample.position.puzzle(), 2).found() == 1;
        sample.fill(self.placed);
        sample.narrow(|cell| shown.candidates(cell));
        self.base.sample = sample;
        self.exhaust(self.simpler)?;
        Some(self.base)
    }
}
