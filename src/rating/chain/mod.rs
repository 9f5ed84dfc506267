//! Sudoku Explainer's chains, and its measure of their complexity.
//!
//! A chain's complexity is the number of statements that it rests on, so it depends on the order
//! in which consequences are drawn. The searches here keep Sudoku Explainer's order, and its tie-breaks.

mod best;
mod branch;
mod cover;
mod forcing;
mod growth;
mod level;
mod links;
mod patterns;
mod simple;
mod survey;
mod tree;

pub(super) use level::Level;

use super::{Move, ShouldStop, Stopped};
use crate::board::Position;
use best::{Best, Removal, Wanted};
use cover::{Kind, NodeSet};
use forcing::{Chain, Judge};
use growth::Growth;
use links::Links;
use simple::Simple;
use survey::Survey;
use tree::Branches;

/// The search for chains in one grid after another.
#[derive(Debug, Default)]
pub(super) struct Chains {
    links: Links,
    survey: Survey,
    simple: Simple,
    branches: Branches,
    /// The level that `branches` are complete for, in this grid.
    grown: Option<Level>,
    best: Best<Chain>,
    removals: Vec<Removal>,
    /// The search within a branch.
    inner: Option<Box<Chains>>,
}

impl Chains {
    /// Loads `position`, in which no single may apply.
    pub(super) fn load(&mut self, position: &Position) {
        self.links.load(position);
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.survey.load(&self.links.marks);
        self.grown = None;
    }

    /// The first chain of this level.
    pub(super) fn find(&mut self, level: Level, should_stop: ShouldStop) -> Result<Option<Move>, Stopped> {
        self.search(level, Wanted::First, should_stop)?;
        let removed = self.removals.iter().map(|removal| removal.node.candidate()).collect();
        let first = self.removals.first().map(|removal| removal.rank);
        Ok(first.map(|rank| Move::remove(level.technique(rank), rank.difficulty, removed)))
    }

    /// Fills `removals` with those of the wanted chains of this level.
    fn search(&mut self, level: Level, wanted: Wanted, should_stop: ShouldStop) -> Result<(), Stopped> {
        self.removals.clear();
        let starts = match level {
            Level::Simple => {
                if let Some(starts) = self.survey.starts(&self.links.live) {
                    self.links.list(starts.strong | starts.refuted);
                    self.simple.search(&self.links, &starts, wanted, &mut self.removals);
                }
                return Ok(());
            }
            Level::Multiple => self.survey.agreeing(&self.links.marks, &self.links.live),
            _ => self.links.live,
        };
        if starts != NodeSet::EMPTY {
            self.best.reset(wanted);
            self.grow_branches(level, starts, should_stop)?;
            self.compare_branches(level, starts);
        }
        Ok(())
    }

    /// Follows each supposition, and offers those that contradict themselves.
    fn grow_branches(
        &mut self,
        level: Level,
        starts: NodeSet,
        should_stop: ShouldStop,
    ) -> Result<(), Stopped> {
        // Short of patterns, a false node tells nothing unless it has a strong link.
        let strong = self.survey.strong();
        let denied = match level {
            Level::Multiple => NodeSet::EMPTY,
            _ if level.uses_patterns() => starts,
            _ => strong,
        };
        self.links.list(starts | strong);
        let Self { links, branches, best, inner, grown, .. } = self;
        let earlier = grown.take().filter(|&earlier| level.continues(earlier));
        if earlier.is_none() {
            branches.clear();
        }
        let marks = &mut links.marks.clone();
        for node in starts.iter() {
            for is_true in [true, false].into_iter().filter(|&is_true| is_true || denied.contains(node)) {
                let (branch, is_new) = branches.entry(node, is_true);
                if is_new {
                    branch.suppose(links, level, node, is_true, marks);
                } else {
                    branch.restore(links, marks);
                }
                if level.uses_patterns() {
                    Growth { links, level, branch, marks, inner, should_stop }
                        .run(earlier.filter(|_| !is_new))?;
                }
                if level.is_dynamic() {
                    Judge { links, branches, best, level }.contradiction(node, is_true);
                }
            }
        }
        *grown = Some(level);
        Ok(())
    }

    /// Offers what the branches agree on, and lists the removals.
    fn compare_branches(&mut self, level: Level, starts: NodeSet) {
        let Self { links, branches, best, removals, .. } = self;
        let mut judge = Judge { links, branches, best, level };
        for node in starts.iter().filter(|_| level.crosses_digits()) {
            // Without memory Sudoku Explainer starts nothing at a cell of two candidates, not even for a house.
            if level.is_dynamic() || links.marks.only_rival(node, Kind::Cell).is_none() {
                judge.double(node);
                Kind::ALL.into_iter().for_each(|kind| judge.one_of(node, kind));
            }
        }
        judge.list(removals);
    }
}
