//! The facts that the parts of a rule have derived in one position.

use crate::board::{Candidate, Candidates};
use std::collections::{HashMap, HashSet};

/// The conclusion of a `one of`: at least one of `options` is true.
pub(super) struct Fact {
    pub(super) options: Candidates,
    /// The index of the plan whose match derived the fact.
    pub(super) plan: usize,
    /// The members of each variable in that match.
    pub(super) members: Vec<u128>,
    /// The facts that the match used.
    pub(super) used: Vec<usize>,
}

/// The facts so far, oldest first.
#[derive(Default)]
pub(super) struct Facts {
    pub(super) all: Vec<Fact>,
    pub(super) by_options: HashSet<Candidates>,
    by_candidate: HashMap<Candidate, Vec<usize>>,
}

impl Facts {
    /// The facts up to `last` that contain `lower` and lie within `upper`, and how many were examined.
    pub(super) fn between(&self, lower: &Candidates, upper: &Candidates, last: usize) -> (Vec<usize>, usize) {
        let is_between = |options: &Candidates| options.is_subset(upper) && lower.is_subset(options);
        let fits = |&fact: &usize| fact <= last && is_between(&self.all[fact].options);
        let Some(member) = lower.iter().next() else { return ((0..=last).filter(fits).collect(), last) };
        let holding = self.by_candidate.get(&member).map_or(&[][..], Vec::as_slice);
        (holding.iter().copied().filter(fits).collect(), holding.len())
    }

    pub(super) fn add(&mut self, fact: Fact) {
        let index = self.all.len();
        if self.by_options.insert(fact.options) {
            fact.options.iter().for_each(|member| self.by_candidate.entry(member).or_default().push(index));
            self.all.push(fact);
        }
    }
}
