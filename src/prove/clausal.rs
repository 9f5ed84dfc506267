//! Version 1 proofs: one SAT problem for each case of a rule of fixed shape. A case is one layout of the
//! rule's cells and houses, up to the grid's symmetries.

use super::effort::Effort;
use super::layouts::digest;
use super::refinement::{CaseGoal, CaseSearch, Model, Outcome};
use super::trim::trim;
use super::undecided::Undecided;
use crate::board::Grid;
use crate::certificate::{
    Body, Cases, Certificate, CertificateError, ClausalProof, Entry, Example, MAX_LINES, Proof, RupChecker,
    Witness, cases,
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
    pub(super) replay: RupChecker,
    /// One for each case that `enter` has been given.
    pub(super) entries: Vec<Entry<Proof>>,
    /// The first case with each instance, by its digest. A later case with the same one reuses its proof.
    first_with: HashMap<[u64; 2], usize>,
    /// Cases that a brief search did not settle. Their entries are still empty.
    pub(super) deferred: Vec<(usize, Bindings)>,
    /// An estimate of the certificate's length in lines, to keep it within the checker's limit.
    lines: usize,
}

/// The case that fails, if the search met one.
type Failing = Option<Box<FailedCase>>;

impl<'a> ClausalProver<'a> {
    pub(super) fn new(rule: &'a Rule, should_stop: &'a dyn Fn() -> bool) -> Self {
        let (entries, first_with, deferred) = Default::default();
        Self { rule, should_stop, replay: RupChecker::new(), entries, first_with, deferred, lines: 0 }
    }

    /// Searches the next case briefly, and defers it if that settles nothing.
    pub(super) fn enter(&mut self, bindings: &Bindings) -> Result<Failing, Undecided> {
        let case = self.entries.len() + 1;
        let first = *self.first_with.entry(digest(&self.rule.shape().instance(bindings))).or_insert(case);
        self.add_lines(2)?;
        self.entries.push(if first == case { Entry::Own(Proof::default()) } else { Entry::As(first) });
        if first == case { self.settle((case, *bindings), Effort::BRIEF) } else { Ok(None) }
    }

    /// Searches the deferred cases with more effort, until one fails.
    pub(super) fn retry(&mut self, effort: Effort) -> Result<Failing, Undecided> {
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
    fn settle(&mut self, (case, bindings): (usize, Bindings), effort: Effort) -> Result<Failing, Undecided> {
        match self.refute(&self.rule.shape().instance(&bindings), effort)? {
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
        let cases = Cases((1..).zip(self.entries.drain(..)).collect());
        let certificate = Certificate::new(self.rule, Body::Clausal(ClausalProof { witness, cases }));
        certificate.check_until(self.rule, self.should_stop)?;
        Ok(Some(certificate))
    }

    /// Searches the distinct cases for a witness, and again with more effort those that were not settled.
    fn any_witness(&self) -> Result<Option<Witness>, Undecided> {
        let mut is_left: Vec<bool> = self.entries.iter().map(|it| matches!(it, Entry::Own(_))).collect();
        for effort in Effort::BRIEF.and_higher() {
            let listing = cases::each(self.rule, self.should_stop, |case, bindings| {
                match is_left[case - 1].then(|| self.witness(bindings, effort)) {
                    Some(Ok(Outcome::Found(Model { givens, .. }))) => {
                        return Break(Ok(Witness { case, givens }));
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
        let must_be_unique = self.rule.assumes_unique();
        match (CaseSearch { instance, goal, must_be_unique, effort }).run(self.should_stop) {
            Outcome::GaveUp if (self.should_stop)() => Err(Undecided::Stopped),
            outcome => Ok(outcome),
        }
    }

    /// Searches one case for a counterexample. If there is none, the outcome has the trimmed proof.
    pub(super) fn refute(&mut self, instance: &Instance, effort: Effort) -> Result<Outcome, Undecided> {
        Ok(match self.search(instance, CaseGoal::Counterexample, effort)? {
            Outcome::Excluded(log) => {
                Outcome::Excluded(trim(&mut self.replay, instance, log, self.should_stop)?)
            }
            other => other,
        })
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
