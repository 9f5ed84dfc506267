//! The search for few truths that refute a candidate.
//!
//! With the candidate assumed, others become false. Each is settled in the order of the number of
//! truths that its falsity rests on, as in a shortest-path search. So a chain of n strong links is
//! never answered with more than n truths. Where that stalls, the search splits into cases.

use crate::board::bits::Indexed;
use crate::board::{Candidate, Candidates, Position};
use crate::chain::{candidates_of, common_rivals};
use crate::control::Control;
use crate::step::{TruthId, TruthSet};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The time ran out, or the job was cancelled.
pub(super) struct Stopped;

pub(super) struct Search<'a> {
    /// The candidates of each truth.
    members: Vec<Candidates>,
    candidates: Candidates,
    control: &'a Control<'a>,
}

const fn slot(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + candidate.digit.index()
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &Position, control: &'a Control<'a>) -> Self {
        let members = TruthId::all().map(|id| candidates_of(position, id.truth()));
        Self { members: members.collect(), candidates: *position.all_candidates(), control }
    }

    /// Truths that refute each of `targets`, none of which can be spared. `None` if a target is true.
    pub(super) fn reason(&self, targets: Candidates) -> Result<Option<TruthSet>, Stopped> {
        let open = TruthId::all().filter(|id| !self.members[id.index()].is_empty()).collect();
        let mut starts = Vec::new();
        for target in targets.iter() {
            let Some(truths) = self.refute(open, common_rivals(target.into()))? else { return Ok(None) };
            starts.push(truths);
        }
        // The reason for one target often serves for all.
        let union = starts.iter().fold(TruthSet::EMPTY, |union, &truths| union | truths);
        let mut best = self.trimmed(union, targets)?;
        for truths in starts {
            if truths.len() < best.len() && self.refute_each(truths, Candidates::EMPTY, targets)?.is_some() {
                best = self.trimmed(truths, targets)?;
            }
        }
        Ok(Some(best))
    }

    /// Drops each of `truths` that the others can do without.
    pub(super) fn trimmed(&self, mut truths: TruthSet, targets: Candidates) -> Result<TruthSet, Stopped> {
        for (done, id) in (0..).zip(truths.iter()) {
            self.control.report("truths", done, None);
            if truths.contains(id) {
                let others = truths - TruthSet::of(id);
                truths = self.refute_each(others, Candidates::EMPTY, targets)?.unwrap_or(truths);
            }
        }
        Ok(truths)
    }

    /// Those of `allowed` that refute each of `cases` once the `excluded` are false.
    fn refute_each(
        &self,
        allowed: TruthSet,
        excluded: Candidates,
        cases: Candidates,
    ) -> Result<Option<TruthSet>, Stopped> {
        let mut used = TruthSet::EMPTY;
        for case in cases.iter() {
            let Some(truths) = self.refute(allowed, excluded | common_rivals(case.into()))? else {
                return Ok(None);
            };
            used |= truths;
        }
        Ok(Some(used))
    }

    /// Those of `allowed` that cannot all be met without the `excluded`.
    fn refute(&self, allowed: TruthSet, excluded: Candidates) -> Result<Option<TruthSet>, Stopped> {
        if self.control.should_stop() {
            return Err(Stopped);
        }
        let (open, supports) = match self.propagate(allowed, excluded) {
            Ok(stalled) => stalled,
            Err(truths) => return Ok(Some(truths)),
        };
        let undecided = allowed.iter().map(|id| ((self.members[id.index()] & open).len(), id.index()));
        let Some((_, split)) = undecided.filter(|&(left, _)| left > 1).min() else { return Ok(None) };
        let gone = (self.members[split] - open).iter().map(|candidate| supports[slot(candidate)]);
        let own = gone.fold(TruthSet::of(TruthId::from_index(split)), |union, truths| union | truths);
        Ok(self.refute_each(allowed, excluded, self.members[split] & open)?.map(|truths| truths | own))
    }

    /// The candidates that stay open, and the truths behind each that does not. An error holds the
    /// truths of a contradiction.
    fn propagate(
        &self,
        allowed: TruthSet,
        excluded: Candidates,
    ) -> Result<(Candidates, Vec<TruthSet>), TruthSet> {
        let mut supports = vec![TruthSet::EMPTY; 729];
        let mut sizes = vec![usize::MAX; 729];
        let mut open = self.candidates - excluded;
        let mut queue = BinaryHeap::new();
        let mut contradiction: Option<TruthSet> = None;
        let mut changed: Vec<TruthId> = allowed.iter().collect();
        loop {
            for id in changed.drain(..).filter(|&id| allowed.contains(id)) {
                let members = self.members[id.index()];
                let (left, gone) = (members & open, members - open);
                let refuted = common_rivals(left) & open;
                if refuted.is_empty() && !left.is_empty() {
                    continue;
                }
                let support = gone.iter().fold(TruthSet::of(id), |union, it| union | supports[slot(it)]);
                let size = support.len();
                if left.is_empty() {
                    contradiction = contradiction.filter(|old| old.len() <= size).or(Some(support));
                    continue;
                }
                for candidate in refuted.iter() {
                    if size < sizes[slot(candidate)] {
                        (sizes[slot(candidate)], supports[slot(candidate)]) = (size, support);
                        queue.push(Reverse((size, candidate)));
                    }
                }
            }
            match (queue.pop(), contradiction) {
                (Some(Reverse((size, candidate))), _) if contradiction.is_none_or(|it| size < it.len()) => {
                    let is_open = open.contains(candidate);
                    changed.extend(TruthId::of_candidate(candidate).into_iter().filter(|_| is_open));
                    open.remove(candidate);
                }
                (_, Some(truths)) => return Err(truths),
                (_, None) => return Ok((open, supports)),
            }
        }
    }
}
