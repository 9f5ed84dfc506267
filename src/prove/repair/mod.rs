//! Small changes that make a refuted rule hold. `docs/repair.md` gives the method.
//!
//! Random matches and counterexamples choose among thousands of edits. A repair is offered only once
//! its whole text has been read again and proved, so nothing in this module is trusted.

mod candidates;
mod edit;
mod sample;
mod search;
mod terms;
mod text;
mod vocabulary;

use crate::board::Rng;
use crate::control::Control;
use crate::rule::Rule;
use sample::{Outcome, Sampler};
use search::{Search, Test};
use serde::Serialize;

const MAX_REPAIRS: usize = 5;

/// The share of the time that the proof of one candidate may take.
const SHARE_OF_A_PROOF: f64 = 0.25;

/// A change after which a refuted rule is proved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Repair {
    /// The change in words, such as ``add `same box p q` ``.
    pub change: String,
    /// The whole text of the changed rule, with its name, comments and layout as they were.
    pub rule: String,
}

pub(crate) struct Repairs {
    /// The most general first.
    pub(crate) found: Vec<Repair>,
    /// Why the search may have missed some that it knows how to find.
    pub(crate) cut: Option<String>,
}

/// Searches for repairs of a refuted rule. `seconds` is the time that `control` allowed at its start.
pub(crate) fn repair(rule: &Rule, seconds: f64, control: Control) -> Repairs {
    let should_stop = || control.should_stop();
    let mut undecided = 0;
    let mut search = |rule: &Rule, part, test| {
        let mut search = Search::new(rule, part, test, control, &should_stop);
        let found = search.run();
        undecided += search.undecided;
        found
    };
    let proof = Test::Proof(seconds * SHARE_OF_A_PROOF);
    let found = match failing_parts(rule, &should_stop).split_last() {
        None => (0..rule.parts().len()).map(|part| search(rule, part, proof)).find(|it| !it.is_empty()),
        // Each part but the last that fails gets its best repair, and the last gets a choice of them.
        Some((&last, earlier)) => {
            let mut changes = String::new();
            let mended = earlier.iter().try_fold(rule.clone(), |rule, &part| {
                if !failing_parts(&rule, &should_stop).contains(&part) {
                    return Some(rule);
                }
                let best = search(&rule, part, Test::Samples).into_iter().next()?;
                changes += &format!("{}; ", best.change);
                best.rule.parse().ok()
            });
            let whole = |it: Repair| Repair { change: format!("{changes}{}", it.change), ..it };
            mended.map(|rule| search(&rule, last, proof).into_iter().map(whole).collect())
        }
    };
    let cut = match (should_stop(), undecided) {
        (true, _) => Some("time ran out"),
        (false, 1..) => Some("the prover gave no verdict on some changes"),
        (false, 0) => None,
    };
    Repairs { found: found.unwrap_or_default(), cut: cut.map(str::to_owned) }
}

/// The parts that some random match refutes, with their `known` facts taken as true.
fn failing_parts(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Vec<usize> {
    const DRAWS: usize = 1_000;
    let fails = |&part: &usize| {
        let sampler =
            Sampler { shape: &rule.parts()[part], assumes_unique: rule.assumes_unique(), should_stop };
        !sampler.draw(Outcome::Wrong, 1, DRAWS, &mut Rng::new(0)).is_empty()
    };
    (0..rule.parts().len()).filter(fails).collect()
}
