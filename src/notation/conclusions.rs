//! Removals and placements, with no reason.

use crate::board::{Candidates, Position};
use crate::step::{Conclusion, Step};
use std::ops::BitOr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conclusions {
    pub(crate) removed: Candidates,
    pub(crate) placed: Candidates,
}

impl Conclusions {
    pub(crate) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.placed.is_empty()
    }

    /// Those that `position` does not show already.
    pub(crate) fn new_in(&self, position: &Position) -> Self {
        let open = *position.all_candidates();
        Self { removed: self.removed & open, placed: self.placed & open }
    }

    pub(crate) fn step(&self) -> Step {
        self.placed.iter().fold(Step::remove_all(self.removed), |step, it| step.and_place(it.digit, it.cell))
    }
}

impl BitOr for Conclusions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { removed: self.removed | other.removed, placed: self.placed | other.placed }
    }
}

impl FromIterator<Conclusion> for Conclusions {
    fn from_iter<I: IntoIterator<Item = Conclusion>>(conclusions: I) -> Self {
        let mut all = Self::default();
        for conclusion in conclusions {
            match conclusion {
                Conclusion::Remove(candidate) => all.removed.insert(candidate),
                Conclusion::Place(candidate) => all.placed.insert(candidate),
            }
        }
        all
    }
}
