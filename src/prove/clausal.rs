//! Version 1 proofs: one SAT problem for each case of a rule of fixed shape. A case is one layout of the
//! rule's cells and houses, up to the grid's symmetries.

use super::effort::Effort;
use super::layouts::digest;
use super::refinement::{CaseGoal, CaseSearch, Model, Outcome};
use super::trim::trim;
use super::undecided::Undecided;
use crate::board::Grid;
use crate::certificate::{
    Certificate, CertificateError, Entry, Example, MAX_LINES, Proof, RupChecker, Witness, cases,
};
use crate::rule::{Bindings, Claim, Instance, Rule};
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

/// A case in which the solver found a counterexample.
pub(super) struct FailedCase {
    pub(super) case: usize,
    pub(super) bindings: Bindings,
    pub(super) model: Model,
}

/// Decides the cases of one rule in order, and collects their proofs.
pub(super) struct ClausalProver<'a> {
    pub(super) rule: &'a Rule,
    pub(super) should_stop: &'a dyn Fn() -> bool,
    replay: RupChecker,
    entries: Vec<Entry<Proof>>,
    /// The first case with each instance, by its digest. A later case with the same one reuses its proof.
    first_with: HashMap<[u64; 2], usize>,
    /// Cases that a brief search did not settle. Their entries are still empty.
    pub(super) deferred: Vec<Case>,
    /// An estimate of the certificate's length in lines, to keep it within the checker's limit.
    lines: usize,
}

/// A case's number and bindings.
type Case = (usize, Bindings);

impl<'a> ClausalProver<'a> {
    pub(super) fn new(rule: &'a Rule, should_stop: &'a dyn Fn() -> bool) -> Self {
        let (entries, first_with, deferred) = Default::default();
        Self { rule, should_stop, replay: RupChecker::new(), entries, first_with, deferred, lines: 0 }
    }

    /// The number of cases that `enter` has been given.
    pub(super) const fn entered(&self) -> usize {
        self.entries.len()
    }

    /// Searches the next case briefly, and defers it if that settles nothing.
    pub(super) fn enter(&mut self, bindings: &Bindings) -> Result<Option<Box<FailedCase>>, Undecided> {
        let case = self.entries.len() + 1;
        let first = *self.first_with.entry(digest(&self.rule.shape().instance(bindings))).or_insert(case);
        self.add_lines(2)?;
        self.entries.push(if first == case { Entry::Own(Proof::default()) } else { Entry::As(first) });
        if first == case { self.settle((case, *bindings), Effort::BRIEF) } else { Ok(None) }
    }

    /// Searches the deferred cases with more effort, until one fails.
    pub(super) fn retry(&mut self, effort: Effort) -> Result<Option<Box<FailedCase>>, Undecided> {
        for _ in 0..self.deferred.len() {
            let failing = self.settle(self.deferred[0], effort)?;
            self.deferred.remove(0);
            if failing.is_some() {
                return Ok(failing);
            }
        }
        Ok(None)
    }

    fn add_lines(&mut self, lines: usize) -> Result<(), CertificateError> {
        self.lines += lines;
        if self.lines > MAX_LINES { Err(CertificateError::TOO_LONG) } else { Ok(()) }
    }

    /// Searches one case, and records its proof or defers it.
    fn settle(
        &mut self,
        (case, bindings): Case,
        effort: Effort,
    ) -> Result<Option<Box<FailedCase>>, Undecided> {
        match self.counterexample(&self.rule.shape().instance(&bindings), effort)? {
            Outcome::Found(model) => return Ok(Some(Box::new(FailedCase { case, bindings, model }))),
            Outcome::Excluded(proof) => {
                let lengths =
                    proof.lemmas.iter().map(Vec::len).chain(proof.trades.iter().map(|it| 2 * it.0.len()));
                self.add_lines(lengths.map(|length| 1 + length / 5).sum())?;
                self.entries[case - 1] = Entry::Own(proof);
            }
            Outcome::GaveUp => self.deferred.push((case, bindings)),
        }
        Ok(None)
    }

    /// Once every case is proved, finds a witness and returns the checked certificate. `None` if no case has
    /// a witness, so that the rule is vacuous.
    pub(super) fn certificate(&mut self) -> Result<Option<Certificate>, Undecided> {
        let Some(witness) = self.any_witness()? else { return Ok(None) };
        let certificate = Certificate::by_clauses(self.rule, witness, std::mem::take(&mut self.entries));
        certificate.check_until(self.rule, self.should_stop)?;
        Ok(Some(certificate))
    }

    /// Searches the distinct cases for a witness, and again with more effort those that were not settled.
    fn any_witness(&self) -> Result<Option<Witness>, Undecided> {
        let mut is_left: Vec<bool> =
            self.entries.iter().map(|entry| matches!(entry, Entry::Own(_))).collect();
        for effort in Effort::BRIEF.and_higher() {
            let listing = cases::each(self.rule, self.should_stop, |case, bindings| {
                match is_left[case - 1].then(|| self.witness(bindings, effort)) {
                    Some(Ok(Outcome::Found(model))) => {
                        return Break(Ok(Witness { case, givens: model.givens }));
                    }
                    Some(Ok(Outcome::Excluded(_))) => is_left[case - 1] = false,
                    Some(Err(cause)) => return Break(Err(cause)),
                    _ => {}
                }
                Continue(())
            });
            match listing {
                Break(ending) => return ending.unwrap_or(Err(Undecided::Stopped)).map(Some),
                Continue(()) if !is_left.contains(&true) => return Ok(None),
                Continue(()) => {}
            }
        }
        Err(Undecided::Unsettled)
    }

    fn search(&self, instance: &Instance, goal: CaseGoal, effort: Effort) -> Result<Outcome, Undecided> {
        match (CaseSearch { instance, goal, must_be_unique: self.rule.assumes_unique(), effort })
            .run(self.should_stop)
        {
            Outcome::GaveUp if (self.should_stop)() => Err(Undecided::Stopped),
            outcome => Ok(outcome),
        }
    }

    /// Searches one case for a counterexample. If there is none, the outcome has the trimmed proof.
    pub(super) fn counterexample(
        &mut self,
        instance: &Instance,
        effort: Effort,
    ) -> Result<Outcome, Undecided> {
        match self.search(instance, CaseGoal::Counterexample, effort)? {
            Outcome::Excluded(log) => {
                trim(&mut self.replay, instance, log, self.should_stop).map(Outcome::Excluded)
            }
            other => Ok(other),
        }
    }

    /// Checks the proof of one case by itself.
    pub(super) fn check(&mut self, instance: &Instance, proof: &Proof) -> Result<(), CertificateError> {
        crate::certificate::check_case(&mut self.replay, self.rule, instance, 1, proof, self.should_stop)
    }

    /// Looks for a position in which the rule concludes something in this case.
    pub(super) fn witness(&self, bindings: &Bindings, effort: Effort) -> Result<Outcome, Undecided> {
        let instance = self.rule.shape().instance(bindings);
        if instance.claim != Claim::IMPOSSIBLE {
            return self.search(&instance, CaseGoal::Witness, effort);
        }
        Ok(match Example::of_case(self.rule, bindings, Grid::EMPTY).check_as_witness(self.rule) {
            Ok(()) => Outcome::Found(Model { givens: Grid::EMPTY, solution: Grid::EMPTY, target: None }),
            Err(_) => Outcome::Excluded(Proof::default()),
        })
    }
}
