//! Shrinks the failures and the crash of a trial, by asking the subject again.

use super::run::Run;
use super::shrink::shrink;
use super::source::any_applies;
use super::{Breakdown, Failure, ProgramError, Sample, Subject};
use crate::engine::StepFault;
use crate::rule::Rule;
use crate::step::Steps;
use std::mem::discriminant;

impl Run<'_, '_> {
    /// Replaces each failure by the simplest one found with the same kind of fault.
    pub(super) fn shrink_failures(&mut self) {
        self.judge.explains = true;
        for index in 0..self.tally.rows.len() {
            let Some((sample, failure)) = self.tally.rows[index].failing.take() else { continue };
            let label = self.tally.rows[index].label.clone();
            let mut failure = self.shrunk_failure(&label, sample.clone(), failure);
            if let Subject::Rule(rule) = self.judge.subject {
                failure = as_written(rule, &failure).unwrap_or(failure);
            }
            self.tally.rows[index].failing = Some((sample, failure));
        }
        self.judge.explains = false;
    }

    fn shrunk_failure(&mut self, label: &str, mut sample: Sample, mut failure: Failure) -> Failure {
        if let Some(counterexample) = failure.counterexample() {
            sample.solution = counterexample.solution;
        }
        let mut can_answer = true;
        let mut fails = |run: &mut Self, smaller: &Sample| {
            let findings = match (can_answer && run.may_send(smaller)).then(|| run.ask(smaller)) {
                Some(Ok(findings)) => findings,
                None | Some(Err(ProgramError::Crashed(_))) => return false,
                Some(Err(_)) => {
                    can_answer = false;
                    return false;
                }
            };
            let new = findings.into_iter().find(|finding| finding.label == label).and_then(|it| it.failure);
            let same_kind = new.filter(|new| discriminant(&new.fault) == discriminant(&failure.fault));
            same_kind.map(|new| failure = *new).is_some()
        };
        let plainest = shrink(&sample, |smaller| fails(self, smaller));
        // Ask once more, so that the standard error that is kept is about this position alone.
        self.judge.take_stderr();
        if fails(self, &plainest) {
            failure.stderr = self.judge.take_stderr();
        }
        failure
    }

    /// `breakdown` with the plainest position on which a fresh program crashes in the same way.
    pub(super) fn shrunk_crash(&mut self, sample: &Sample, breakdown: Breakdown) -> Breakdown {
        let mut can_answer = true;
        let mut crashes = |run: &mut Self, smaller: &Sample| {
            let is_fair = can_answer && run.may_send(smaller) && !smaller.position.is_filled();
            let error = is_fair.then(|| run.ask(smaller).err()).flatten();
            can_answer &= matches!(error, None | Some(ProgramError::Crashed(_)));
            error.as_ref() == Some(&breakdown.error)
        };
        if !crashes(self, sample) {
            return breakdown;
        }
        let plainest = shrink(sample, |smaller| crashes(self, smaller));
        // Asked twice, since only the second answer is sure to come from a fresh process.
        let is_confirmed = (0..2).all(|_| {
            self.judge.take_stderr();
            crashes(self, &plainest)
        });
        if !is_confirmed {
            return breakdown;
        }
        Breakdown { position: Some(plainest.position), stderr: self.judge.take_stderr(), ..breakdown }
    }

    /// Whether the techniques of `after` find nothing in `sample`.
    fn may_send(&self, sample: &Sample) -> bool {
        !any_applies(self.needs.after, sample)
    }
}

/// The failure, transposed if need be so that it matches `rule` as written, with the bindings of the match.
fn as_written(rule: &Rule, failure: &Failure) -> Option<Failure> {
    let (counterexample, bindings) = rule.as_written(failure.counterexample()?)?;
    let position = counterexample.position.clone();
    let mut steps = Steps::all(rule, &position).into_iter();
    let step = steps.find(|step| step.conclusions().contains(&counterexample.wrong))?;
    Some(Failure {
        bindings: Some(bindings),
        ..Failure::new(position, step, StepFault::False(Box::new(counterexample)))
    })
}
