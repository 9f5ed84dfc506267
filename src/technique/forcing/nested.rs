//! Nested net.

use super::contradiction::list;
use super::proof::Branch;
use super::sweep::{Outcomes, failures};
use super::trail::{Cost, Proof, Trail};
use crate::technique::chain::Shortlist;
use crate::technique::prelude::*;

/// How many steps are worked out in search of a small one.
const CHOICE: usize = 3;
/// How many inner nets are drawn on before the singles are tried again.
const INNER_NETS: usize = 12;
/// The most truths of a step. A larger one is left out.
const MAX_TRUTHS: usize = 200;
/// With more candidates than this, a position is too open to nest nets twice.
const MAX_CANDIDATES_TO_NEST_TWICE: usize = 300;
/// How many assumptions are spent on showing that no net can refute a candidate.
const COMPLETION_BUDGET: usize = 200;

pub(crate) const ENTRY: Entry = Entry {
    id: "nested-net",
    aliases: &["nested-forcing-chain"],
    most_truths: MAX_TRUTHS,
    pattern: "Assume a candidate that no contradiction net refutes. When its singles run out, remove what \
              contradiction nets then refute, and go on until there is a contradiction. Where no such net \
              refutes anything, the inner nets may be nested in turn.",
    why: "Each inner net holds as long as the assumption does, and a true candidate leads to no contradiction.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let trail = &mut Trail::new(position, Cost::Truths);
    let mut shortlist = Shortlist::new(steps);
    let candidates = by_promise(position.all_candidates());
    // The grid can be filled with each of these, so that looking for a contradiction is a waste.
    let mut irrefutable = Candidates::EMPTY;
    let mut budget = COMPLETION_BUDGET;
    for &candidate in &candidates {
        if !shortlist.has_choice_of(CHOICE) && !irrefutable.contains(candidate) {
            match refute(trail, candidate, 1) {
                Some(proof) => list_if_small(proof, &mut shortlist),
                None => irrefutable |= completion(trail, candidate, &mut budget).unwrap_or_default(),
            }
        }
    }
    let is_stuck = shortlist.len() == 0 && candidates.len() == position.all_candidates().len();
    let nests_twice = is_stuck && position.all_candidates().len() <= MAX_CANDIDATES_TO_NEST_TWICE;
    for &candidate in candidates.iter().filter(|_| nests_twice) {
        if shortlist.has_choice_of(1) || irrefutable.contains(candidate) {
            continue;
        }
        if let Some(filled) = completion(trail, candidate, &mut (10 * COMPLETION_BUDGET)) {
            irrefutable |= filled;
        } else if let Some(proof) = refute(trail, candidate, 2) {
            list_if_small(proof, &mut shortlist);
        }
    }
    shortlist.emit(steps, |branch| branch.explain_contradiction(position))
}

fn list_if_small(proof: Proof, shortlist: &mut Shortlist<Branch>) {
    if proof.truths.len() <= MAX_TRUTHS {
        list(proof, shortlist);
    }
}

/// Those of `open` that no contradiction net refutes. Those whose singles leave the fewest open come first.
fn by_promise(open: &Candidates) -> Vec<Candidate> {
    let outcomes = Outcomes::new(open);
    let mut candidates: Vec<Candidate> = (*open - outcomes.failing).iter().collect();
    candidates.sort_by_cached_key(|&candidate| outcomes.open_count(candidate));
    candidates
}

/// A proof against the open `candidate`, with nets nested at most `nesting` deep inside it.
fn refute(trail: &mut Trail, candidate: Candidate, nesting: usize) -> Option<Proof> {
    trail.assuming(candidate, |trail| {
        loop {
            if let Some(proof) = trail.contradiction() {
                return Some(proof);
            }
            let failing = failures(trail.open(), INNER_NETS).into_iter();
            let mut inner: Vec<_> = failing.filter_map(|it| trail.refutation(it)).collect();
            if inner.is_empty() && nesting > 1 {
                let mut candidates = by_promise(trail.open()).into_iter();
                inner.extend(candidates.find_map(|candidate| refute(trail, candidate, nesting - 1)));
            }
            if inner.is_empty() {
                return None;
            }
            inner.into_iter().for_each(|proof| trail.exclude(proof));
        }
    })
}

/// Candidates that fill every cell along with `candidate`, if `budget` assumptions find any.
fn completion(trail: &mut Trail, candidate: Candidate, budget: &mut usize) -> Option<Candidates> {
    *budget = budget.checked_sub(1)?;
    trail.assuming(candidate, |trail| {
        trail.propagate().ok()?;
        match trail.fewest() {
            Some(mut choices) => choices.find_map(|choice| completion(trail, choice, budget)),
            None => Some(trail.placed()),
        }
    })
}
