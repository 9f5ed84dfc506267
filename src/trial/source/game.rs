//! Plays a subject's own replies forward.

use crate::board::{Position, Rng};
use crate::search;
use crate::step::Step;
use crate::trial::Sample;
use crate::trial::judge::Finding;

/// A generated puzzle, or half of the time one of `supplied`.
pub(in crate::trial) fn starting_puzzle(supplied: &[Sample], rng: &mut Rng) -> Sample {
    rng.pick(supplied).filter(|_| rng.percent(50)).cloned().unwrap_or_else(|| {
        let (puzzle, solution) = search::generate(rng);
        Sample { position: Position::new(puzzle), solution, is_unique: true }
    })
}

/// `sample` after the true conclusions of `findings`. None if they change nothing, or fill it.
pub(in crate::trial) fn after_reply(sample: &Sample, findings: &[Finding]) -> Option<Sample> {
    let mut next = sample.clone();
    for conclusion in findings.iter().flat_map(|finding| &finding.steps).flat_map(Step::conclusions) {
        if conclusion.is_true_of(&sample.solution) {
            Step::from(conclusion).apply(&mut next.position);
        }
    }
    (next.position != sample.position && !next.position.is_filled()).then_some(next)
}
