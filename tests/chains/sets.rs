//! The techniques on almost locked sets against their definitions.

use super::links::Plain;
use super::{assert_agrees, candidates_where, clash};
use soundoku::board::{Candidate, Candidates, Cells, Houses, Position};
use soundoku::step::Node;
use std::collections::BTreeSet;

/// Each almost locked set, as one node for each of its digits.
fn sets(position: &Position) -> Vec<Vec<Node>> {
    let subsets = |open: Cells| (1..9).flat_map(move |size| open.subsets(size));
    let all: BTreeSet<Cells> =
        Houses::ALL.iter().flat_map(|house| subsets(position.open_cells() & house)).collect();
    let nodes = |cells: Cells| {
        let node = |digit| Node { digit, cells: position.places(digit) & cells };
        position.candidates_in(cells).iter().map(node).collect()
    };
    all.into_iter()
        .filter(|&cells| position.candidates_in(cells).len() == cells.len() + 1)
        .map(nodes)
        .collect()
}

pub fn links(position: &Position) -> Vec<[Node; 2]> {
    let pairs =
        |set: &Vec<Node>| set.iter().flat_map(|&a| set.iter().map(move |&b| [a, b])).collect::<Vec<_>>();
    sets(position).iter().flat_map(pairs).filter(|[a, b]| a != b).collect()
}

fn sees(one: impl Into<Node>, other: Node) -> bool {
    let one = one.into();
    one.digit == other.digit && clash(one, other)
}

/// The nodes of `one` that see the same digit's node in `other`.
fn restricted_commons(one: &[Node], other: &[Node]) -> Vec<Node> {
    one.iter().copied().filter(|&a| other.iter().any(|&b| sees(a, b))).collect()
}

fn als_xz(position: &Position) -> Candidates {
    let sets = sets(position);
    let seers = |node: &Node| position.places(node.digit) & node.cells.common_peers();
    let mut removed = Candidates::EMPTY;
    for (one, other) in sets.iter().flat_map(|one| sets.iter().map(move |other| (one, other))) {
        let commons = restricted_commons(one, other);
        for z in one.iter().filter(|&z| commons.iter().any(|x| x != z)) {
            let is_locked = commons.iter().filter(|&x| x != z).count() >= 2;
            let in_other = other.iter().find(|node| node.digit == z.digit).map_or(Cells::EMPTY, seers);
            removed[z.digit] |= if is_locked { seers(z) } else { seers(z) & in_other };
        }
    }
    removed
}

/// The targets for which some stem has no candidate that stands beside them.
fn stem_removals(position: &Position, takes: impl Fn(Candidate, &[Node]) -> bool) -> Candidates {
    let sets = sets(position);
    candidates_where(position, |target| {
        let petals: Vec<_> = sets.iter().filter(|set| takes(target, set)).collect();
        let is_excluded = |other: Candidate| match other.digit == target.digit {
            true => clash(other, target),
            false => petals.iter().any(|set| takes(other, set)),
        };
        let stems = position.open_cells() - target.cell;
        stems
            .iter()
            .any(|stem| position.candidates(stem).iter().all(|d| is_excluded(Candidate::new(stem, d))))
    })
}

#[test]
fn als_xz_agrees() {
    assert_agrees("als-xz", 10, als_xz);
}

#[test]
fn als_chains_agree() {
    assert_agrees("als-chain", 1, |position| Plain::new(links(position), false).chain_removals(position, 8));
}

#[test]
fn death_blossoms_agree() {
    let takes = |candidate: Candidate, set: &[Node]| set.iter().any(|&node| sees(candidate, node));
    assert_agrees("death-blossom", 10, |position| stem_removals(position, takes));
}

#[test]
fn aligned_pairs_agree() {
    let takes = |Candidate { cell, digit }, set: &[Node]| {
        set.iter().any(|node| node.digit == digit)
            && set.iter().all(|node| node.cells.is_subset(cell.peers()))
    };
    assert_agrees("aligned-pair-exclusion", 10, |position| stem_removals(position, takes));
}
