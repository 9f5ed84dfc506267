//! Which of a digit's places lie in some template, without listing the templates.

use crate::technique::prelude::*;

/// Those of `places` that can take the digit while each of `houses` takes it too.
pub(crate) fn viable(places: Cells, houses: Houses) -> Cells {
    let (mut viable, mut untried) = (Cells::EMPTY, places);
    while let Some(cell) = untried.first() {
        let free = places - cell.peers() - cell;
        // One template vouches for all its cells, so it is steered to those not yet tried.
        if let Some(rest) = fill(free, houses - cell.houses(), untried) {
            viable |= rest | cell;
        }
        untried -= viable | cell;
    }
    viable
}

/// Cells of `free` that do not see each other, one in each of `houses`, with all that see none of them.
fn fill(free: Cells, houses: Houses, preferred: Cells) -> Option<Cells> {
    let Some(options) = fewest_options(free, houses) else { return Some(free) };
    (options & preferred).iter().chain(options - preferred).find_map(|cell| {
        fill(free - cell.peers() - cell, houses - cell.houses(), preferred).map(|rest| rest | cell)
    })
}

/// The free cells of a house that has at most one, or else of the first house.
fn fewest_options(free: Cells, houses: Houses) -> Option<Cells> {
    let mut options = houses.iter().map(|house| free & house);
    let first = options.clone().next()?;
    Some(options.find(|cells| cells.is_empty() || cells.single().is_some()).unwrap_or(first))
}

/// What the templates of one digit have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Templates {
    /// The rows that still need the digit. To fill them fills every column and box as well.
    pub(super) rows: Houses,
    /// The open cells that lie in at least one.
    pub(super) in_some: Cells,
    /// The open cells that lie in each.
    pub(super) in_all: Cells,
}

impl Templates {
    /// `None` if the digit has no template, so that the position is broken.
    pub(super) fn of(position: &Position, digit: Digit) -> Option<Self> {
        Self::new(position.places(digit), position.places(digit).houses() & Houses::ROWS)
    }

    pub(super) fn new(places: Cells, rows: Houses) -> Option<Self> {
        let in_some = viable(places, rows | places.houses());
        let in_all = rows.iter().filter_map(|row| (in_some & row).single()).collect();
        (!in_some.is_empty() || rows.is_empty()).then_some(Self { rows, in_some, in_all })
    }
}
