//! Putting a certificate together, and writing its text. The checker trusts none of this.

use crate::board::Cells;
use crate::certificate::counting::{CountingProof, Steps};
use crate::certificate::{
    Body, Cases, Certificate, Change, ClausalProof, Entry, Example, Match, Trade, fingerprint,
};
use crate::rule::Rule;
use std::collections::BTreeMap;
use std::fmt;

impl Certificate {
    /// The certificate of `rule` with this proof. It is not yet checked.
    pub(super) fn new(rule: &Rule, body: Body) -> Self {
        Self { rule: rule.name().to_owned(), fingerprint: fingerprint(rule), body }
    }

    /// The number of cases that it lists. For a counting proof, the number of leaves of all its trees.
    pub fn cases(&self) -> usize {
        let cases = match &self.body {
            Body::Clausal(proof) => return proof.cases.0.len(),
            Body::Counting(proof) => &proof.cases.0,
        };
        // Many cases may share one long tree, so each tree is counted once.
        let leaves = |entry: &Entry<Steps>| match entry {
            Entry::Own(steps) => steps.iter().filter(|step| step.starts_with("sum")).count(),
            Entry::As(_) => 0,
        };
        let own: BTreeMap<usize, usize> = cases.iter().map(|(&case, entry)| (case, leaves(entry))).collect();
        let owners = cases.iter().map(|(case, it)| if let Entry::As(other) = it { other } else { case });
        owners.filter_map(|case| own.get(case)).sum()
    }
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "soundoku certificate {}", if matches!(self.body, Body::Clausal(_)) { 1 } else { 2 })?;
        writeln!(f, "rule {} {:016x}", self.rule, self.fingerprint)?;
        match &self.body {
            Body::Clausal(ClausalProof { witness, cases }) => {
                writeln!(f, "witness {} {}", witness.case, witness.givens)?;
                write_cases(f, cases, |f, proof| {
                    proof.trades.iter().try_for_each(|trade| writeln!(f, "trade{trade}"))?;
                    proof.lemmas.iter().try_for_each(|lemma| writeln!(f, "{}", spaced(lemma)))
                })
            }
            Body::Counting(proof) => {
                let CountingProof { methods, witness, cases } = &**proof;
                writeln!(f, "methods {}", spaced(methods.iter().map(|method| method.as_str())))?;
                write_witness(f, witness)?;
                write_cases(f, cases, |f, steps| steps.iter().try_for_each(|step| writeln!(f, "{step}")))
            }
        }
    }
}

fn write_witness(f: &mut fmt::Formatter<'_>, Example { position, matches }: &Example) -> fmt::Result {
    let marks = |cell| position.candidates(cell).iter().map(|digit| digit.to_string()).collect::<String>();
    let marks = Cells::ALL.iter().map(marks).collect::<Vec<_>>().join(",");
    writeln!(f, "witness {} {} {marks}", position.puzzle().givens(), position.values())?;
    for Match { part, is_transposed, bindings } in matches {
        write!(f, "match {} {}", part + 1, if *is_transposed { "transposed" } else { "plain" })?;
        bindings.bound().iter().try_for_each(|var| write!(f, " {:x}", bindings.members(var)))?;
        writeln!(f)?;
    }
    Ok(())
}

fn write_cases<P>(
    f: &mut fmt::Formatter<'_>,
    cases: &Cases<P>,
    write_proof: impl Fn(&mut fmt::Formatter<'_>, &P) -> fmt::Result,
) -> fmt::Result {
    for (case, entry) in &cases.0 {
        match entry {
            Entry::As(other) => writeln!(f, "case {case} as {other}")?,
            Entry::Own(proof) => writeln!(f, "case {case}").and_then(|()| write_proof(f, proof))?,
        }
    }
    writeln!(f, "end")
}

impl fmt::Display for Trade {
    /// A space comes before each change.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|Change { cell, old, new }| write!(f, " {cell}:{old}>{new}"))
    }
}
