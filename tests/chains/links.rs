//! Chains and loops against a search that follows one node at a time.

use super::{assert_agrees, candidates_where, clash, named, removed, sets, stuck_positions, truths};
use soundoku::Steps;
use soundoku::board::{Candidate, Candidates, Cells, Houses, Position};
use soundoku::step::{Node, Truth};
use std::collections::{HashMap, HashSet};

/// Strong links in both directions, and whether two digits of one cell are weakly linked.
pub struct Plain {
    strong: HashSet<[Node; 2]>,
    within_cells: bool,
}

impl Plain {
    pub fn new(strong: impl IntoIterator<Item = [Node; 2]>, within_cells: bool) -> Self {
        Self { strong: strong.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect(), within_cells }
    }

    fn is_weak(&self, one: Node, other: Node) -> bool {
        (self.within_cells || one.digit == other.digit) && clash(one, other)
    }

    /// The nodes that `start` makes true, each with the number of strong links that it takes.
    pub fn follow(&self, start: Node, most: usize) -> HashMap<Node, usize> {
        self.follow_false(|node| self.is_weak(start, node), most)
    }

    fn follow_false(&self, is_false: impl Fn(Node) -> bool, most: usize) -> HashMap<Node, usize> {
        let mut reached = HashMap::new();
        let mut last: Vec<Node> =
            self.strong.iter().filter(|[a, _]| is_false(*a)).map(|link| link[1]).collect();
        for links in 1..=most {
            last.retain(|&node| *reached.entry(node).or_insert(links) == links);
            let next = self.strong.iter().filter(|[a, _]| last.iter().any(|&node| self.is_weak(node, *a)));
            last = next.map(|link| link[1]).collect::<HashSet<_>>().into_iter().collect();
        }
        reached
    }

    /// The strong links of the shortest chain that removes `target`.
    fn shortest(&self, target: Candidate, most: usize) -> Option<usize> {
        let ends = self.follow(target.into(), most).into_iter();
        ends.filter(|&(end, _)| self.is_weak(end, target.into())).map(|(_, links)| links).min()
    }

    pub fn chain_removals(&self, position: &Position, most: usize) -> Candidates {
        candidates_where(position, |target| self.shortest(target, most).is_some())
    }

    fn loop_removals(&self, position: &Position) -> Candidates {
        let mut removed = Candidates::EMPTY;
        for &[start, _] in &self.strong {
            for end in
                self.follow_false(|node| node == start, 20).into_keys().filter(|&end| clash(start, end))
            {
                removed |= candidates_where(position, |target| clash(target, start) && clash(target, end));
            }
        }
        removed
    }
}

fn pairs(position: &Position, keep: impl Fn(Truth) -> bool) -> Vec<[Node; 2]> {
    let pairs = truths(position).into_iter().filter(|(truth, members)| members.len() == 2 && keep(*truth));
    pairs.map(|(_, members)| [members[0].into(), members[1].into()]).collect()
}

fn plain(position: &Position) -> Plain {
    Plain::new(pairs(position, |_| true), true)
}

fn grouped_links(position: &Position) -> Vec<[Node; 2]> {
    let mut links = pairs(position, |_| true);
    for (truth, _) in truths(position) {
        let Truth::House(digit, house) = truth else { continue };
        let places = position.places_in(digit, house);
        for other in Houses::ALL - house {
            let parts = [places & other, places - other];
            let is_group = |part: &Cells| !part.is_empty() && part.common_houses().len() >= 2;
            if parts.iter().all(is_group) && (house.cells() & other).len() == 3 {
                links.push(parts.map(|cells| Node { digit, cells }));
            }
        }
    }
    links
}

pub fn grouped(position: &Position) -> Plain {
    Plain::new(grouped_links(position), true)
}

#[test]
fn x_chains_and_xy_chains_agree() {
    let is_cell = |truth| matches!(truth, Truth::Cell(_));
    assert_agrees("x-chain", 20, |p| {
        Plain::new(pairs(p, |truth| !is_cell(truth)), false).chain_removals(p, 12)
    });
    assert_agrees("xy-chain", 20, |p| Plain::new(pairs(p, is_cell), false).chain_removals(p, 20));
}

#[test]
fn alternating_chains_agree() {
    assert_agrees("aic", 12, |position| plain(position).chain_removals(position, 20));
    assert_agrees("grouped-aic", 12, |position| grouped(position).chain_removals(position, 20));
}

#[test]
fn loops_agree() {
    assert_agrees("continuous-loop", 12, |position| plain(position).loop_removals(position));
    assert_agrees("grouped-loop", 12, |position| grouped(position).loop_removals(position));
}

#[test]
fn chains_with_sets_reach_all_that_a_plain_search_does() {
    for position in stuck_positions(2).take(2) {
        let links = grouped_links(&position).into_iter().chain(sets::links(&position));
        let expected = Plain::new(links, true).chain_removals(&position, 3);
        assert!(!expected.is_empty() && expected.is_subset(&removed("als-aic", &position)));
    }
}

#[test]
fn the_first_chain_is_a_shortest_one() {
    let mut lengths = HashSet::new();
    for position in stuck_positions(3).take(20) {
        let plain = plain(&position);
        let shortest = position.all_candidates().iter().filter_map(|target| plain.shortest(target, 20)).min();
        let step = Steps::first(named("aic"), &position);
        assert_eq!(step.map(|step| step.explanation().links.len().div_ceil(2)), shortest);
        lengths.insert(shortest);
    }
    assert!(lengths.len() > 1);
}
