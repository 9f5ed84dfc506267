//! Gathers steps before they are emitted, so that the smallest comes first.

use crate::technique::prelude::*;
use std::cmp::Reverse;

/// Steps, each with the proof `P` from which its explanation is written.
pub(crate) struct Shortlist<P> {
    wants_all: bool,
    reached: Candidates,
    found: Vec<(Step, P)>,
}

impl<P> Shortlist<P> {
    pub(crate) fn new(steps: &Steps) -> Self {
        Self { wants_all: steps.wants_all(), reached: *steps.reached(), found: Vec::new() }
    }

    pub(crate) fn push(&mut self, step: Step, proof: P) {
        self.reached |= *step.removed();
        self.found.push((step, proof));
    }

    /// The removals so far.
    pub(crate) fn reached(&self) -> &Candidates {
        &self.reached
    }

    /// Whether no step removes `target` yet.
    pub(crate) fn lacks(&self, target: Candidate) -> bool {
        !self.reached.contains(target)
    }

    pub(crate) fn len(&self) -> usize {
        self.found.len()
    }

    /// Whether the search can stop: only one step is wanted, and there are `count` to choose it from.
    pub(crate) fn has_choice_of(&self, count: usize) -> bool {
        !self.wants_all && self.found.len() >= count
    }

    /// Emits the steps: fewest truths first and, among those, most removals.
    pub(crate) fn emit(self, steps: &mut Steps, explain: impl Fn(&P) -> Explanation) -> Flow {
        let mut found = self.found;
        found.sort_by_cached_key(|(step, _)| (step.reason().truth_count(), Reverse(step.removed().len())));
        found.into_iter().try_for_each(|(step, proof)| steps.emit_with(step, || explain(&proof)))
    }
}
