//! What all the guardians of a tridagon agree on.

use super::{Layout, each_tridagon};
use crate::technique::forcing::{Cost, Proof, Trail};
use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::Deadly;

const MAX_ROOF: usize = 6;
const MAX_GUARDIANS: usize = 10;
/// The most singles in one branch, and in all branches together.
const MAX_IN_BRANCH: u32 = 12;
const MAX_IN_ALL: usize = 24;

pub(crate) const ENTRY: Entry = Entry {
    id: "tridagon-forcing",
    name: "Tridagon forcing chains",
    most_truths: 12 + MAX_IN_ALL,
    pattern: "A tridagon has two to ten guardians in up to six cells. Supposing each in turn, a few \
              singles lead to the same removal, or to a contradiction.",
    why: "The digits a, b and c cannot fill the twelve cells, on any puzzle. So a guardian is true, and \
          whatever follows from each of them holds.",
    find: |position, steps| each_tridagon(position, MAX_ROOF, |deadly| force(deadly, steps)),
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// Offers the removals that every guardian leads to, cheapest first.
fn force(deadly: &Deadly, steps: &mut Steps) -> Flow {
    if !(2..=MAX_GUARDIANS).contains(&deadly.guardians.len()) {
        return Flow::Continue(());
    }
    let mut trail = Trail::new(deadly.position, Cost::Singles { max: MAX_IN_BRANCH });
    let mut agreed = *deadly.position.all_candidates() - *steps.reached();
    for guardian in deadly.guardians.iter() {
        agreed = trail
            .assuming(guardian, |trail| trail.propagate().map_or(agreed, |()| agreed & trail.excluded()));
        if agreed.is_empty() {
            return Flow::Continue(());
        }
    }
    let mut cases: Vec<(Candidate, Vec<Proof>)> = agreed.iter().map(|target| (target, Vec::new())).collect();
    for guardian in deadly.guardians.iter() {
        trail.assuming(guardian, |trail| add_case(trail, &mut cases));
    }
    let cost = |proofs: &[Proof]| proofs.iter().map(|proof| proof.cost as usize).sum::<usize>();
    cases.retain(|(_, proofs)| proofs.len() == deadly.guardians.len() && cost(proofs) <= MAX_IN_ALL);
    cases.sort_by_key(|(target, proofs)| (cost(proofs), *target));
    for (target, proofs) in cases {
        if !steps.reached().contains(target) {
            remove(deadly, target, &proofs, steps)?;
        }
    }
    Flow::Continue(())
}

/// Adds to each target how the trail's assumption excludes it, or fails.
fn add_case(trail: &mut Trail, cases: &mut [(Candidate, Vec<Proof>)]) {
    let failure = trail.contradiction();
    let excluded = trail.excluded();
    for (target, proofs) in cases {
        let is_excluded = excluded.contains(*target);
        proofs.extend(if is_excluded { trail.proof_of_exclusion(*target) } else { failure.clone() });
    }
}

/// Removes `target`, and whatever else the same singles rule out in every branch.
fn remove(deadly: &Deadly, target: Candidate, proofs: &[Proof], steps: &mut Steps) -> Flow {
    let all: Candidates = *deadly.position.all_candidates();
    let removed = proofs.iter().fold(all, |removed, proof| proof.branch.excluded(removed));
    deadly.emit(Step::remove_all(removed).because(proofs.iter().flat_map(Proof::truths)), steps, || {
        let guardians = deadly.guardians_in_words();
        let mut explanation =
            Explanation::from(format!("So one of {guardians} is true, and all cases agree."));
        proofs
            .iter()
            .for_each(|it| it.branch.explain_exclusion(deadly.position, None, target, &mut explanation));
        explanation
    })
}

/// Two guardians, each of which turns a cell that it sees into the target's digit.
fn plant(rng: &mut Rng) -> Option<Pattern> {
    let [a, b, c, x, y, z] = first_digits();
    let cells = Layout::random_tridagon(rng).cells;
    let one = rng.pick(cells)?;
    let other = rng.pick(cells - one)?;
    let p = rng.pick(one.peers() - cells)?;
    let q = rng.pick(other.peers() - cells - p)?;
    let tridagon = Pattern::new().exactly([a, b, c], cells - one - other);
    let guarded = tridagon.exactly([a, b, c, x], one).exactly([a, b, c, y], other);
    Some(guarded.exactly([x, z], p).exactly([y, z], q).removes(z, (p.peers() & q.peers()) - cells))
}
