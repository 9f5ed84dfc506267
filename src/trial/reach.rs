//! Compares what two sets of steps conclude in one position.

use crate::board::{Candidate, Candidates, Position};
use crate::step::{Conclusion, Step};

/// The conclusions of `steps` that `position` does not show already, once each.
pub(super) fn new_conclusions<'a>(
    position: &Position,
    steps: impl IntoIterator<Item = &'a Step>,
) -> Vec<Conclusion> {
    let mut conclusions: Vec<Conclusion> = steps.into_iter().flat_map(Step::conclusions).collect();
    conclusions.retain(|conclusion| position.has(conclusion.candidate()));
    conclusions.sort_unstable();
    conclusions.dedup();
    conclusions
}

/// What some steps conclude. A placement also counts as the removals that it causes, and removals that
/// leave a cell one candidate also count as its placement.
pub(super) struct Reach {
    removed: Candidates,
    placed: Candidates,
}

impl Reach {
    pub(super) fn of<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let (mut after, mut placed) = (position.clone(), Candidates::EMPTY);
        for step in steps {
            step.apply(&mut after);
            placed |= *step.placed();
        }
        let removed = *position.all_candidates() - *after.all_candidates() - placed;
        for cell in after.cells_with(1) & removed.cells() {
            after.candidates(cell).iter().for_each(|digit| placed.insert(Candidate::new(cell, digit)));
        }
        Self { removed, placed }
    }

    pub(super) fn has(&self, conclusion: Conclusion) -> bool {
        match conclusion {
            Conclusion::Place(candidate) => self.placed.contains(candidate),
            Conclusion::Remove(candidate) => self.removed.contains(candidate),
        }
    }
}
