//! The conclusions that a search looks for, and how they prune it.

use super::domain::Propagator;
use crate::board::{Candidate, Candidates, Cells, Digits, Position};
use crate::rule::{Action, Claim};

/// The removals and placements that the caller still wants.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub(super) removals: Candidates,
    pub(super) placements: Candidates,
}

impl Wanted {
    pub(super) fn all(position: &Position) -> Self {
        Self { removals: *position.all_candidates(), placements: Candidates::ALL }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.removals.is_empty() && self.placements.is_empty()
    }

    /// Just the removal of `target`, if that is still wanted.
    pub(super) fn only(&self, target: Candidate) -> Self {
        Self { removals: self.removals & target.into(), placements: Candidates::EMPTY }
    }

    /// Whether `claim` makes a wanted removal or placement.
    pub(super) fn is_in(&self, claim: &Claim) -> bool {
        matches!(*claim, Claim::Step { removed, placed }
            if !((removed & self.removals) | (placed & self.placements)).is_empty())
    }

    /// Stops wanting what `claim` concludes.
    pub(super) fn remove_claim(&mut self, claim: &Claim) {
        if let Claim::Step { removed, placed } = *claim {
            *self = Self { removals: self.removals - removed, placements: self.placements - placed };
        }
    }
}

impl Propagator<'_> {
    /// The wanted candidates that `action` may still remove or place.
    pub(super) fn wanted_conclusions(&self, action: &Action, wanted: &Wanted) -> Candidates {
        match action {
            Action::Remove(digits, region) => {
                wanted.removals & Candidates::new(self.digit_bounds(*digits).1, self.upper(region))
            }
            Action::Place { digit, cell } => {
                let digits = Digits::from_bits(self.domains[*digit].allowed as _);
                wanted.placements & Candidates::new(digits, Cells::from_bits(self.domains[*cell].allowed))
            }
        }
    }

    /// Propagates that one of `actions` concludes something wanted.
    pub(super) fn conclude(&mut self, actions: &[Action], wanted: &Wanted) -> Option<()> {
        let mut able = (actions.iter().map(|action| (action, self.wanted_conclusions(action, wanted))))
            .filter(|(_, wanted_conclusions)| !wanted_conclusions.is_empty());
        match (able.next()?, able.next()) {
            ((Action::Remove(digits, region), wanted_conclusions), None) => {
                self.require_any_digit(*digits, wanted_conclusions.digits())?;
                self.require_any(region, wanted_conclusions.cells())
            }
            _ => Some(()),
        }
    }
}
