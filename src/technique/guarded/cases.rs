//! What all the guardians of a pattern agree on, at once or through a few singles.

use crate::guardian::{Guarded, in_words};
use crate::technique::forcing::{Cost, Proof, Trail};
use crate::technique::prelude::*;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What each guardian excludes, if it is supposed. It remembers that for the next pattern of the position.
pub(crate) struct Cases<'a> {
    position: &'a Position,
    trail: Trail<'a>,
    excluded: BTreeMap<Candidate, Candidates>,
}

impl<'a> Cases<'a> {
    /// The most singles in a short chain.
    pub(crate) const SHORT: u32 = 3;

    /// Cases that are each followed through at most so many singles.
    pub(crate) fn new(position: &'a Position, singles: u32) -> Self {
        Self {
            position,
            trail: Trail::new(position, Cost::Singles { max: singles }),
            excluded: BTreeMap::new(),
        }
    }

    /// The candidates that each of `guardians` excludes. One that leads to a contradiction excludes all.
    pub(crate) fn agreed(&mut self, guardians: &Candidates) -> Candidates {
        let all = *self.position.all_candidates();
        let mut agreed = all;
        for guardian in guardians.iter() {
            let follow = |trail: &mut Trail| if trail.emptied().is_some() { all } else { trail.excluded() };
            agreed &= *self.excluded.entry(guardian).or_insert_with(|| self.trail.assuming(guardian, follow));
            if agreed.is_empty() {
                break;
            }
        }
        agreed
    }

    /// Offers the removals that every guardian leads to with at most `most` singles in all, cheapest first.
    pub(crate) fn force(&mut self, pattern: &Guarded, most: usize, steps: &mut Steps) -> Flow {
        let agreed = self.agreed(&pattern.guardians) - *steps.reached();
        if agreed.is_empty() {
            return Flow::Continue(());
        }
        let mut cases: Vec<(Candidate, Vec<Rc<Proof>>)> =
            agreed.iter().map(|target| (target, Vec::new())).collect();
        for guardian in pattern.guardians.iter() {
            self.trail.assuming(guardian, |trail| add_case(trail, &mut cases));
        }
        let cost = |proofs: &[Rc<Proof>]| proofs.iter().map(|proof| proof.cost as usize).sum::<usize>();
        cases.retain(|(_, proofs)| proofs.len() == pattern.guardians.len() && cost(proofs) <= most);
        cases.sort_by_cached_key(|(target, proofs)| (cost(proofs), *target));
        for (target, proofs) in cases {
            if !steps.reached().contains(target) {
                self.remove(pattern, target, &proofs, steps)?;
            }
        }
        Flow::Continue(())
    }

    /// Removes `target`, and whatever else the same singles rule out in every branch.
    fn remove(&self, pattern: &Guarded, target: Candidate, proofs: &[Rc<Proof>], steps: &mut Steps) -> Flow {
        let position = self.position;
        let removed = proofs.iter().fold(*position.all_candidates(), |all, proof| proof.branch.excluded(all));
        let step = Step::remove_all(removed).because(proofs.iter().flat_map(|proof| proof.truths()));
        pattern.emit(position, step, steps, || {
            let guardians = in_words(&pattern.guardians);
            let mut explanation =
                Explanation::from(format!("So one of {guardians} is true, and all cases agree."));
            proofs
                .iter()
                .for_each(|it| it.branch.explain_exclusion(position, None, target, &mut explanation));
            explanation
        })
    }
}

/// Adds to each target how the trail's assumption excludes it, or fails.
fn add_case(trail: &mut Trail, cases: &mut [(Candidate, Vec<Rc<Proof>>)]) {
    let failure = trail.emptied().and_then(|truth| trail.proof_of_contradiction(truth)).map(Rc::new);
    let (excluded, mut by_cause) = (trail.excluded(), [const { None }; 81]);
    for (target, proofs) in cases {
        let prove = || trail.proof_of_exclusion(*target).map(Rc::new);
        let is_excluded = excluded.contains(*target);
        let proof =
            if is_excluded { by_cause[trail.cause(*target)].get_or_insert_with(prove) } else { &failure };
        proofs.extend(proof.clone());
    }
}
