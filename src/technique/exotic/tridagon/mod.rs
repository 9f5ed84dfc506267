//! Twelve cells in four boxes at the corners of a rectangle, each box's three on different rows
//! and columns. In half of the layouts, the tridagons, three digits cannot fill them.

pub(crate) mod forcing;
pub(crate) mod guardians;
pub(crate) mod type_d;

use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Threat};

/// The column in its box of each row's cell. The first three orders are even, and the rest odd.
const DIAGONALS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// The four boxes at the corners of each rectangle of boxes.
fn corners() -> impl Iterator<Item = [usize; 4]> {
    const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    let in_bands = |[a, b]: [usize; 2]| PAIRS.map(|[x, y]| [3 * a + x, 3 * a + y, 3 * b + x, 3 * b + y]);
    PAIRS.into_iter().flat_map(in_bands)
}

/// One diagonal in each of some boxes.
#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    cells: Cells,
    /// Whether an odd number of the diagonals are odd. With four boxes, the lines then join the
    /// cells into one rectangle and one loop of eight.
    is_tridagon: bool,
}

impl Layout {
    /// Adds the diagonal with this index in `DIAGONALS` of the box with this number.
    fn with(self, block: usize, diagonal: usize) -> Self {
        let cell = |row: usize| Cell::at(block / 3 * 3 + row, block % 3 * 3 + DIAGONALS[diagonal][row]);
        Self { cells: self.cells | [0, 1, 2].map(cell), is_tridagon: self.is_tridagon != (diagonal >= 3) }
    }

    /// Any layout in the boxes 1, 2, 4 and 5.
    fn random(rng: &mut Rng) -> Self {
        [0, 1, 3, 4].into_iter().fold(Self::default(), |layout, block| layout.with(block, rng.below(6)))
    }

    /// A tridagon in the boxes 1, 2, 4 and 5.
    fn random_tridagon(rng: &mut Rng) -> Self {
        loop {
            let layout = Self::random(rng);
            if layout.is_tridagon {
                return layout;
            }
        }
    }
}

/// Visits each way to add to `layout` a diagonal in each of `blocks`, while its cells pass `fits`.
fn extend(
    layout: Layout,
    blocks: &[usize],
    fits: &impl Fn(Cells) -> bool,
    visit: &mut dyn FnMut(Layout) -> Flow,
) -> Flow {
    let Some((&block, blocks)) = blocks.split_first() else { return visit(layout) };
    let longer = (0..DIAGONALS.len()).map(|diagonal| layout.with(block, diagonal));
    longer.filter(|next| fits(next.cells)).try_for_each(|next| extend(next, blocks, fits, visit))
}

/// Visits each layout whose cells all have some of three digits, and at most `most_roof` others too.
fn each_layout(position: &Position, most_roof: usize, visit: &mut dyn FnMut(Digits, Layout) -> Flow) -> Flow {
    let fewest_floor = 12 - most_roof;
    let mut tried = [false; 512];
    // Some floor cell has all three digits.
    for digits in position.cells_with(3).iter().map(|cell| position.candidates(cell)) {
        let floor = cells_within(position, digits);
        let is_repeat = std::mem::replace(&mut tried[usize::from(digits.bits())], true);
        if is_repeat || floor.len() < fewest_floor || overflows(floor, 3) {
            continue;
        }
        let region = cells_with_any(position, digits);
        let fits = |cells: Cells| cells.is_subset(region) && (cells - floor).len() <= most_roof;
        for blocks in corners() {
            if (floor & Cells::from_iter(blocks.map(House::block))).len() >= fewest_floor {
                extend(Layout::default(), &blocks, &fits, &mut |layout| visit(digits, layout))?;
            }
        }
    }
    Flow::Continue(())
}

/// Visits each tridagon with at most `most_roof` cells that have guardians.
fn each_tridagon(position: &Position, most_roof: usize, mut visit: impl FnMut(&Deadly) -> Flow) -> Flow {
    each_layout(position, most_roof, &mut |digits, layout| {
        if layout.is_tridagon {
            visit(&Deadly::new(position, Threat::Clash, digits, layout.cells))?;
        }
        Flow::Continue(())
    })
}
