//! Forcing chains: a branch that contradicts itself, or branches of which one holds and all agree.

use super::best::{Best, Proof, Rank, Removal};
use super::branch::{Branch, Cause};
use super::cover::{Kind, Node, TruthId};
use super::level::Level;
use super::links::Links;
use super::tree::Branches;

/// The ways to draw a conclusion from branches. The number is the form in a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A candidate is true or false.
    Double = 1,
    /// One of a cell's candidates is true.
    Cell = 5,
    /// One of a digit's places in a house is true.
    House = 6,
    /// A supposition leads to a contradiction.
    Contradiction = 7,
}

/// Where a forcing chain's branches start.
#[derive(Clone, Copy, Debug, Default)]
enum Start {
    /// From the opposite of what the chain proves.
    #[default]
    Refuted,
    Either(Node),
    OneOf(TruthId),
}

/// A forcing chain, by its start and by the statement that it proves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain {
    start: Start,
    node: Node,
    is_true: bool,
}

/// A fact, by its branch and its index there.
type End<'a> = (&'a Branch, usize);

/// Draws conclusions from finished branches.
pub(super) struct Judge<'a> {
    pub(super) links: &'a Links,
    pub(super) branches: &'a Branches,
    pub(super) best: &'a mut Best<Chain>,
    pub(super) level: Level,
}

impl<'a> Judge<'a> {
    pub(super) fn contradiction(&mut self, node: Node, is_true: bool) {
        let Some(ends) = clash(self.branches, node, is_true) else { return };
        let chain = Chain { start: Start::Refuted, node, is_true: !is_true };
        let discovery = node.index() as u32 * 2 + u32::from(!is_true);
        self.offer(chain, &ends, Form::Contradiction, discovery);
    }

    /// Offers what follows both from `node` being true and from its being false.
    pub(super) fn double(&mut self, node: Node) {
        if self.links.marks.only_rival(node, Kind::Cell).is_none()
            && let [Some(on), Some(off)] = [true, false].map(|is_true| self.branches.get(node, is_true))
        {
            self.agreement(Start::Either(node), &[on, off], Form::Double, node.index() * 4);
        }
    }

    /// Offers what follows from each candidate of `node`'s truth of this kind, if `node` is its first.
    pub(super) fn one_of(&mut self, node: Node, kind: Kind) {
        let truth = node.truth(kind);
        if truth.member(self.links.marks[truth]) != node {
            return;
        }
        let Some(first) = self.branches.get(node, true) else { return };
        let mut branches = [first; 9];
        let mut count = 0;
        for member in self.links.marks.members(truth) {
            let Some(branch) = self.branches.get(member, true) else { return };
            branches[count] = branch;
            count += 1;
        }
        let form = if kind == Kind::Cell { Form::Cell } else { Form::House };
        self.agreement(Start::OneOf(truth), &branches[..count], form, node.index() * 4 + kind as usize);
    }

    fn agreement(&mut self, start: Start, branches: &[&'a Branch], form: Form, source: usize) {
        let Some(&shortest) = branches.iter().min_by_key(|branch| branch.facts().len()) else { return };
        let mut ends = [(shortest, 0); 9];
        let ends = &mut ends[..branches.len()];
        'facts: for fact in shortest.facts() {
            let (node, is_true) = (fact.node, fact.is_true());
            for (end, &branch) in ends.iter_mut().zip(branches) {
                let Some(index) = branch.find(node, is_true) else { continue 'facts };
                *end = (branch, index);
            }
            let discovery = (source * 2 + usize::from(!is_true)) << 10 | ends[0].1;
            self.offer(Chain { start, node, is_true }, ends, form, discovery as u32);
        }
    }

    /// Measures a chain only as exactly as it takes to turn it down.
    #[inline]
    fn offer(&mut self, chain: Chain, ends: &[End], form: Form, discovery: u32) {
        let links = self.links;
        let (truth, bit) = chain.node.seats()[Kind::Cell as usize];
        let targets = truth.members(if chain.is_true { links.marks[truth] & !bit } else { bit });
        let rank = |complexity| Rank::new(self.level.base(), complexity, form as u8, discovery);
        let is_wanted = |rank| targets.clone().any(|target| self.best.wants(target, rank));
        let floors = ends.iter().map(|&(branch, index)| u32::from(branch.fact(index).floor));
        let is_nested = !self.level.nested().is_empty();
        if !is_wanted(rank(if is_nested { floors.max().unwrap_or(0) } else { floors.sum() })) {
            return;
        }
        let mut complexity = ends.iter().map(|&(branch, index)| branch.size(links, index)).sum();
        if is_nested && is_wanted(rank(complexity)) {
            complexity += nested_complexity(links, ends);
        }
        let rank = rank(complexity);
        targets.for_each(|target| self.best.offer(target, rank, chain));
    }

    pub(super) fn list(self, removals: &mut Vec<Removal>) {
        self.best.list(removals, |chain| chain.prove(self.links, self.branches));
    }
}

/// The two facts that contradict each other if `node` is supposed true, or false.
fn clash(branches: &Branches, node: Node, is_true: bool) -> Option<[End<'_>; 2]> {
    let branch = branches.get(node, is_true)?;
    Some(branch.clash()?.map(|index| (branch, index)))
}

/// The complexity of the chains that are nested in these, each counted once.
fn nested_complexity(links: &Links, ends: &[End]) -> u32 {
    let mut nested = Vec::new();
    for &(branch, index) in ends {
        branch.ancestors(links, index, |fact| {
            if let Cause::Lemma(lemma) = fact.cause {
                nested.push((branch.lemma(lemma).fingerprint, branch.lemma(lemma).complexity));
            }
        });
    }
    nested.sort_unstable();
    nested.dedup();
    nested.iter().map(|&(_, complexity)| complexity).sum()
}

impl Chain {
    fn prove(self, links: &Links, branches: &Branches) -> Proof {
        let mut proof = Proof::default();
        let end = |node, is_true| {
            let branch = branches.get(node, is_true)?;
            Some((branch, branch.find(self.node, self.is_true)?))
        };
        let ends: Vec<End> = match self.start {
            Start::Refuted => {
                proof.suppose(self.node, !self.is_true);
                clash(branches, self.node, !self.is_true).into_iter().flatten().collect()
            }
            Start::Either(node) => end(node, true).into_iter().chain(end(node, false)).collect(),
            Start::OneOf(truth) => {
                proof.rely_on(truth);
                links.marks.members(truth).filter_map(|node| end(node, true)).collect()
            }
        };
        for (part, (branch, index)) in ends.into_iter().enumerate() {
            branch.ancestors(links, index, |fact| {
                proof.state(part, fact.node, fact.is_true());
                if let Cause::Last(kind) = fact.cause {
                    proof.rely_on(fact.node.truth(kind));
                }
            });
        }
        proof
    }
}
