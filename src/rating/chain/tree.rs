//! The branches of one grid: up to two for each candidate.

use super::branch::Branch;
use super::cover::{ByNode, Node};

/// The branches of one grid. Their memory serves the next grid too.
#[derive(Debug, Default)]
pub(super) struct Branches {
    pool: Vec<Branch>,
    used: usize,
    /// For each node, the branches in which it is false and true.
    slots: Box<ByNode<[Option<u16>; 2]>>,
}

impl Branches {
    /// Forgets the branches, and keeps their memory.
    pub(super) fn clear(&mut self) {
        (*self.slots, self.used) = Default::default();
    }

    pub(super) fn get(&self, node: Node, is_true: bool) -> Option<&Branch> {
        self.slots[node][usize::from(is_true)].map(|slot| &self.pool[usize::from(slot)])
    }

    /// The branch for this supposition, and whether it is new. A new one holds stale facts until it is restarted.
    #[inline]
    pub(super) fn entry(&mut self, node: Node, is_true: bool) -> (&mut Branch, bool) {
        let slot = &mut self.slots[node][usize::from(is_true)];
        let is_new = slot.is_none();
        let index = usize::from(*slot.get_or_insert(self.used as u16));
        self.used += usize::from(is_new);
        if index == self.pool.len() {
            self.pool.push(Branch::default());
        }
        (&mut self.pool[index], is_new)
    }
}
