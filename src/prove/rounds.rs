//! Deciding any rule: counting proofs and the symbolic search take turns, with more effort in each round.

use super::effort::Effort;
use super::layouts;
use super::part::{Part, State};
use super::refutation::Failure;
use super::symbolic::{Finding, Goal, Query, Sample};
use super::undecided::Undecided;
use super::witness::{self, MAX_DEPTH, last_parts};
use crate::certificate::Certificate;
use crate::certificate::counting::Method;
use crate::rule::Rule;
use std::collections::VecDeque;

/// A verdict whose counterexample is still as the solver found it.
pub(super) enum Decision<'a> {
    /// The certificate has passed its check.
    Proved(Certificate),
    Refuted(Failure<'a>),
    Vacuous,
}

/// The state of the rounds for one rule.
pub(super) struct Rounds<'a> {
    rule: &'a Rule,
    should_stop: &'a dyn Fn() -> bool,
    parts: Vec<Part<'a>>,
    /// The budgets of the rounds to come.
    efforts: VecDeque<Effort>,
    /// The number of levels of `known` facts that the next search for a false step unrolls.
    depth: usize,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(rule: &'a Rule, should_stop: &'a dyn Fn() -> bool) -> Self {
        let parts =
            rule.parts().iter().map(|shape| Part::new(shape, rule.assumes_unique(), should_stop)).collect();
        Self { rule, should_stop, parts, efforts: Effort::FIRST.and_higher().collect(), depth: 1 }
    }

    /// Runs rounds until one decides, or none is left.
    pub(super) fn finish(&mut self) -> Result<Decision<'a>, Undecided> {
        while !self.efforts.is_empty() {
            if let Some(decision) = self.next(true)? {
                return Ok(decision);
            }
        }
        Err(Undecided::Unsettled)
    }

    /// Runs one round. Counting in each layout is slow, so it takes its turn only if `by_layouts`.
    pub(super) fn next(&mut self, by_layouts: bool) -> Result<Option<Decision<'a>>, Undecided> {
        let Some(effort) = self.efforts.pop_front() else { return Ok(None) };
        self.parts.iter_mut().try_for_each(|part| part.count(Method::Types, effort))?;
        for part in 0..self.parts.len() {
            if let Some(decision) = self.refute(part, effort) {
                return Ok(Some(decision));
            }
            for method in [Method::Layouts, Method::Digits].into_iter().filter(|_| by_layouts) {
                let stuck_layouts = self.parts[part].stuck_layouts.len();
                self.parts[part].count(method, effort)?;
                if self.parts[part].stuck_layouts.len() > stuck_layouts
                    && let Some(decision) = self.refute(part, effort)
                {
                    return Ok(Some(decision));
                }
            }
        }
        for part in self.parts.iter_mut().filter(|_| effort.round > 0) {
            part.count_small_sets(effort);
        }
        let all = |states: &[State]| self.parts.iter().all(|part| states.contains(&part.state));
        let (is_proved, is_unrefuted) = (all(&[State::Proved]), all(&[State::Proved, State::Unrefuted]));
        let decision = match is_unrefuted
            .then(|| witness::search(self.rule, Goal::Concludes, effort, self.should_stop))
        {
            Some(Finding::Found(sample)) if is_proved => Some(Decision::Proved(self.certificate(*sample)?)),
            Some(Finding::Excluded) => Some(Decision::Vacuous),
            Some(_) => None,
            None => self.unroll(effort),
        };
        if (self.should_stop)() { Err(Undecided::Stopped) } else { Ok(decision) }
    }

    /// Looks for a counterexample to one part, with its `known` facts taken as true.
    fn refute(&mut self, index: usize, effort: Effort) -> Option<Decision<'a>> {
        let (part, query) = (&mut self.parts[index], Query::new(self.rule, index, Goal::Wrong));
        if part.state != State::Open {
            return None;
        }
        let in_layout = |&layout| Query { layout: Some(layout), ..query }.run(effort, self.should_stop);
        let in_stuck_layout =
            part.stuck_layouts.iter().map(in_layout).find(|it| matches!(it, Finding::Found(_)));
        match in_stuck_layout.unwrap_or_else(|| layouts::search(query, effort, self.should_stop)) {
            Finding::Found(sample)
                if !part.shape.uses_facts() && last_parts(self.rule).any(|it| it == index) =>
            {
                return Some(Decision::Refuted(Failure::Symbolic(sample)));
            }
            Finding::Found(_) => part.state = State::Fails,
            Finding::Excluded => part.state = State::Unrefuted,
            Finding::GaveUp => {}
        }
        None
    }

    /// A part that fails does not refute the rule. This looks for a false step that the parts really derive.
    fn unroll(&mut self, effort: Effort) -> Option<Decision<'a>> {
        while self.depth <= MAX_DEPTH && self.parts.iter().any(|part| part.state == State::Fails) {
            let mut is_excluded = true;
            for part in last_parts(self.rule).filter(|&part| self.parts[part].shape.uses_facts()) {
                let query = Query { depth: self.depth, ..Query::new(self.rule, part, Goal::Wrong) };
                match query.run(effort, self.should_stop) {
                    Finding::Found(sample) => return Some(Decision::Refuted(Failure::Symbolic(sample))),
                    Finding::Excluded => {}
                    Finding::GaveUp => is_excluded = false,
                }
            }
            // A deeper search covers this one, and may well find an example sooner than this one ends.
            self.depth += 1;
            if !is_excluded {
                self.depth = self.depth.min(effort.round + 2).min(MAX_DEPTH);
                break;
            }
        }
        None
    }

    /// Joins the proofs of the parts with a witness, and has the checker confirm the whole.
    fn certificate(&self, mut witness: Sample) -> Result<Certificate, Undecided> {
        witness.minimize();
        let proofs =
            self.parts.iter().flat_map(|part| &part.provers).map(|it| (it.listing.method, &it.entries[..]));
        let certificate = Certificate::by_counting(self.rule, witness.example(), proofs);
        certificate.check_until(self.rule, self.should_stop)?;
        Ok(certificate)
    }

    /// The sentences for an `unknown` report: what is settled, and what to try.
    pub(super) fn progress(&self) -> (Vec<String>, Vec<String>) {
        let (mut settled, mut advice) = (Vec::new(), Vec::new());
        for part in &self.parts {
            let name = part.shape.part.as_ref().map_or("the rule".to_owned(), |name| format!("part {name}"));
            let cases = part.provers.iter().map(|prover| prover.entries.len()).max().unwrap_or(0);
            match part.state {
                State::Proved => settled.push(format!("{name} is never wrong")),
                State::Fails => {
                    settled.push(format!(
                        "{name} can be wrong, but no position was found in which that leads to a false step"
                    ));
                    advice.push(format!("prove {name} as a rule of its own to see where it fails"));
                }
                State::Unrefuted => settled
                    .push(format!("the SAT solver finds no counterexample to {name}, but that is no proof")),
                State::Open if cases > 0 => {
                    settled.push(format!("{name} holds up to case {cases} of its counting proof"))
                }
                State::Open => {}
            }
            if part.is_open() {
                let most = part.first_open_size - 1;
                settled.extend(
                    (most > 0).then(|| format!("{name} holds where no set has more than {most} members")),
                );
                settled.extend(part.limit.iter().map(|limit| format!("for {name}, {limit}")));
                advice.push(format!("give {name} fewer variables that may overlap, fix its sizes, or say more about where its cells lie"));
            }
        }
        if self.parts.iter().all(|part| part.state == State::Proved) {
            settled.push("no position was found in which the rule concludes anything".to_owned());
            advice.push(format!(
                "make sure that it can make a step within {MAX_DEPTH} levels of `known` facts"
            ));
        }
        (settled, advice)
    }
}
