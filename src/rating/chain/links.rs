//! The candidates of one grid, and the links between them.

use super::cover::{ByNode, ByTruth, Kind, Node, NodeSet, TRUTHS, TruthId, is_single};
use crate::board::{Houses, Position};

/// For each truth, one bit for each of its nodes that is still a candidate.
pub(super) type Marks = ByTruth<u16>;

impl Marks {
    /// The candidates of `truth`.
    pub(super) fn members(&self, truth: TruthId) -> impl Iterator<Item = Node> + Clone + use<> {
        truth.members(self[truth])
    }

    /// The other candidates of `node`'s truth of this kind.
    #[inline]
    pub(super) fn rivals(&self, node: Node, kind: Kind) -> impl Iterator<Item = Node> + use<> {
        let (truth, bit) = node.seats()[kind as usize];
        truth.members(self[truth] & !bit)
    }

    /// The other candidate of `node`'s truth of this kind, if there is just one.
    #[inline]
    pub(super) fn only_rival(&self, node: Node, kind: Kind) -> Option<Node> {
        let (truth, bit) = node.seats()[kind as usize];
        let rest = self[truth] & !bit;
        is_single(rest).then(|| truth.member(rest))
    }

    /// Lists the two candidates of each truth that has two.
    pub(super) fn list_pairs(&self, pairs: &mut Vec<[Node; 2]>) {
        pairs.clear();
        let rest = |truth| self[truth] & self[truth].wrapping_sub(1);
        // Gathered without a branch, which could not be predicted.
        let (mut truths, mut count) = ([TruthId::default(); TRUTHS], 0);
        for truth in TruthId::all() {
            truths[count] = truth;
            count += usize::from(is_single(rest(truth)));
        }
        pairs.extend(
            truths[..count].iter().map(|&truth| [truth.member(self[truth]), truth.member(rest(truth))]),
        );
    }

    pub(super) fn remove(&mut self, node: Node) {
        node.seats().iter().for_each(|&(truth, bit)| self[truth] &= !bit);
    }
}

/// The grid that a search starts from.
///
/// No single applies to it, so a candidate that is alone in one truth is alone in all four. Such a
/// candidate has no links and is not live.
#[derive(Debug, Default)]
pub(super) struct Links {
    pub(super) marks: Marks,
    pub(super) live: NodeSet,
    /// The number of open cells in each house. A cell that a supposition fills stays open.
    pub(super) vacancies: [u8; 27],
    /// The nodes whose weak links have been listed.
    listed: NodeSet,
    /// For each listed node, its run of `rivals`: where those of its cell start, those of its houses, and the end.
    spans: Box<ByNode<[u16; 3]>>,
    rivals: Vec<Node>,
}

impl Links {
    pub(super) fn load(&mut self, position: &Position) {
        self.live = position.all_candidates().iter().map(Node::from).collect();
        self.marks = Marks::default();
        self.live.iter().flat_map(Node::seats).for_each(|&(truth, bit)| self.marks[truth] |= bit);
        for house in Houses::ALL {
            self.vacancies[house.index()] = (position.open_cells() & house).len() as u8;
        }
        self.listed = NodeSet::EMPTY;
    }

    /// Loads what a branch has left of `outer`, having `settled` some nodes.
    pub(super) fn load_within(&mut self, outer: &Self, marks: &Marks, settled: impl Iterator<Item = Node>) {
        self.marks.clone_from(marks);
        (self.live, self.vacancies) = (outer.live, outer.vacancies);
        settled.for_each(|node| self.live.remove(node));
        self.listed = NodeSet::EMPTY;
    }

    /// Prepares [`weak`](Self::weak) for `nodes`.
    pub(super) fn list(&mut self, nodes: NodeSet) {
        if self.listed.is_empty() {
            self.rivals.clear();
        }
        (nodes - self.listed).iter().for_each(|node| self.list_one(node));
    }

    fn list_one(&mut self, node: Node) {
        let start = self.rivals.len() as u16;
        self.rivals.extend(self.marks.rivals(node, Kind::Cell));
        let houses = self.rivals.len() as u16;
        self.rivals.extend(self.marks.rivals(node, Kind::Block));
        for line in [Kind::Row, Kind::Col] {
            let (truth, bit) = node.seats()[line as usize];
            let in_block = 0b111 << (bit.trailing_zeros() / 3 * 3);
            self.rivals.extend(truth.members(self.marks[truth] & !in_block));
        }
        self.spans[node] = [start, houses, self.rivals.len() as u16];
        self.listed.insert(node);
    }

    /// The candidates that `node` excludes: in its cell if asked, then in its box, row and column.
    #[inline]
    pub(super) fn weak(&self, node: Node, in_cell: bool) -> &[Node] {
        debug_assert!(self.listed.contains(node));
        let [start, houses, end] = self.spans[node];
        &self.rivals[usize::from(if in_cell { start } else { houses })..usize::from(end)]
    }
}
