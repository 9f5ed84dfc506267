//! A proof as DIMACS and DRAT, for an outside checker.

use super::layouts::digest;
use crate::certificate::clauses::{self, Clause, VARIABLES};
use crate::certificate::{Body, Certificate, Trade, cases, fnv1a};
use crate::rule::{Kind, Rule};
use std::collections::HashSet;
use std::fmt::Write;
use std::ops::ControlFlow;

/// One case of a proof, as the contents of two files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExportedCase {
    /// The number of the case, from 1.
    pub case: usize,
    /// The `.cnf` file: clauses that any counterexample would satisfy.
    pub dimacs: String,
    /// The `.drat` file: the proof that the clauses are unsatisfiable.
    pub drat: String,
}

impl ExportedCase {
    /// Whether the contents of a `.cnf` file, and of the `.drat` file beside it if there is one, are as an
    /// export wrote them. Files that another program wrote, or that a person has edited, are not.
    pub fn is_unchanged(dimacs: &[u8], drat: Option<&[u8]>) -> bool {
        let mut lines = dimacs.splitn(3, |&byte| byte == b'\n');
        let [heading, seal, problem] = [(); 3].map(|()| lines.next().unwrap_or_default());
        let drat = drat.map(|drat| checksum(&[drat])).unwrap_or_default();
        seal.starts_with(format!("{SEAL}{} {drat}", checksum(&[heading, problem])).as_bytes())
    }
}

/// The start of the comment that holds the checksums of a problem and of its proof.
const SEAL: &str = "c soundoku checksums ";

fn checksum(pieces: &[&[u8]]) -> String {
    format!("{:016x}", fnv1a(pieces.iter().copied().flatten().copied()))
}

/// Calls `take` with each case of the proof, skipping those with the same clauses as an earlier one.
pub(crate) fn each<B>(
    rule: &Rule,
    certificate: &Certificate,
    should_stop: &dyn Fn() -> bool,
    mut take: impl FnMut(ExportedCase) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, &'static str> {
    let Body::Clausal(proof) = &certificate.body else { return Err("a counting proof has no DRAT form") };
    let (grid, mut seen) = (lines(clauses::of_grid()), HashSet::new());
    let listing = cases::each(rule, should_stop, |case, bindings| {
        let instance = rule.shape().instance(bindings);
        let Some(proof) = proof.cases.proof(case).ok().filter(|_| seen.insert(digest(&instance))) else {
            return ControlFlow::Continue(());
        };
        let trades = proof.trades.iter().map(Trade::clause).collect();
        let own = [clauses::of_premises(&instance), clauses::of_denial(&instance), trades].concat();
        // `rate` crashes on a problem with an empty clause, so two opposite units stand for one.
        let spelt_out = |it: Clause| if it.is_empty() { vec![vec![1], vec![-1]] } else { vec![it] };
        let own: Vec<Clause> = own.into_iter().flat_map(spelt_out).collect();
        let layout = rule.shape().name(bindings, |kind| kind != Kind::Digit);
        let count = clauses::of_grid().len() + own.len();
        let heading = format!("c rule {}, case {case}: {layout}", rule.name());
        let (problem, drat) =
            (format!("p cnf {VARIABLES} {count}\n{grid}{}", lines(&own)), lines(&proof.lemmas) + "0\n");
        let sums =
            [checksum(&[heading.as_bytes(), problem.as_bytes()]), checksum(&[drat.as_bytes()])].join(" ");
        take(ExportedCase { case, dimacs: format!("{heading}\n{SEAL}{sums}\n{problem}"), drat })
    });
    match listing {
        ControlFlow::Continue(()) => Ok(ControlFlow::Continue(())),
        ControlFlow::Break(Some(ending)) => Ok(ControlFlow::Break(ending)),
        ControlFlow::Break(None) => Err("time ran out before the export was done"),
    }
}

fn lines(clauses: &[Clause]) -> String {
    let mut text = String::new();
    for clause in clauses {
        for literal in clause {
            let _ = write!(text, "{literal} ");
        }
        text += "0\n";
    }
    text
}
