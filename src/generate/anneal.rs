//! Simulated annealing of the givens around one instance of a technique's pattern.
//!
//! The solution stays fixed. The simpler techniques run with the pattern protected, and the cost counts
//! what they would take from it and what they fail to clear from it. At cost 0 they get stuck
//! just where the pattern applies.

use super::Need;
use super::draft::Draft;
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Grid, Position, Rng};
use crate::search::GivenSymmetry;
use crate::step::{Step, Steps, Truth};

/// Moves without a new least cost that end a run.
const MAX_STALE_MOVES: usize = 600;
/// The chance, in percent, of taking a move for each point that it costs.
const UPHILL_PERCENT: usize = 15;

/// What a step needs of a position.
pub(super) struct Instance {
    solution: Grid,
    /// Candidates that must stay.
    kept: Candidates,
    /// Candidates that must go.
    cleared: Candidates,
    /// Cells whose true digit takes none of `kept` away.
    fillable: Cells,
    /// The fillable cells that may be givens: those outside a deadly pattern.
    givable: Cells,
}

impl Instance {
    pub(super) fn new(position: &Position, step: &Step, solution: Grid, rng: &mut Rng) -> Self {
        let (all, deadly) = (*position.all_candidates(), step.reason().deadly());
        let of_truth = |truth| match truth {
            Truth::Cell(cell) => Candidates::new(Digits::ALL, cell),
            Truth::House(digit, house) => Candidates::new(digit, house),
        };
        let filled = Candidates::new(Digits::ALL, deadly - position.open_cells());
        let covered = step.reason().truths().map(of_truth).fold(filled, |covered, more| covered | more);
        let mut kept = all & (covered | Candidates::new((all & covered).digits(), deadly) | *step.placed());
        kept |= rng.pick(Vec::from_iter(step.removed().iter())).into_iter().collect();
        let is_harmless =
            |Candidate { cell, digit }| !kept.cells().contains(cell) && !kept[digit].intersects(cell.peers());
        let fillable: Cells =
            solution.entries().filter(|&entry| is_harmless(entry)).map(|it| it.cell).collect();
        Self { solution, kept, cleared: covered - kept, fillable, givable: fillable - deadly }
    }

    /// The draft of least cost that a run meets. None if no unique puzzle keeps the pattern.
    pub(super) fn anneal(
        &self,
        need: &Need,
        symmetry: GivenSymmetry,
        rng: &mut Rng,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Draft> {
        let givable = self.givable.filter(|cell: Cell| symmetry.orbit(cell).is_subset(self.givable));
        let mut draft = Draft::unconfirmed(self.solution, givable, symmetry).completed(givable, rng)?;
        draft = draft.thinned(usize::MAX, rng);
        let mut cost = self.cost(&draft, need);
        let (mut best, mut least, mut stale) = (draft, cost, 0);
        while least > 0 && stale < MAX_STALE_MOVES && !should_stop() {
            stale += 1;
            let Some(next) = draft.nudged(givable, rng) else { continue };
            let next_cost = self.cost(&next, need);
            if (cost..next_cost).all(|_| rng.percent(UPHILL_PERCENT)) {
                (draft, cost) = (next, next_cost);
            }
            if cost < least {
                (best, least, stale) = (draft, cost, 0);
            }
        }
        Some(best)
    }

    fn cost(&self, draft: &Draft, need: &Need) -> usize {
        let (mut position, mut steps) = (Position::new(draft.puzzle()), Vec::new());
        loop {
            let (before, mut harmful) = (*position.all_candidates(), Candidates::EMPTY);
            for &technique in need.simpler.techniques() {
                Steps::new(&position, &mut steps).exhaustive().run(technique);
                steps.iter().for_each(|step| harmful |= self.apply_harmless(step, &mut position));
                if !steps.is_empty() {
                    break;
                }
            }
            if *position.all_candidates() == before {
                return harmful.len() + (before & self.cleared).len();
            }
        }
    }

    /// Applies those conclusions that leave the pattern whole, and returns the others.
    fn apply_harmless(&self, step: &Step, position: &mut Position) -> Candidates {
        let placed = *step.placed() & Candidates::new(Digits::ALL, self.fillable);
        placed.iter().for_each(|entry| position.place(entry));
        (*step.removed() - self.kept).iter().for_each(|candidate| position.remove(candidate));
        (*step.placed() - placed) | (*step.removed() & self.kept)
    }
}
