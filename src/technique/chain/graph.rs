//! The link graph of a position.

use super::{Basis, Links, Strong};
use crate::technique::prelude::*;
use std::{cell::RefCell, ops::Range, rc::Rc};

const NO_VERTEX: u32 = u32::MAX;

/// A node that has a strong link.
struct Vertex {
    node: Node,
    /// The places of the node's digit that see all of it.
    seen: Cells,
    /// The other digits of its cell, if it has one cell and weak links within cells are allowed.
    cellmates: Digits,
    /// The next vertex with the same digit and first cell.
    next: u32,
    strong: Range<u32>,
    weak: Range<u32>,
}

/// A strong link, seen from one of its ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) basis: u32,
}

/// The nodes of a position, numbered from 0, and the strong and weak links between them.
pub(crate) struct Graph {
    vertices: Vec<Vertex>,
    /// By digit and first cell, the head of a list of vertices.
    heads: [[u32; 81]; 9],
    /// Where those lists are not empty.
    firsts: Candidates,
    /// Each basis, and the run of `members` that it links.
    bases: Vec<(Basis, Range<usize>)>,
    members: Vec<u32>,
    strong: Vec<Edge>,
    weak: Vec<u32>,
}

impl Graph {
    /// The graph of `position`. Techniques of neighbouring rank want the same one, so the last is kept.
    pub(crate) fn of(position: &Position, links: Links) -> Rc<Self> {
        type Key = (Links, Candidates);
        thread_local! {
            static LAST: RefCell<Option<(Key, Rc<Graph>)>> = const { RefCell::new(None) };
        }
        let key = (links, *position.all_candidates());
        LAST.with_borrow_mut(|last| {
            last.take_if(|(old_key, _)| *old_key != key);
            Rc::clone(&last.get_or_insert_with(|| (key, Rc::new(Self::new(position, links)))).1)
        })
    }

    fn new(position: &Position, links: Links) -> Self {
        let mut graph = Self {
            vertices: Vec::with_capacity(256),
            heads: [[NO_VERTEX; 81]; 9],
            firsts: Candidates::EMPTY,
            bases: Vec::with_capacity(256),
            members: Vec::with_capacity(1024),
            strong: Vec::new(),
            weak: Vec::with_capacity(2048),
        };
        links.each_strong(position, |basis, nodes| graph.add_basis(position, links, basis, nodes));
        graph.join_strong();
        graph.join_weak();
        graph
    }

    #[inline]
    fn add_basis(&mut self, position: &Position, links: Links, basis: Basis, nodes: &[Node]) {
        let start = self.members.len();
        for &node in nodes {
            if let Some(vertex) = self.vertex_for(position, links, node) {
                self.members.push(vertex);
            }
        }
        if self.members.len() - start >= 2 {
            self.bases.push((basis, start..self.members.len()));
        } else {
            self.members.truncate(start);
        }
    }

    /// The vertex of `node`. A node that excludes nothing is of no use in a chain, and gets none.
    #[inline]
    fn vertex_for(&mut self, position: &Position, links: Links, node: Node) -> Option<u32> {
        let first = node.cells.first()?;
        if let Some(known) = self.find(node) {
            return Some(known);
        }
        let seen = position.places(node.digit) & node.cells.common_peers();
        let has_mates = links.within_cells && node.cells == first.into();
        let cellmates = if has_mates { position.candidates(first) - node.digit } else { Digits::EMPTY };
        if seen.is_empty() && cellmates.is_empty() {
            return None;
        }
        let vertex = self.vertices.len() as u32;
        let head = std::mem::replace(&mut self.heads[node.digit.index()][first.index()], vertex);
        self.firsts[node.digit].insert(first);
        self.vertices.push(Vertex { node, seen, cellmates, next: head, strong: 0..0, weak: 0..0 });
        Some(vertex)
    }

    #[inline]
    fn find(&self, node: Node) -> Option<u32> {
        let head = self.heads[node.digit.index()][node.cells.first()?.index()];
        self.list(head).find(|&vertex| self.node(vertex as usize).cells == node.cells)
    }

    #[inline]
    fn list(&self, mut head: u32) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let next = self.vertices.get(head as usize)?.next;
            Some(std::mem::replace(&mut head, next))
        })
    }

    /// Lays out the strong links by vertex, keeping the simplest first.
    fn join_strong(&mut self) {
        for (_, run) in &self.bases {
            for &member in &self.members[run.clone()] {
                self.vertices[member as usize].strong.end += run.len() as u32 - 1;
            }
        }
        let mut total = 0;
        for vertex in &mut self.vertices {
            total += std::mem::replace(&mut vertex.strong, total..total).end;
        }
        self.strong.resize(total as usize, Edge::default());
        for (basis, (_, run)) in (0..).zip(&self.bases) {
            let members = &self.members[run.clone()];
            for &from in members {
                let end = &mut self.vertices[from as usize].strong.end;
                for &to in members.iter().filter(|&&to| to != from) {
                    self.strong[*end as usize] = Edge { to, basis };
                    *end += 1;
                }
            }
        }
    }

    /// Lays out the weak links by vertex: within its digit by first cell, and then within its cell.
    fn join_weak(&mut self) {
        // The vertices of one digit by first cell, and the run of each cell.
        let (mut own, mut runs) = (Vec::with_capacity(128), [const { 0..0 }; 81]);
        let mut linked = vec![0; self.len()];
        for digit in Digits::ALL {
            own.clear();
            for cell in self.firsts[digit] {
                let start = own.len();
                let vertices = self.list(self.heads[digit.index()][cell.index()]);
                vertices.for_each(|vertex| own.push((vertex, self.node(vertex as usize).cells)));
                runs[cell.index()] = start..own.len();
            }
            for &(vertex, cells) in &own {
                let Vertex { seen, cellmates, .. } = self.vertices[vertex as usize];
                let (start, mut count) = (self.weak.len() as u32, 0);
                for cell in seen & self.firsts[digit] {
                    // Each is written, and kept only if it is linked, since a branch would often be guessed wrong.
                    for &(other, others) in &own[runs[cell.index()].clone()] {
                        linked[count] = other;
                        count += usize::from(others.is_subset(seen));
                    }
                }
                self.weak.extend_from_slice(&linked[..count]);
                for mate in cellmates {
                    self.weak.extend(self.find(Node { digit: mate, cells }));
                }
                self.vertices[vertex as usize].weak = start..self.weak.len() as u32;
            }
        }
    }

    /// The vertices that are false if `candidate` is true.
    #[inline]
    pub(super) fn opposed(
        &self,
        candidate @ Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = usize> {
        let peers = (self.firsts[digit] & cell.peers()).iter().map(move |peer| (digit, peer));
        let mates = (self.firsts.at(cell) - digit).iter().map(move |mate| (mate, cell));
        let near =
            peers.chain(mates).flat_map(|(digit, first)| self.list(self.heads[digit.index()][first.index()]));
        near.map(|vertex| vertex as usize).filter(move |&vertex| self.has_rival(vertex, candidate))
    }

    /// The number of vertices.
    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    fn node(&self, vertex: usize) -> &Node {
        &self.vertices[vertex].node
    }

    /// The links to the vertices that are true if `vertex` is false.
    #[inline]
    pub(super) fn strong(&self, vertex: usize) -> &[Edge] {
        let Range { start, end } = self.vertices[vertex].strong;
        &self.strong[start as usize..end as usize]
    }

    /// The vertices that are false if `vertex` is true.
    #[inline]
    pub(super) fn weak(&self, vertex: usize) -> &[u32] {
        let Range { start, end } = self.vertices[vertex].weak;
        &self.weak[start as usize..end as usize]
    }

    /// The strong link that leaves `vertex` by `edge`.
    pub(super) fn link(&self, vertex: usize, edge: Edge) -> Strong {
        let basis = self.bases[edge.basis as usize].0;
        Strong { from: *self.node(vertex), to: *self.node(edge.to as usize), basis }
    }

    /// The vertices that the basis of `edge` links, its own two ends among them.
    pub(super) fn members(&self, edge: Edge) -> &[u32] {
        &self.members[self.bases[edge.basis as usize].1.clone()]
    }

    /// Visits the candidates that are false if `vertex` is true.
    #[inline]
    pub(super) fn each_rival(&self, vertex: usize, mut visit: impl FnMut(Candidate)) {
        let Vertex { node, seen, cellmates, .. } = self.vertices[vertex];
        for cell in seen {
            visit(Candidate::new(cell, node.digit));
        }
        if let Some(cell) = node.cells.first() {
            for digit in cellmates {
                visit(Candidate::new(cell, digit));
            }
        }
    }

    /// The candidates that are false if `vertex` is true.
    #[inline]
    pub(super) fn rivals(&self, vertex: usize) -> Candidates {
        let Vertex { node, seen, cellmates, .. } = self.vertices[vertex];
        let mut rivals = Candidates::new(cellmates, node.cells);
        rivals[node.digit] = seen;
        rivals
    }

    /// Whether `candidate` is false if `vertex` is true.
    #[inline]
    fn has_rival(&self, vertex: usize, Candidate { cell, digit }: Candidate) -> bool {
        let Vertex { node, seen, cellmates, .. } = self.vertices[vertex];
        if digit == node.digit {
            seen.contains(cell)
        } else {
            cellmates.contains(digit) && node.cells.contains(cell)
        }
    }

    /// Whether two vertices, which are weakly linked or the same, have a rival in common that is not `known`.
    #[inline]
    pub(super) fn share_a_new_rival(&self, [one, other]: [usize; 2], known: &Candidates) -> bool {
        let (one, other) = (&self.vertices[one], &self.vertices[other]);
        let Node { digit, cells } = one.node;
        (digit == other.node.digit && !(one.seen & other.seen).is_subset(known[digit]))
            || (cells == other.node.cells
                && (one.cellmates & other.cellmates).iter().any(|mate| !cells.is_subset(known[mate])))
    }
}
