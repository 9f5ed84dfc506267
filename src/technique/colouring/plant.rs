//! Random chains of strong links, for the trial harness.

use crate::technique::prelude::*;

const DIGIT: Digit = Digit::from_index(0);

/// A chain of three or five links, so that its ends differ in colour.
pub(super) fn trap(rng: &mut Rng) -> Option<Pattern> {
    retry(rng, |rng, mut sketch| {
        let (start, links) = (Cell::at(0, 0), 3 + 2 * rng.below(2));
        let end = sketch.chain(rng, DIGIT, start, links)?;
        sketch.removes(start.peers() & end.peers())
    })
}

/// A chain of four or six links whose ends see each other.
pub(super) fn wrap(rng: &mut Rng) -> Option<Pattern> {
    retry(rng, |rng, mut sketch| {
        let (start, links) = (Cell::at(0, 0), 4 + 2 * rng.below(2));
        let end = sketch.chain(rng, DIGIT, start, links)?;
        start.sees(end).then(|| sketch.pattern.removes(DIGIT, [start, end]))
    })
}

/// Two chains of odd length whose starts see each other.
pub(super) fn multi_wing(rng: &mut Rng) -> Option<Pattern> {
    retry(rng, |rng, sketch| {
        let links = 1 + 2 * rng.below(2);
        let (sketch, [first, second]) = two_chains(rng, sketch, links)?;
        sketch.removes(first.peers() & second.peers())
    })
}

/// A chain of even length whose ends see the two ends of an odd one.
pub(super) fn multi_wrap(rng: &mut Rng) -> Option<Pattern> {
    retry(rng, |rng, sketch| {
        let (sketch, [first, second]) = two_chains(rng, sketch, 2)?;
        first.sees(second).then(|| sketch.pattern.removes(DIGIT, first))
    })
}

/// Conjugate pairs of two or three digits, joined by bivalue cells. The last digit is the first.
pub(super) fn medusa(rng: &mut Rng) -> Option<Pattern> {
    retry(rng, |rng, mut sketch| {
        let start = Cell::at(0, 0);
        let mut end = Candidate::new(sketch.chain(rng, DIGIT, start, 1)?, DIGIT);
        for digit in (0..2 + rng.below(2)).rev().map(Digit::from_index) {
            sketch.pattern = sketch.pattern.exactly(Digits::from([end.digit, digit]), end.cell);
            let links = 1 + rng.below(2);
            end = Candidate::new(sketch.chain(rng, digit, end.cell, links)?, digit);
            sketch.links += 1;
        }
        (sketch.links % 2 == 1).then(|| sketch.removes(start.peers() & end.cell.peers()))?
    })
}

/// A chain of `links`, and one of odd length whose start sees its start. Gives their ends.
fn two_chains(rng: &mut Rng, mut sketch: Sketch, links: usize) -> Option<(Sketch, [Cell; 2])> {
    let start = Cell::at(0, 0);
    let first = sketch.chain(rng, DIGIT, start, links)?;
    let (beside, links) = (rng.pick(start.peers() - sketch.houses.cells())?, 1 + 2 * rng.below(2));
    let second = sketch.chain(rng, DIGIT, beside, links)?;
    Some((sketch, [first, second]))
}

fn retry(rng: &mut Rng, draw: impl Fn(&mut Rng, Sketch) -> Option<Pattern>) -> Option<Pattern> {
    const DRAWS: usize = 100;
    (0..DRAWS).find_map(|_| draw(rng, Sketch::default()))
}

/// The conjugate pairs drawn so far.
#[derive(Default)]
struct Sketch {
    pattern: Pattern,
    cells: Cells,
    houses: Houses,
    links: usize,
}

impl Sketch {
    /// Draws `links` conjugate pairs from `start` on, in houses that hold no other drawn cell.
    fn chain(&mut self, rng: &mut Rng, digit: Digit, start: Cell, links: usize) -> Option<Cell> {
        (0..links).try_fold(start, |from, _| {
            let house = rng.pick(from.houses() - (self.cells - from).houses())?;
            let to = rng.pick(house.cells() - self.houses.cells() - from)?;
            let pattern = std::mem::take(&mut self.pattern);
            self.pattern = pattern.has(digit, [from, to]).only(digit, house, [from, to]);
            self.cells |= [from, to];
            self.houses |= house;
            self.links += 1;
            Some(to)
        })
    }

    /// The pattern, with those of `cells` as targets that the pairs leave free.
    fn removes(self, cells: Cells) -> Option<Pattern> {
        let targets = cells - self.houses.cells();
        (!targets.is_empty()).then(|| self.pattern.removes(DIGIT, targets))
    }
}
