//! The search for a fish of any houses that removes one given candidate.
//!
//! Fixing the target makes the search small. Every fin must see it, so its bases may overlap only
//! among its peers, and every other place in them needs a cover. A place lies in at most two houses
//! besides its base, so covering is a vertex cover problem, which a greedy matching bounds well.

use super::model::{Fish, Kind};
use crate::technique::prelude::*;
use crate::technique::template;

/// The candidates of one digit that a fish of one kind, in one orientation, could remove at all.
pub(super) struct Quarry {
    digit: Digit,
    places: Cells,
    kind: Kind,
    bases: Houses,
    covers: Houses,
    targets: Cells,
}

impl Quarry {
    /// A fish removes only what leaves its bases no way to take the digit. A house with one place
    /// is a hidden single, and is no base.
    pub(super) fn new(position: &Position, digit: Digit, kind: Kind, sides: [Houses; 2]) -> Option<Self> {
        let places = position.places(digit);
        let bases = sides[0].filter(|house| (places & house).len() > 1);
        let targets = places - template::viable(places, bases);
        (!targets.is_empty()).then_some(Self { digit, places, kind, bases, covers: sides[1], targets })
    }

    /// Emits a fish with `size` bases for each target that has one, and its siamese twins.
    pub(super) fn find(&self, size: usize, steps: &mut Steps) -> Flow {
        let hunt = |target: Cell| {
            let finless = if self.kind.has_fins() { self.places - target.peers() } else { self.places };
            Hunt { quarry: self, target, finless }
        };
        for target in self.targets {
            if steps.reached()[self.digit].contains(target) {
                continue;
            }
            let Some(fish) = hunt(target).of_size(size) else { continue };
            fish.emit(steps)?;
            for other in self.targets - steps.reached()[self.digit] {
                if let Some(twin) = hunt(other).on_base(fish.base) {
                    twin.emit(steps)?;
                    fish.emit_with_twin(&twin, steps)?;
                }
            }
        }
        Flow::Continue(())
    }
}

/// The search for a fish that removes `target`.
struct Hunt<'a> {
    quarry: &'a Quarry,
    target: Cell,
    /// The places that may not be fins.
    finless: Cells,
}

impl Hunt<'_> {
    /// A fish with `size` bases.
    fn of_size(&self, size: usize) -> Option<Fish> {
        let mut clashes = [Houses::EMPTY; 27];
        for house in self.quarry.bases {
            clashes[house.index()] = (self.finless & house).houses();
        }
        self.grow_base(Houses::EMPTY, self.quarry.bases, size, &clashes)
    }

    /// `clashes` has for each house those that it meets in a place that may not be a fin.
    fn grow_base(&self, base: Houses, rest: Houses, missing: usize, clashes: &[Houses; 27]) -> Option<Fish> {
        if missing == 0 {
            return self.on_base(base);
        }
        rest.iter().take((rest.len() + 1).saturating_sub(missing)).find_map(|house| {
            self.grow_base(base | house, rest.after(house) - clashes[house.index()], missing - 1, clashes)
        })
    }

    /// A fish with these bases.
    fn on_base(&self, base: Houses) -> Option<Fish> {
        self.grow_cover(base, Houses::EMPTY, self.quarry.covers - base, self.finless & base.cells())
    }

    fn grow_cover(&self, base: Houses, cover: Houses, mut choices: Houses, uncovered: Cells) -> Option<Fish> {
        let spare = base.len() - cover.len();
        // The target needs a cover, and a second one if it lies in a base.
        let around = self.target.houses();
        let owed = (1 + (base & around).len()).saturating_sub((cover & around).len());
        let distant = uncovered - self.target.peers() - self.target;
        if needs_more_than(spare.checked_sub(owed)?, distant, choices)
            || needs_more_than(spare, uncovered, choices)
        {
            return None;
        }
        let Some(place) = uncovered.first() else { return self.complete(base, cover, choices) };
        (place.houses() & choices).iter().find_map(|house| {
            choices.remove(house);
            self.grow_cover(base, cover | house, choices, uncovered - house)
        })
    }

    /// Fills up a cover that leaves only possible fins, with houses that meet the base in a place.
    fn complete(&self, base: Houses, cover: Houses, choices: Houses) -> Option<Fish> {
        let useful = choices & (self.quarry.places & base.cells()).houses();
        (useful.subsets(base.len() - cover.len()))
            .filter(|&rest| (cover | rest).intersects(self.target.houses()))
            .map(|rest| Fish::new(self.quarry.digit, self.quarry.places, base, cover | rest))
            .find(|fish| fish.removed.contains(self.target) && fish.kind() == self.quarry.kind)
    }
}

/// Whether `cells` surely need more than `count` of `houses` to cover them.
#[inline]
fn needs_more_than(count: usize, mut cells: Cells, houses: Houses) -> bool {
    for _ in 0..count {
        let Some(cell) = cells.first() else { break };
        cells -= (cell.houses() & houses).cells();
    }
    !cells.is_empty()
}
