//! Loops: cells of which every house holds two or none, so that two digits can swap along them.

pub(crate) mod six_cell;
pub(crate) mod unique_loop;

use super::deadly::{Deadly, Threat};
use crate::technique::prelude::*;

/// Shorter loops are rectangles.
const MIN_CELLS: usize = 6;
/// Nine of each digit.
const MAX_CELLS: usize = 18;

/// A partial loop: the cells of each of its two digits, and their houses.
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

    /// The side (digit) that some house still lacks, and the cells where it may go. `None` once the loop is closed.
    fn gap(self) -> Option<(usize, Cells)> {
        let house = (self.houses[0] ^ self.houses[1]).first()?;
        let side = usize::from(self.houses[0].contains(house));
        Some((side, house.cells() - self.cells() - self.cells[side].peers()))
    }

    /// Visits each way to close the loop. `allowed` gives the cells that may join those so far.
    fn close(self, allowed: &impl Fn(Cells) -> Cells, visit: &mut dyn FnMut(Cells) -> Flow) -> Flow {
        let Some((side, options)) = self.gap() else {
            return if self.cells().len() < MIN_CELLS { Flow::Continue(()) } else { visit(self.cells()) };
        };
        (options & allowed(self.cells()))
            .iter()
            .try_for_each(|cell| self.with(side, cell).close(allowed, visit))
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

/// Visits each loop whose cells all have the same two digits, and at most `most_roof` of them more.
fn each_loop(position: &Position, most_roof: usize, visit: &mut dyn FnMut(&Deadly) -> Flow) -> Flow {
    let bivalue = position.bivalue_cells();
    for start in bivalue {
        let pair = position.candidates(start);
        let both = cells_with_all(position, pair);
        // A loop is found from its first floor cell.
        let (floor, rich) = ((both & bivalue).after(start) | start, both - bivalue);
        if floor.len() + most_roof >= MIN_CELLS && !overflows(both & bivalue, 2) {
            let allowed = |cells: Cells| if (cells & rich).len() == most_roof { floor } else { floor | rich };
            let mut visit = |cells| visit(&Deadly::new(position, Threat::Trade, pair, cells));
            Loop::default().with(0, start).close(&allowed, &mut visit)?;
        }
    }
    Flow::Continue(())
}
