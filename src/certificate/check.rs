//! Version 1 proofs, which refute the clauses of each layout.

use super::clauses::{self, Clause};
use super::{Cases, CertificateError, Example, Match, RupChecker, Trade, cases};
use crate::board::Grid;
use crate::rule::{Bindings, Instance, Rule};
use std::ops::ControlFlow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClausalProof {
    pub(crate) witness: Witness,
    pub(crate) cases: Cases<Proof>,
}

/// The givens of a position in which the rule matches, in the layout of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Witness {
    pub(crate) case: usize,
    pub(crate) givens: Grid,
}

/// Why one case has no counterexample.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) trades: Vec<Trade>,
    /// Each follows by unit propagation, and after the last so does a contradiction.
    pub(crate) lemmas: Vec<Clause>,
}

impl Example {
    /// The position with these givens that has just what a version 1 rule asks for.
    pub(crate) fn of_case(rule: &Rule, bindings: &Bindings, givens: Grid) -> Self {
        let position = rule.shape().instance(bindings).position(givens);
        Self { position, matches: vec![Match { part: 0, is_transposed: false, bindings: *bindings }] }
    }
}

impl ClausalProof {
    pub(super) fn check(&self, rule: &Rule, should_stop: &dyn Fn() -> bool) -> Result<(), CertificateError> {
        if !rule.fits_version_1() {
            return Err(CertificateError::NeedsVersion2);
        }
        let (mut replay, mut last, mut witnessed) = (RupChecker::new(), 0, None);
        let listing = cases::each(rule, should_stop, |case, bindings| {
            last = case;
            let instance = rule.shape().instance(bindings);
            let check = |proof| check_case(&mut replay, rule, &instance, case, proof, should_stop);
            let checked = self.cases.proof(case).and_then(check);
            if case == self.witness.case {
                witnessed = Some(Example::of_case(rule, bindings, self.witness.givens));
            }
            checked.err().map_or(ControlFlow::Continue(()), ControlFlow::Break)
        });
        if let ControlFlow::Break(flaw) = listing {
            return Err(flaw.unwrap_or(CertificateError::Stopped));
        }
        self.cases.check_last(last)?;
        witnessed
            .ok_or(CertificateError::FalseWitness { cause: "the rule has no such case" })?
            .check_as_witness(rule)
    }
}

/// Checks that `proof` leaves the case with this number and instance no counterexample.
pub(crate) fn check_case(
    replay: &mut RupChecker,
    rule: &Rule,
    instance: &Instance,
    case: usize,
    proof: &Proof,
    should_stop: &dyn Fn() -> bool,
) -> Result<(), CertificateError> {
    replay.reset();
    clauses::of_premises(instance).into_iter().for_each(|clause| replay.add(clause));
    clauses::of_denial(instance).into_iter().for_each(|clause| replay.add(clause));
    for (trade, changes) in (1..).zip(&proof.trades) {
        if should_stop() {
            return Err(CertificateError::Stopped);
        }
        if !rule.assumes_unique() {
            return Err(CertificateError::TradeNotAllowed { case });
        }
        if changes.0.is_empty() {
            return Err(CertificateError::EmptyTrade { case, trade });
        }
        if let Some(cause) = changes.fault() {
            return Err(CertificateError::FalseTrade { case, trade, cause });
        }
        replay.add(changes.clause());
    }
    for (lemma, clause) in (1..).zip(&proof.lemmas) {
        if should_stop() {
            return Err(CertificateError::Stopped);
        }
        if !replay.implies(clause) {
            return Err(CertificateError::FalseLemma { case, lemma });
        }
        replay.add(clause.clone());
    }
    if replay.implies(&[]) { Ok(()) } else { Err(CertificateError::Unfinished { case }) }
}
