//! Where chains without memory can exist, found for all candidates at once.
//!
//! Most searches within a branch find nothing. The survey tells so without following a chain, and
//! otherwise says where to start. It may name too many candidates, and never too few.

use super::cover::{ByNode, ByTruth, Kind, Node, NodeSet, TruthId, is_single};
use super::links::Marks;
use std::iter;

/// A set of the nodes that have a strong link, by their place in [`Survey::strong`].
type Strong = u128;

/// The starts that may lead to a chain or a cycle with a removal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Starts {
    /// Every node that has a strong link.
    pub(super) strong: NodeSet,
    /// Supposed true, they turn out false.
    pub(super) refuted: NodeSet,
    /// Supposed false, they turn out true.
    pub(super) forced: NodeSet,
    pub(super) on_cycle: NodeSet,
}

/// The transitive closure of one grid's links.
#[derive(Debug, Default)]
pub(super) struct Survey {
    strong: Vec<Node>,
    /// Each node's own bit, if it is strong.
    bits: Box<ByNode<Strong>>,
    in_truth: Box<ByTruth<Strong>>,
    /// For each strong node, those that are true if it is false.
    follows: Vec<Strong>,
    pairs: Vec<[Node; 2]>,
    /// Whether the strong nodes are too many to survey.
    is_overrun: bool,
    /// For each node, those that are false if it is true.
    excluded: Box<ByNode<NodeSet>>,
}

fn places(mut set: Strong) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

impl Survey {
    pub(super) fn load(&mut self, marks: &Marks) {
        self.strong.drain(..).for_each(|node| self.bits[node] = 0);
        *self.in_truth = ByTruth::default();
        marks.list_pairs(&mut self.pairs);
        self.is_overrun = false;
        for &node in self.pairs.as_flattened() {
            if self.bits[node] == 0 {
                let Some(bit) = Strong::checked_shl(1, self.strong.len() as u32) else {
                    self.is_overrun = true;
                    return;
                };
                self.bits[node] = bit;
                self.strong.push(node);
                node.seats().iter().for_each(|&(truth, _)| self.in_truth[truth] |= bit);
            }
        }
        self.close();
    }

    /// Starts from the weak links that follow one strong link, and closes that relation.
    fn close(&mut self) {
        let count = self.strong.len();
        let (mut partners, mut falls) = ([0; 128], [0; 128]);
        for &[one, other] in &self.pairs {
            for (off, on) in [(one, other), (other, one)] {
                let place = self.bits[off].trailing_zeros() as usize % 128;
                partners[place] |= self.bits[on];
                falls[place] |= self.rivals(on);
            }
        }
        self.follows.clear();
        for start in 0..count {
            let (mut seen, mut due, mut follows): (Strong, Strong, Strong) = (0, 1 << start, 0);
            while due != 0 {
                let place = due.trailing_zeros() as usize;
                seen |= 1 << place;
                // An earlier start has its whole closure by now.
                if place < start {
                    follows |= self.follows[place];
                    seen |= falls[place];
                } else {
                    follows |= partners[place];
                    due |= falls[place];
                }
                due &= !seen;
            }
            falls[start] = seen;
            self.follows.push(follows);
        }
    }

    /// The strong nodes that `node` excludes.
    #[inline]
    fn rivals(&self, node: Node) -> Strong {
        let around = node.seats().iter().fold(0, |set, &(truth, _)| set | self.in_truth[truth]);
        around & !self.bits[node]
    }

    /// The strong nodes that are true if all of `false_nodes` are false.
    fn after(&self, false_nodes: Strong) -> Strong {
        places(false_nodes).fold(0, |set, place| set | self.follows[place])
    }

    /// The nodes that have a strong link.
    pub(super) fn strong(&self) -> NodeSet {
        self.pairs.as_flattened().iter().copied().collect()
    }

    fn nodes(&self, set: Strong) -> NodeSet {
        places(set).map(|place| self.strong[place]).collect()
    }

    /// Where the simple chains among `live` start, if there are any.
    pub(super) fn starts(&self, live: &NodeSet) -> Option<Starts> {
        if self.is_overrun {
            let strong = self.strong();
            return Some(Starts { strong, refuted: *live, forced: strong, on_cycle: strong });
        }
        let (mut refuted, mut on_cycle) = (NodeSet::EMPTY, 0);
        for node in live.iter() {
            let rivals = self.rivals(node);
            if self.after(rivals) & rivals != 0 {
                refuted.insert(node);
                on_cycle |= self.cycles_between(rivals);
            }
        }
        if refuted == NodeSet::EMPTY {
            return None;
        }
        let forced = (0..self.strong.len()).fold(0, |set, place| set | (self.follows[place] & 1 << place));
        let (forced, on_cycle) = (self.nodes(forced), self.nodes(on_cycle));
        Some(Starts { strong: self.strong(), refuted, forced, on_cycle })
    }

    /// The true nodes of the cycles that have one of `ends` false and one true.
    fn cycles_between(&self, ends: Strong) -> Strong {
        let closes = |&off: &usize| {
            let excluders = self.rivals(self.strong[off]);
            let leads_back =
                |on: usize| (self.after(self.rivals(self.strong[on])) | 1 << on) & excluders != 0;
            places(self.follows[off] & ends).any(leads_back)
        };
        places(ends).filter(closes).fold(0, |set, off| set | self.follows[off])
    }

    /// The candidates of each truth whose candidates all exclude the same node.
    pub(super) fn agreeing(&mut self, marks: &Marks, live: &NodeSet) -> NodeSet {
        if self.is_overrun {
            return *live;
        }
        live.iter().for_each(|node| self.excluded[node] = *node.weak() & *live);
        for (&off, &follows) in self.strong.iter().zip(&self.follows) {
            let excluded =
                places(follows).fold(NodeSet::EMPTY, |set, on| set | *self.strong[on].weak()) & *live;
            for kind in Kind::ALL {
                marks.rivals(off, kind).for_each(|on| self.excluded[on] |= excluded);
            }
        }
        let agrees = |&truth: &TruthId| {
            marks[truth] != 0
                && !is_single(marks[truth])
                && marks.members(truth).fold(*live, |set, node| set & self.excluded[node]) != NodeSet::EMPTY
        };
        TruthId::all().filter(agrees).flat_map(|truth| marks.members(truth)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Position, Rng};
    use crate::rating::chain::best::Wanted;
    use crate::rating::chain::{Chains, Level};
    use crate::rating::explainer::Explainer;
    use crate::search;

    /// The survey only saves work: a search from every candidate finds the same chains.
    #[test]
    fn the_survey_hides_no_chain() {
        let (mut rng, mut chains) = (Rng::new(5), Chains::default());
        let mut found = [0; 2];
        for _ in 0..300 {
            let mut position = Position::new(search::generate(&mut rng).0);
            let mut explainer = Explainer::new(Level::Dynamic.base(), &|| false);
            while let Ok(Some(step)) = explainer.next_move(&position, 0) {
                let level = match step.technique {
                    "x-chain" | "y-cycle" | "forcing-chain" => Some(Level::Simple),
                    "nishio" | "multiple-forcing-chains" => Some(Level::Multiple),
                    _ => None,
                };
                if let Some(level) = level {
                    let [surveyed, plain] = [false, true].map(|is_plain| {
                        chains.load(&position);
                        chains.survey.is_overrun |= is_plain;
                        assert!(chains.search(level, Wanted::All, &|| false).is_ok());
                        chains
                            .removals
                            .iter()
                            .map(|it| (it.node, it.rank.complexity, it.proof.fingerprint))
                            .collect::<Vec<_>>()
                    });
                    assert_eq!(surveyed, plain, "{position:?}");
                    found[usize::from(level == Level::Multiple)] += plain.len();
                }
                step.apply(&mut position);
            }
        }
        assert!(found.iter().all(|&removals| removals > 100), "{found:?}");
    }
}
