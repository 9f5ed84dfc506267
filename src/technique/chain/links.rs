//! Which links a search may use, and where a position has them.

use super::Basis;
use crate::technique::als::almost_locked_sets;
use crate::technique::prelude::*;

/// The kinds of link that a technique allows. Nodes of one digit that see each other are always
/// weakly linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Links {
    /// Strong: the only two places of a digit in a house.
    conjugates: bool,
    /// Strong: the only two groups of places, each where a line crosses a box.
    groups: bool,
    /// Strong: two digits of an almost locked set of at most this many cells.
    set_size: usize,
    /// Strong: two digits of such a set and of a cell, outside its house, that it leaves one candidate.
    bent_sets: bool,
    /// Weak: two digits of one cell.
    pub(super) within_cells: bool,
}

impl Links {
    /// The most cells of an almost locked set.
    pub(crate) const LARGEST_SET: usize = 8;

    const NONE: Self =
        Self { conjugates: false, groups: false, set_size: 0, bent_sets: false, within_cells: false };
    pub(super) const CONJUGATES: Self = Self { conjugates: true, ..Self::NONE };
    pub(super) const BIVALUES: Self = Self { set_size: 1, ..Self::NONE };
    pub(crate) const SETS: Self = Self { set_size: Self::LARGEST_SET, ..Self::NONE };
    pub(super) const PLAIN: Self = Self { conjugates: true, within_cells: true, ..Self::BIVALUES };
    pub(crate) const GROUPED: Self = Self { groups: true, ..Self::PLAIN };
    pub(super) const ALL: Self = Self { set_size: Self::LARGEST_SET, bent_sets: true, ..Self::GROUPED };

    /// Calls `add` with each basis, simplest first, and its nodes, of which at most one is false.
    #[inline]
    pub(super) fn each_strong(self, position: &Position, mut add: impl FnMut(Basis, &[Node])) {
        if self.conjugates {
            each_conjugate(position, &mut add);
        }
        let mut nodes = Vec::with_capacity(10);
        if self.set_size >= 1 {
            for cell in position.bivalue_cells() {
                list_nodes(position, cell.into(), position.candidates(cell), &mut nodes);
                add(Basis::Set(cell.into()), &nodes);
            }
        }
        if self.groups {
            each_grouped(position, &mut add);
        }
        if self.set_size > 1 {
            for set in almost_locked_sets(position).iter().filter(|set| set.cells.single().is_none()) {
                list_nodes(position, set.cells, set.digits, &mut nodes);
                add(Basis::Set(set.cells), &nodes);
                if self.bent_sets {
                    each_bent(position, set.cells, &nodes, &mut add);
                }
            }
        }
    }
}

#[inline]
fn list_nodes(position: &Position, cells: Cells, digits: Digits, nodes: &mut Vec<Node>) {
    nodes.clear();
    nodes.extend(digits.iter().map(|digit| Node { digit, cells: position.places(digit) & cells }));
}

/// Extends an almost locked set by each cell outside its house whose candidates, all but one, see
/// the whole of one of its `nodes`. No node can take two cells, and there is again one node to spare.
fn each_bent(position: &Position, cells: Cells, nodes: &[Node], add: &mut impl FnMut(Basis, &[Node])) {
    let seers = |node: &Node| position.places(node.digit) & node.cells.common_peers();
    let [_, twice] = once_and_twice(nodes.iter().map(seers));
    for cell in twice.iter().filter(|cell| !cells.is_subset(cell.peers())) {
        let is_joined =
            |node: &Node| position.places(node.digit).contains(cell) && node.cells.is_subset(cell.peers());
        let joined: Digits = nodes.iter().filter(|node| is_joined(node)).map(|node| node.digit).collect();
        let Some(digit) = (position.candidates(cell) - joined).single() else { continue };
        let join =
            |&node: &Node| if is_joined(&node) { Node { cells: node.cells | cell, ..node } } else { node };
        let bent: Vec<Node> = nodes.iter().map(join).chain([Node { digit, cells: cell.into() }]).collect();
        add(Basis::Set(cells | cell), &bent);
    }
}

fn each_conjugate(position: &Position, add: &mut impl FnMut(Basis, &[Node])) {
    for digit in Digits::ALL {
        for (house, [p, q]) in conjugate_pairs(position, digit, Houses::ALL) {
            let is_repeat = house.kind() == HouseKind::Block
                && [p.row(), p.col()].iter().any(|&line| position.places_in(digit, line) == [p, q].into());
            if !is_repeat {
                add(Basis::House(house), &[p, q].map(|cell| Node { digit, cells: cell.into() }));
            }
        }
    }
}

fn each_grouped(position: &Position, add: &mut impl FnMut(Basis, &[Node])) {
    for house in Houses::ALL {
        let others = if house.kind() == HouseKind::Block { Houses::LINES } else { Houses::BLOCKS };
        let crossing = house.cells().houses() & others;
        for digit in Digits::ALL {
            split_in_groups(position.places_in(digit, house), crossing, |parts| {
                add(Basis::House(house), &parts.map(|cells| Node { digit, cells }));
            });
        }
    }
}

/// Each way to split three or more `places` in two parts that each lie in one of `crossing`.
#[inline]
fn split_in_groups(places: Cells, crossing: Houses, mut add: impl FnMut([Cells; 2])) {
    if !(3..=6).contains(&places.len()) {
        return;
    }
    for one in crossing {
        let (part, rest) = (places & one, places - one);
        if part.is_empty() || rest.is_empty() {
            continue;
        }
        let other = crossing.iter().find(|other| rest.is_subset(other.cells()));
        // Where the parts are the whole of both houses' places, the split comes up twice.
        if other.is_some_and(|other| one < other || places & other != rest) {
            add([part, rest]);
        }
    }
}
