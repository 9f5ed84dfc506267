//! Chains with two ends, found breadth first from every candidate at once.
//!
//! A chain removes a candidate that is weakly linked to both of its ends. So assume the candidate,
//! follow weak and strong links in turn, and see whether it comes out false.

use super::{Chain, Graph, Lanes, Links, Numbering, Shortlist};
use crate::technique::prelude::*;
use std::ops::Range;

/// How many strong links a chain has.
#[derive(Clone, Copy)]
pub(crate) enum Length {
    /// As few as will do, and no more than this.
    AtMost(usize),
    /// This many, each on a basis of its own.
    Exactly(usize),
}

/// Emits, shortest first, a chain for each candidate that one of this length removes.
pub(crate) fn find_chains(position: &Position, links: Links, length: Length, steps: &mut Steps) -> Flow {
    let (graph, numbering) = (Graph::of(position, links), Numbering::new(position.all_candidates()));
    let mut shortlist = Shortlist::new(steps);
    for batch in numbering.batches() {
        let before = shortlist.len();
        let mut reach = Reach::new(&graph, &numbering, batch, length);
        while !shortlist.has_choice_of(before + 1) && reach.advance() {
            if !matches!(length, Length::Exactly(count) if reach.levels.len() < count) {
                reach.gather(&mut shortlist);
            }
        }
    }
    shortlist.emit(steps, Chain::explain)
}

/// What follows along the links from each candidate of a batch. Each vector has the lanes of each vertex.
pub(crate) struct Reach<'a> {
    graph: &'a Graph,
    assumed: &'a [Candidate],
    length: Length,
    /// The lanes whose assumption itself makes the vertex false.
    opposed: Vec<Lanes>,
    /// The lanes in which the vertex becomes true after one strong link, after two, and so on.
    levels: Vec<Vec<Lanes>>,
    /// The union of `levels`.
    known: Vec<Lanes>,
}

impl<'a> Reach<'a> {
    pub(crate) fn new(
        graph: &'a Graph,
        numbering: &'a Numbering,
        batch: Range<usize>,
        length: Length,
    ) -> Self {
        let mut opposed = vec![Lanes::EMPTY; graph.len()];
        for (vertex, lanes) in opposed.iter_mut().enumerate() {
            graph.each_rival(vertex, |rival| {
                let number = numbering.number(rival);
                if batch.contains(&number) {
                    lanes.insert(number - batch.start);
                }
            });
        }
        let assumed = &numbering.candidates[batch];
        Self { graph, assumed, length, opposed, levels: Vec::new(), known: vec![Lanes::EMPTY; graph.len()] }
    }

    /// Follows one more weak and strong link. False if that is too far or leads to nothing new.
    pub(crate) fn advance(&mut self) -> bool {
        let (Length::AtMost(most) | Length::Exactly(most)) = self.length;
        if self.levels.len() == most {
            return false;
        }
        let mut level = vec![Lanes::EMPTY; self.graph.len()];
        for (vertex, &opposed) in self.opposed.iter().enumerate() {
            let is_false = self.levels.last().map_or(opposed, |last| {
                self.graph.weak(vertex).iter().fold(Lanes::EMPTY, |any, &other| any | last[other as usize])
            });
            if !is_false.is_empty() {
                self.graph.strong(vertex).iter().for_each(|edge| level[edge.to as usize] |= is_false);
            }
        }
        if matches!(self.length, Length::AtMost(_)) && !keep_news(&mut level, &mut self.known) {
            return false;
        }
        self.levels.push(level);
        true
    }

    /// Lists a chain for each assumption that the last level contradicts.
    fn gather(&self, shortlist: &mut Shortlist<Chain>) {
        let Some(level) = self.levels.last() else { return };
        for (end, (&lanes, &opposed)) in level.iter().zip(&self.opposed).enumerate() {
            if (lanes & opposed).is_empty() {
                continue;
            }
            for lane in (lanes & opposed).iter() {
                let mut chain = Chain::default();
                if shortlist.lacks(self.assumed[lane])
                    && let Some(start) = self.walk_back(lane, end, self.levels.len() - 1, &mut chain)
                {
                    let removed = self.graph.rivals(start) & self.graph.rivals(end);
                    shortlist.push(chain.justify(Step::remove_all(removed)), chain.reversed());
                }
            }
        }
    }

    /// Visits each candidate that the last level makes false, with the lanes in which it does.
    pub(crate) fn each_excluded(&self, mut visit: impl FnMut(Candidate, Lanes)) {
        for (vertex, &lanes) in self.levels.last().into_iter().flatten().enumerate() {
            if !lanes.is_empty() {
                self.graph.each_rival(vertex, |rival| visit(rival, lanes));
            }
        }
    }

    /// The shortest chain by which `candidate` excludes the assumption of `lane`.
    pub(crate) fn chain_from(&self, candidate: Candidate, lane: usize) -> Option<Chain> {
        let with_level =
            |end: usize| Some((self.levels.iter().position(|lanes| lanes[end].contains(lane))?, end));
        let (level, end) = self.graph.opposed(candidate).filter_map(with_level).min()?;
        let mut chain = Chain::default();
        self.walk_back(lane, end, level, &mut chain).map(|_| chain)
    }

    /// Extends `chain` from `end`, which is true at `level`, to a vertex that the assumption opposes.
    fn walk_back(&self, lane: usize, end: usize, level: usize, chain: &mut Chain) -> Option<usize> {
        self.graph.strong(end).iter().find_map(|&edge| {
            let (link, start) = (self.graph.link(end, edge), edge.to as usize);
            if matches!(self.length, Length::Exactly(_)) && chain.0.iter().any(|old| old.basis == link.basis)
            {
                return None;
            }
            chain.0.push(link);
            let found = match level.checked_sub(1) {
                None => self.opposed[start].contains(lane).then_some(start),
                Some(level) => (self.graph.weak(start).iter().map(|&vertex| vertex as usize))
                    .filter(|&vertex| self.levels[level][vertex].contains(lane))
                    .find_map(|vertex| self.walk_back(lane, vertex, level, chain)),
            };
            if found.is_none() {
                chain.0.pop();
            }
            found
        })
    }
}

/// Keeps in `level` only what is not `known`, adds it there, and tells whether there is any.
fn keep_news(level: &mut [Lanes], known: &mut [Lanes]) -> bool {
    let mut any = Lanes::EMPTY;
    for (lanes, known) in level.iter_mut().zip(known) {
        *lanes -= *known;
        *known |= *lanes;
        any |= *lanes;
    }
    !any.is_empty()
}
