//! Plays a subject's own replies forward.

use super::depth::Simpler;
use crate::board::{Candidates, Position, Rng};
use crate::search;
use crate::step::Step;
use crate::trial::Sample;
use crate::trial::judge::Finding;

/// The share of *whole* games, in which the subject must also place the singles.
const WHOLE_PERCENT: usize = 10;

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

/// Solves of real puzzles by the subject, one after another.
pub(super) struct Games<'a> {
    supplied: &'a [Sample],
    /// What is applied between the subject's replies, in a whole game and in any other.
    simpler: [Simpler<'a>; 2],
    is_whole: bool,
    /// The position that the subject's last reply led to.
    pub(super) next: Option<Sample>,
}

impl<'a> Games<'a> {
    pub(super) const fn new(supplied: &'a [Sample], simpler: [Simpler<'a>; 2]) -> Self {
        Self { supplied, simpler, is_whole: false, next: None }
    }

    pub(super) fn serve(&mut self, rng: &mut Rng) -> Option<Sample> {
        let mut sample = self.next.take().unwrap_or_else(|| {
            self.is_whole = rng.percent(WHOLE_PERCENT);
            starting_puzzle(self.supplied, rng)
        });
        let simpler = &self.simpler[usize::from(!self.is_whole)];
        simpler.exhaust(&mut sample, &Candidates::EMPTY, None, &mut 0).then_some(sample)
    }
}
