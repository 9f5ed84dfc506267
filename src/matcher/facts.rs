//! The facts that the parts of a rule have derived in one position.

use crate::board::{Candidate, Candidates};
use std::collections::HashMap;
use std::ops::Index;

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
    all: Vec<Fact>,
    by_options: HashMap<Candidates, usize>,
    by_candidate: HashMap<Candidate, Vec<usize>>,
}

impl Index<usize> for Facts {
    type Output = Fact;

    fn index(&self, fact: usize) -> &Fact {
        &self.all[fact]
    }
}

impl Facts {
    pub(super) const fn len(&self) -> usize {
        self.all.len()
    }

    /// The index of the fact with just these options.
    pub(super) fn find(&self, options: &Candidates) -> Option<usize> {
        self.by_options.get(options).copied()
    }

    /// The facts up to `newest` that contain `lower` and lie within `upper`, and how many facts were
    /// examined.
    pub(super) fn between(
        &self,
        lower: &Candidates,
        upper: &Candidates,
        newest: usize,
    ) -> (Vec<usize>, usize) {
        let fits = |&fact: &usize| {
            fact <= newest && self[fact].options.is_subset(upper) && lower.is_subset(&self[fact].options)
        };
        let Some(member) = lower.iter().next() else { return ((0..=newest).filter(fits).collect(), newest) };
        let holding = self.by_candidate.get(&member).map_or(&[][..], Vec::as_slice);
        (holding.iter().copied().filter(fits).collect(), holding.len())
    }

    pub(super) fn add(&mut self, fact: Fact) {
        let index = self.all.len();
        if *self.by_options.entry(fact.options).or_insert(index) == index {
            fact.options.iter().for_each(|member| self.by_candidate.entry(member).or_default().push(index));
            self.all.push(fact);
        }
    }
}
