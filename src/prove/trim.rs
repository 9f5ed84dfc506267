//! Cutting a solver's log down to the trades, lemmas and literals that its contradiction needs.

use super::undecided::Undecided;
use crate::certificate::clauses::{self, Clause, Literal, VARIABLES};
use crate::certificate::{Conflict, Proof, RupChecker};
use crate::rule::Instance;

/// The most clauses that all lemmas together may rest on, which bounds the memory of a trim.
const MAX_SUPPORT: usize = 25_000_000;

/// The clauses and assumptions that one conflict depends on.
#[derive(Default)]
struct Support {
    clauses: Vec<usize>,
    /// The literals of the lemma that the conflict needs to be false.
    literals: Clause,
}

/// Replays `proof` forwards to learn what each lemma depends on, and then keeps backwards from the
/// contradiction only what is needed.
pub(super) fn trim(
    replay: &mut RupChecker,
    instance: &Instance,
    proof: Proof,
    should_stop: &dyn Fn() -> bool,
) -> Result<Proof, Undecided> {
    replay.reset();
    let stated = [clauses::of_premises(instance), clauses::of_denial(instance)];
    stated.into_iter().flatten().for_each(|it| replay.add(it));
    let first_trade = replay.clauses().len();
    proof.trades.iter().for_each(|trade| replay.add(trade.clause()));
    let first_lemma = replay.clauses().len();
    let (mut supports, mut total) = (Vec::new(), 0);
    for lemma in proof.lemmas.iter().map(Vec::as_slice).chain([&[][..]]) {
        if should_stop() {
            return Err(Undecided::Stopped);
        }
        let does_not_replay = || Undecided::Unconfirmed("the solver's proof does not replay".to_owned());
        let support = replay.denying(lemma, support).ok_or_else(does_not_replay)?;
        total += support.clauses.len();
        if total > MAX_SUPPORT {
            return Err(Undecided::Limit("25 million inferences in a case"));
        }
        // With no literal, the lemma is true already or the contradiction is reached.
        if support.literals.is_empty() && !lemma.is_empty() {
            continue;
        }
        replay.add(support.literals);
        supports.push(support.clauses);
    }
    let mut is_needed = vec![false; replay.clauses().len()];
    let contradiction = is_needed.len() - 1;
    for (index, support) in (first_lemma..is_needed.len()).zip(supports).rev() {
        if is_needed[index] || index == contradiction {
            support.into_iter().for_each(|clause| is_needed[clause] = true);
        }
    }
    let trades = (first_trade..).zip(proof.trades).filter(|(index, _)| is_needed[*index]);
    let lemmas = (first_lemma..contradiction).filter(|&index| is_needed[index]);
    Ok(Proof {
        trades: trades.map(|(_, trade)| trade).collect(),
        lemmas: lemmas.map(|index| replay.clauses()[index].clone()).collect(),
    })
}

fn support(replay: &RupChecker, clash: Conflict) -> Support {
    let variable = |literal: Literal| usize::from(literal.unsigned_abs());
    let mut is_used = [false; VARIABLES as usize + 1];
    let mut support = Support::default();
    let mut rest_on = |clause: usize, is_used: &mut [bool]| {
        support.clauses.push(clause);
        replay.clauses()[clause].iter().for_each(|&literal| is_used[variable(literal)] = true);
    };
    match clash {
        Conflict::Clause(clause) => rest_on(clause, &mut is_used),
        Conflict::Literal(literal) => is_used[variable(literal)] = true,
    }
    for &(literal, reason) in replay.trail().iter().rev() {
        match reason {
            _ if !is_used[variable(literal)] => {}
            Some(clause) => rest_on(clause, &mut is_used),
            None => support.literals.push(-literal),
        }
    }
    support.literals.sort_unstable_by_key(|literal| literal.unsigned_abs());
    support
}
