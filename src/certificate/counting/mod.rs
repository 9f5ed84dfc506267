//! Version 2 proofs, which count cells by their types.
//!
//! A proof of a case is a tree of steps. At each leaf, integer weights add up some linear facts to a
//! contradiction. The checker lists the cases, the types and the facts itself.

pub(crate) mod cases;
pub(crate) mod formula;
mod premises;
pub(crate) mod problem;
mod regions;
pub(crate) mod steps;
#[cfg(test)]
mod tests;

pub(crate) use cases::Method;

use super::{Cases, CertificateError, Example};
use crate::rule::Rule;
use cases::Listing;
use formula::Fact;
use problem::Problem;
use std::collections::HashMap;

/// The most steps on the way to a leaf.
pub(crate) const MAX_DEPTH: usize = 400;

/// The lines of a tree. Each step is followed by the trees of its branches, in order.
pub(crate) type Steps = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CountingProof {
    /// One for each part.
    pub(crate) methods: Vec<Method>,
    pub(crate) witness: Example,
    /// The cases of all the parts, numbered on from one part to the next.
    pub(crate) cases: Cases<Steps>,
}

impl CountingProof {
    pub(super) fn check(&self, rule: &Rule, should_stop: &dyn Fn() -> bool) -> Result<(), CertificateError> {
        if self.methods.len() != rule.parts().len() {
            return Err(CertificateError::OtherParts { parts: self.methods.len() });
        }
        let mut number = 0;
        for (shape, &method) in rule.parts().iter().zip(&self.methods) {
            Listing { shape, assumes_unique: rule.assumes_unique(), method, should_stop }.each(
                &mut |case| {
                    number += 1;
                    let steps = self.cases.proof(number)?;
                    Problem::new(case, should_stop)?.check(steps, number, should_stop)
                },
            )?;
        }
        self.cases.check_last(number)?;
        self.witness.check_as_witness(rule)
    }
}

impl Problem<'_> {
    /// Checks that `steps` leave the case with this number no counterexample.
    pub(crate) fn check(
        &self,
        steps: &Steps,
        case: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), CertificateError> {
        let named: HashMap<String, &Fact> =
            self.facts.iter().map(|fact| (fact.name.to_string(), fact)).collect();
        // For each step on the way here, its branches that are not yet closed. The last is the present one.
        let mut path: Vec<Vec<Vec<Fact>>> = vec![vec![Vec::new()]];
        for (step, line) in (1..).zip(steps) {
            let is_false = |cause| CertificateError::FalseStep { case, step, cause };
            if should_stop() {
                return Err(CertificateError::Stopped);
            }
            if path.is_empty() {
                return Err(is_false("every branch is closed already".to_owned()));
            }
            let words: Vec<&str> = line.split_whitespace().collect();
            if let ["sum", terms @ ..] = &words[..] {
                let weighted = |term: &&str| {
                    let (weight, name) =
                        term.split_once('=').and_then(|(name, weight)| Some((weight.parse().ok()?, name)))?;
                    let mut on_path = path.iter().flat_map(|left| left.last()).flatten();
                    let assumed = || on_path.find(|it| it.name.to_string() == name);
                    Some((weight, named.get(name).copied().or_else(assumed)?))
                };
                let known = |term| {
                    weighted(term).ok_or_else(|| is_false(format!("{term:?} is no fact with a weight")))
                };
                let weighted: Vec<_> =
                    terms.iter().take_while(|_| !should_stop()).map(known).collect::<Result<_, _>>()?;
                let checked = self.check_sum(weighted.into_iter().take_while(|_| !should_stop()));
                if should_stop() {
                    return Err(CertificateError::Stopped);
                }
                checked.map_err(is_false)?;
                while path.last_mut().is_some_and(|left| left.pop().is_some() && left.is_empty()) {
                    path.pop();
                }
            } else if path.len() > MAX_DEPTH {
                return Err(CertificateError::Limit { limit: "400 steps on the way to a sum" });
            } else if line.len() > 4_096 {
                return Err(CertificateError::Limit { limit: "4 KiB in a step other than a sum" });
            } else {
                path.push(self.branches(&words, path.len()).map_err(is_false)?.into_iter().rev().collect());
            }
        }
        if path.is_empty() { Ok(()) } else { Err(CertificateError::Unfinished { case }) }
    }
}
