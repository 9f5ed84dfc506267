//! What follows from supposing one candidate true or false, in the order that Sudoku Explainer finds it.

use super::cover::{ByNode, Kind, Node, is_single};
use super::level::Level;
use super::links::{Links, Marks};
use std::cell::Cell;
use std::ops::{ControlFlow, Range};

/// Why a statement holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    SupposedTrue,
    SupposedFalse,
    /// False, since the fact at this index is true.
    Excluded(u16),
    /// True, since the rest of its truth of this kind is false.
    Last(Kind),
    /// False, by the lemma at this index.
    Lemma(u16),
}

/// A statement that a node is true or false.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) node: Node,
    pub(super) cause: Cause,
    /// A lower bound on the fact's complexity, that of nested chains included.
    pub(super) floor: u16,
    /// The number of facts that it rests on, itself included, or 0 until `Branch::size` works it out.
    size: Cell<u16>,
}

impl Fact {
    pub(super) fn is_true(&self) -> bool {
        matches!(self.cause, Cause::SupposedTrue | Cause::Last(_))
    }
}

/// A pattern or a nested chain that removes candidates within a branch.
#[derive(Clone, Debug)]
pub(super) struct Lemma {
    premises: Range<usize>,
    /// The nested chain's complexity. A pattern has none.
    pub(super) complexity: u32,
    pub(super) fingerprint: u64,
}

/// What is known of a node: nothing, or the index of its fact and whether it is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Known(u16);

impl Known {
    const NOTHING: Self = Self(0);
    const TRUE: u16 = 1 << 15;
    const FALSE: u16 = 1 << 14;

    fn new(index: usize, is_true: bool) -> Self {
        Self(index as u16 | if is_true { Self::TRUE } else { Self::FALSE })
    }

    fn is(self, is_true: bool) -> bool {
        self.0 & if is_true { Self::TRUE } else { Self::FALSE } != 0
    }

    fn index(self) -> usize {
        usize::from(self.0 % 1024)
    }
}

/// A supposition and its consequences, up to the first contradiction.
#[derive(Debug, Default)]
pub(super) struct Branch {
    facts: Vec<Fact>,
    known: ByNode<Known>,
    /// Whether the last fact contradicts an earlier one. `known` then holds the earlier.
    has_clash: bool,
    /// The false facts before this index have had their consequences drawn.
    drawn: usize,
    lemmas: Vec<Lemma>,
    premises: Vec<u16>,
}

impl Branch {
    /// Starts again from a supposition. `marks` are left as the branch has made them.
    pub(super) fn suppose(
        &mut self,
        links: &Links,
        level: Level,
        node: Node,
        is_true: bool,
        marks: &mut Marks,
    ) {
        self.facts.drain(..).for_each(|fact| self.known[fact.node] = Known::NOTHING);
        self.lemmas.clear();
        self.premises.clear();
        (self.has_clash, self.drawn) = (false, 0);
        marks.clone_from(&links.marks);
        let cause = if is_true { Cause::SupposedTrue } else { Cause::SupposedFalse };
        let _ = self.state(node, is_true, cause, 1);
        if !is_true || self.exclude_rivals(links, level, 0).is_continue() {
            self.propagate(links, level, marks);
        }
    }

    /// Takes the false facts in turn. What each makes true excludes its rivals at once.
    pub(super) fn propagate(&mut self, links: &Links, level: Level, marks: &mut Marks) {
        while let Some(fact) = self.facts.get(self.drawn) {
            self.drawn += 1;
            if !fact.is_true() && self.draw(links, level, marks).is_break() {
                return;
            }
        }
    }

    /// Draws the consequences of the false fact just before `drawn`.
    #[inline]
    fn draw(&mut self, links: &Links, level: Level, marks: &mut Marks) -> ControlFlow<()> {
        let Fact { node: off, floor, .. } = self.facts[self.drawn - 1];
        let start = self.facts.len();
        for (kind, &(truth, bit)) in Kind::ALL.into_iter().zip(off.seats()) {
            let rest = marks[truth] & !bit;
            if level.is_dynamic() {
                marks[truth] = rest;
            }
            if is_single(rest) && (level.crosses_digits() || kind != Kind::Cell) {
                self.state(truth.member(rest), true, Cause::Last(kind), floor.saturating_add(1))?;
            }
        }
        (start..self.facts.len()).try_for_each(|index| self.exclude_rivals(links, level, index))
    }

    #[inline]
    fn exclude_rivals(&mut self, links: &Links, level: Level, index: usize) -> ControlFlow<()> {
        let (node, floor) = (self.facts[index].node, self.facts[index].floor.saturating_add(1));
        let mut rivals = links.weak(node, level.crosses_digits()).iter();
        rivals.try_for_each(|&rival| self.state(rival, false, Cause::Excluded(index as u16), floor))
    }

    /// Adds a fact unless it is known. Breaks off at a contradiction.
    #[inline(always)]
    fn state(&mut self, node: Node, is_true: bool, cause: Cause, floor: u16) -> ControlFlow<()> {
        let known = &mut self.known[node];
        if known.is(is_true) {
            return ControlFlow::Continue(());
        }
        let index = self.facts.len();
        self.facts.push(Fact { node, cause, floor, size: Cell::new(0) });
        if *known != Known::NOTHING {
            self.has_clash = true;
            return ControlFlow::Break(());
        }
        *known = Known::new(index, is_true);
        ControlFlow::Continue(())
    }

    /// States that those of `targets` of which nothing is known are false, since all of `premises` are.
    pub(super) fn add_lemma(
        &mut self,
        targets: impl Iterator<Item = Node>,
        premises: impl Iterator<Item = Node>,
        complexity: u32,
        fingerprint: u64,
    ) {
        let mut targets = targets.peekable();
        while targets.next_if(|target| self.known[*target] != Known::NOTHING).is_some() {}
        if targets.peek().is_none() {
            return;
        }
        let start = self.premises.len();
        self.premises.extend(premises.map(|node| self.known[node].index() as u16));
        let floors = self.premises[start..].iter().map(|&index| self.facts[usize::from(index)].floor);
        // A removal with no premise in the branch is a step of its own, and no lemma.
        let Some(floor) = floors.max() else { return };
        let floor = u16::try_from(u32::from(floor) + 1 + complexity).unwrap_or(u16::MAX);
        let cause = Cause::Lemma(self.lemmas.len() as u16);
        self.lemmas.push(Lemma { premises: start..self.premises.len(), complexity, fingerprint });
        for target in targets {
            if self.known[target] == Known::NOTHING {
                let _ = self.state(target, false, cause, floor);
            }
        }
    }

    /// Sets `marks` to what the branch has left, once it has come to rest.
    pub(super) fn restore(&self, links: &Links, marks: &mut Marks) {
        marks.clone_from(&links.marks);
        self.facts.iter().filter(|fact| !fact.is_true()).for_each(|fact| marks.remove(fact.node));
    }

    /// The facts, without one that contradicts another.
    pub(super) fn facts(&self) -> &[Fact] {
        &self.facts[..self.facts.len() - usize::from(self.has_clash)]
    }

    pub(super) fn fact(&self, index: usize) -> &Fact {
        &self.facts[index]
    }

    /// The index of the fact that `node` is true, or that it is false.
    #[inline]
    pub(super) fn find(&self, node: Node, is_true: bool) -> Option<usize> {
        let known = self.known[node];
        known.is(is_true).then_some(known.index())
    }

    /// The indexes of two facts that contradict each other, the true one first.
    pub(super) fn clash(&self) -> Option<[usize; 2]> {
        let last = self.facts.last().filter(|_| self.has_clash)?;
        let (earlier, later) = (self.known[last.node].index(), self.facts.len() - 1);
        Some(if last.is_true() { [later, earlier] } else { [earlier, later] })
    }

    pub(super) fn lemma(&self, index: u16) -> &Lemma {
        &self.lemmas[usize::from(index)]
    }

    /// The number of facts that the one at `index` rests on, itself included.
    #[inline]
    pub(super) fn size(&self, links: &Links, index: usize) -> u32 {
        let (fact, beyond) = match self.facts[index].cause {
            Cause::Excluded(by) => (usize::from(by), 1),
            _ => (index, 0),
        };
        let size = &self.facts[fact].size;
        if size.get() == 0 {
            let mut count = 0;
            self.ancestors(links, fact, |_| count += 1);
            size.set(count);
        }
        u32::from(size.get()) + beyond
    }

    /// Visits the fact at `index` and each that it rests on, once.
    #[inline]
    pub(super) fn ancestors(&self, links: &Links, index: usize, mut visit: impl FnMut(&Fact)) {
        // A fact rests on earlier ones only, so one sweep from the last to the first meets them all.
        let mut due = [0_u64; 16];
        let mark = |due: &mut [u64; 16], index: usize| due[index / 64 % 16] |= 1 << (index % 64);
        mark(&mut due, index);
        for word in (0..=index / 64 % 16).rev() {
            while let Some(bit) = due[word].checked_ilog2() {
                due[word] ^= 1 << bit;
                let fact = &self.facts[word * 64 + bit as usize];
                visit(fact);
                match fact.cause {
                    Cause::SupposedTrue | Cause::SupposedFalse => {}
                    Cause::Excluded(by) => mark(&mut due, by.into()),
                    Cause::Last(kind) => (links.marks.rivals(fact.node, kind))
                        .for_each(|rival| mark(&mut due, self.known[rival].index())),
                    Cause::Lemma(lemma) => (self.premises[self.lemma(lemma).premises.clone()].iter())
                        .for_each(|&premise| mark(&mut due, premise.into())),
                }
            }
        }
    }
}
