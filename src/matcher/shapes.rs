//! Questions about a rule's parts that searches ask, and that no verdict rests on.

use crate::board::{Candidates, Position};
use crate::rule::{Bindings, Conclusion, Instance, Premise, Region, Shape, Sort, Vars, sorted};

impl Shape {
    /// This part as written, and then transposed (`true`) if that says something else.
    pub(crate) fn orientations(&self) -> impl Iterator<Item = (Self, bool)> + use<> {
        let transposed = Some(self.transposed()).filter(|shape| !shape.says_the_same_as(self));
        [(self.clone(), false)].into_iter().chain(transposed.map(|shape| (shape, true)))
    }

    /// Whether both have the same variables and make the same statements, in any order.
    pub(super) fn says_the_same_as(&self, other: &Self) -> bool {
        let conclusions_agree = match (&self.conclusion, &other.conclusion) {
            (Conclusion::Actions(ours), Conclusion::Actions(theirs)) => sorted(ours) == sorted(theirs),
            (ours, theirs) => ours == theirs,
        };
        conclusions_agree
            && self.kinds().eq(other.kinds())
            && self.kinds().all(|(var, _)| self.variables[var].overlaps == other.variables[var].overlaps)
            && sorted(self.premises()) == sorted(other.premises())
    }

    /// The cell variables and the sets of cells.
    pub(crate) fn cell_vars(&self) -> Vars {
        self.vars_where(|kind| kind.sort() == Sort::Cells)
    }

    pub(crate) fn has_sets(&self) -> bool {
        self.kinds().any(|(_, kind)| kind.is_set())
    }

    /// Whether it has a `known` premise.
    pub(crate) fn uses_facts(&self) -> bool {
        self.premises().any(|premise| matches!(premise, Premise::Known(_)))
    }

    /// The candidates that its `places` terms ask about.
    pub(crate) fn places_candidates(&self, bindings: &Bindings, possible: &Candidates) -> Candidates {
        let mut all = Candidates::EMPTY;
        for region in self.regions() {
            region.walk(&mut |term| {
                if let Region::Places(digits, inner) = term {
                    all |= Candidates::new(bindings.digits(*digits), bindings.region(inner, possible));
                }
            });
        }
        all
    }
}

impl Instance {
    /// Whether `position` meets the premises, but for those that are `known`.
    pub(crate) fn holds_in(&self, position: &Position) -> bool {
        let (candidates, values) = (*position.all_candidates(), position.values().by_digit());
        self.open.is_subset(position.open_cells())
            && self.filled().is_subset(&values)
            && self.placed.cells().is_subset(position.placed_cells())
            && !self.given.cells().intersects(position.placed_cells())
            && self.present.is_subset(&candidates)
            && (self.absent & (candidates | values)).is_empty()
            && (self.unfilled & values).is_empty()
    }
}
