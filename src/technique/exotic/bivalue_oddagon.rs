//! Bivalue oddagon.

use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Sketch, Threat};

const MAX_CELLS: usize = 9;
const MIN_FLOOR: usize = 3;

pub(crate) const ENTRY: Entry = Entry {
    id: "bivalue-oddagon",
    most_truths: MAX_CELLS + Deadly::MAX_PARTNERS,
    pattern: "Five, seven or nine cells with a and b form a ring in which each sees the next. At least \
              three are {a b}. At most two have extra digits, or all the extras are one digit.",
    why: "Two digits cannot alternate around an odd ring, on any puzzle. So an extra digit is true, and \
          the extras act as those of a unique rectangle of type 1, 2, 3 or 4.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// The search for the rings through `start`, their first floor cell.
struct Search<'a> {
    position: &'a Position,
    pair: Digits,
    start: Cell,
    floor: Cells,
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    for start in bivalue {
        let pair = position.candidates(start);
        let both = cells_with_all(position, pair);
        let floor = (both & bivalue).after(start) | start;
        let is_broken = || (!pair).iter().any(|third| overflows(cells_within(position, pair | third), 3));
        if floor.len() >= MIN_FLOOR && !is_broken() {
            let region = (floor | (both - bivalue)) - start;
            let search = Search { position, pair, start, floor };
            for second in region & start.peers() {
                // Each ring is walked one way only: its last cell comes after its second.
                let behind = start.peers() - start.peers().after(second);
                search.extend([start, second].into(), second, region - behind, steps)?;
            }
        }
    }
    Flow::Continue(())
}

impl Search<'_> {
    /// Walks on from `last` through `region`. No cell of a ring sees any but its two neighbours.
    fn extend(&self, path: Cells, last: Cell, region: Cells, steps: &mut Steps) -> Flow {
        for next in region & last.peers() {
            let cells = path | next;
            let roof = cells - self.floor;
            if roof.len() > 2 && (self.position.candidates_in(roof) - self.pair).len() > 1 {
                continue;
            }
            if !next.sees(self.start) {
                if cells.len() < MAX_CELLS {
                    self.extend(cells, next, region - last.peers(), steps)?;
                }
            } else if cells.len() % 2 == 1 && cells.len() >= 5 && (cells - roof).len() >= MIN_FLOOR {
                Deadly::new(self.position, Threat::Clash, self.pair, cells).every_type(steps)?;
            }
        }
        Flow::Continue(())
    }
}

fn plant(rng: &mut Rng) -> Option<Pattern> {
    let rings: [&[(usize, usize)]; 3] = [
        &[(0, 0), (1, 1), (1, 3), (3, 3), (3, 0)],
        &[(0, 0), (1, 1), (1, 3), (3, 3), (3, 6), (6, 6), (6, 0)],
        &[(0, 0), (1, 1), (1, 3), (2, 4), (3, 4), (4, 5), (4, 0)],
    ];
    let cells = rng.pick(rings)?.iter().map(|&(row, col)| Cell::at(row, col)).collect();
    Sketch::any_type(cells, first_digits::<2>().into(), rng)
}
