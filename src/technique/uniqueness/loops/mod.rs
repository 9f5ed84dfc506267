//! Loops: cells of which every house holds two or none, so that two digits can swap along them.

pub(crate) mod six_cell;
pub(crate) mod unique_loop;

use super::deadly::{Deadly, Threat};
use crate::technique::prelude::*;

/// Shorter loops are rectangles.
const MIN_CELLS: usize = 6;
/// Nine of each digit.
const MAX_CELLS: usize = 18;

/// A loop in the making: the cells of each of its two digits, and their houses.
#[derive(Clone, Copy, Debug, Default)]
struct Loop {
    cells: [Cells; 2],
    houses: [Houses; 2],
}

impl Loop {
    fn with(mut self, side: usize, cell: Cell) -> Self {
        self.cells[side].insert(cell);
        self.houses[side] |= cell.houses();
        self
    }

    fn cells(self) -> Cells {
        self.cells[0] | self.cells[1]
    }

    /// The digit that some house still lacks, and where it may go. `None` once the loop is closed.
    fn gap(self) -> Option<(usize, Cells)> {
        let house = (self.houses[0] ^ self.houses[1]).first()?;
        let side = usize::from(self.houses[0].contains(house));
        Some((side, house.cells() - self.cells() - self.cells[side].peers()))
    }

    /// A random loop, short ones more often.
    fn random(rng: &mut Rng) -> Option<Cells> {
        const TRIES: usize = 50;
        (0..TRIES).find_map(|_| {
            let mut path = Self::default().with(0, Cell::at(0, 0));
            while let Some((side, options)) = path.gap() {
                let closing = options.filter(|cell| (cell.houses() & path.houses[1 - side]).len() >= 2);
                let options = if !closing.is_empty() && rng.percent(85) { closing } else { options };
                path = path.with(side, rng.pick(options)?);
            }
            Some(path.cells()).filter(|cells| cells.len() >= MIN_CELLS)
        })
    }
}

/// The search for the loops of one pair of digits.
struct Search<'a> {
    position: &'a Position,
    pair: Digits,
    /// The cells that a loop may use.
    region: Cells,
    /// The cells that have more than the pair.
    rich: Cells,
    most_roof: usize,
}

impl Search<'_> {
    fn extend(&self, path: Loop, visit: &mut dyn FnMut(&Deadly) -> Flow) -> Flow {
        let cells = path.cells();
        let Some((side, mut options)) = path.gap() else {
            if cells.len() < MIN_CELLS {
                return Flow::Continue(());
            }
            return visit(&Deadly::new(self.position, Threat::Trade, self.pair, cells));
        };
        if (cells & self.rich).len() == self.most_roof {
            options -= self.rich;
        }
        (options & self.region).iter().try_for_each(|cell| self.extend(path.with(side, cell), visit))
    }
}

/// Visits each loop whose cells all have the same two digits, and at most `most_roof` of them more.
fn each_loop(position: &Position, most_roof: usize, visit: &mut dyn FnMut(&Deadly) -> Flow) -> Flow {
    let bivalue = position.bivalue_cells();
    for start in bivalue {
        let pair = position.candidates(start);
        let both = cells_with_all(position, pair);
        // A loop is found from its first floor cell.
        let (floor, rich) = ((both & bivalue).after(start) | start, both - bivalue);
        if floor.len() + most_roof >= MIN_CELLS && !overflows(both & bivalue, 2) {
            let search = Search { position, pair, region: floor | rich, rich, most_roof };
            search.extend(Loop::default().with(0, start), visit)?;
        }
    }
    Flow::Continue(())
}
