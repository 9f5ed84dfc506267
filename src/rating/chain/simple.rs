//! Chains and cycles without branches, found breadth first from each candidate.

use super::best::{Best, Proof, Rank, Removal, Wanted};
use super::cover::{ByNode, Kind, Node, NodeSet};
use super::links::Links;
use super::survey::Starts;
use std::iter;

/// Which links a chain may use. Its number is its form in a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Links within one digit.
    X = 2,
    /// Strong links only within cells.
    Y = 3,
    /// Any link.
    Mixed = 4,
}

impl Mode {
    fn strong_kinds(self) -> &'static [Kind] {
        match self {
            Self::X => &[Kind::Block, Kind::Row, Kind::Col],
            Self::Y => &[Kind::Cell],
            Self::Mixed => &Kind::ALL,
        }
    }

    fn chain_rank(self, complexity: u32, source: Node, places: bool) -> Rank {
        let base = if self == Self::Mixed { 70 } else { 66 };
        Rank::new(base, complexity, self as u8, (source.index() as u32 * 4 + 1 + u32::from(places)) << 16)
    }

    fn cycle_rank(self, complexity: u32, source: Node, earlier_cycles: u32) -> Rank {
        let base = if self == Self::Mixed { 70 } else { 65 };
        Rank::new(base, complexity, self as u8, (source.index() as u32 * 4) << 16 | earlier_cycles)
    }
}

/// A strong link: with `off` false, `on` is true.
#[derive(Clone, Copy, Debug)]
struct Hop {
    off: Node,
    on: Node,
    kind: Kind,
}

/// A node that the search has found to be true.
#[derive(Clone, Copy, Debug)]
struct Visit {
    hop: Hop,
    /// The index of the visit that excludes `hop.off`. The first visits have none.
    from: Option<u16>,
    /// The number of statements up to and including this one.
    statements: u16,
}

/// The search for chains and cycles.
#[derive(Debug, Default)]
pub(super) struct Simple {
    /// The strong links from each node, and then those from the nodes that each excludes.
    hops: Vec<Hop>,
    own: Box<ByNode<(u32, u32)>>,
    onward: Box<ByNode<(u32, u32)>>,
    visits: Vec<Visit>,
    is_visited: Box<ByNode<bool>>,
    best: Best<Proof>,
}

impl Simple {
    /// `links` must have listed the strong nodes and the refuted ones.
    pub(super) fn search(
        &mut self,
        links: &Links,
        starts: &Starts,
        wanted: Wanted,
        removals: &mut Vec<Removal>,
    ) {
        self.best.reset(wanted);
        for mode in [Mode::X, Mode::Y, Mode::Mixed] {
            self.list_hops(links, mode, starts);
            let refuted = if mode == Mode::Y { NodeSet::EMPTY } else { starts.refuted };
            for source in (refuted | starts.on_cycle).iter() {
                self.suppose_true(links, mode, source, starts);
            }
            for source in starts.forced.iter().filter(|_| mode != Mode::Y) {
                self.suppose_false(links, mode, source);
            }
        }
        self.best.list(removals, |proof| proof);
    }

    fn list_hops(&mut self, links: &Links, mode: Mode, starts: &Starts) {
        self.hops.clear();
        for off in starts.strong.iter() {
            let start = self.hops.len();
            for &kind in mode.strong_kinds() {
                let Some(on) = links.marks.only_rival(off, kind) else { continue };
                if self.hops[start..].iter().all(|hop| hop.on != on) {
                    self.hops.push(Hop { off, on, kind });
                }
            }
            self.own[off] = (start as u32, self.hops.len() as u32);
        }
        for node in (starts.strong | starts.refuted).iter() {
            let start = self.hops.len() as u32;
            for &off in links.weak(node, mode != Mode::X).iter().filter(|&&off| starts.strong.contains(off)) {
                let (first, end) = self.own[off];
                (first..end).for_each(|index| self.hops.push(self.hops[index as usize]));
            }
            self.onward[node] = (start, self.hops.len() as u32);
        }
    }

    /// Looks for the cycles through `source`, and for a chain that ends in its being false.
    fn suppose_true(&mut self, links: &Links, mode: Mode, source: Node, starts: &Starts) {
        let mut may_chain = mode != Mode::Y && starts.refuted.contains(source);
        let may_cycle = starts.on_cycle.contains(source);
        let mut cycles = 0;
        self.restart();
        self.visit(Hop { off: source, on: source, kind: Kind::Cell }, None, 1);
        let mut index = 0;
        while let Some(&Visit { hop: Hop { on, .. }, statements, .. }) = self.visits.get(index) {
            let complexity = u32::from(statements) + 1;
            if !(may_chain || may_cycle) || !self.best.may_want(mode.cycle_rank(complexity, source, 0)) {
                return;
            }
            if may_chain && index > 0 && excludes(on, source, mode) {
                may_chain = false;
                let rank = mode.chain_rank(complexity, source, false);
                if self.best.wants(source, rank) {
                    let mut proof = self.prove(index);
                    proof.suppose(source, true);
                    proof.state(0, source, false);
                    self.best.offer(source, rank, proof);
                }
            }
            let (first, end) = self.onward[on];
            for hop in first..end {
                let hop = self.hops[hop as usize];
                if hop.on == source && index > 0 && may_cycle {
                    self.close_cycle(links, index, hop, mode.cycle_rank(complexity, source, cycles));
                    cycles += 1;
                }
                self.visit(hop, Some(index as u16), statements + 2);
            }
            index += 1;
        }
    }

    /// Looks for a chain from `source` being false to its being true.
    fn suppose_false(&mut self, links: &Links, mode: Mode, source: Node) {
        self.restart();
        let (first, end) = self.own[source];
        (first..end).for_each(|hop| self.visit(self.hops[hop as usize], None, 2));
        let mut index = 0;
        while let Some(&Visit { hop: Hop { on, .. }, statements, .. }) = self.visits.get(index) {
            let rank = mode.chain_rank(statements.into(), source, true);
            if !self.best.may_want(rank) {
                return;
            }
            if on == source {
                let mut proof = self.prove(index);
                proof.suppose(source, false);
                let targets = links.marks.rivals(source, Kind::Cell);
                return targets.for_each(|target| self.best.offer(target, rank, proof));
            }
            let (first, end) = self.onward[on];
            (first..end)
                .for_each(|hop| self.visit(self.hops[hop as usize], Some(index as u16), statements + 2));
            index += 1;
        }
    }

    fn restart(&mut self) {
        self.visits.drain(..).for_each(|visit| self.is_visited[visit.hop.on] = false);
    }

    #[inline]
    fn visit(&mut self, hop: Hop, from: Option<u16>, statements: u16) {
        if !std::mem::replace(&mut self.is_visited[hop.on], true) {
            self.visits.push(Visit { hop, from, statements });
        }
    }

    /// The strong links that lead to a visit, from the last to the first.
    fn path(&self, index: usize) -> impl Iterator<Item = Hop> {
        let back = |visit: &&Visit| visit.from.map(|from| &self.visits[usize::from(from)]);
        let visits = iter::successors(self.visits.get(index), back);
        visits.map(|visit| visit.hop).filter(|hop| hop.off != hop.on)
    }

    fn prove(&self, index: usize) -> Proof {
        let mut proof = Proof::default();
        self.path(index).for_each(|hop| hop.note(&mut proof));
        proof
    }

    /// In a cycle the true nodes all hold or the false ones all do. Sudoku Explainer removes a digit from
    /// each cell off the cycle that sees one of each.
    fn close_cycle(&mut self, links: &Links, index: usize, last: Hop, rank: Rank) {
        if self.path(index).any(|hop| hop.off == last.off) {
            return;
        }
        let (mut by_false, mut by_true) = (*last.off.weak(), *last.on.weak());
        for hop in self.path(index) {
            by_false |= *hop.off.weak();
            by_true |= *hop.on.weak();
        }
        for target in (by_false & by_true & links.live).iter() {
            let cell = target.truth(Kind::Cell);
            let is_apart = |hop: Hop| hop.off.truth(Kind::Cell) != cell && hop.on.truth(Kind::Cell) != cell;
            if self.best.wants(target, rank) && is_apart(last) && self.path(index).all(is_apart) {
                self.best.offer(target, rank, self.prove_cycle(index, last));
            }
        }
    }

    /// Sudoku Explainer reads a cycle in both directions, so it relies on the weak links' truths too.
    fn prove_cycle(&self, index: usize, last: Hop) -> Proof {
        let mut proof = self.prove(index);
        last.note(&mut proof);
        let earlier = self.path(index).map(|hop| hop.on).chain([last.on]);
        for (hop, on) in iter::once(last).chain(self.path(index)).zip(earlier) {
            on.shared_kind(hop.off).into_iter().for_each(|kind| proof.rely_on(on.truth(kind)));
        }
        proof.state(1, last.on, true);
        proof
    }
}

impl Hop {
    fn note(self, proof: &mut Proof) {
        proof.state(0, self.off, false);
        proof.state(0, self.on, true);
        proof.rely_on(self.on.truth(self.kind));
    }
}

fn excludes(node: Node, other: Node, mode: Mode) -> bool {
    node.shared_kind(other).is_some_and(|kind| kind != Kind::Cell || mode != Mode::X)
}
