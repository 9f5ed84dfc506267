//! Cell and region forcing nets: branches that all hold up, and agree.
//!
//! With two branches either is a digit forcing net, in which one candidate is true or false.

use super::proof::Branch;
use super::split::{Split, sentence};
use super::sweep::Outcomes;
use super::trail::{Cost, Trail};
use super::truths::members;
use crate::technique::chain::Shortlist;
use crate::technique::prelude::*;

/// How many steps are worked out in search of a small one.
const CHOICE: usize = 8;
/// The most truths of a step. In theory nine branches could need more, and that step is left out.
const MAX_TRUTHS: usize = 160;

pub(crate) const CELL: Entry = Entry {
    id: "cell-forcing-net",
    aliases: &["dynamic-cell-forcing-chain"],
    most_truths: MAX_TRUTHS,
    pattern: "From each of a cell's two or more candidates, the singles that follow meet no contradiction, \
              and exclude the same candidate.",
    why: "One of the branches is true, and each excludes that candidate.",
    find: |position, steps| find(position, Split::Cell, steps),
    ..Entry::DEFAULTS
};

pub(crate) const REGION: Entry = Entry {
    id: "region-forcing-net",
    name: "Region forcing net",
    aliases: &["dynamic-region-forcing-chain"],
    pattern: "From each of a digit's two or more places in a house, the singles that follow meet no \
              contradiction, and exclude the same candidate.",
    find: |position, steps| find(position, Split::Region, steps),
    ..CELL
};

fn find(position: &Position, split: Split, steps: &mut Steps) -> Flow {
    let outcomes = Outcomes::new(position.all_candidates());
    let mut trail = Trail::new(position, Cost::Truths);
    let mut shortlist = Shortlist::new(steps);
    for truth in split.truths(position, 2) {
        if members(position, truth).any(|start| outcomes.failing.contains(start)) {
            continue;
        }
        let unreached = *position.all_candidates() - *shortlist.reached();
        let targets =
            members(position, truth).fold(unreached, |targets, start| outcomes.excluded(start, &targets));
        for target in targets.iter() {
            if !shortlist.has_choice_of(CHOICE)
                && let Some((step, branches)) = net(&mut trail, truth, target)
            {
                shortlist.push(step, (truth, target, branches));
            }
        }
    }
    shortlist.emit(steps, |(truth, target, branches)| {
        let mut explanation = Explanation::from(sentence(*truth, *target));
        branches
            .iter()
            .for_each(|branch| branch.explain_exclusion(position, Some(*truth), *target, &mut explanation));
        explanation
    })
}

/// The step by which each candidate of `truth` excludes `target`, and its branches.
fn net(trail: &mut Trail, truth: Truth, target: Candidate) -> Option<(Step, Vec<Branch>)> {
    let mut step = Step::remove_all(target.into()).because([truth]);
    let mut branches = Vec::new();
    for start in members(trail.position, truth) {
        let proof = trail.assuming(start, |trail| {
            trail.propagate().ok().and_then(|()| trail.proof_of_exclusion(target))
        })?;
        step = step.because(proof.truths());
        branches.push(proof.branch);
    }
    (step.reason().truth_count() <= MAX_TRUTHS).then_some((step, branches))
}
