//! Random fish of every kind, for the trial harness.

use super::model::{Fish, Kind, depths};
use crate::technique::prelude::*;
use std::ops::RangeInclusive;

const DIGIT: Digit = Digit::from_index(0);

/// A random fish of this kind and of one of these sizes.
pub(super) fn plant(rng: &mut Rng, kind: Kind, sizes: RangeInclusive<usize>) -> Option<Pattern> {
    const DRAWS: usize = 300;
    let size = *sizes.start() + rng.below(sizes.count());
    (0..DRAWS).find_map(|_| draw(rng, kind, size))
}

/// Picks a base and a cover through each of some cells that the digit can take together, so that the
/// fish leaves room for a solution.
fn draw(rng: &mut Rng, kind: Kind, size: usize) -> Option<Pattern> {
    let [bases, covers] = kind.sides().next()?;
    let template = (0..9).map(|row| Cell::at(row, row % 3 * 3 + row / 3));
    let (mut base, mut cover, mut places) = (Houses::EMPTY, Houses::EMPTY, Cells::EMPTY);
    for cell in rng.shuffled(template).into_iter().take(size) {
        base |= rng.pick(cell.houses() & bases)?;
        cover |= rng.pick((cell.houses() & covers) - base)?;
        places |= cell;
    }
    let target = rng.pick(Fish::new(DIGIT, cover.cells() - depths(base)[1], base, cover).removed - places)?;
    let shape = Fish::new(DIGIT, Cells::ALL, base, cover);
    let mut allowed = shape.body;
    if kind.has_fins() {
        let fins = shape.fins & target.peers();
        let fin = rng.pick(fins)?;
        if kind == Kind::Sashimi {
            allowed -= fin.row().cells() - places;
        }
        allowed |= fins;
        places |= fin;
    }
    for house in base {
        let firm = if kind == Kind::Finned { shape.body } else { allowed } & house;
        if (places & firm).len() < 2 {
            places |= rng.pick(firm - places)?;
        }
    }
    let fish = Fish::new(DIGIT, places | target, base, cover);
    (fish.kind() == kind && fish.removed.contains(target)).then(|| {
        let pattern = Pattern::new().has(DIGIT, places).removes(DIGIT, target);
        base.iter().fold(pattern, |pattern, house| pattern.only(DIGIT, house, allowed))
    })
}
