//! Certificates that a rule holds on all grids, and their checker, which uses no solver.
//!
//! The checker lists the rule's cases and builds their clauses or linear facts itself. From the
//! certificate it takes only hints that it confirms: trades, lemmas, weights and one matching position.
//! [`api::recheck`](crate::api::recheck) runs it.

pub(crate) mod cases;
mod check;
pub(crate) mod clauses;
pub(crate) mod counting;
mod error;
mod example;
mod rup;
mod text;
mod trade;

pub(crate) use check::{ClausalProof, Proof, Witness, check_case};
pub use error::CertificateError;
pub(crate) use example::{Example, Match};
pub(crate) use rup::{Conflict, RupChecker};
pub(crate) use trade::{Change, Trade};

use crate::rule::Rule;
use counting::{CountingProof, Method, Steps};
use std::collections::BTreeMap;

/// The most lines in a certificate's text.
pub(crate) const MAX_LINES: usize = 2_500_000;

/// The evidence that a rule is sound and not vacuous. It prints as, and is read from, a `.cert` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    rule: String,
    fingerprint: u64,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    /// Version 1.
    Clausal(ClausalProof),
    /// Version 2.
    Counting(Box<CountingProof>),
}

/// The proof of each case by its number, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cases<P>(BTreeMap<usize, Entry<P>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry<P> {
    Own(P),
    /// The proof of the case with this number serves here too.
    As(usize),
}

impl<P> Cases<P> {
    pub(crate) fn proof(&self, case: usize) -> Result<&P, CertificateError> {
        let own = |case| match self.0.get(&case) {
            Some(Entry::Own(proof)) => Ok(proof),
            _ => Err(CertificateError::MissingCase { case }),
        };
        if let Some(&Entry::As(other)) = self.0.get(&case) { own(other) } else { own(case) }
    }

    /// The cases that have proofs of their own.
    pub(crate) fn own(&self) -> impl Iterator<Item = (usize, &P)> {
        self.0.iter().filter_map(
            |(&case, entry)| if let Entry::Own(proof) = entry { Some((case, proof)) } else { None },
        )
    }

    /// For each case, the one under which its proof is written.
    pub(crate) fn owners(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|(&case, entry)| if let Entry::As(other) = *entry { other } else { case })
    }

    fn check_last(&self, last: usize) -> Result<(), CertificateError> {
        self.0
            .range(last + 1..)
            .next()
            .map_or(Ok(()), |(&case, _)| Err(CertificateError::SurplusCase { case }))
    }
}

impl Certificate {
    /// The most bytes in a certificate's text, which bounds the memory that its check takes.
    pub const MAX_BYTES: usize = 64 << 20;

    fn new(rule: &Rule, body: Body) -> Self {
        Self { rule: rule.name().to_owned(), fingerprint: fingerprint(rule), body }
    }

    pub(crate) fn by_clauses(rule: &Rule, witness: Witness, entries: Vec<Entry<Proof>>) -> Self {
        Self::new(rule, Body::Clausal(ClausalProof { witness, cases: Cases((1..).zip(entries).collect()) }))
    }

    /// Each part comes with its cases, which are numbered from 1.
    pub(crate) fn by_counting<'a>(
        rule: &Rule,
        witness: Example,
        parts: impl Iterator<Item = (Method, &'a [Entry<Steps>])>,
    ) -> Self {
        let (mut methods, mut cases) = (Vec::new(), BTreeMap::new());
        for (method, entries) in parts {
            let before = cases.len();
            let moved = |entry: &Entry<Steps>| {
                if let Entry::As(other) = entry { Entry::As(before + other) } else { entry.clone() }
            };
            cases.extend((before + 1..).zip(entries.iter().map(moved)));
            methods.push(method);
        }
        Self::new(rule, Body::Counting(Box::new(CountingProof { methods, witness, cases: Cases(cases) })))
    }

    /// The number of cases that it lists. For a counting proof, the number of its branches.
    pub fn cases(&self) -> usize {
        match &self.body {
            Body::Clausal(proof) => proof.cases.0.len(),
            Body::Counting(proof) => proof.branches(),
        }
    }

    /// Checks that this proves `rule` for every valid position of every classic puzzle.
    /// Users call `api::recheck`, and tests call this to match on the first flaw.
    #[doc(hidden)]
    pub fn check(&self, rule: &Rule) -> Result<(), CertificateError> {
        self.check_until(rule, &|| false)
    }

    /// As [`check`](Self::check), but it often asks `should_stop`.
    pub(crate) fn check_until(
        &self,
        rule: &Rule,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), CertificateError> {
        if self.rule != rule.name() {
            return Err(CertificateError::OtherRule { name: self.rule.clone() });
        }
        if self.fingerprint != fingerprint(rule) {
            return Err(CertificateError::ChangedRule);
        }
        match &self.body {
            Body::Clausal(proof) => proof.check(rule, should_stop),
            Body::Counting(proof) => proof.check(rule, should_stop),
        }
    }
}

/// 64-bit FNV-1a of the rule's words, with a line feed after each statement's last and a space
/// after the others. It only makes for a clear message: a proof is replayed whatever it says.
fn fingerprint(rule: &Rule) -> u64 {
    let words =
        |line: &str| line.split('#').take(1).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let statements = rule.source().lines().map(words).filter(|statement| !statement.is_empty());
    fnv1a(statements.flat_map(|statement| statement.into_bytes().into_iter().chain([b'\n'])))
}

/// The 64-bit FNV-1a hash.
pub(crate) fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
