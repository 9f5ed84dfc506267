//! Small changes that make a refuted rule hold.
//!
//! The method follows Alive-Infer. `sample` draws matches whose conclusion is right and others where it is
//! wrong. `vocabulary` lists up to thousands of edits. `candidates` picks those that keep no wrong sample,
//! and ranks them by the right ones that they keep. `search` tries each, and learns from its counterexample.
//! A repair is offered only once its whole text has been parsed again and proved, so nothing here is trusted.

mod candidates;
mod edit;
mod sample;
mod search;
mod terms;
mod text;
mod vocabulary;

pub use text::Repair;

use crate::board::Rng;
use crate::control::Control;
use crate::rule::Rule;
use sample::{SampleKind, Sampler};
use search::{Acceptance, Search};

/// The share of the time that the proof of one candidate may take.
const SHARE_OF_A_PROOF: f64 = 0.25;

/// The repairs of a refuted rule, the most general first, and why the search was cut short, if it was.
/// `seconds` is the time that `control` allowed at its start.
pub(crate) fn repair(rule: &Rule, seconds: f64, control: Control) -> (Vec<Repair>, Option<String>) {
    let should_stop = || control.should_stop();
    let mut undecided = 0;
    let mut search = |rule: &Rule, part, test| {
        let mut search = Search::new(rule, part, test, control, &should_stop);
        let found = search.run();
        undecided += search.undecided;
        found
    };
    let proof = Acceptance::Proof(seconds * SHARE_OF_A_PROOF);
    let found = match failing_parts(rule, &should_stop).split_last() {
        None => (0..rule.parts().len()).map(|part| search(rule, part, proof)).find(|it| !it.is_empty()),
        // Each part but the last that fails gets its best repair, and the last gets a choice of them.
        Some((&last, earlier)) => {
            let mut changes = String::new();
            let mended = earlier.iter().try_fold(rule.clone(), |rule, &part| {
                if !failing_parts(&rule, &should_stop).contains(&part) {
                    return Some(rule);
                }
                let best = search(&rule, part, Acceptance::Samples).into_iter().next()?;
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
    (found.unwrap_or_default(), cut.map(str::to_owned))
}

/// The parts that some random match refutes, with their `known` facts taken as true.
fn failing_parts(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Vec<usize> {
    const DRAWS: usize = 1_000;
    let sampler = |shape| Sampler { shape, assumes_unique: rule.assumes_unique(), should_stop };
    let fails = |shape| !sampler(shape).draw(SampleKind::Wrong, 1, DRAWS, &mut Rng::new(0)).is_empty();
    (0..rule.parts().len()).filter(|&part| fails(&rule.parts()[part])).collect()
}
