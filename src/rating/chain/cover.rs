//! The candidates as an exact-cover problem: each lies in four truths, and each truth takes one.

use crate::board::bits::{BitSet, Indexed};
use crate::board::{Candidate, Cell, Digit, Digits, HouseKind};
pub(super) use crate::step::{TruthId, TruthSet};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// The number of [`Node`]s.
pub(super) const NODES: usize = 729;
/// The number of [`TruthId`]s.
pub(super) const TRUTHS: usize = TruthId::COUNT;

/// A candidate, numbered cell by cell. Sudoku Explainer meets candidates in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node(u16);

/// A set of nodes.
pub(super) type NodeSet = BitSet<Node, { NODES.div_ceil(64) }>;

/// A value for each node, or for each truth.
#[derive(Clone, Debug)]
pub(super) struct Table<K, T, const N: usize>([T; N], PhantomData<K>);
pub(super) type ByNode<T> = Table<Node, T, NODES>;
pub(super) type ByTruth<T> = Table<TruthId, T, TRUTHS>;

impl<K, T: Copy + Default, const N: usize> Default for Table<K, T, N> {
    fn default() -> Self {
        Self([T::default(); N], PhantomData)
    }
}

impl<K: Indexed, T, const N: usize> Index<K> for Table<K, T, N> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[key.index()]
    }
}

impl<K: Indexed, T, const N: usize> IndexMut<K> for Table<K, T, N> {
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[key.index()]
    }
}

/// The kinds of truth that a node lies in, in the order in which Sudoku Explainer tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Cell,
    Block,
    Row,
    Col,
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [Self::Cell, Self::Block, Self::Row, Self::Col];

    /// The kind of a digit's truth in a house of this kind.
    pub(super) const fn of(house: HouseKind) -> Self {
        match house {
            HouseKind::Block => Self::Block,
            HouseKind::Row => Self::Row,
            HouseKind::Col => Self::Col,
        }
    }
}

/// A node's truth, and the bit that stands for the node there.
pub(super) type Seat = (TruthId, u16);

static SEATS: [[Seat; 4]; NODES] = {
    let mut seats = [[(TruthId::cell(Cell::from_index(0)), 0); 4]; NODES];
    let mut node = 0;
    while node < NODES {
        let (cell, digit) = (Cell::from_index(node / 9), Digit::from_index(node % 9));
        let (row, col) = (cell.row().number(), cell.col().number());
        let [in_cell, in_block, in_row, in_col] = TruthId::of_candidate(Candidate::new(cell, digit));
        seats[node] = [
            (in_cell, 1 << digit.index()),
            (in_block, 1 << (row % 3 * 3 + col % 3)),
            (in_row, 1 << col),
            (in_col, 1 << row),
        ];
        node += 1;
    }
    seats
};

static MEMBERS: [[Node; 16]; TRUTHS] = {
    let mut members = [[Node(0); 16]; TRUTHS];
    let mut index = 0;
    while index < 4 * NODES {
        let (truth, bit) = SEATS[index / 4][index % 4];
        members[truth.index()][bit.trailing_zeros() as usize] = Node((index / 4) as u16);
        index += 1;
    }
    members
};

static WEAK: [NodeSet; NODES] = {
    let mut weak = [NodeSet::EMPTY; NODES];
    let mut index = 0;
    while index < 36 * NODES {
        let node = index / 36;
        let rival = MEMBERS[SEATS[node][index / 9 % 4].0.index()][index % 9];
        if rival.index() != node {
            weak[node].insert_index(rival.index());
        }
        index += 1;
    }
    weak
};

impl Node {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(Cell::from_index(self.index() / 9), Digit::from_index(self.index() % 9))
    }

    /// The node's four seats, in the order of [`Kind`].
    pub(super) fn seats(self) -> &'static [Seat; 4] {
        &SEATS[self.index()]
    }

    pub(super) fn truth(self, kind: Kind) -> TruthId {
        self.seats()[kind as usize].0
    }

    /// The other nodes of its truths.
    pub(super) fn weak(self) -> &'static NodeSet {
        &WEAK[self.index()]
    }

    /// The first truth that holds both nodes.
    pub(super) fn shared_kind(self, other: Node) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| self.truth(kind) == other.truth(kind))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }
}

impl Indexed for Node {
    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl TruthId {
    /// The node that the lowest of `bits` stands for.
    pub(super) fn member(self, bits: u16) -> Node {
        MEMBERS[self.index()][bits.trailing_zeros() as usize % 16]
    }

    /// The nodes that `bits` stand for.
    pub(super) fn members(self, bits: u16) -> impl Iterator<Item = Node> + Clone {
        Digits::from_bits(bits).iter().map(move |place| MEMBERS[self.index()][place.index()])
    }
}

/// Whether exactly one bit is set.
pub(super) const fn is_single(bits: u16) -> bool {
    (bits ^ bits.wrapping_sub(1)) > bits.wrapping_sub(1)
}
