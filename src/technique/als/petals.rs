//! A cell each of whose candidates excludes a target: at sight, or through an almost locked set.
//!
//! This is the shape of both a death blossom and an aligned pair exclusion.

use super::set::{Set, almost_locked_sets, size};
use crate::technique::chain::{Chain, Strong};
use crate::technique::prelude::*;

/// An almost locked set, and for each of its digits the cells that count as taking it away.
struct Petal {
    set: Set,
    takers: [Cells; 9],
}

impl Petal {
    /// The petal of `set`, with only the digits that can be taken away. It needs two of those.
    fn new(position: &Position, set: Set, must_see: impl Fn(Cells, Cells) -> Cells) -> Option<Self> {
        let mut takers = [Cells::EMPTY; 9];
        for digit in set.digits {
            let places = position.places(digit);
            takers[digit.index()] = places & must_see(set.cells, places).common_peers();
        }
        let digits = set.digits.filter(|digit| !takers[digit.index()].is_empty());
        (size(digits) >= 2).then_some(Self { set: Set { digits, ..set }, takers })
    }
}

/// A stem, and the petal by which each of its other digits excludes the target's.
pub(super) struct Blossom {
    pub(super) target: Candidate,
    pub(super) stem: Cell,
    /// The cells in which the same petals exclude the target's digit.
    pub(super) targets: Cells,
    pub(super) links: Vec<Strong>,
}

/// Visits a blossom for each candidate that has one. Its stem has the fewest candidates. To take a digit
/// from a set, a candidate must see the cells that `must_see` picks from the set and the digit's places.
pub(super) fn each_blossom(
    position: &Position,
    must_see: impl Fn(Cells, Cells) -> Cells,
    mut visit: impl FnMut(Blossom),
) {
    let sets = almost_locked_sets(position).into_iter();
    let petals: Vec<Petal> = sets.filter_map(|set| Petal::new(position, set, &must_see)).collect();
    let possible_stems = position.all_candidates().cells() - position.cells_with(1);
    let mut of_digit = Vec::with_capacity(petals.len());
    for digit in Digits::ALL {
        of_digit.clear();
        of_digit.extend(petals.iter().filter(|petal| petal.set.digits.contains(digit)));
        let mut excluded = [[Cells::EMPTY; 9]; 81];
        for petal in &of_digit {
            for cell in petal.takers[digit.index()] {
                let row = excluded[cell.index()].iter_mut().zip(petal.takers);
                row.for_each(|(excluded, takers)| *excluded |= takers);
            }
        }
        for cell in position.places(digit) {
            let excluded = &mut excluded[cell.index()];
            excluded[digit.index()] = cell.peers();
            let spared: Cells =
                Digits::ALL.iter().map(|d| position.places(d) - excluded[d.index()]).collect();
            let stems = possible_stems - spared - cell;
            if let Some(stem) = stems.iter().min_by_key(|&stem| position.candidates(stem).len()) {
                visit(Blossom::new(position, &of_digit, Candidate::new(cell, digit), stem));
            }
        }
    }
}

impl Blossom {
    fn new(position: &Position, petals: &[&Petal], target: Candidate, stem: Cell) -> Self {
        let digits = position.candidates(stem);
        let mut targets = if digits.contains(target.digit) { stem.peers() } else { Cells::ALL };
        let link = |digit: Digit| {
            let takes = |petal: &Petal, digit: Digit, cell| petal.takers[digit.index()].contains(cell);
            let petal =
                petals.iter().find(|p| takes(p, digit, stem) && takes(p, target.digit, target.cell))?;
            targets &= petal.takers[target.digit.index()];
            Some(Strong::in_set(position, petal.set.cells, [digit, target.digit]))
        };
        let links = (digits - target.digit).iter().filter_map(link).collect();
        Self { target, stem, targets, links }
    }

    /// The step that removes the target's digit from `cells`.
    pub(super) fn step(&self, cells: Cells) -> Step {
        Chain(self.links.clone()).justify(Step::remove(self.target.digit, cells).because_cells(self.stem))
    }

    /// `text`, followed by each petal's chain from the stem.
    pub(super) fn explain(&self, text: &str) -> Explanation {
        let mut explanation = Explanation::default();
        let mut chains = Vec::new();
        for &link in &self.links {
            let start = Candidate::new(self.stem, link.from.digit);
            chains.push(format!("({}){} - {link}", start.digit, start.cell));
            explanation.links.extend(Chain(vec![link]).links(Some(start.into()), None));
        }
        Explanation { text: format!("{text}: {}.", chains.join("; ")), ..explanation }
    }
}
