//! Cell and region forcing chains.
//!
//! A chain reads the same in both directions. So the search assumes each target, follows the links,
//! and looks for a cell or a house digit that is left with no candidate.

use super::split::{Split, sentence};
use super::truths::{TRUTHS, members, truths_of};
use crate::technique::chain::{Chain, Graph, Lanes, Length, Links, Numbering, Reach, Shortlist};
use crate::technique::prelude::*;
use std::{fmt::Write, ops::Range};

/// The most strong links of one branch.
const MAX_LINKS: usize = 6;
/// How many steps are worked out in search of a small one.
const CHOICE: usize = 8;

pub(crate) const CELL: Entry = Entry {
    id: "cell-forcing-chain",
    aliases: &["kraken-cell"],
    most_truths: 1 + 9 * MAX_LINKS,
    pattern: "From each of a cell's three or more candidates, a chain of weak and strong links leads to the \
              same candidate being false.",
    why: "One of the branches is true, and each excludes that candidate.",
    find: |position, steps| find(position, Split::Cell, steps),
    ..Entry::DEFAULTS
};

pub(crate) const REGION: Entry = Entry {
    id: "region-forcing-chain",
    name: "Region forcing chain",
    aliases: &["unit-forcing-chain", "kraken-house"],
    pattern: "From each of a digit's three or more places in a house, a chain of weak and strong links leads \
              to the same candidate being false.",
    find: |position, steps| find(position, Split::Region, steps),
    ..CELL
};

/// A chain to the target from each candidate of a truth. It is empty if the two see each other.
struct Fan {
    truth: Truth,
    target: Candidate,
    branches: Vec<(Candidate, Chain)>,
}

fn find(position: &Position, split: Split, steps: &mut Steps) -> Flow {
    let graph = Graph::of(position, Links::GROUPED);
    let numbering = Numbering::new(position.all_candidates());
    // Each truth with its run of the numbers of candidates. Two branches make an alternating inference chain.
    let (mut runs, mut numbers) = (Vec::new(), Vec::new());
    for truth in split.truths(position, 3) {
        let start = numbers.len();
        numbers.extend(members(position, truth).map(|it| numbering.number(it)));
        runs.push((truth, start..numbers.len()));
    }
    let mut shortlist = Shortlist::new(steps);
    for batch in numbering.batches() {
        let mut reach = Reach::new(&graph, &numbering, batch.clone(), Length::AtMost(MAX_LINKS));
        let at_sight = excluded_at_sight(&numbering, &batch);
        let (mut excluded, mut unreached) = (at_sight.clone(), Lanes::FULL);
        while !shortlist.has_choice_of(1) && reach.advance() {
            reach.each_excluded(|candidate, lanes| excluded[numbering.number(candidate)] |= lanes);
            for &(truth, ref run) in &runs {
                let starts = || members(position, truth);
                let emptied =
                    numbers[run.clone()].iter().fold(unreached, |all, &start| all & excluded[start]);
                if emptied.is_empty() {
                    continue;
                }
                for lane in emptied.iter() {
                    let target = numbering.candidates[batch.start + lane];
                    if !shortlist.lacks(target)
                        || shortlist.has_choice_of(CHOICE)
                        || starts().any(|s| s == target)
                    {
                        continue;
                    }
                    let branch = |start| match at_sight[numbering.number(start)].contains(lane) {
                        true => Some((start, Chain::default())),
                        false => Some((start, reach.chain_from(start, lane)?)),
                    };
                    if let Some(branches) = starts().map(branch).collect() {
                        let fan = Fan { truth, target, branches };
                        shortlist.push(fan.step(), fan);
                        unreached.remove(lane);
                    }
                }
            }
        }
    }
    shortlist.emit(steps, Fan::explain)
}

/// For each candidate, the lanes of those that share its cell, or its digit and a house.
fn excluded_at_sight(numbering: &Numbering, batch: &Range<usize>) -> Vec<Lanes> {
    let mut in_truth = vec![Lanes::EMPTY; TRUTHS];
    for (lane, &candidate) in numbering.candidates[batch.clone()].iter().enumerate() {
        truths_of(candidate).into_iter().for_each(|truth| in_truth[truth].insert(lane));
    }
    let rivals = |candidate| {
        let [cell, block, row, col] = truths_of(candidate).map(|truth| in_truth[truth]);
        (cell | block | row | col) - (cell & row)
    };
    numbering.candidates.iter().copied().map(rivals).collect()
}

impl Fan {
    fn step(&self) -> Step {
        let step = Step::remove(self.target.digit, self.target.cell).because([self.truth]);
        self.branches.iter().fold(step, |step, (_, chain)| chain.justify(step))
    }

    fn explain(&self) -> Explanation {
        let mut explanation = Explanation::from(sentence(self.truth, self.target));
        for (start, chain) in &self.branches {
            let joint = if chain.0.is_empty() { "" } else { " - " };
            let Candidate { cell, digit } = self.target;
            let mut line =
                format!("({}){} - {chain}{joint}({digit}){cell} [{}", start.digit, start.cell, self.truth);
            for truth in chain.justify(Step::default()).reason().truths() {
                let _ = write!(line, " {truth}");
            }
            explanation.branches.push(line + "]");
            explanation.links.extend(chain.links(Some((*start).into()), Some(self.target.into())));
        }
        explanation
    }
}
