//! The small changes that a repair is made of.

use super::sample::Sample;
use crate::board::Candidate;
use crate::rule::{Action, Conclusion, Premise, Region, Shape, Stated, Var, Vars};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edit {
    AssumeUnique,
    Add(Premise),
    /// Narrows the `remove` or `place` with this index.
    Narrow(usize, Narrowing),
}

/// A way to make one `remove` or `place` conclude less.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Narrowing {
    Drop,
    /// No longer removes this digit or set of digits.
    Spare(Var),
    /// Removes only inside this region.
    Inside(Region),
    /// Removes only outside this region.
    Outside(Region),
}

/// The sort of an edit. The search offers few repairs of one sort, since they tend to be variants of one
/// idea.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EditSort {
    Uniqueness,
    /// Where things lie, and their sizes.
    Layout,
    /// What a cell holds.
    Contents,
    /// Where a digit can go in a house.
    Confinement,
    Conclusion,
}

impl EditSort {
    pub(super) const fn of(premise: &Premise) -> Self {
        use Premise::{Different, In, Only, Same, Sees, Sizes};
        match premise {
            Same(..) | Different(..) | Sees(..) | In(..) | Sizes(_) => Self::Layout,
            Only { .. } => Self::Confinement,
            _ => Self::Contents,
        }
    }
}

impl Edit {
    pub(super) const fn sort(&self) -> EditSort {
        match self {
            Self::AssumeUnique => EditSort::Uniqueness,
            Self::Add(premise) => EditSort::of(premise),
            Self::Narrow(..) => EditSort::Conclusion,
        }
    }

    /// Whether the edited part still matches `sample`, and still draws its conclusion there.
    pub(super) fn keeps(&self, shape: &Shape, sample: &Sample) -> bool {
        let Sample { bindings, position, possible, .. } = sample;
        match (self, sample.target) {
            (Self::AssumeUnique, _) => sample.is_unique,
            (Self::Add(premise), _) => shape.meets(premise, bindings, position, possible, &|_| true),
            (Self::Narrow(action, narrowing), Some(target)) if *action == target.action => {
                let Candidate { cell, digit } = target.candidate;
                let is_in = |region| bindings.region(region, possible).contains(cell);
                match narrowing {
                    Narrowing::Drop => false,
                    Narrowing::Spare(var) => !bindings.digits(Vars::of(*var)).contains(digit),
                    Narrowing::Inside(region) => is_in(region),
                    Narrowing::Outside(region) => !is_in(region),
                }
            }
            (Self::Narrow(..), _) => true,
        }
    }
}

/// The part after `edits`, with the same variables and as many actions. A dropped action removes no digit.
pub(super) fn edited(shape: &Shape, edits: &[Edit]) -> Shape {
    let mut shape = shape.clone();
    for edit in edits {
        match (edit, &mut shape.conclusion) {
            (Edit::Add(premise), _) => shape.premises.push(Stated { line: None, premise: premise.clone() }),
            (Edit::Narrow(index, narrowing), Conclusion::Actions(actions)) => {
                actions[*index] = narrowing.of(actions[*index].clone());
            }
            _ => {}
        }
    }
    shape
}

impl Narrowing {
    fn of(&self, action: Action) -> Action {
        let Action::Remove(digits, cells) = action else { return Action::Remove(Vars::EMPTY, Region::Grid) };
        match self.clone() {
            Self::Drop => Action::Remove(Vars::EMPTY, Region::Grid),
            Self::Spare(var) => Action::Remove(digits.without(var), cells),
            Self::Inside(region) => Action::Remove(digits, Region::intersection([cells, region])),
            Self::Outside(region) => Action::Remove(digits, Region::Except(cells.into(), region.into())),
        }
    }
}
