//! Sudoku Explainer's order of chains, and the first chain in it for each candidate that can go.

use super::cover::{ByNode, NODES, Node, TruthId, TruthSet};

/// The tenths that a chain's complexity adds to its difficulty: one for each of the steps 4, 6, 8,
/// 12, 16, 24 and so on that the complexity less two exceeds.
#[inline]
const fn length_tenths(complexity: u32) -> u8 {
    if complexity <= 6 {
        return 0;
    }
    // The two leading bits say which step is passed.
    let past = complexity - 3;
    let log = past.ilog2();
    (2 * log - 3 + (past >> (log - 1) & 1)) as u8
}

/// A chain's place in Sudoku Explainer's order: by difficulty, complexity, form, and then discovery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// In tenths.
    pub(super) difficulty: u8,
    pub(super) complexity: u32,
    pub(super) form: u8,
    discovery: u32,
}

impl Default for Rank {
    fn default() -> Self {
        Self::LAST
    }
}

impl Rank {
    const LAST: Self = Self::new(u8::MAX, 0, 0, 0);

    /// `base` is the technique's difficulty in tenths.
    pub(super) const fn new(base: u8, complexity: u32, form: u8, discovery: u32) -> Self {
        Self { difficulty: base + length_tenths(complexity), complexity, form, discovery }
    }
}

/// What an outer chain needs to know of a chain that is nested in it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Proof {
    /// The truths that the chain rests on. What they have lost are its premises.
    pub(super) truths: TruthSet,
    /// A hash of the chain's statements, so that a chain which serves twice counts once.
    pub(super) fingerprint: u64,
}

impl Proof {
    /// Notes that the `branch`-th part of the proof says that `node` is true or false.
    #[inline]
    pub(super) fn state(&mut self, branch: usize, node: Node, is_true: bool) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let code = ((branch * NODES + node.index()) * 2 + usize::from(is_true) + 1) as u64;
        let mixed = code.wrapping_mul(ODD);
        self.fingerprint = self.fingerprint.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(ODD));
    }

    /// Notes what the proof starts from. A chain and its mirror image differ in nothing else.
    #[inline]
    pub(super) fn suppose(&mut self, node: Node, is_true: bool) {
        const NO_BRANCH: usize = 9;
        self.state(NO_BRANCH, node, is_true);
    }

    pub(super) fn rely_on(&mut self, truth: TruthId) {
        self.truths.insert(truth);
    }
}

/// A candidate that a chain removes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Removal {
    pub(super) node: Node,
    pub(super) rank: Rank,
    pub(super) proof: Proof,
}

/// Which chains a search is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The first of all, which is the solve's next step.
    #[default]
    First,
    /// The first for each candidate, as a chain around them takes them all.
    All,
}

/// The first chain so far for each candidate, each kept as a `C`.
#[derive(Debug, Default)]
pub(super) struct Best<C: Copy + Default> {
    ranks: Box<ByNode<Rank>>,
    chains: Box<ByNode<C>>,
    targets: Vec<Node>,
    wanted: Wanted,
    /// No chain after this rank is wanted.
    cutoff: Rank,
}

impl<C: Copy + Default> Best<C> {
    pub(super) fn reset(&mut self, wanted: Wanted) {
        self.targets.drain(..).for_each(|node| self.ranks[node] = Rank::LAST);
        (self.wanted, self.cutoff) = (wanted, Rank::LAST);
    }

    /// Whether a chain of this rank could be wanted for some candidate.
    pub(super) fn may_want(&self, rank: Rank) -> bool {
        rank <= self.cutoff
    }

    /// Whether a chain of this rank is wanted for `target`.
    pub(super) fn wants(&self, target: Node, rank: Rank) -> bool {
        self.may_want(rank) && rank < self.ranks[target]
    }

    #[inline]
    pub(super) fn offer(&mut self, target: Node, rank: Rank, chain: C) {
        if !self.wants(target, rank) {
            return;
        }
        if self.ranks[target] == Rank::LAST {
            self.targets.push(target);
        }
        self.ranks[target] = rank;
        self.chains[target] = chain;
        if self.wanted == Wanted::First {
            self.cutoff = rank;
        }
    }

    /// Lists the wanted removals in Sudoku Explainer's order.
    pub(super) fn list(&mut self, removals: &mut Vec<Removal>, mut prove: impl FnMut(C) -> Proof) {
        self.targets.sort_unstable_by_key(|&node| (self.ranks[node], node));
        for &node in self.targets.iter().take_while(|&&node| self.may_want(self.ranks[node])) {
            let (rank, chain) = (self.ranks[node], self.chains[node]);
            let same_chain = removals.last().filter(|last| last.rank == rank);
            let proof = same_chain.map_or_else(|| prove(chain), |last| last.proof);
            removals.push(Removal { node, rank, proof });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_of_length_adds_a_tenth() {
        let steps = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768];
        for (tenths, step) in (0..).zip(steps) {
            assert_eq!([length_tenths(step + 2), length_tenths(step + 3)], [tenths, tenths + 1]);
        }
    }
}
