//! Extends a branch whose singles have run out, by patterns and nested chains.

use super::best::{Removal, Wanted};
use super::branch::Branch;
use super::links::{Links, Marks};
use super::{Chains, Level, patterns};
use crate::rating::{ShouldStop, Stopped};

pub(super) struct Growth<'a> {
    pub(super) links: &'a Links,
    pub(super) level: Level,
    pub(super) branch: &'a mut Branch,
    pub(super) marks: &'a mut Marks,
    pub(super) inner: &'a mut Option<Box<Chains>>,
    pub(super) should_stop: ShouldStop<'a>,
}

impl Growth<'_> {
    /// `at_rest` is a level that can add nothing to the branch as it stands.
    pub(super) fn run(&mut self, mut at_rest: Option<Level>) -> Result<(), Stopped> {
        while self.branch.clash().is_none() {
            let before = self.branch.facts().len();
            if !at_rest.is_some_and(Level::uses_patterns) {
                patterns::apply(self.links, self.marks, self.branch);
            }
            if self.branch.facts().len() == before {
                self.nest(&self.level.nested()[at_rest.map_or(0, |level| level.nested().len())..])?;
            }
            if self.branch.facts().len() == before {
                break;
            }
            at_rest = None;
            self.branch.propagate(self.links, self.level, self.marks);
        }
        Ok(())
    }

    /// Adds all that the first of `levels` to apply removes.
    fn nest(&mut self, levels: &[Level]) -> Result<(), Stopped> {
        if levels.is_empty() {
            return Ok(());
        }
        if (self.should_stop)() {
            return Err(Stopped);
        }
        let (links, marks, before) = (self.links, &*self.marks, self.branch.facts().len());
        let inner = self.inner.get_or_insert_default();
        inner.links.load_within(links, marks, self.branch.facts().iter().map(|fact| fact.node));
        inner.start_afresh();
        for &level in levels {
            inner.search(level, Wanted::All, self.should_stop)?;
            for chain in inner.removals.chunk_by(|one, other| one.rank == other.rank) {
                let Removal { rank, proof, .. } = chain[0];
                let lost =
                    proof.truths.iter().flat_map(|truth| truth.members(links.marks[truth] & !marks[truth]));
                let targets = chain.iter().map(|removal| removal.node);
                self.branch.add_lemma(targets, lost, rank.complexity, proof.fingerprint);
            }
            if self.branch.facts().len() > before {
                break;
            }
        }
        Ok(())
    }
}
